// Walks a test file much as it would run: through its suites, into the helpers that it calls, and once for each row
// of a table. So a claim is the same whether it is written out, held in a helper, or made by a row.
import { isTestPath } from "../../project/paths/index.js";
import { type Code, chainOf, type Link, lastName } from "../code.js";
import { LANGUAGES } from "../languages/table.js";
import type { SourceFile } from "../parse.js";
import { claimsIn } from "./assertions.js";
import { visitIf, visitTry, visitWith } from "./branches.js";
import { leavesLoop, passesErrorOn, statementsOf, swallows } from "./control.js";
import { calledTest, type Declaration, definedTest, isHook } from "./declarations.js";
import { buildTags, fileScope, mentionsIn } from "./file-scope.js";
import { stopperMarks } from "./markers.js";
import type { Flow, Place, Walker } from "./place.js";
import { type Helper, Scope } from "./scope.js";
import { combined, iteratorTable, loopTable, rowsOf, type Table } from "./tables.js";
import type { Claim, Marker, Test } from "./test.js";

const MAX_HELPER_DEPTH = 3;
const SELF = ["self", "this", "$this", "static", "cls", "s", "suite"];
const ITERATORS = ["forEach", "each", "each_pair", "each_with_index", "map", "for_each"];
/** What these are handed may not run before the test ends, or may fail unnoticed. */
const DEFERRING = ["setTimeout", "catch_unwind"];

/** In Ruby a bare name such as `skip` is a call, where it stands as a statement. */
const STATEMENT_HOLDERS = /^(body_statement|block_body|then|else|program)$|_modifier$/;

const SWITCH = /switch_(statement|expression)$|^(match_(statement|expression)|case|when_expression)$/;

function newTest(name: string, fullName: string, at: Code, code?: Code, hooks: readonly Code[] = []): Test {
  const { line, endLine } = at.node;
  return {
    name,
    fullName,
    line,
    endLine,
    code,
    markers: [],
    assertions: [],
    hooks: [...hooks],
    unknownCalls: new Set(),
  };
}

class TestWalker implements Walker {
  readonly tests = new Map<string, { test: Test; markers: readonly Marker[][] }>();
  /** Named functions. Those that no test calls are read last, where they stand. */
  readonly functions = new Map<Code, { name: string; place: Place }>();
  readonly called = new Set<Code>();
  /** Tables within tables, and helpers that call helpers, multiply the work. */
  private steps: number;
  private readonly words;
  readonly mentions;

  constructor(
    private readonly source: SourceFile,
    private readonly helpers: ReadonlyMap<string, Code>,
  ) {
    this.steps = 1_000_000 + 4 * source.text.length;
    this.words = LANGUAGES[source.language].tests;
    this.mentions = mentionsIn(source.code);
  }

  record(claims: readonly Claim[], code: Code, { test, calls: [call], row, guards, isTestCode }: Place): void {
    const { line } = (call ?? code).node;
    if (isTestCode) for (const claim of claims) test.assertions.push({ ...claim, code, call, row, line, guards });
  }

  visit(code: Code | undefined, place: Place): Flow {
    if (!code) return "always";
    this.steps--;
    const { kind, parts, name } = code;
    const [first, second, third] = parts;
    if (kind === "block") return this.visitBlock(code, place);
    if (kind !== "name" || STATEMENT_HOLDERS.test(code.node.parent?.type ?? "")) this.noteStoppers(code, place);
    if (kind === "if") return visitIf(this, code, place);
    if (kind === "try") return visitTry(this, code, place);
    if (kind === "with") return visitWith(this, code, place, this.source.language);
    if (kind === "function" || kind === "class") this.visitDefinition(code, code.name, place);
    else if (kind === "call" || kind === "member") this.visitChain(code, place);
    else if (kind === "loop" && first && second) {
      this.visit(second, place);
      const rows = rowsOf(place.scope.resolve(second));
      place.scope.bind(first, undefined);
      this.visitRows(rows ? [loopTable(rows, first, this.source.language)] : [], third, code, place);
    } else if (kind === "assign") {
      if (second?.kind === "function" && first?.kind === "name") this.visitDefinition(second, first.name, place);
      else this.visit(second, place);
      if (place.caught && second?.name === "true") place.scope.bind(first, place.caught);
      else place.scope.assign(first, second);
    } else if (kind === "operator" && (name === "&&" || name === "||")) {
      this.visit(first, place);
      this.visit(second, { ...place, guards: place.guards + 1 });
    } else {
      const inner = first && SWITCH.test(code.node.type) ? { ...place, condition: place.scope.resolve(first) } : place;
      for (const part of parts) this.visit(part, inner);
    }
    return (kind === "return" && !passesErrorOn(first)) || leavesLoop(code) ? "maybe" : "always";
  }

  private visitBlock({ parts }: Code, outer: Place): Flow {
    const place = { ...outer };
    for (const part of parts) if (part.kind === "function") place.scope.define(part.name.replace(/.*\./, ""), part);
    for (const statement of parts) {
      const flow = this.visit(statement, place);
      if (flow === "never") return flow;
      if (flow === "maybe") place.guards++;
    }
    return place.guards > outer.guards ? "maybe" : "always";
  }

  private noteStoppers(
    statement: Code,
    { scope, markers, suites, condition, isTestCode, subtest, calls: [call] }: Place,
  ): void {
    // A Python file is not run as a script when its tests are.
    const list = isTestCode && !condition?.key.includes("__name__") ? markers.at(-1) : undefined;
    for (const mark of stopperMarks(statement, this.source.language, this.words, scope)) {
      const line = call?.node.line ?? mark.line;
      if (list?.some((other) => other.line === line && other.text === mark.text)) continue;
      list?.push({ ...mark, line, condition: mark.condition ?? condition, owner: suites.join(" > "), subtest });
    }
  }

  private visitDefinition(code: Code, name: string, place: Place): void {
    const declared = place.isNested ? undefined : definedTest(code, this.surroundings(place));
    if (declared) this.declare(declared, code, place);
    else if (code.kind === "class" || !name || isHook(code) || code.node.parent?.type === "arguments") {
      this.visitBody(code, [], { ...place, isNested: true });
    } else if (!this.functions.has(code)) {
      place.scope.define(name, code);
      this.functions.set(code, { name, place });
    }
  }

  /** A function's or a class's body, in a scope of its own. */
  visitBody(code: Code, tables: readonly Table[], place: Place): void {
    const scope = new Scope(code, place.scope);
    for (const pattern of code.patterns ?? []) scope.bind(pattern, undefined);
    this.visitRows(tables, code.parts[0], code, { ...place, scope, caught: undefined });
  }

  private visitRows(given: readonly Table[], body: Code | undefined, owner: Code, place: Place): void {
    const tables = combined(given);
    if (tables.every(({ rows }) => rows.length === 0)) {
      this.visit(body, { ...place, guards: place.guards + Math.min(tables.length, 1) });
    }
    for (const { rows, bind } of tables) {
      for (const row of rows) {
        const inRow = { ...place, row, scope: new Scope(owner, place.scope) };
        const count = place.test.assertions.length;
        bind(inRow.scope, row);
        if (this.steps > 0) this.visit(body, inRow);
        // A case that only has to run is lost with its row too.
        const isCase = this.steps <= 0 || (owner === place.test.code && count === place.test.assertions.length);
        if (isCase) this.record([{ subject: row, claim: "runs", isNegated: false, expected: [] }], row, inRow);
      }
    }
  }

  private surroundings({ scope }: Place) {
    return { language: this.source.language, words: this.words, scope, bases: this.mentions.bases };
  }

  private declare({ kind, name, marks, code, tables }: Declaration, at: Code, place: Place): void {
    const suites = [...place.suites, name];
    const fullName = suites.join(" > ");
    const own = marks.map((mark) => ({ ...mark, owner: fullName }));
    const markers = [...place.markers, own];
    const isTestCode = place.isTestCode || kind === "test" || /test/.test(name);
    // Tests in a Rust module's file run only while its `mod` line stands.
    const isModuleLine =
      at.node.type === "mod_item" && !at.node.child("body") && at.annotations?.[0]?.parts[1]?.name === "test";
    let { test, hooks } = place;
    if (kind === "test" || isModuleLine) {
      // A test that a loop declares is one test with many rows.
      const key = `${at.node.start} ${fullName}`;
      const known = this.tests.get(key) ?? { test: newTest(name, fullName, at, code, hooks), markers };
      this.tests.set(key, known);
      test = known.test;
    } else hooks = [...hooks, ...statementsOf(code?.parts[0]).filter(isHook)];
    if (!code) return;
    this.called.add(code);
    const inside = { ...place, test, suites, markers, hooks, isTestCode, calls: [], isNested: kind === "test" };
    // Kotest takes its tests in a lambda that is handed to the base class.
    for (const base of code.kind === "class" ? code.parts.slice(1) : []) this.visit(base, inside);
    this.visitBody(code, tables, inside);
  }

  private helperOf(links: readonly Link[], scope: Scope): Helper | undefined {
    const [first, second] = links;
    const link = second && !first?.args && SELF.includes(first?.name ?? "") ? second : first;
    const foreign = link?.args && this.helpers.get(link.name);
    if (!link?.args || link !== links.at(-1)) return undefined;
    return scope.helper(link.name) ?? (foreign && { code: foreign, scope: undefined });
  }

  private visitHelper({ code, scope: home }: Helper, call: Code, place: Place): void {
    const scope = new Scope(code, home);
    const args = call.parts.slice(1);
    const patterns = (code.patterns ?? []).filter(({ name }) => name !== "self" && name !== "cls");
    for (const [at, pattern] of patterns.entries()) {
      const named = args.find((arg) => arg.kind === "pair" && arg.parts[0]?.name === pattern.name)?.parts[1];
      const arg = named ?? (args[at]?.kind === "pair" ? undefined : args[at]);
      scope.bind(pattern, arg && { ...place.scope.resolve(arg), ...(arg.kind === "list" && { isRow: true }) });
    }
    this.called.add(code);
    this.visit(code.parts[0], { ...place, scope, calls: [...place.calls, call], isNested: true });
  }

  private visitChain(code: Code, place: Place): void {
    const { scope } = place;
    const links = chainOf(code);
    const declared = calledTest(links, this.surroundings(place));
    if (declared) {
      this.declare(declared, code, place);
      return;
    }
    const helper = this.helperOf(links, scope);
    const home = helper && this.functions.get(helper.code)?.place;
    const isOpen = place.calls.length < MAX_HELPER_DEPTH && this.steps > 0 && !place.calls.includes(code);
    if (helper && home?.isTestCode !== false && isOpen) this.visitHelper(helper, code, place);
    else if (!helper) {
      this.record(claimsIn(links, { language: this.source.language, scope }), code, place);
      if (code.kind === "call") place.test.unknownCalls.add(lastName(code));
    }
    const isSwallowed = links.some(
      ({ name, args }) => name === "catch" && args?.[0]?.kind === "function" && swallows(args[0].parts[0]),
    );
    const [root] = links;
    if (root && !root.name) this.visit(root.args ? root.code.parts[0] : root.code, place);
    for (const [at, { name, args = [] }] of links.entries()) {
      const inner = { ...place, guards: place.guards + Number(isSwallowed || DEFERRING.includes(name)) };
      const list = ITERATORS.includes(name) ? links[at - 1]?.code : undefined;
      const rows = list && rowsOf(scope.resolve(list));
      for (const arg of args) {
        if (name === "Run" && arg.kind === "function") this.visit(arg, { ...inner, subtest: arg });
        else if (!rows || arg.kind !== "function") this.visit(arg, inner);
        else this.visitBody(arg, [iteratorTable(rows, arg, this.source.language)], inner);
      }
    }
  }
}

/** A file's tests. The first stands for what is in no test. `helpers` are functions that it may call in other files. */
export function testsIn(source: SourceFile, helpers: ReadonlyMap<string, Code> = new Map()): Test[] {
  const walker = new TestWalker(source, helpers);
  const rest = newTest("", "", source.code);
  const fileMarkers = buildTags(source);
  walker.visit(source.code, {
    test: rest,
    suites: [],
    markers: [fileMarkers],
    hooks: statementsOf(source.code).filter(isHook),
    scope: fileScope(source),
    guards: 0,
    calls: [],
    isTestCode: source.language !== "rust" || isTestPath(source.path),
    isNested: false,
  });
  const helperMarkers: Marker[] = [];
  for (const [code, { name, place }] of walker.functions) {
    if (walker.called.has(code)) continue;
    // Nothing else can call a function that is declared inside a test.
    const uses = (walker.mentions.counts.get(name) ?? 0) - Number(code.name !== name);
    const isUncalled =
      uses === 0 && place.test !== rest && !code.annotations?.length && code.node.type !== "method_definition";
    // A function that a test only defines, such as a command, may end as it likes.
    const markers = [place.test === rest ? helperMarkers : []];
    walker.visitBody(code, [], { ...place, markers, isNested: true, guards: place.guards + Number(isUncalled) });
  }
  const tests = [...walker.tests.values()].map(({ test, markers }) => ({ ...test, markers: markers.flat() }));
  // In Python and Ruby, a second function of the same name replaces the first.
  const last = new Map(tests.map((test) => [test.fullName, test]));
  for (const test of tests) {
    const isReplaced = /python|ruby/.test(source.language) && test.code?.name && last.get(test.fullName) !== test;
    if (isReplaced) test.markers.push({ text: "later test of the same name", owner: test.fullName, line: test.line });
  }
  return [{ ...rest, markers: [...fileMarkers, ...helperMarkers.filter(({ text }) => !/exit/i.test(text))] }, ...tests];
}
