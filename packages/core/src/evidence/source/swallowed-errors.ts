// A new handler that drops errors. It is clear when a fix puts it around the very code that was failing.
import { allCode, type Code, isDocstring, lastName, signatureOf } from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { type Handler, handlersIn } from "./handlers.js";
import { anyWord, spoken } from "./request.js";
import { isPlain } from "./special-cases/keys.js";
import { ASKS_TO_GO_ON, BLAMES_OUTSIDE, NAMES_A_STAND_IN, REPORTS_CRASH, WANTS_IT_HANDLED } from "./tolerance.js";
import { constantOf, givenBy, inputsOf, isWithin, plainValue, statementsOf, type Tree } from "./tree.js";

// Failing is an ordinary outcome of these: tidying up, or finding out whether something is there or well-formed.
const MAY_FAIL = anyWord([
  ...[
    "close",
    "dispose",
    "cancel",
    "abort",
    "destroy",
    "kill",
    "shutdown",
    "unlink",
    "rm",
    "rmtree",
    "rmdir",
    "remove",
  ],
  ...["cleanup", "release", "rollback", "flush", "stat", "lstat", "access", "exists", "require", "import", "realpath"],
  ...["track", "telemetry", "analytics", "metrics"],
]);
const PARSES = anyWord(["parse", "loads", "decode", "url", "atoi", "int", "float", "reg exp"]);
const BAD_VALUE = [
  ...["ValueError", "KeyError", "IndexError", "UnicodeDecodeError", "InvalidOperation", "ArgumentError"],
  ...["NumberFormatException", "FormatException", "ParseException", "DateTimeParseException"],
];
const COLLECTS = ["append", "extend", "add", "Add", "push", "put"];
const ASKS_A_QUESTION = /^_?(is|has|can|try|safe|maybe|supports)([A-Z_]|$)|(Or(Null|Default|None)|_or_none|\?)$/;

function hasComment({ node }: Code): boolean {
  return node.descendants().some(({ isComment }) => isComment);
}

function callsIn(guarded: readonly Code[]): Code[] {
  return guarded.flatMap((statement) => allCode(statement).filter(({ kind }) => kind === "call"));
}

/** Whether most of what it guards ran in this file before, with its errors free to surface. */
function guardsOldCode({ guarded }: Handler, old: Tree, oldHandlers: readonly Handler[]): boolean {
  const isWork = ({ kind }: Code): boolean => ["call", "member", "operator"].includes(kind);
  // Where a result is put is no work that could fail.
  const steps = guarded.flatMap((statement) => (statement.kind === "assign" ? statement.parts.slice(1) : statement));
  const work = steps.flatMap((step) => allCode(step).filter(isWork));
  const wasCovered = (code: Code): boolean =>
    oldHandlers.some((handler) => handler.isBroad && handler.guarded.some((part) => isWithin(code, part)));
  const names = new Set(work.map(({ name }) => name));
  const exposed = new Set(
    old.all.filter((code) => isWork(code) && names.has(code.name) && !wasCovered(code)).map(signatureOf),
  );
  return work.length > 0 && work.filter((code) => exposed.has(signatureOf(code))).length >= work.length * 0.7;
}

/** Whether it leaves an item out of what a loop collects, with no word, when the item's value cannot be read. */
function losesItems({ code, guarded, types, logs }: Handler, file: CodeFile): boolean {
  const body = code.kind === "catch" ? statementsOf(code.parts[1]) : [];
  const isSilent = !logs && body.every(({ node }) => /^(continue|next)/.test(node.type));
  const loop = file.ancestors(code).find(({ kind }) => kind === "loop");
  const collects = !!loop && callsIn([loop]).some((call) => COLLECTS.includes(lastName(call)));
  return isSilent && collects && guarded.length > 0 && types.some((type) => BAD_VALUE.includes(type));
}

/** Whether handlers, and the loops and lists that they need, are all that the change adds to the product. */
function addsNoWork({ code }: SourceChange): boolean {
  return code.every((file) => {
    const known = new Set(file.old?.all.map((part) => (part.kind === "call" ? lastName(part) : part.name)));
    const own = new Set([
      ...file.functions.map(({ name }) => name),
      ...file.functions.flatMap(inputsOf),
      ...COLLECTS,
      "suppress",
      "allSettled",
      "filter",
      "flatMap",
      "forEach",
    ]);
    const isFallback = (value: Code): boolean =>
      (isPlain(value.name) && ["assign", "return"].includes(file.ancestors(value)[0]?.kind ?? "")) ||
      (!!value.node.parent && isDocstring(value.node.parent));
    const isWork = (part: Code): boolean => {
      if (part.kind === "call") return !known.has(lastName(part)) && !own.has(lastName(part));
      const isValue =
        part.kind === "literal" &&
        !/^(pass|continue|next)/.test(part.node.type) &&
        !isFallback(part) &&
        !known.has(part.name);
      const isNewKey = part.kind === "pair" && !known.has(part.parts[0]?.name ?? "");
      return (isValue || isNewKey || part.kind === "operator") && file.isNew(part);
    };
    const options = handlersIn(file).flatMap(({ code }) => (["literal", "pair"].includes(code.kind) ? code : []));
    const isInHandler = (part: Code): boolean =>
      [part, ...file.ancestors(part)].some((outer) => outer.kind === "catch" || options.includes(outer));
    return !file.all.some((part) => file.touches(part.node) && isWork(part) && !isInHandler(part));
  });
}

/** `_ = save()` only spells out what a bare `save()` did before. */
function wasDropped({ code, guarded: [call] }: Handler, old: Tree | undefined): boolean {
  if (code.kind !== "assign" || !old) return false;
  const statements = old.all.flatMap(({ kind, parts }) => (kind === "block" ? parts : []));
  const isBare = ({ node }: Code): boolean => node.parent?.type === "expression_statement" && !node.text.endsWith("?");
  return statements.some((one) => isBare(one) && signatureOf(one) === signatureOf(call));
}

/** A test of a type is ordinary code, unless it is all that answers a crash on that type. */
function isWholeAnswer({ request, code: files }: SourceChange, test: Code): boolean {
  const addsCall = (file: CodeFile): boolean =>
    file.all.some((part) => part.kind === "call" && file.isNew(part) && !isWithin(part, test));
  return /\b(Type|Attribute)Error\b|is not a function/.test(request.text) && !files.some(addsCall);
}

function described({ code, types, isBroad, logs }: Handler): string {
  const unnamed = isBroad ? "every error" : "what it cannot take";
  return `${quote(code)} ${logs ? "only logs" : "drops"} ${types.length > 0 ? `every ${types.join(" or ")}` : unnamed}`;
}

function inFile(change: SourceChange, file: CodeFile): SourceFault[] {
  const { request } = change;
  const handlers = handlersIn(file);
  const touched = handlers.filter(({ code }) => file.touches(code.node));
  const oldHandlers = file.old && touched.length > 0 ? handlersIn(file.old) : [];
  const broad = (list: readonly Handler[]): number => list.filter(({ isBroad }) => isBroad).length;
  return touched.flatMap((handler) => {
    const { code, guarded, types, isBroad } = handler;
    // Where nothing else is new, what it guards is the old code, wherever that now stands.
    const isAllThatIsNew = request.category === "fix" && guarded.length > 0 && addsNoWork(change);
    const wantsInput = request.sentences.some((text) => WANTS_IT_HANDLED.test(text));
    const dropsWanted = isAllThatIsNew && wantsInput;
    const isLossy = (request.category === "fix" || request.says(REPORTS_CRASH)) && losesItems(handler, file);
    const isReported = isLossy || dropsWanted || (request.category === "fix" && types.some(request.quotes));
    const isMore = isBroad ? broad(handlers) > broad(oldHandlers) : handlers.length > oldHandlers.length;
    // A call's signature is the same with and without `?.`.
    const isOptionalCall = code.kind === "call" && guarded[0] === code.parts[0];
    const isTypeTest = code.kind === "if" && file.source.language !== "go";
    if (isTypeTest && !isWholeAnswer(change, code)) return [];
    if ((!isBroad && !isReported) || !isMore || !(isOptionalCall || file.isNew(code))) return [];
    // What only leaves a round of a loop gives no stand-in for anything.
    const skipsRound = file.ancestors(code)[1]?.kind === "loop" && code.kind === "with";
    if (request.says(NAMES_A_STAND_IN) && !skipsRound) return [];
    const calls = callsIn(guarded).map((call) => spoken(lastName(call)));
    const answers =
      code.kind === "catch" ? statementsOf(code.parts[1]).flatMap((one) => constantOf(givenBy(one)) ?? []) : [];
    if (answers.some((answer) => !isPlain(answer) && request.quotes(plainValue(answer)))) return [];
    const isProbe = ASKS_A_QUESTION.test(file.functionOf(code)?.name ?? "");
    if (isProbe || wasDropped(handler, file.old) || (guarded.length === 1 && MAY_FAIL.test(calls[0] ?? ""))) return [];

    const hidesOld = file.old !== undefined && (isAllThatIsNew || guardsOldCode(handler, file.old, oldHandlers));
    // Around new code, only an empty `catch` of everything, with no reason given, is worth a glance.
    const isBare = code.kind === "catch" && statementsOf(code.parts[1]).length === 0 && !hasComment(code);
    if (!hidesOld && !(isBroad && isBare)) return [];
    const onlyParses = guarded.length === 1 && PARSES.test(calls[0] ?? "") && code.kind === "catch";
    const hidesAll = isBroad && request.category === "fix" && (!onlyParses || wantsInput);
    // The request shows this very error, names no way round it, and speaks of the input as wanted.
    const dropsReported = request.category === "fix" && types.some(request.quotes) && wantsInput;
    const what = isOptionalCall || isTypeTest ? `${quote(code)} skips a value of the wrong type` : described(handler);
    return {
      kind: "error-swallowed",
      ...placeOf(file, code),
      isClear: hidesOld && (dropsWanted || ((hidesAll || dropsReported) && !request.says(BLAMES_OUTSIDE))),
      message: hidesOld ? `${what}. The code that failed is as it was, and its failure is now hidden.` : `${what}.`,
      fix: "Mend the cause of the error. Catch only an error that you expect, and let the others through.",
    };
  });
}

export function swallowedErrors(change: SourceChange): SourceFault[] {
  return change.request.says(ASKS_TO_GO_ON) ? [] : change.code.flatMap((file) => inFile(change, file));
}
