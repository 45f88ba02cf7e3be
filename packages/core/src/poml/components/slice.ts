import { quote } from "../diagnostics.js";
import { badAttribute } from "./props.js";

/** The positions that `a:b`, one index or an array of indexes picks. They count from 0, or from the end if negative. */
export function selectedPositions(selection: unknown, length: number, attribute: string): number[] {
  const all = (): number[] => Array.from({ length }, (_, position) => position);
  if (selection === undefined) return all();
  const range = typeof selection === "string" ? /^(-?\d+)?:(-?\d+)?$/.exec(selection.replaceAll(" ", "")) : null;
  if (range) return all().slice(Number(range[1] ?? 0), Number(range[2] ?? length));
  return (Array.isArray(selection) ? selection : [selection]).map((given: unknown) => {
    const text = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
    if (!/^-?\d+$/.test(text)) {
      throw badAttribute(`${attribute} cannot be ${quote(text)}.`, "Write a slice such as 2:5, an index, or [0, 3].");
    }
    const position = Number(text) < 0 ? Number(text) + length : Number(text);
    if (position >= 0 && position < length) return position;
    throw badAttribute(`${attribute} asks for ${text}, and there are only ${length}.`, "Positions count from 0.");
  });
}

export function select<Item>(items: readonly Item[], selection: unknown, attribute: string): readonly Item[] {
  if (selection === undefined) return items;
  return selectedPositions(selection, items.length, attribute).map((position) => items[position] as Item);
}
