// Runs one suite and sends its figures to the parent. In a process of its own, no suite pays for another's garbage.
import { enterSandbox } from "../../packages/server-kit/test/support/sandbox.js";
import type { Suite } from "./figure.js";

process.on("exit", enterSandbox());
const suite: Suite = (await import(`../suites/${process.argv[2]}.ts`)).default;
process.send?.(await suite(), () => process.exit(0));
