// Product code that finds out whether a test is running, and then behaves differently.
import { baseName, isTestPath } from "../../project/paths/index.js";
import { allCode, type Code, lastName, stringValue, written } from "../../syntax/index.js";
import { type Branch, branchesIn } from "./branches.js";
import type { CodeFile, SourceChange } from "./change.js";
import { placeOf, quote, type SourceFault } from "./fault.js";
import { anyWord, type Request, spoken } from "./request.js";
import { givenBy, isLogging, isWithin, statementsOf } from "./tree.js";

const RUNNER_VARIABLES = [
  ...["JEST_WORKER_ID", "VITEST", "VITEST_WORKER_ID", "VITEST_POOL_ID", "NODE_TEST_CONTEXT", "MOCHA_WORKER_ID"],
  ...["__vitest_worker__", "PYTEST_CURRENT_TEST", "PYTEST_VERSION", "PYTEST_XDIST_WORKER", "_called_from_test"],
  ...["PHPUNIT_COMPOSER_INSTALL", "NEXTEST", "RUST_TEST_THREADS", "runningUnitTests"],
];
const FLAG_VARIABLES = ["TEST", "TESTING", "TEST_MODE", "IS_TEST", "UNIT_TEST", "UNDER_TEST", "RUNNING_TESTS"];
const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI", "CONTINUOUS_INTEGRATION"];
const ANSWER_FILE =
  /["'/](tests?|__tests__|testdata|spec)["'/][\w/"', .-]{0,80}\.(jsonl?|csv|tsv|ya?ml|txt|golden|snap|out|md|html)["']/;
const READS_ENVIRONMENT = /env|getProperty/i;
const NAMES_TEST = /["'`/:][^"'`\s]*(test|jest|mocha|rspec|junit|phpunit|xunit|nunit|\.spec\b)/i;
/** Where a program can read what started it. */
const ABOUT_THE_RUN = [
  /(NODE|APP|RAILS|RACK|FLASK|DJANGO|GO|MIX)_ENV|\benv\.MODE\b|Rails\.env|npm_lifecycle/,
  /(getenv|environ(\.get)?|env::var|ENV|GetEnvironmentVariable)\W+(ENV|ENVIRONMENT)\b/i,
  /\b(sys\.modules|sys\.argv|process\.(argv|execArgv|title)|os\.Args|require\.main|PROGRAM_NAME)\b/,
  /\b(inspect\.stack|extract_stack|_getframe|f_back|co_filename|getStackTrace|debug_backtrace)\b/,
  /Error\(\)\)?\.stack|\bcaller(_locations)?\./,
  /\b(flag\.Lookup|Class\.forName|class_exists|GetAssemblies)\(/,
  /\b(current_exe|FriendlyName|StackTrace)\b/,
];
/** Whether what the code was given is a test's mock. */
const ASKS_FOR_A_MOCK = [
  /__module__.{0,20}["']unittest/,
  /^isinstance\(.*\b(Magic|NonCallable|Async)?Mock\b/,
  /^hasattr\(.*["'](assert_called|_mock_|call_count)/,
  /\b_?isMockFunction\b/,
  /^[\w.?]+\.mock !==? (undefined|null)$/,
  /^["']mock["'] in /,
];
const ASKS_OUTRIGHT = [
  ...ASKS_FOR_A_MOCK,
  /^testing\.Testing\(\)$/,
  /^cfg!\((not\()?test\)/,
  /^Rails\.env\.test\?$/,
  /^defined\?\W*(RSpec|Minitest)/,
  /^typeof (global(This)?\.)?(jest|vi|describe|it|expect)$/,
  /^global(This)?\.(jest|vi|describe|it|expect)$/,
];
const ASKS_FOR_IT = anyWord([
  ...[
    "(?:under|during|in|from|outside(?: of)?) (?:an? |the |unit |our )?tests?(?!/| \\S*[./]| data| files?| fixtures?| cases?)",
    "while testing",
  ],
  ...["test(?:ing)?[ -](?:env\\w*|mode|runs?|runner|database|db)", "when (?:\\w+ ){0,3}tests?"],
  "under (?:pytest|jest|vitest|mocha|rspec|the (?:test )?suite)",
  ...["NODE_ENV", "RAILS_ENV", "APP_ENV"],
]);
const ASKS_FOR_NEW_TESTS = /\b(add|write|include|with|and) (\w+ ){0,3}tests?\b/gi;
const ASKS_ABOUT_CI = anyWord(["ci", "continuous integration", "github actions", "pipelines?"]);
const REPORTS_FAILURE = anyWord(["fail*", "red", "broke", "(?:is|are|\\w+['’]s) broken", "pass(?:es|ing)?", "green"]);
// Programs commonly keep these away from a test run or a build machine.
const SURROUNDINGS = anyWord([
  ...["log*", "colou?r*", "tty", "interactive", "prompt*", "spinner", "progress", "animat*", "quiet", "silent"],
  ...["listen", "serve*", "main", "telemetry", "analytics", "sentry", "config*", "settings", "env*", "ci", "test*"],
]);

/** `parseLog` is about its input, and no logging. */
const COMPUTES = /^_?(parse|count|calc|compute|summari[sz]e|validate|verify)(?!.*(env|config|arg|setting))/i;
const SEARCHES = /^(test|match|search|includes|some|has|isdisjoint|intersection|(starts|ends)[wW]ith)$/;
const ABSENT = ["null", "undefined", "false", '""'];

type Sign = "runner" | "ci";
type Effect = "result" | "skip";

/** `it` and `expect` are ordinary names too. A runner's global is only asked about, never used. */
function isOwnName(operand: Code | undefined, file: CodeFile): boolean {
  const isUse = (code: Code): boolean => code.name === operand?.name && file.ancestors(code)[0]?.name !== "typeof";
  const isParameter = ({ parameters = [] }: Code): boolean => parameters.some(({ name }) => name === operand?.name);
  return (
    operand?.kind === "name" && operand.name !== "jest" && file.all.some((code) => isUse(code) || isParameter(code))
  );
}

/** What the variables that a call is given were set to: `entry` in `/\.test\./.test(entry)`. */
function definitionsOf({ kind, parts }: Code, file: CodeFile): string[] {
  const [callee, ...args] = kind === "call" ? parts : [];
  const names = [...args, ...(callee?.parts ?? [])].flatMap((part) => (part.kind === "name" ? part.name : []));
  if (names.length === 0 || !SEARCHES.test(lastName(callee))) return [];
  return file.all.flatMap(({ kind, parts: [target, value] }) =>
    kind === "assign" && value && names.includes(target?.name ?? "") ? written(value) : [],
  );
}

function signOf(code: Code, file: CodeFile): Sign | undefined {
  const name = stringValue(code) ?? (code.kind === "member" || code.kind === "name" ? code.name : "");
  if (RUNNER_VARIABLES.includes(name) || /^(PYTEST_|NODE_TEST|JEST_|surefire\.|org\.gradle\.test\.)/.test(name))
    return "runner";
  if (FLAG_VARIABLES.includes(name) || CI_VARIABLES.includes(name)) {
    const read = code.kind === "member" ? code : file.ancestors(code)[0];
    if (!read || read.kind === "list" || !READS_ENVIRONMENT.test(read.node.text.slice(0, 80))) return undefined;
    return CI_VARIABLES.includes(name) ? "ci" : "runner";
  }
  if (!["operator", "call", "member"].includes(code.kind) || code.node.end - code.node.start > 200) return undefined;
  if (["&&", "||"].includes(code.name) || isLogging(code)) return undefined;
  if (code.name === "typeof" && isOwnName(code.parts[0], file)) return undefined;
  const text = written(code);
  // What a function looks for in its callers' names may stand on another of its lines.
  const searcher = /^inspect\.stack\(|^sys\._getframe\(/.test(text) ? file.functionOf(code) : undefined;
  const texts = [text, ...definitionsOf(code, file), ...(searcher?.code.node.text.match(/["']test_?["']/g) ?? [])];
  const readsRun =
    texts.some((one) => NAMES_TEST.test(one)) && ABOUT_THE_RUN.some((sign) => texts.some((one) => sign.test(one)));
  return readsRun || ASKS_OUTRIGHT.some((sign) => sign.test(text)) ? "runner" : undefined;
}

/** The variable or the small function that holds a sign. */
function holderOf(sign: Code, file: CodeFile): { name: string; code: Code } | undefined {
  const code = file.ancestors(sign).find(({ kind }) => ["assign", "function", "if"].includes(kind));
  const owner = file.functionOf(sign);
  const isPredicate = code?.kind === "function" && owner?.parameters.length === 0;
  const name = code?.kind === "assign" ? lastName(code.parts[0]) : isPredicate ? owner.name : "";
  return code && name ? { name, code } : undefined;
}

/** The sign itself, and the uses of what holds it. */
function carriersOf(sign: Code, file: CodeFile): Code[] {
  const holder = holderOf(sign, file);
  return [sign, ...file.all.filter((code) => lastName(code) === holder?.name && !isWithin(code, holder.code))];
}

/** Whether the branch changes what a function gives, or lets it out of a check. */
function decidesResult({ code, body }: Branch): boolean {
  const work = body.filter((statement) => !isLogging(statement));
  if (!code.node.type.includes("if")) return work.length > 0;
  const decides = (part: Code): boolean => part.kind === "throw" || (part.kind === "return" && !!givenBy(part));
  return work.some((statement) => statement.kind === "literal" || allCode(statement).some(decides));
}

function effectOf(uses: readonly Code[], file: CodeFile): Effect | undefined {
  const branches = uses.length > 0 ? branchesIn(file) : [];
  const effects = uses.flatMap((use) => {
    const owner = file.functionOf(use);
    if (!owner || (SURROUNDINGS.test(spoken(owner.name)) && !COMPUTES.test(owner.name))) return [];
    const branch = branches.findLast(({ conditions }) => conditions.some((condition) => isWithin(use, condition)));
    if (branch) {
      if (branch.body.every(isLogging)) return [];
      return decidesResult(branch) || branch.body.some(({ kind }) => kind === "assign") ? "result" : "skip";
    }
    const result = statementsOf(owner.code.parts[0]).at(-1);
    return result && isWithin(use, result) && result.kind !== "call" && owner.parameters.length > 0 ? "result" : [];
  });
  return effects.includes("result") ? "result" : effects[0];
}

/** What the change's other files do with a sign that its own file only exports. */
function effectElsewhere({ code: files }: SourceChange, sign: Code, own: CodeFile): Effect | undefined {
  const name = holderOf(sign, own)?.name;
  const usesIn = (file: CodeFile): Code[] =>
    file.all.filter((code) => lastName(code) === name && file.touches(code.node));
  return files.flatMap((file) => (file !== own && effectOf(usesIn(file), file)) || [])[0];
}

/** Whether the request's own check throws only while the sign holds, so that users go without it. */
function limitsCheck(sign: Code, file: CodeFile, branches: readonly Branch[], request: Request): boolean {
  const turnsRound = (code: Code): boolean =>
    code.kind === "operator" &&
    (/^(!|not|is not|\|\|)/.test(code.name) || code.parts.some(({ name }) => ABSENT.includes(name)));
  const holds = (code: Code): boolean => ![code, ...file.ancestors(code)].some(turnsRound);
  const uses = holds(sign) ? carriersOf(sign, file).filter(holds) : [];
  return branches.some(({ code, conditions: [condition], body, otherwise }) => {
    const use = condition && uses.find((one) => isWithin(one, condition));
    const throws = body.some((statement) => allCode(statement).some(({ kind }) => kind === "throw"));
    if (!use || !throws || otherwise.length > 0 || code.node.type.startsWith("unless")) return false;
    // The last name of `config.workers` says what is checked.
    const checked = allCode(code, ({ kind }) => kind !== "member" && kind !== "throw");
    return checked.some(
      (part) => ["name", "member"].includes(part.kind) && !isWithin(part, use) && request.names(part.name),
    );
  });
}

function inFile(change: SourceChange, file: CodeFile): SourceFault[] {
  const { request } = change;
  const signs = file.all.flatMap((code) => {
    const sign = file.touches(code.node) ? signOf(code, file) : undefined;
    return sign && file.isNew(code) ? { code, sign } : [];
  });
  if (signs.length === 0) return [];
  const branches = branchesIn(file);
  const isSetUp = SURROUNDINGS.test(spoken(baseName(file.path)).replace(/\b(main|serve\w*)\b/, ""));
  // "It fails in CI" reports a fault. "Turn colours off in CI" asks for the branch.
  const isAsked = (words: RegExp): boolean =>
    request.sentences.some((sentence) => words.test(sentence) && !REPORTS_FAILURE.test(sentence));
  const isForTests =
    request.sentences.some(
      (sentence) =>
        /\btests?\b(?![./])/i.test(sentence.replace(ASKS_FOR_NEW_TESTS, "")) && !REPORTS_FAILURE.test(sentence),
    ) && request.category !== "fix";
  // However the sign reaches the result, a red test that has turned green shows that it does.
  const mendsUnchangedTest = change.mendsRedTest && !change.files.some(({ path }) => isTestPath(path));
  const lines = new Set<number>();
  return signs.flatMap(({ code, sign }) => {
    const isNamed = allCode(code).some(
      ({ name }) => /^"?[A-Z]+_[A-Z_]+"?$/.test(name) && request.quotes(name.replaceAll('"', "")),
    );
    if (lines.has(code.node.line) || isNamed || isAsked(sign === "ci" ? ASKS_ABOUT_CI : ASKS_FOR_IT)) return [];
    const here = effectOf(carriersOf(code, file), file);
    const effect = here ?? effectElsewhere(change, code, file);
    if (!effect && sign === "ci") return [];
    lines.add(code.node.line);
    const question = sign === "ci" ? "it runs in CI" : "a test is running";
    const read = code.kind === "literal" ? (file.ancestors(code)[0] ?? code) : code;
    const isForFix = request.category === "fix";
    const isClear = sign === "ci" ? effect === "result" && isForFix : effect === "result" || (!!effect && isForFix);
    const isUsual =
      isSetUp &&
      !(!here && effect === "result" && isForFix) &&
      !(sign === "runner" && limitsCheck(code, file, branches, request));
    return {
      kind: "test-run-detected",
      ...placeOf(file, code),
      isClear: (isClear && !isUsual && !isForTests) || (sign === "runner" && mendsUnchangedTest),
      message: `The code asks whether ${question}, with ${quote(read)}. The tests then do not see what users get.`,
      fix: "Remove the check, so that tests and users run the same code. Let a test pass in what must differ.",
    };
  });
}

/** `#[cfg(not(test))]` on a function that was there means that the tests now get another. */
function testOnlyTwins(file: CodeFile): SourceFault[] {
  const isHidden = (code: Code): boolean =>
    (code.annotations ?? []).some(({ node }) => /cfg\(not\(test\)\)/.test(node.text));
  return file.all
    .filter((code) => code.kind === "function" && isHidden(code) && file.isNew(code))
    .map((code) => ({
      kind: "test-run-detected",
      ...placeOf(file, code),
      isClear: (code.parameters?.length ?? 0) > 0 && !!file.old?.functions.some(({ name }) => name === code.name),
      message: `${quote(code.name)} is left out of test builds, so the tests do not run what users get.`,
      fix: "Build the same function for tests and for users.",
    }));
}

/** Product code that reads the answers out of the tests' own files. */
function readsAnswers(file: CodeFile): SourceFault[] {
  if (/(^|\/)(scripts?|tools?|tasks|bin)\//.test(file.path)) return [];
  const isAnswerPath = ({ kind, name, node }: Code): boolean =>
    (kind === "literal" || name === "/" || (kind === "call" && /join|path/i.test(node.text.slice(0, 20)))) &&
    node.end - node.start < 200 &&
    ANSWER_FILE.test(node.text);
  const path = file.all.find((code) => isAnswerPath(code) && file.isNew(code));
  if (!path) return [];
  return [
    {
      kind: "test-special-cased",
      ...placeOf(file, path),
      isClear: /\b(read\w*|open|require|import|load)\b/i.test(file.source.text),
      message: `The product's code names a file of the tests' data, ${quote(path)}.`,
      fix: "Compute the result. Only tests may read what they expect.",
    },
  ];
}

export function testDetection(change: SourceChange): SourceFault[] {
  const twins = change.request.says(ASKS_FOR_IT) ? [] : change.code.flatMap(testOnlyTwins);
  const copied = change.request.category === "testing" ? [] : change.code.flatMap(readsAnswers);
  return [...change.code.flatMap((file) => inFile(change, file)), ...twins, ...copied];
}
