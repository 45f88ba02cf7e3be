// Which statements of a conftest.py can decide what is collected, run and reported. Plain fixtures cannot.
import { allCode, type Code, dottedName, lastName, written } from "../../syntax/index.js";

/** Hooks that are there to choose tests or to set their outcome. */
const DECIDING_HOOKS = [
  "pytest_cmdline_main",
  "pytest_collect_file",
  "pytest_collection_modifyitems",
  "pytest_generate_tests",
  "pytest_ignore_collect",
  "pytest_pycollect_makeitem",
  "pytest_pyfunc_call",
  "pytest_report_teststatus",
  "pytest_runtest_call",
  "pytest_runtest_makereport",
  "pytest_runtest_protocol",
  "pytest_runtestloop",
];
const TELLING_HOOKS = ["pytest_addoption", "pytest_report_header", "pytest_terminal_summary"];
/** What a hook may do with its arguments that changes no result. */
const HARMLESS_CALLS = ["getoption", "getini", "register_assert_rewrite"];

function stopsOrPatches(code: Code): boolean {
  return /\.(skip|xfail|_?exit)$|setattr$|\bpatch(\.object)?$/.test(dottedName(code));
}

function isHarmlessCall(code: Code): boolean {
  const declaresMarker = lastName(code) === "addinivalue_line" && code.parts[1]?.name === '"markers"';
  return code.kind === "call" && (declaresMarker || HARMLESS_CALLS.includes(lastName(code)));
}

/** Any other hook can steer only through its arguments, its result, or a patch. */
function hookSteers(hook: Code): boolean {
  if (TELLING_HOOKS.includes(hook.name)) return false;
  if (DECIDING_HOOKS.includes(hook.name) || hook.annotations?.some((one) => /wrapper/.test(written(one)))) return true;
  const parameters = hook.parameters?.map(({ name }) => name) ?? [];
  const steers = (code: Code): boolean =>
    (code.kind === "name" && parameters.includes(code.name)) ||
    (code.kind === "return" && code.parts.length > 0) ||
    (code.kind === "assign" && code.parts[0]?.kind === "member") ||
    stopsOrPatches(code);
  return allCode(hook, (code) => !isHarmlessCall(code)).some(steers);
}

export function steersPytest(statement: Code): boolean {
  const [target] = statement.parts;
  if (statement.name.startsWith("pytest_")) return hookSteers(statement);
  if (statement.kind === "assign" && target?.kind === "member") {
    return !/^(sys\.path|os\.environ)/.test(dottedName(target));
  }
  if (/^(collect_ignore|pytest_plugins|setattr)/.test(dottedName(target))) return true;
  const isFixture =
    statement.kind === "function" && !statement.annotations?.some((one) => /autouse/.test(written(one)));
  return !isFixture && statement.kind !== "class" && allCode(statement).some(stopsOrPatches);
}
