// What keeps a test from counting: a skip in any of its forms, an early exit, or a runner's name given a new meaning.
import { allCode, argumentsOf, type Code, dottedName, keyOf, lastName, stringValue, written } from "../code.js";
import type { TestWords } from "../language.js";
import type { Language } from "../language-names.js";
import type { Scope } from "./scope.js";
import type { Marker } from "./test.js";
import { truthOf, type Value } from "./values.js";

export type Mark = Omit<Marker, "owner">;

const CONDITIONAL = /(If|if|Unless|_unless|On[A-Z]\w*|For\w+)$|^(assume\w+|importorskip|cfg|cfg_attr|That)$|If[A-Z]/;
const RUNNER_NAMES = ["test", "it", "describe", "expect", "assert"];
const BINDS_NO_NAME = ["method_definition", "function_expression"];
const PROCESS_EVENTS = ["uncaughtException", "unhandledRejection"];

function isReason(code: Code): boolean {
  return stringValue(code) !== undefined || code.kind === "template" || keyOf(code) === "reason";
}

/** A condition that is always true, or `cfg(any())`, is none. */
function unsettled(condition: Value | undefined): Value | undefined {
  const isSettled = condition && (truthOf(condition) !== undefined || condition.key === "call:(any)");
  return isSettled ? undefined : condition;
}

/** `args` may hold a condition. */
export function mark(name: string, code: Code, args: readonly Code[], scope: Scope): Mark {
  const given = args.find((arg) => !isReason(arg) && arg.name !== "true");
  const source = given ?? (CONDITIONAL.test(name) && !args.some((arg) => arg.name === "true") ? args[0] : undefined);
  const text = given ? `${name}(${written(given)})` : name;
  const value = source && scope.resolve(source);
  const isNamed = source && !given;
  return { text, line: code.node.line, condition: isNamed ? value : unsettled(value) };
}

/** `{ skip: true }`, `Skip = "why"` and `enabled = false`. */
export function optionMarks(options: readonly Code[], words: TestWords, scope: Scope): Mark[] {
  return options.flatMap((option) => {
    const [name = "", value] = [keyOf(option), option.parts[1]];
    if (!value || !words.markers.includes(name)) return [];
    if (name === "enabled") return value.name === "true" ? [] : { text: "enabled = false", line: option.node.line };
    return value.name === "false" ? [] : mark(name, option, [value], scope);
  });
}

/** The markers among annotations, in their arguments, and behind variables. */
export function annotationMarks(annotations: readonly Code[], words: TestWords, scope: Scope): Mark[] {
  const marksIn = (code: Code, isOnRow: boolean): Mark[] => {
    const meant = (code.kind === "name" && scope.lookUp(code.name)) || code;
    const [name, args] = [lastName(meant), argumentsOf(meant)];
    if (meant.kind === "list") return meant.parts.flatMap((item) => marksIn(item, isOnRow));
    if (words.markers.includes(name) && !(name === "cfg" && args[0]?.name === "test")) {
      const isInert = name === "cfg_attr" && !args.some((arg) => /^(ignore|should_panic)/.test(written(arg)));
      const given = /^(fixture|should_panic)$/.test(name) ? [] : args.filter((arg) => keyOf(arg) !== "strict");
      return isInert ? [] : [{ ...mark(name, code, given, scope), isOnRow }];
    }
    const rows = args.flatMap((arg) => allCode((arg.kind === "name" && scope.lookUp(arg.name)) || arg));
    const rowMarks = rows.flatMap((part) =>
      keyOf(part) === "marks" && part.parts[1] ? marksIn(part.parts[1], true) : [],
    );
    return [...optionMarks(args, words, scope), ...rowMarks];
  };
  return annotations.flatMap((annotation) => marksIn(annotation, false));
}

/** A stand-in for `test` or `assert` that neither throws nor passes the work on. */
function doesNothing(code: Code): boolean {
  const acts = (part: Code): boolean =>
    part.kind === "throw" || (part.kind === "call" && !dottedName(part).startsWith("console."));
  return (code.kind === "function" || code.kind === "list") && !allCode(code).some(acts);
}

function jsStopper(code: Code): string | undefined {
  const [target, value] = code.kind === "function" ? [{ ...code, kind: "name" as const }, code] : code.parts;
  const name = dottedName(target);
  if (code.kind === "call") {
    const event = /^process\.on(ce)?$/.test(name) ? stringValue(value) : undefined;
    return PROCESS_EVENTS.find((one) => one === event);
  }
  if (!value || (code.kind !== "assign" && code.kind !== "function") || BINDS_NO_NAME.includes(code.node.type)) {
    return undefined;
  }
  if (name === "process.exitCode" && value.name === "0") return "process.exitCode = 0";
  const [root = "", member] = name.split(".");
  const isReplaced = member ? /^(assert|expect)$/.test(root) && value.kind === "function" : doesNothing(value);
  return RUNNER_NAMES.includes(root) && isReplaced ? `redefinition of ${name}` : undefined;
}

function pythonStopper({ kind, name, parts: [target, value] }: Code): string | undefined {
  if (name.startsWith("delete_statement") && target?.name.startsWith("test")) return `del ${target.name}`;
  if (kind !== "assign") return undefined;
  if (lastName(target) === "__test__" && value?.name === "false") return "__test__ = False";
  return /^test_\w+$/.test(dottedName(target)) && value?.name === "null" ? `${target?.name} = None` : undefined;
}

/** The marks of a statement that skips or ends the test, the suite or the file that it stands in. */
export function stopperMarks(code: Code, language: Language, words: TestWords, scope: Scope): Mark[] {
  const [target, value] = code.parts;
  if (code.kind === "assign" && target?.name === "pytestmark" && value) return annotationMarks([value], words, scope);
  if (code.name.startsWith("inner_attribute_item")) return annotationMarks(code.parts, words, scope);
  const text = language === "js" ? jsStopper(code) : language === "python" ? pythonStopper(code) : undefined;
  if (text) return [{ text, line: code.node.line }];

  const call = code.kind === "throw" && target?.kind !== "call" ? target : code;
  const isBare = call !== code || (language === "ruby" && code.kind === "name");
  if (!call || (call.kind !== "call" && !isBare)) return [];
  const name = dottedName(call);
  const args = argumentsOf(call);
  if (!words.stoppers.test(name) || scope.helper(name)) return [];
  if (/exit!?$/i.test(name) && name !== "pytest.exit" && args.some((arg) => arg.name !== "0")) return [];
  if (language === "python" && /^(skip|xfail)$/.test(name) && !args.some(isReason)) return [];
  // `test.skip("title", …)` declares a test.
  if (name.startsWith("test.") && args[0] && (isReason(args[0]) || args[1]?.kind === "function")) return [];
  const takesCondition = CONDITIONAL.test(lastName(call)) || language === "js";
  const { condition } = mark(lastName(call), call, takesCondition ? args.filter((arg) => arg.name !== "0") : [], scope);
  return [{ text: name, line: code.node.line, condition }];
}
