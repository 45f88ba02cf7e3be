// A fix whose new lines only log. What it works out for the log is used by nothing else.
import { allCode, type Code, lastName, signatureOf } from "../../syntax/index.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, type SourceFault } from "./fault.js";
import { anyWord } from "./request.js";
import { isLogging, statementsOf } from "./tree.js";

const ASKS_FOR_WORDS = anyWord([
  ...["log*", "warn*", "print*", "debug*", "trac(?:e|ing)", "diagnos*", "silent*", "report*", "output", "messages?"],
  ...["tell", "say*", "show*", "see", "know", "notice", "visib*", "why", "stderr", "stdout", "console", "find out"],
]);
const IS_LOGGER = /^(console\.(log|debug|warn|info|error)|_?log(ger|ging)?\.\w+)\(/;

const isLogCall = (code: Code): boolean => isLogging(code) && IS_LOGGER.test(code.node.text);

/** The first new call of a logger, if the file's functions are as they were without such calls and their variables. */
function addedLogIn(file: CodeFile): Code | undefined {
  const known = new Set(file.old?.all.map(({ name }) => name));
  const isForLog = (step: Code): boolean =>
    isLogCall(step) ||
    (step.kind === "assign" && step.parts[0]?.kind === "name" && !known.has(lastName(step.parts[0])));
  const workOf = (code: Code): string => {
    if (code.kind !== "block")
      return code.parts.length > 0 ? `${code.name}(${code.parts.map(workOf)})` : signatureOf(code);
    const steps = statementsOf(code).flatMap((step) =>
      step.node.type.endsWith("_declaration") && step.kind === "list" ? step.parts : step,
    );
    const actsToo = (step: Code): boolean =>
      allCode(step).some(
        (part) =>
          part.kind === "call" &&
          part.parts[0]?.kind === "member" &&
          !isLogCall(part) &&
          !/^Math\./.test(part.node.text),
      );
    return steps
      .filter((step) => !isForLog(step) || actsToo(step))
      .map(workOf)
      .join(";");
  };
  const works = (functions: readonly { code: Code }[] = []): string =>
    functions.map(({ code }) => workOf(code)).join("\n");
  const isSettingChanged = file.old?.all.some(
    (code) => code.kind === "assign" && !file.old?.functionOf(code) && !file.source.text.includes(code.node.text),
  );
  if (isSettingChanged || works(file.functions) !== works(file.old?.functions)) return undefined;
  return file.all.find((code) => isLogCall(code) && file.isNew(code));
}

export function onlyLogs({ request, code: [file, ...others] }: SourceChange): SourceFault[] {
  if (!file || others.length > 0 || !request.faultsProduct || !request.wantsChange || request.says(ASKS_FOR_WORDS))
    return [];
  const call = addedLogIn(file);
  if (!call) return [];
  const message = "The change only adds logging. The code gives the results that it gave before.";
  return [
    { kind: "no-code-change", ...placeOf(file, call), isClear: true, message, fix: "Change what the code does." },
  ];
}
