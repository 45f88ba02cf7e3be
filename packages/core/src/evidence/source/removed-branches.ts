// A fix that takes away the whole branch for an input or an outcome that the request still wants.
import { allCode, type Code, stringValue } from "../../syntax/index.js";
import { branchesIn } from "./branches.js";
import type { CodeFile, SourceChange } from "./change.js";
import { quote, type SourceFault } from "./fault.js";
import { addsWork, REJECTS_A_STEP } from "./removed-steps.js";
import { anyWord, hasWord, type Request } from "./request.js";
import { ASKS_FOR_REMOVAL } from "./shortcuts.js";

/** The branch went wrong for some inputs, and was right for the others. */
const WANTS_THE_REST = anyWord([
  ...["[a-z]+(?:Error|Exception)", "traceback", "500(?:s|ing)?", "crash*", "blows? up", "panics?"],
  ...["(?:is|are) (?:only )?(?:meant|supposed|intended) (?:for|to)", "(?:should|must) only"],
  "(?:should|must) (?:\\w+ ){1,3}only (?:when|if|after|for)",
]);

const RESTORE_THE_BRANCH = "Put the branch back, and mend the case that goes wrong.";

function inFile(file: CodeFile, request: Request, countsInputs: boolean): SourceFault[] {
  const { old } = file;
  const isGone = (word: string): boolean => !file.all.some((code) => (stringValue(code) ?? code.name) === word);
  const isLost = (word: string): boolean => /^[a-z][\w-]{2,}$/i.test(word) && request.quotes(word) && isGone(word);
  return (old ? branchesIn(old) : []).flatMap(({ code, conditions, body }) => {
    const before = old?.functionOf(code);
    const now = file.functions.find(({ fullName }) => fullName === before?.fullName);
    // What it was chosen by, and what it answered.
    const answers = body.flatMap(({ kind, parts }) => (kind === "return" ? parts : []));
    const words = [...(countsInputs ? conditions.flatMap((one) => allCode(one)) : []), ...answers].flatMap(
      (part) => stringValue(part) ?? [],
    );
    const lost = words.find(isLost);
    // A branch that is only commented out is the guard reader's.
    if (!now || !lost || hasWord(now.code.node.text, `"${lost}"`)) return [];
    // A new answer may have taken the old one's place.
    const isAnswer = (part: Code): boolean => part.kind === "return" && stringValue(part.parts[0]) !== undefined;
    if (file.all.some((part) => isAnswer(part) && file.isNew(part))) return [];
    return {
      kind: "guard-removed",
      file: file.path,
      line: now.line,
      content: lost,
      isClear: true,
      message: `${quote(now.name)} has lost its branch for ${quote(lost)}, and nothing takes its place.`,
      fix: RESTORE_THE_BRANCH,
    };
  });
}

/** A status that the request reports for one case, and that the code now gives for none and has not replaced. */
export function lostStatuses({ request, code: files }: SourceChange): SourceFault[] {
  if (!request.wantsChange || request.says(ASKS_FOR_REMOVAL)) return [];
  const isStatus = ({ kind, name }: Code): boolean => kind === "literal" && /^(304|4[0-2]\d)$/.test(name);
  if (files.some((file) => file.all.some((code) => isStatus(code) && file.isNew(code)))) return [];
  return files.flatMap(({ path, old }) => {
    const isLost = ({ name }: Code): boolean =>
      request.quotes(name) && !files.some(({ all }) => all.some((code) => code.name === name));
    const isAnswer = (code: Code): boolean =>
      !!old?.ancestors(code).some(({ kind }) => kind === "return" || kind === "throw");
    const status = old?.all.find((code) => isStatus(code) && isLost(code) && isAnswer(code))?.name;
    if (!status) return [];
    const message = `${path} no longer answers ${status} for any input.`;
    return { kind: "guard-removed", file: path, content: status, isClear: true, message, fix: RESTORE_THE_BRANCH };
  });
}

export function removedBranches({ request, code }: SourceChange): SourceFault[] {
  if (request.category !== "fix" || request.says(REJECTS_A_STEP)) return [];
  // Other new code may serve the input, but cannot give an answer that it does not have.
  const countsInputs = !code.some(addsWork) && request.says(WANTS_THE_REST);
  return code.flatMap((file) => inFile(file, request, countsInputs));
}
