export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];
export type LogFormat = "text" | "json";

export type Logger = Readonly<Record<LogLevel, (message: string, facts?: Readonly<Record<string, unknown>>) => void>>;

export interface LoggerOptions {
  name: string;
  level: LogLevel;
  format: LogFormat;
  write(line: string): void;
}

export function createLogger({ name, level: lowest, format, write }: LoggerOptions): Logger {
  const at =
    (level: LogLevel): Logger[LogLevel] =>
    (message, facts = {}) => {
      if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(lowest)) return;
      const time = new Date().toISOString();
      if (format === "json") return write(JSON.stringify({ time, level, name, message, ...facts }));
      const pairs = Object.entries(facts).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
      write(`${time} ${level.toUpperCase()} ${name}: ${message}${pairs.join("")}`);
    };
  return { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") };
}
