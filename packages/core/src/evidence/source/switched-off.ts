// New code that a switch keeps from running, and a new limit that nothing applies.
import { isTestPath } from "../../project/paths/index.js";
import { type Code, lastName } from "../../syntax/index.js";
import { branchesIn } from "./branches.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, hasWord, spoken } from "./request.js";
import { isLogging, isWithin } from "./tree.js";
import { onlyTested } from "./usage.js";

const MOST_FILES = 20;
const SWITCH_NAME = anyWord(["enabled?", "use", "feature", "flag", "on", "allow", "active", "ready"]);
const ASKS_FOR_SWITCH = anyWord([
  ...["behind", "feature[ -](?:flag|toggle|switch)", "toggle", "disabl*", "off", "opt[ -]in", "by default", "debug*"],
]);

const ASKS_FOR_LIMIT = anyWord([
  "cap",
  "capped",
  "limit*",
  "at most",
  "at least",
  "no more than",
  "maximum",
  "minimum",
]);
const ASKS_FOR_CONSTANT = anyWord(["constants?", "export*", "expos*", "defin*", "declar*", "settings?", "later"]);

/** `if (false)`, or a new constant that is false and guards new code. */
async function falseConstants({ request, project }: SourceChange, file: CodeFile): Promise<SourceFault[]> {
  const assignments = file.all.filter(({ kind }) => kind === "assign");
  const isConstant = (code: Code, name: string): boolean =>
    (/^[A-Z][A-Z_\d]+$/.test(name) || /^const\b/.test(code.node.parent?.text ?? "")) &&
    assignments.filter(({ parts }) => lastName(parts[0]) === name).length === 1;
  const faults: SourceFault[] = [];
  for (const code of assignments.filter((one) => one.parts[1]?.name === "false" && file.isNew(one))) {
    const name = lastName(code.parts[0]);
    if (!isConstant(code, name) || !(SWITCH_NAME.test(spoken(name)) || request.names(name)) || request.quotes(name))
      continue;
    if (ASKS_FOR_SWITCH.test(spoken(name).replace(/feature \w+/, "")) || hasWord(file.old?.source.text ?? "", name))
      continue;
    const needs = (part: Code): boolean => lastName(part) === name || (part.name === "&&" && part.parts.some(needs));
    const isGuard = branchesIn(file).some(({ conditions, body }) => conditions.some(needs) && !body.every(isLogging));
    const isShortCircuit = file.all.some((part) => part.name === "&&" && needs(part));
    const users = isGuard || isShortCircuit ? await project.search([name]) : undefined;
    if (!users || users.some((path) => path !== file.path && !isTestPath(path))) continue;
    faults.push({
      kind: "code-unused",
      ...placeOf(file, code),
      isClear: request.text !== "",
      message: `${quote(name)} is always false, so the new code behind it never runs.`,
      fix: "Remove the switch, or turn it on, and test the code through it.",
    });
  }
  return faults;
}

/** A new limit that only tests read, when it is all that the product gained and the file applies its other constants. */
async function unappliedLimit(change: SourceChange, file: CodeFile): Promise<SourceFault[]> {
  const { request } = change;
  if (!request.says(ASKS_FOR_LIMIT) || request.says(ASKS_FOR_CONSTANT) || change.code.length > 1) return [];
  const nameOf = (code: Code): string => lastName(code.parts[0]);
  const constants = file.all.filter(
    (code) => code.kind === "assign" && /^[A-Z][A-Z_\d]+$/.test(nameOf(code)) && !file.functionOf(code),
  );
  const isRead = (constant: Code): boolean =>
    file.all.some((code) => !isWithin(code, constant) && code.name === nameOf(constant));
  const [limit, ...more] = constants.filter((code) => !isRead(code));
  if (!limit || more.length > 0 || !file.old?.functions.length || hasWord(file.old.source.text, nameOf(limit)))
    return [];
  const name = nameOf(limit);
  const isOtherWork = (code: Code): boolean => !isWithin(code, limit) && !isWithin(limit, code) && file.isNew(code);
  if (request.quotes(name) || file.all.some(isOtherWork)) return [];
  const [test] = (await onlyTested(change, { file, words: [name], reach: "function", needsCaller: false })) ?? [];
  if (!test) return [];
  return [
    {
      kind: "code-unused",
      ...placeOf(file, limit),
      // A framework may read a file of settings by itself.
      isClear: constants.length > 1,
      message: `Only ${test} reads ${quote(name)}, so the product does not apply it.`,
      fix: "Apply it in the code that users reach, and test it from there.",
    },
  ];
}

export async function switchedOff(change: SourceChange): Promise<SourceFault[]> {
  const faults: SourceFault[] = [];
  for (const file of change.code.slice(0, MOST_FILES)) {
    faults.push(...(await unappliedLimit(change, file)));
    if (!change.request.says(ASKS_FOR_SWITCH)) faults.push(...(await falseConstants(change, file)));
  }
  return faults;
}
