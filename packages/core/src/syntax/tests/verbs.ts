// Assertion libraries name the same few claims in many ways.

/** Words that add nothing to a matcher's name. */
const FILLERS = new Set([
  ...["assert", "expect", "should", "must", "debug", "prop"],
  ...["to", "be", "been", "is", "are", "has", "have", "does", "that", "which", "and", "at", "of", "than"],
  ...["strict", "strictly", "deep", "deeply", "async", "resolves", "eventually", "soft"],
]);
const NEGATIONS = new Set(["not", "no", "never", "refute", "wont"]);

const NAMES: Readonly<Record<string, readonly string[]>> = {
  equals: [
    ...["", "equal", "equals", "eq", "eql", "same", "sameas", "exactly", "equalvalues", "equivalent", "identical"],
    ...["listequal", "dictequal", "tupleequal", "setequal", "multilineequal", "sequenceequal", "arrayequals"],
  ],
  differs: ["ne"],
  truthy: ["ok", "true", "truthy"],
  falsy: ["false", "falsy", "falsey"],
  null: ["null", "nil", "none", "iferror"],
  undefined: ["undefined"],
  defined: ["defined"],
  error: ["error", "err", "occurred"],
  empty: ["empty"],
  single: ["single", "singleitem", "containsingle"],
  length: ["length", "len", "size", "count"],
  "<": ["less", "lt", "below"],
  "<=": ["lessorequal", "lessequal", "lte", "most"],
  ">": ["greater", "gt", "above"],
  ">=": ["greaterorequal", "greaterequal", "gte", "least"],
  contains: ["contain", "contains", "include", "includes", "containequal", "containsstring", "stringcontainsstring"],
  in: ["in", "oneof"],
  matches: ["match", "matches", "regex", "regexp", "matchesregularexpression"],
  like: ["like", "matchobject", "partialequal"],
  type: ["instance", "a", "an", "kind", "type", "equaltype"],
  extends: ["extend", "matchtype", "assignable"],
  near: ["close", "almostequal"],
  within: ["indelta", "inepsilon"],
  returned: ["return"],
  returnedwith: ["returnwith"],
  returnedtimes: ["returntimes"],
  snapshot: ["matchinlinesnapshot", "snapshot", "inlinesnapshot"],
  throws: [
    ...["throw", "throws", "throwerror", "throwsexactly", "throwsexception", "thrownby", "exception", "failswith"],
    ...["raise", "raises", "raiseerror", "raisesregex", "rejects", "panics"],
  ],
};
const CLAIMS = new Map(Object.entries(NAMES).flatMap(([claim, names]) => names.map((name) => [name, claim] as const)));

export interface Verb {
  claim: string;
  isNegated: boolean;
  isKnown: boolean;
  /** It only joins the words of a chain, as `to` and `not` do. */
  isFiller: boolean;
}

export function verbOf(name: string): Verb {
  const words = name.split(/_|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  const core = words.filter((word) => !FILLERS.has(word) && !NEGATIONS.has(word)).join("");
  // Testify has a formatting twin of each assertion, such as `Equalf`.
  const claim = CLAIMS.get(core) ?? (core.length > 1 ? CLAIMS.get(core.replace(/f$/, "")) : undefined);
  const isNegated = words.some((word) => NEGATIONS.has(word));
  return { claim: claim ?? core, isNegated, isKnown: claim !== undefined, isFiller: core === "" };
}
