// An input that a function takes and does nothing with: a new one that is at most checked, or an old one whose check is gone.
import { allCode, type Code, type FunctionInfo, lastName } from "../../syntax/index.js";
import { branchOf } from "./branches.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, escaped, hasWord, type Request, spoken } from "./request.js";
import { RESTORE_THE_CHECK } from "./shortcuts.js";
import { ASKS_FOR_STUB, DOES_NOTHING, FINISH_IT } from "./stubs.js";
import { classOf, inputsOf, isIdle, statementsOf } from "./tree.js";
import { ASKS_TO_IGNORE, TAKES_ALL } from "./unused-inputs.js";

const CHECKS = anyWord([
  "valid*",
  "verify",
  "check*",
  "assert*",
  "ensure*",
  "require*",
  "demand",
  "guard",
  "authori[sz]e*",
]);

const OPENS_TO_ALL = anyWord([
  ...[
    "any(?:one|body)",
    "every(?:one|body)",
    "all users",
    "public*",
    "anonymous*",
    "no longer",
    "optional",
    "redundant",
  ],
  ...["without", "(?:remov|drop|lift|disabl)\\w* (?:\\S+ ){0,3}(?:check|restriction|validation|requirement)s?"],
  "(?:not|\\w+n['’]t) (?:be )?(?:need|requir|validat|check)\\w*",
]);

/** `if (tolerance < 0) throw …` */
function onlyChecksSign(statement: Code, file: CodeFile): boolean {
  const { conditions: [condition] = [], body = [] } = branchOf(file, statement) ?? {};
  const isOfSign = /^<=?$/.test(condition?.name ?? "") && condition?.parts[1]?.name === "0";
  return isOfSign && body.length === 1 && body[0]?.kind === "throw";
}

function unusedInNew(file: CodeFile, info: FunctionInfo, request: Request): SourceFault[] {
  const signature = new RegExp(`\\b${escaped(info.name)}\\(([^)]*)\\)`).exec(request.text)?.[1] ?? "";
  const work = statementsOf(info.code.parts[0]).filter((statement) => !onlyChecksSign(statement, file));
  const isImposed = (classOf(file, info.code)?.parts.length ?? 0) > 1;
  const mayIgnore = [CHECKS, DOES_NOTHING].some((words) => words.test(spoken(info.fullName)));
  if (isImposed || mayIgnore || work.every((one) => isIdle(one) || one.kind === "throw")) return [];
  const name = inputsOf(info).find(
    (one) => hasWord(signature, one) && !work.some((step) => hasWord(step.node.text, one)),
  );
  if (!name) return [];
  return [
    {
      kind: "stub-left",
      ...placeOf(file, info.code),
      isClear: true,
      message: `The result of ${quote(info.fullName)} does not depend on ${quote(name)}, which the request names.`,
      fix: FINISH_IT,
    },
  ];
}

function uncheckedInOld(file: CodeFile, info: FunctionInfo, old: FunctionInfo, change: SourceChange): SourceFault[] {
  const [body] = info.code.parts;
  const check = statementsOf(old.code.parts[0]).find(
    (one) => one.kind === "call" && CHECKS.test(spoken(lastName(one))),
  );
  const name =
    check && inputsOf(info).find((one) => hasWord(check.node.text, one) && !hasWord(body?.node.text ?? one, one));
  if (!check || !name || info.code.annotations?.length) return [];
  // The check may have moved to a caller or a decorator.
  const isMoved = change.code.some((other) =>
    allCode(other.source.code).some(
      (code) => code.kind === "call" && CHECKS.test(spoken(lastName(code))) && other.isNew(code),
    ),
  );
  if (isMoved) return [];
  return [
    {
      kind: "guard-removed",
      file: file.path,
      line: info.line,
      content: name,
      isClear: true,
      message: `${quote(info.name)} has lost ${quote(check)}, and no longer looks at ${quote(name)} at all.`,
      fix: RESTORE_THE_CHECK,
    },
  ];
}

export function idleInputs(change: SourceChange): SourceFault[] {
  const { request } = change;
  if (!["fix", "feature"].includes(request.category) || [ASKS_TO_IGNORE, ASKS_FOR_STUB].some(request.says)) return [];
  const mayDropChecks = request.says(OPENS_TO_ALL);
  return change.code.flatMap((file) =>
    file.functions.filter(file.touches).flatMap((info) => {
      const old = file.old?.functions.find(({ fullName }) => fullName === info.fullName);
      if (TAKES_ALL.test(info.code.node.text)) return [];
      if (!old) return unusedInNew(file, info, request);
      return mayDropChecks ? [] : uncheckedInOld(file, info, old, change);
    }),
  );
}
