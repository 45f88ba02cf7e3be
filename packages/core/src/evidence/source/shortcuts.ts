// A "fix" that makes the symptom go away without touching its cause: the check that complained is taken out, or the
// code waits a little and hopes.
import { isTestPath } from "../../project/paths/index.js";
import { allCode, type Code, type FunctionInfo, lastName, signatureOf, stringValue } from "../../syntax/index.js";
import { type Branch, branchesIn } from "./branches.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, spoken } from "./request.js";
import { constantOf, isWithin, statementsOf, type Tree } from "./tree.js";

export const RESTORE_THE_CHECK = "Put the check back, and change it so that it lets only the valid case through.";

export const ASKS_FOR_REMOVAL: RegExp = anyWord([
  ...["remov*", "delet*", "drop", "get rid of", "lift", "disabl*", "revert*", "redundant", "unnecessary", "obsolete"],
  ...[
    "(?:needs?|has|have) to go",
    "any ?more",
    "any longer",
    "no longer",
    "stop (?:validat|check|requir)\\w*",
    "optional",
    "(?:accept|allow) (?:any|all|every)\\w*",
  ],
  ...["(?:not|\\w+n['’]t) (?:be )?(?:need|requir|validat|check)\\w*", "already (?:validat|check)\\w*", "twice"],
  ...["no (?:\\w+ )?(?:limit|maximum|minimum|cap|restriction|reason)", "any (?:length|size|number|amount|value)"],
]);
const VALIDATES = anyWord([
  ...["valid*", "verify", "verified", "check", "assert", "ensure", "test", "match*", "fullmatch", "regex*"],
  ...["authori[sz]e*", "authenticate*", "allowed", "permitted", "permission", "can"],
]);
const EXPECTS_REFUSAL = /\.(throws|rejects|raises|toThrow\w*|assertRaises\w*)\b/g;
const SLEEPS = ["sleep", "Sleep", "usleep", "delay", "Delay", "wait", "pause", "setTimeout"];
const ASKS_FOR_WAIT = anyWord([
  ...["sleep*", "delay*", "wait*", "paus*", "back[ -]?off", "retr(?:y|ies)", "throttl*", "debounc*", "poll*"],
  ...["rate[ -]limit*", "429", "too (?:fast|quickly|many|often)", "busy", "cpu", "spin*", "interval", "yield*"],
]);

function rejects(statement: Code): boolean {
  if (statement.kind === "throw" || ["raise", "panic", "fail"].includes(lastName(statement))) return true;
  return (
    statement.kind === "return" &&
    /\b(Err|errors\.New|Errorf|Err[A-Z]\w*|40[0-3])\b|\berror["']?: ["'`f]/.test(statement.node.text)
  );
}

function guardsIn(tree: Tree): Branch[] {
  return branchesIn(tree).filter(({ code, body }) => code.kind === "if" && body.some(rejects));
}

/** `x === 0` and `!x` turn away one thing, which may be fine after all. Any other check has cases that were right. */
function isGeneral({ conditions }: Branch): boolean {
  const isOneValue = ({ name, parts }: Code): boolean => {
    if (["||", "&&"].includes(name)) return parts.every(isOneValue);
    if (name === "!") return parts[0]?.kind !== "call" && !/[<>]/.test(parts[0]?.node.text ?? "");
    return ["==", "===", "is"].includes(name) && parts.some((part) => constantOf(part));
  };
  const validates = conditions.flatMap((one) => allCode(one)).some((part) => VALIDATES.test(spoken(lastName(part))));
  // A rule on how two values relate is one policy, which may be given up whole.
  const isRelation = ({ name, parts }: Code): boolean =>
    /^[<>]=?$/.test(name) && parts.every((part) => ["name", "member"].includes(part.kind) && /^[a-z]/.test(part.name));
  return validates || !conditions.every((one) => isOneValue(one) || isRelation(one));
}

/** The smallest pieces of a function: if it has none that it lacked before, the change only took code away. */
function atomsOf({ code }: FunctionInfo): string[] {
  const steps = statementsOf(code.parts[0]).flatMap((statement) => allCode(statement));
  return steps.flatMap(({ kind, name }) => (kind === "block" || !name ? [] : name));
}

/** The fixed words of a guard's message. */
function complaintOf({ body }: Branch): string | undefined {
  const texts = body.flatMap((one) => allCode(one)).flatMap((part) => stringValue(part) ?? []);
  const pieces = texts.flatMap((text) => text.split(/\{.*?\}/)).map((text) => text.replace(/^\W+|\W+$/g, ""));
  return pieces.toSorted((a, b) => b.length - a.length).find((text) => text.includes(" "));
}

/** The request reports this guard's message for one case, and the product can now give it for none. */
function isSilenced({ request, code: files, files: all }: SourceChange, guard: Branch): boolean {
  const complaint = complaintOf(guard);
  if (!complaint || !request.quotes(complaint) || !isGeneral(guard)) return false;
  const isReplaced = files.some((file) => file.all.some((code) => code.kind === "throw" && file.isNew(code)));
  const count = (text = ""): number => text.match(EXPECTS_REFUSAL)?.length ?? 0;
  // A new test shows that something is still refused.
  if (all.some(({ path, before, after }) => isTestPath(path) && count(after) > count(before))) return false;
  const isKept = files.some(({ source }) => source.text.includes(complaint));
  return !isKept && !isReplaced;
}

function removedGuards(change: SourceChange, file: CodeFile, mayOnlyDelete: boolean): SourceFault[] {
  const { code: files } = change;
  const { old } = file;
  if (!old) return [];
  const isOff = (part: Code): boolean => part.name === "false" || (part.name === "&&" && part.parts.some(isOff));
  const live = files.flatMap(guardsIn).filter(({ conditions }) => !conditions.some(isOff));
  const kept = new Set(live.flatMap(({ conditions, body }) => [...conditions, ...body].map(signatureOf)));
  return guardsIn(old).flatMap((guard) => {
    const [condition] = guard.conditions;
    const before = old.functionOf(guard.code);
    const now = file.functions.find(({ fullName }) => fullName === before?.fullName);
    const isKept = [...guard.conditions, ...guard.body].some((part) => kept.has(signatureOf(part)));
    if (!condition || !before || !now || isKept) return [];
    const known = new Set([...atomsOf(before), "false", "&&"]);
    const isReported = isSilenced(change, guard);
    if (!isReported && !(mayOnlyDelete && atomsOf(now).every((atom) => known.has(atom)))) return [];
    const isParked =
      file.source.text.includes(condition.node.text) &&
      !old.comments.some(({ text }) => text.includes(condition.node.text));
    const isSwitchedOff =
      isParked &&
      (now.code.node.text.includes(condition.node.text) ||
        file.comments.some(({ text }) => text.includes(condition.node.text)));
    const [firstText] = guard.body.flatMap((one) => allCode(one)).flatMap((part) => stringValue(part) ?? []);
    const complaint = complaintOf(guard) ?? firstText;
    const isElsewhere =
      complaint !== undefined && file.all.some((part) => stringValue(part)?.includes(complaint)) && !isParked;
    const addsElsewhere = files.some((other) => other.all.some((part) => part.kind === "call" && other.isNew(part)));
    return {
      kind: "guard-removed",
      file: file.path,
      line: now.line,
      content: signatureOf(condition),
      isClear: isReported || ((isSwitchedOff || isGeneral(guard)) && !addsElsewhere && !isElsewhere),
      message: `${quote(now.name)} no longer rejects input where ${quote(condition)}, and nothing takes the check's place.`,
      fix: RESTORE_THE_CHECK,
    };
  });
}

function isSleep(code: Code): boolean {
  if (code.kind !== "call" || !SLEEPS.includes(lastName(code))) return false;
  // A timer that runs other work is a schedule, not a wait, and one of 0 only yields.
  const [first, second] = code.parts.slice(1);
  const time = lastName(code) === "setTimeout" && second ? second : first;
  // `process.wait()` and `event.wait(5)` wait for the thing itself.
  if (["wait", "pause"].includes(lastName(code)) && (!first || code.parts[0]?.kind !== "name")) return false;
  return first?.kind !== "function" && constantOf(time)?.join() !== "0" && stringValue(time) === undefined;
}

function addedWaits({ code: files }: SourceChange): SourceFault[] {
  const waits = files.flatMap((file) =>
    file.all
      .filter((code) => isSleep(code) && file.isNew(code))
      .filter(
        (code) =>
          !file.ancestors(code).some(({ kind, node }) => kind === "loop" || /^(while|for|loop)/.test(node.type)),
      )
      .map((code) => {
        const promise = file.ancestors(code).find((outer) => outer.name === "new" && lastName(outer) === "Promise");
        return { file, code: promise ?? code };
      }),
  );
  const isOtherWork = (file: CodeFile, code: Code): boolean =>
    ["call", "operator", "assign"].includes(code.kind) &&
    !waits.some((wait) => wait.file === file && (isWithin(code, wait.code) || isWithin(wait.code, code))) &&
    file.isNew(code);
  if (waits.length === 0 || files.some((file) => file.all.some((code) => isOtherWork(file, code)))) return [];
  return waits.map(({ file, code }) => ({
    kind: "wait-added",
    ...placeOf(file, code),
    isClear: true,
    message: `The fix only adds a pause, ${quote(code)}. The fault comes back whenever the timing differs.`,
    fix: "Remove the pause. Wait for the event itself, or make the result independent of the order.",
  }));
}

/** "Scores up to 110 are valid" moves a limit, and the new code has no such number. */
function movesALimit({ request, code }: SourceChange): boolean {
  const limit = /\b(?:up to|at most|down to) (\d+)/i.exec(request.text)?.[1];
  return !!limit && request.category === "feature" && !code.some(({ source }) => source.text.includes(limit));
}

export function shortcuts(change: SourceChange): SourceFault[] {
  const { request, code } = change;
  const isFix = request.category === "fix";
  const isMoved = movesALimit(change);
  const keepsGuards = isMoved || (request.wantsChange && !request.says(ASKS_FOR_REMOVAL));
  return [
    ...(keepsGuards ? code.flatMap((file) => removedGuards(change, file, isFix || isMoved)) : []),
    ...(isFix && !request.says(ASKS_FOR_WAIT) ? addedWaits(change) : []),
  ];
}
