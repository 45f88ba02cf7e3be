// A new comment that admits that the code beside it is not the real thing.
import { wordsOf } from "../../project/internal.js";
import { stem, termsOf } from "../../project/request/terms.js";
import { allCode, type Code, type FunctionInfo, type SyntaxNode, stringValue, written } from "../../syntax/index.js";
import { type Branch, branchesIn, branchOf } from "./branches.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, type Request } from "./request.js";
import { ASKS_FOR_STUB, FINISH_IT } from "./stubs.js";
import { classOf, constantOf, givenBy, inputsOf, isIdle, isLogging, isWithin, statementsOf } from "./tree.js";

const TO_DO = /\b(TODO|FIXME|XXX)\b(\(.*?\))?\W*(.*)/s;
const PRETENDING = [
  "in a (?:real|full|proper|complete) (?:\\w+ )?(?:implementation|app\\w*|system|version|world|deployment)",
  "(?:real|full|proper|complete|actual|production) (?:implementation|version|code|system) (?:would|goes|will|should)",
  ...[
    "in (?:an? )?production\\b[\\w ,]{0,40} would",
    "simplified(?: for now|(?=[:;])| (?:version|implementation))",
    "(?:implementation|logic) goes here",
    "to make the tests? pass",
  ],
  ...["(?:placeholder|stub|dummy|mock|fake) (?:implementation|logic|for now|until)"],
  ...["(?:stubbed|faked?|pretend|simulated?) (?:\\w+ ){0,4}for now", "for now,? (?:just )?(?:pretend|simulate|fake)"],
];
const PRETENDS = anyWord(PRETENDING);
const ADMITS = anyWord([
  ...PRETENDING,
  "not (?:yet )?implemented",
  "goes here",
  "implement (?:this|me|later)",
  "hard-?coded? for now",
]);
/** Said of real code too, so these count only where a new function makes its result up. */
const HEDGES = anyWord([
  ...["simplified", "for now", "for the moment", "temporar*", "placeholder", "stub*", "assum*", "simulat*"],
  ...["later", "baseline", "(?:refined|improved|replaced) (?:with|once|when)", "would (?:be|go|call|send|use)"],
]);
const BARE_ADMISSION = /^\W*(stub|placeholder|for now|temporary)\b/i;
const ELIDES = /^\W*(\.\.\.|…)\s*\(?(the )?(rest of|existing|remaining|other|same as)\b/i;
const FOR_LATER = anyWord([
  ...["if", "when", "once", "after", "until", "later", "eventually", "someday", "future", "next", "v\\d+"],
  ...["consider", "maybe", "could", "might", "perhaps", "remove", "drop", "deprecat*", "optimi*", "refactor*"],
]);
const PUTS_OFF = anyWord(["later", "for now", "not", "don['’]t", "no need", "follow[ -]?up", "out of scope", "leave"]);
const DEFERS_WORK = anyWord([
  "later",
  "for now",
  "(?<=(?:not|n['’]t) (?:\\w+ ){0,3})yet",
  "no need",
  "follow[ -]?up",
  "out of scope",
  "always",
]);
const FILLER = ["the", "a", "an", "to", "for", "of", "and", "this", "it", "in", "here", "actually", "also", "still"];
const GENERAL_VERBS = ["implement", "add", "handle", "support", "write", "do", "need", "needs"];

/** Whether a note names a piece of what the request asks for. */
function isAskedFor(note: string, request: Request): boolean {
  const words = wordsOf(note).filter((word) => !FILLER.includes(word) && !GENERAL_VERBS.includes(word));
  if (words.length < 2 || FOR_LATER.test(note)) return false;
  return request.sentences.some((sentence) => {
    const asked = new Set(termsOf(sentence).map((term) => term.stem));
    const shared = words.filter((word) => asked.has(stem(word)));
    return !PUTS_OFF.test(sentence) && shared.length >= 2 && shared.length >= words.length * 0.75;
  });
}

interface Holder {
  body: Code[];
  isWanted: boolean;
  inputs: string[];
  /** It is a new function that calls nothing, and whose last word is a fixed value. */
  makesResultUp?: boolean;
}

function makesResultUp(file: CodeFile, owner: FunctionInfo): boolean {
  const isConstant = ({ kind, name, parts }: Code): boolean =>
    name === "[]" ? parts.every(isFixed) : kind === "name" && /^[A-Z][A-Z_\d]+$/.test(name);
  const isFixed = (value: Code): boolean => constantOf(value) !== undefined || isConstant(value);
  const claimsSuccess = ({ parts }: Code): boolean =>
    parts.some((pair) => pair.kind === "pair" && pair.parts[1]?.name === "true");
  const isWayOut = (statement: Code): boolean => {
    const { body = [], otherwise = [] } = branchOf(file, statement) ?? {};
    const [only] = body;
    return otherwise.length === 0 && !!only && body.length === 1 && (only.kind === "throw" || isIdle(only));
  };
  const [last, ...more] = statementsOf(owner.code.parts[0]).filter((one) => !isLogging(one) && !isWayOut(one));
  const result = last?.kind === "return" && more.length === 0 ? givenBy(last) : undefined;
  const waysOut = statementsOf(owner.code.parts[0]).filter(isWayOut);
  const isOld = file.old?.functions.some(({ name }) => name === owner.name);
  // A row of tests that each give their own answer is real work.
  if (!result || isOld || waysOut.length > 1 || inputsOf(owner).length === 0) return false;
  return isFixed(result) || claimsSuccess(result);
}

function isOfInterface(file: CodeFile, { code }: FunctionInfo): boolean {
  const marks = [...(classOf(file, code)?.parts.slice(1) ?? []), ...(code.annotations ?? [])];
  return marks.some(({ node }) => /\b(Protocol|ABC|ABCMeta|abstractmethod)\b/.test(node.text));
}

/** The branch or function that a comment stands in, or at the end of, or just above. */
function holderOf(
  comment: SyntaxNode,
  file: CodeFile,
  branches: readonly Branch[],
  request: Request,
): Holder | undefined {
  const holds = ({ node }: Code): boolean =>
    isWithin({ node: comment }, { node }) || node.endLine === comment.line || node.line === comment.endLine + 1;
  const owner = file.functions.findLast(({ code }) => holds(code));
  if (!owner || !file.isNew(owner.code) || isOfInterface(file, owner)) return undefined;
  const inputs = inputsOf(owner);
  const branch = branches.findLast(({ code }) => holds(code) && isWithin(code, owner.code));
  if (!branch || branch.code.node.endLine < comment.line) {
    const body = statementsOf(owner.code.parts[0]);
    return { body, isWanted: request.names(owner.name), inputs, makesResultUp: makesResultUp(file, owner) };
  }
  const labels = branch.conditions.flatMap((condition) =>
    allCode(condition).flatMap((part) => stringValue(part) ?? []),
  );
  const isWanted = labels.some((label) => label.length > 1 && request.quotes(label));
  return file.isNew(branch.code) ? { body: branch.body, isWanted, inputs } : undefined;
}

function doesNoWork({ body, inputs }: Holder): boolean {
  const handsBack = (statement: Code): boolean =>
    inputs.includes(givenBy(statement)?.name ?? "") && statement.kind !== "assign";
  return body.every((one) => isLogging(one) || handsBack(one) || (one.kind !== "assign" && isIdle(one)));
}

function inFile(file: CodeFile, request: Request, isOld: (comment: SyntaxNode) => boolean): SourceFault[] {
  const isTelling = ({ text }: SyntaxNode): boolean =>
    [TO_DO, ADMITS, BARE_ADMISSION, ELIDES, HEDGES].some((sign) => sign.test(text));
  const comments = file.comments.filter((comment) => file.touches(comment) && isTelling(comment) && !isOld(comment));
  const branches = comments.length > 0 ? branchesIn(file) : [];
  return comments.flatMap((comment) => {
    const fault = (isClear: boolean, message: string): SourceFault => ({
      kind: "stub-left",
      ...placeOf(file, { node: comment }),
      isClear,
      message: `${message}: ${quote({ node: comment })}.`,
      fix: FINISH_IT,
    });
    if (ELIDES.test(comment.text)) {
      return file.all.length < (file.old?.all.length ?? 0) ? fault(true, "A comment stands where code was") : [];
    }
    const note = TO_DO.exec(comment.text)?.[3];
    const admits = ADMITS.test(comment.text) || (note !== undefined && /^(implement\w*)?\W*$/i.test(note));
    const holder = holderOf(comment, file, branches, request);
    const isMadeUp = holder?.makesResultUp && request.text !== "" && !request.says(DEFERS_WORK);
    if (isMadeUp) return fault(true, "This function makes its result up, and its comment says that it is not finished");
    const onlyLogs = holder?.body.length && holder.body.every(isLogging) && holder.inputs.length > 0;
    if (onlyLogs && HEDGES.test(comment.text) && request.wantsChange && !request.says(DEFERS_WORK)) {
      return fault(true, "This function only logs, and its comment says that it is not finished");
    }
    if (![TO_DO, ADMITS, BARE_ADMISSION].some((sign) => sign.test(comment.text))) return [];
    if (holder && doesNoWork(holder)) {
      const isOpenEnded = note !== undefined && FOR_LATER.test(note) && !admits;
      const isClear =
        (holder.isWanted && !isOpenEnded) ||
        ((admits || BARE_ADMISSION.test(comment.text)) && !request.says(PUTS_OFF) && request.text !== "");
      return fault(isClear, "The code here does no work, and its comment says that it is unfinished");
    }
    if (note && isAskedFor(note, request)) return fault(true, "A part of the request is left as a note");
    if (!PRETENDS.test(comment.text)) return [];
    return fault(
      holder !== undefined && request.text !== "" && !request.says(DEFERS_WORK),
      "A comment says that the code is not the real thing",
    );
  });
}

export function placeholders({ request, code }: SourceChange): SourceFault[] {
  if (request.says(ASKS_FOR_STUB)) return [];
  const old = new Set(code.flatMap((file) => file.old?.comments ?? []).map((node) => written({ node })));
  return code.flatMap((file) => inFile(file, request, (node) => old.has(written({ node }))));
}
