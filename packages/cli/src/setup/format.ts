export type Settings = Record<string, unknown>;
export type KeyPath = readonly (string | number)[];

/** A config language, edited as text so that comments and layout stay. */
export interface Format {
  /** Throws an error that names the line of a fault. A blank text holds no settings. */
  parse(text: string): Settings;
  /** Sets these fields of the object at `path`, and makes it if it is not there. Its other fields stay. */
  merge(text: string, path: KeyPath, fields: Settings): string;
  /** Removes what is at `path`, and the containers that this leaves empty. */
  remove(text: string, path: KeyPath): string;
}

export function valueAt(settings: unknown, path: KeyPath): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    settings,
  );
}

export function lineEnding(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
