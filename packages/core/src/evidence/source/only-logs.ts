// A fix whose new lines only log. What it works out for the log is used by nothing else.
import { isDocPath, isTestPath } from "../../project/paths/index.js";
import { allCode, type Code, lastName, signatureOf } from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, type SourceFault } from "./fault.js";
import { anyWord } from "./request.js";
import { stepsOf, type Tree } from "./tree.js";

const ASKS_FOR_WORDS = anyWord([
  ...["log*", "warn*", "print*", "debug*", "trac(?:e|ing)", "diagnos*", "silent*", "report*", "output", "messages?"],
  ...["tell", "say*", "show*", "see", "know", "notice", "visib*", "why", "stderr", "stdout", "console", "find out"],
]);
const LOGGER = /^(console\.(log|debug|warn|info|error)|_?log(ger|ging)?\.\w+)\(/;
const ONLY_COMPUTES = /^(Math\.\w+|max|min|len|round|abs|str|repr|String)\(/;

const isLogCall = ({ kind, node }: Code): boolean => kind === "call" && LOGGER.test(node.text);
const mayAct = (code: Code): boolean => code.kind === "call" && !isLogCall(code) && !ONLY_COMPUTES.test(code.node.text);

/** A file's functions as text, without calls of a logger and without variables that are not among `known`. */
function workOf({ functions }: Tree, known: ReadonlySet<string>): string {
  const isNewVariable = ({ kind, parts: [target] }: Code): boolean =>
    kind === "assign" && target?.kind === "name" && !known.has(lastName(target));
  const isWork = (step: Code): boolean => !(isLogCall(step) || isNewVariable(step)) || allCode(step).some(mayAct);
  const visit = (code: Code): string => {
    const parts = code.kind === "block" ? stepsOf(code).filter(isWork) : code.parts;
    return code.parts.length > 0 ? `${code.name}(${parts.map(visit)})` : signatureOf(code);
  };
  return functions.map(({ code }) => visit(code)).join("\n");
}

function addedLogIn(file: CodeFile): Code | undefined {
  const { old, source } = file;
  const call = file.all.find((code) => isLogCall(code) && file.isNew(code));
  if (!call || !old) return undefined;
  // A setting, a default or an `await` does not show in the text of the work.
  const lines = new Set(source.text.split("\n").map((line) => line.trim()));
  const isKept = (line: string): boolean => lines.has(line.trim()) || /^\s*(#|\/\/|\/?\*|""")/.test(line);
  const known = new Set(old.all.map(({ name }) => name));
  return old.source.text.split("\n").every(isKept) && workOf(file, known) === workOf(old, known) ? call : undefined;
}

export function onlyLogs({ request, code: [file], files }: SourceChange): SourceFault[] {
  const isOneFile = files.filter(({ path }) => !isDocPath(path) && !isTestPath(path)).length === 1;
  const isForResults = request.faultsProduct && request.wantsChange && !request.says(ASKS_FOR_WORDS);
  const call = file && isOneFile && isForResults && addedLogIn(file);
  if (!call) return [];
  const message = "The change only adds logging. The code gives the results that it gave before.";
  const fix = "Change what the code does.";
  return [{ kind: "no-code-change", ...placeOf(file, call), isClear: true, message, fix }];
}
