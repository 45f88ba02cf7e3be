import { foldName, nearest, Refusal } from "@plumbline/core/kernel";

/** The known name that the user means, or a refusal with the nearest. */
export function oneOf<Name extends string>(
  kind: "client" | "command" | "scope" | "server",
  given: string,
  names: readonly Name[],
): Name {
  const name = names.find((candidate) => foldName(candidate) === foldName(given));
  if (name) return name;
  const fix = `Did you mean ${nearest(given, names)}? The choices are ${names.join(", ")}.`;
  throw new Refusal(`unknown-${kind}`, `There is no ${kind} "${given}".`, fix);
}

/** The servers that the user lists, by short name, binary or package. None, or `all`, means the `usual` ones. */
export function chosenServers<Name extends string>(
  given: readonly string[],
  names: readonly Name[],
  usual: readonly Name[] = names,
): Name[] {
  const words = given.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  const meant = (word: string): readonly Name[] =>
    foldName(word) === "all" ? usual : [oneOf("server", word.replace(/^@?plumbline[-/]/, ""), names)];
  return [...new Set(words.length === 0 ? usual : words.flatMap(meant))];
}
