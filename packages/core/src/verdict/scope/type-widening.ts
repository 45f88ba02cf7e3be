// Whether a type, as it is written, takes all that another took. Only spelling is compared: nothing is type-checked.

const ANYTHING = ["any", "unknown", "Any", "object", "Object", "interface{}", "mixed"];
/** Each container with those that also take it. */
const WIDER: Readonly<Record<string, readonly string[]>> = {
  Array: ["ReadonlyArray", "Iterable", "ArrayLike"],
  ReadonlyArray: ["Iterable", "ArrayLike"],
  Set: ["ReadonlySet", "Iterable", "Collection"],
  Map: ["ReadonlyMap"],
  list: ["List", "Sequence", "Iterable", "Collection"],
  List: ["list", "Sequence", "Iterable", "Collection", "IEnumerable"],
  Sequence: ["Iterable", "Collection"],
  dict: ["Dict", "Mapping"],
  Dict: ["dict", "Mapping"],
  int: ["float", "long"],
};

export type Aliases = ReadonlyMap<string, string>;

/** Splits at the separators that are in no brackets. */
function split(text: string, separators: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const char of text.replaceAll("=>", "→")) {
    depth += Number("([{<".includes(char)) - Number(")]}>".includes(char));
    if (depth === 0 && separators.includes(char)) parts.push("");
    else parts[parts.length - 1] += char;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

function generic(type: string): [name: string, args: string[]] {
  const [, readonly, item] = /^(readonly )?(.+)\[\]$/s.exec(type) ?? [];
  if (item) return [readonly ? "ReadonlyArray" : "Array", [item]];
  // The list of a Python callable's parameters has no name.
  const [, name = type, args = ""] = /^([\w.]*)[<[](.*)[>\]]$/s.exec(type) ?? [];
  return [name.replace(/^(t|typing|cabc|abc|collections\.abc)\./, ""), split(args, ",")];
}

function alternatives(type: string, aliases: Aliases, depth = 0): string[] {
  const parts = split(type.replace(/\/\*[\s\S]*?\*\/|(?<!:)\/\/.*/g, ""), "|");
  return parts.flatMap((part) => {
    const [name, args] = generic(part);
    const inner = aliases.get(part) ?? /^\(([^()]*)\)$/.exec(part)?.[1];
    const nullable = /^\?(.+)|(.+)\?$/.exec(part)?.slice(1).find(Boolean);
    const within =
      name === "Union" ? args : name === "Optional" ? [...args, "None"] : nullable ? [nullable, "null"] : [];
    const next = inner ? [inner] : within;
    return next.length > 0 && depth < 8 ? next.flatMap((one) => alternatives(one, aliases, depth + 1)) : part;
  });
}

function fieldsOf(type: string): Map<string, { isOptional: boolean; type: string }> {
  const fields = split(type.slice(1, -1), ";,\n").map(
    (field) => /^(?:readonly )?([^:?]*)(\?)?:?(.*)/s.exec(field) ?? [],
  );
  return new Map(fields.map(([, name = "", mark, rest = ""]) => [name, { isOptional: !!mark, type: rest }]));
}

const plain = (type: string): string => type.replace(/\s+|[,;](?=\s*[)\]}>])/g, "").replaceAll("'", '"');

function takes(now: string, old: string, aliases: [Aliases, Aliases], depth: number): boolean {
  if (plain(now) === plain(old) || ANYTHING.includes(generic(now)[0])) return true;
  if (depth > 8) return false;
  // Python quotes the name of a class that is not defined yet.
  if (/^[A-Z]/.test(now) && plain(old) === `"${plain(now)}"`) return true;
  if (/^["']/.test(old) || /^\d/.test(old)) return now === (/^\d/.test(old) ? "number" : "string");
  if (old.startsWith("{") && now.startsWith("{")) {
    const [was, is] = [fieldsOf(old), fieldsOf(now)];
    const keeps = ([name, field]: [string, { isOptional: boolean; type: string }]): boolean => {
      const earlier = was.get(name);
      if (!earlier) return field.isOptional;
      return (field.isOptional || !earlier.isOptional) && isWidened(earlier.type, field.type, aliases, depth + 1);
    };
    return [...is].every(keeps) && [...was.keys()].every((name) => is.has(name));
  }
  const [[was, oldArgs], [is, args]] = [generic(old), generic(now)];
  // `typing.Tuple[…]` is the old spelling of `tuple[…]`.
  const isSame = was === is || (args.length > 0 && was.toLowerCase() === is.toLowerCase());
  if (was === "" && oldArgs.length !== args.length) return false;
  if (!isSame && !(Object.hasOwn(WIDER, was) && WIDER[was]?.includes(is))) return false;
  if (was === "Literal") return oldArgs.every((value) => args.map(plain).includes(plain(value)));
  return oldArgs.every((arg, at) => args[at] === undefined || isWidened(arg, args[at], aliases, depth + 1));
}

/** True also where either side names no type. `aliases` are the named types of the old and the new file. */
export function isWidened(old = "", now = "", aliases: [Aliases, Aliases], depth = 0): boolean {
  if (!old || !now || plain(old) === plain(now)) return true;
  const offered = alternatives(now, aliases[1]);
  return alternatives(old, aliases[0]).every((one) => offered.some((other) => takes(other, one, aliases, depth)));
}
