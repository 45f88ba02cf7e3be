// Loaded before promptfoo, which reports one event even with its telemetry off. This keeps it on the machine.
import net from "node:net";

const { connect } = net.Socket.prototype;

net.Socket.prototype.connect = function (...args) {
  const [options] = args.flat();
  if (options?.host === "127.0.0.1") return connect.apply(this, args);
  process.nextTick(() => this.destroy(new Error("Only 127.0.0.1 may be reached in a benchmark.")));
  return this;
};
