import { foldName, nearest, Refusal } from "@plumbline/core/kernel";

/** The known name that the user means, or a refusal with the nearest. */
export function oneOf<Name extends string>(kind: string, given: string, names: readonly Name[]): Name {
  const name = names.find((candidate) => foldName(candidate) === foldName(given));
  if (name) return name;
  const fix = `Did you mean ${nearest(given, names)}? The choices are ${names.join(", ")}.`;
  throw new Refusal(`unknown-${kind}`, `There is no ${kind} "${given}".`, fix);
}

/** The servers that the user lists, by short name, binary or package. None, or `all`, means every one. */
export function chosenServers<Name extends string>(given: readonly string[], names: readonly Name[]): Name[] {
  const words = given.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  if (words.length === 0 || words.some((word) => foldName(word) === "all")) return [...names];
  return [...new Set(words.map((word) => oneOf("server", word.replace(/^@?plumbline[-/]/, ""), names)))];
}
