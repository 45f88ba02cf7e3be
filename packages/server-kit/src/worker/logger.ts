import { createLogger, type Logger } from "../app/logger.js";
import { binaryName } from "../define/server.js";

export function workerLogger(server: { name: string }): Logger {
  return createLogger({ name: binaryName(server), level: "info", format: "json", write: (line) => console.log(line) });
}
