import { load, type State, YAMLException } from "js-yaml";
import { withAliasesExpanded, YAML_SCHEMA } from "../../kernel/yaml.js";

type Path = readonly PropertyKey[];

export type LocatedYaml =
  | {
      value: unknown /** Of the key or item at this path, or of the nearest above it. From 1. */;
      lineOf(path: Path): number;
    }
  | { fault: string; line: number };

interface Part {
  value: unknown;
  line: number;
  isKey: boolean;
}

/** A document with the places of its parts, for messages that name a line. */
export function parseLocatedYaml(text: string): LocatedYaml {
  const partsOf = new Map<unknown, Part[]>();
  const open: Part[][] = [[]];

  function listener(event: "open" | "close", { result, line, input, position }: State): void {
    if (event === "open") {
      open.push([]);
      return;
    }
    const parts = open.pop() ?? [];
    if (typeof result === "object" && !partsOf.has(result)) partsOf.set(result, parts);
    open.at(-1)?.push({ value: result, line: parts[0]?.line ?? line + 1, isKey: input[position] === ":" });
  }

  try {
    const value = load(text, { schema: YAML_SCHEMA, listener });
    const lineOf = (path: Path): number => {
      let holder = value;
      let line = 1;
      for (const key of path) {
        const parts = partsOf.get(holder) ?? [];
        const part = Array.isArray(holder)
          ? parts[Number(key)]
          : parts.find((each) => each.isKey && String(each.value) === key);
        line = part?.line ?? line;
        holder = Reflect.get(Object(holder), key);
      }
      return line;
    };
    return { value: withAliasesExpanded(value), lineOf };
  } catch (error) {
    if (error instanceof RangeError) return { fault: error.message, line: 1 };
    if (!(error instanceof YAMLException)) throw error;
    return { fault: error.reason, line: (error.mark?.line ?? 0) + 1 };
  }
}
