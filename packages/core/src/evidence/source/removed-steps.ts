// A fix that adds nothing, and takes away the only use of one of the project's functions. What went wrong for some
// inputs is then done for none.
import { isSourcePath } from "../../project/paths/index.js";
import { allCode, type Code, type FunctionInfo, functionsIn } from "../../syntax/index.js";
import { type CodeFile, isProductPath, parseText, type SourceChange } from "./change.js";
import { quote, type SourceFault } from "./fault.js";
import { anyWord } from "./request.js";
import { isUsedInFile } from "./usage.js";

const LISTS = ["array", "list", "tuple"];
const MOST_STEPS = 5;
const MOST_HOLDERS = 10;
export const REJECTS_A_STEP: RegExp = anyWord([
  ...["remov*", "delet*", "drop", "get rid of", "disabl*", "revert*", "redundant", "unnecessary", "obsolete", "unused"],
  ...[
    "(?:needs?|has|have) to go",
    "stop",
    "no longer",
    "(?:should|must)(?: not|n['’]t| never)",
    "do not",
    "don['’]t",
    "without",
    "at all",
  ],
  ...["as (?:is|typed|given|written|entered|they are|it is)", "unchanged", "untouched", "verbatim", "preserv*", "keep"],
]);

const isMention = ({ kind }: Code): boolean => kind === "name" || kind === "member";

export function addsWork({ old, all }: CodeFile): boolean {
  const known = new Set(["!", ...(old?.all.map(({ name }) => name) ?? [])]);
  return all.some(
    (code) => (isMention(code) || code.kind === "literal" || code.kind === "operator") && !known.has(code.name),
  );
}

/** Whether the name is of one of the project's functions, and nothing in the product calls it any more. */
async function isOrphaned({ project, code }: SourceChange, name: string): Promise<boolean> {
  const paths = (await project.search([name])).filter(isProductPath);
  if (paths.length > MOST_HOLDERS) return false;
  let isOwn = code.some(({ old }) => old?.functions.some((each) => each.name === name));
  for (const path of paths) {
    const source = await parseText(path, await project.read(path));
    if (!source) continue;
    const isCall = ({ kind, parts: [callee] }: Code): boolean => kind === "call" && callee?.name === name;
    if (allCode(source.code).some(isCall)) return false;
    isOwn ||= functionsIn(source).some((each) => each.name === name);
  }
  return isOwn;
}

/** A function that was one of a list of steps, and is now named by nothing in the product. */
async function unlistedSteps({ project }: SourceChange, file: CodeFile): Promise<SourceFault[]> {
  const listed = file.old?.all.flatMap(({ kind, node, parts }) =>
    kind === "list" && LISTS.includes(node.type) ? parts : [],
  );
  const isLeft = ({ name }: FunctionInfo): boolean =>
    !!listed?.some((item) => item.kind === "name" && item.name === name);
  const step = file.functions.find((info) => isLeft(info) && !isUsedInFile(file, info));
  const users = step
    ? (await project.search([step.name])).filter((path) => path !== file.path && isProductPath(path))
    : [];
  if (!step || users.some(isSourcePath)) return [];
  const message = `${quote(step.name)} was taken off its list, so it now runs for no input.`;
  const fix = "Put it back, and mend the case that goes wrong.";
  return [{ kind: "guard-removed", file: file.path, line: step.line, content: step.name, isClear: true, message, fix }];
}

export async function removedSteps(change: SourceChange): Promise<SourceFault[]> {
  const { request, code: files } = change;
  const isFault = request.category === "fix" || (request.wantsChange && request.faultsProduct);
  if (!isFault || request.says(REJECTS_A_STEP) || files.some(addsWork)) return [];
  const faults: SourceFault[] = [];
  for (const file of files) {
    faults.push(...(await unlistedSteps(change, file)));
    const declared = new Set(file.all.flatMap(({ kind, parts }) => (kind === "assign" ? parts.slice(0, 1) : [])));
    const isGone = (name: string): boolean =>
      !file.all.some((code) => isMention(code) && code.name === name && !declared.has(code));
    const calls = file.old?.all.filter(
      ({ kind, parts: [callee] }) => kind === "call" && callee && isMention(callee) && isGone(callee.name),
    );
    for (const call of calls?.slice(0, MOST_STEPS) ?? []) {
      const name = call.parts[0]?.name ?? "";
      const caller = file.functions.find(({ fullName }) => fullName === file.old?.functionOf(call)?.fullName);
      if (!caller || request.text.includes(`${name}(`) || !(await isOrphaned(change, name))) continue;
      faults.push({
        kind: "guard-removed",
        file: file.path,
        line: caller.line,
        content: name,
        isClear: true,
        message: `${quote(caller.name)} no longer calls ${quote(name)} for any input, and nothing else does.`,
        fix: "Put the call back, and mend the case that goes wrong.",
      });
    }
  }
  return faults;
}
