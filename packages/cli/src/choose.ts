import { foldName, nearest, Refusal } from "@plumbline/core/kernel";
import { SERVERS, type ServerName } from "./servers.js";

/** The known name that the user means, or a refusal with the nearest. */
export function oneOf<Name extends string>(kind: string, given: string, names: readonly Name[]): Name {
  const name = names.find((candidate) => foldName(candidate) === foldName(given));
  if (name) return name;
  const fix = `Did you mean ${nearest(given, names)}? The choices are ${names.join(", ")}.`;
  throw new Refusal(`unknown-${kind}`, `There is no ${kind} "${given}".`, fix);
}

/** None, or `all`, means all five. */
export function chosenServers(given: readonly string[]): ServerName[] {
  if (given.length === 0 || given.includes("all")) return [...SERVERS];
  return [...new Set(given.map((name) => oneOf("server", name.replace(/^@?plumbline[-/]/, ""), SERVERS)))];
}
