// Ways to break a whole function. Each gives undefined where the language or the function's type rules it out.
import type { Code, FunctionInfo, Language, Parameter, SourceFile, SyntaxNode } from "../../../syntax/index.js";
import { returnedValues } from "./running-code.js";
import { DISTORT, insert, type Splice, wrap } from "./splice.js";

export type FunctionBreak = (source: SourceFile, func: FunctionInfo) => Splice[] | undefined;

const NUMBER_TYPE = /^(u?int\d*|[iu](\d+|size)|byte)$/;
const RUST_DEFAULTS = /^([iuf](\d+|size)|bool|String|&('\w+ )?str|\(\)|(Vec|Option|HashMap|HashSet|BTreeMap)<.*>)$/s;

function bodyOf({ node }: Code): SyntaxNode | undefined {
  return (node.child("definition") ?? node).child("body");
}

/** Puts a statement first in a function. For a JavaScript function that is one expression, `expression` replaces it. */
function startWith(language: Language, func: Code, statement: string, expression = ""): Splice[] | undefined {
  const body = bodyOf(func);
  if (!body || func.node.type === "lambda") return undefined;
  if (language === "python") {
    const [first] = body.namedChildren;
    if (!first) return undefined;
    const { text, start } = func.node;
    const lead = text.slice(text.lastIndexOf("\n", first.start - start) + 1, first.start - start);
    return insert(first.start, lead.trim() ? `${statement}; ` : `${statement}\n${lead}`);
  }
  if (/block$/.test(body.type)) return insert(body.start + 1, ` ${statement} `);
  return language === "js" ? wrap(body, `(true ? ${expression} : (`, "))") : undefined;
}

function goResults({ node }: Code): string[] {
  const result = node.child("result");
  if (result?.type !== "parameter_list") return result ? [result.text] : [];
  return result.namedChildren.flatMap((each) => {
    const names = each.children.filter(({ field }) => field === "name");
    return Array.from({ length: Math.max(names.length, 1) }, () => each.child("type")?.text ?? "");
  });
}

/** A value of a plain type that no test expects. */
function junkOf(type: string, language: Language): string | undefined {
  if (NUMBER_TYPE.test(type)) return "113";
  if (/^f(loat)?\d+$/.test(type)) return "113.5";
  if (type === "bool") return "true";
  if (/^(string|&('\w+ )?str)$/.test(type)) return '"distorted"';
  return language === "rust" && type === "String" ? 'String::from("distorted")' : undefined;
}

function returnInGo(func: Code, valueFor: (type: string) => string | undefined): Splice[] | undefined {
  const values = goResults(func).map((type) => valueFor(type) ?? `*new(${type})`);
  return startWith("go", func, `if true { return ${values.join(", ")} };`);
}

function returnInRust(func: Code, valueFor: (type: string) => string | undefined): Splice[] | undefined {
  const type = func.type ?? "()";
  const success = /^(?:\w+::)*Result<(.+?)(?:, [^<>]*(?:<.*>)?)?>$/s.exec(type)?.[1];
  const inner = success ?? type;
  const value = valueFor(inner) ?? (RUST_DEFAULTS.test(inner) ? "Default::default()" : undefined);
  return value ? startWith("rust", func, `if true { return ${success ? `Ok(${value})` : value}; }`) : undefined;
}

/** The function does nothing. */
export const emptied: FunctionBreak = ({ language }, { code, name }) => {
  if (language === "go") return returnInGo(code, () => undefined);
  if (language === "rust") return returnInRust(code, () => undefined);
  if (language === "python") return startWith(language, code, "return None");
  const needsSuper = name === "constructor" && code.node.text.includes("super(");
  return language === "js" && !needsSuper ? startWith(language, code, "return;", "undefined") : undefined;
};

/** The function gives a wrong value of the right type. */
export const distorted: FunctionBreak = ({ language }, { code }) => {
  const junk = (type: string): string | undefined => junkOf(type, language);
  if (language === "go") return goResults(code).some(junk) ? returnInGo(code, junk) : undefined;
  if (language === "rust") return junk(code.type ?? "") ? returnInRust(code, junk) : undefined;
  if (language !== "js" && language !== "python") return undefined;
  const splices = returnedValues(code).flatMap((value) => wrap(value, ` ${DISTORT}((`, "), 1)"));
  return splices.length > 0 ? splices : undefined;
};

/** The parameters as a list in JavaScript and Python. */
function listOf(parameters: readonly Parameter[]): string | undefined {
  const names = parameters.map(({ name }) => name).filter((name) => /^(?!(self|cls|this)$)\w+$/.test(name));
  return names.length > 0 ? `[${names.join(", ")}]` : undefined;
}

/** The function writes to the lists and objects that it is given, which some tests exist to rule out. */
export const meddling: FunctionBreak = ({ language }, { code, parameters }) => {
  const all = listOf(parameters);
  if (all && language === "python") {
    return startWith(language, code, `[v.clear() for v in ${all} if v.__class__ in ([].__class__, {}.__class__)]`);
  }
  const meddle = `${all}.forEach((v) => Object(v) === v && (Array.isArray(v) ? v.push(0) : (v.distorted = true)))`;
  return all && language === "js" ? startWith(language, code, `${meddle};`, meddle) : undefined;
};

/** The function gives another result for each input, which a test that two inputs give the same will notice. */
export const echoing: FunctionBreak = ({ language }, { code, name, parameters }) => {
  const all = /^(constructor|__\w+__)$/.test(name) ? undefined : listOf(parameters);
  if (all && language === "python") return startWith(language, code, `return "%r" % ${all}`);
  const echo = `JSON.stringify(${all})`;
  return all && language === "js" ? startWith(language, code, `return ${echo};`, echo) : undefined;
};

const THROWS: Partial<Record<Language, string>> = {
  js: 'throw new Error("Broken on purpose");',
  python: 'raise RuntimeError("Broken on purpose")',
  go: 'if true { panic("Broken on purpose") };',
  rust: 'if true { panic!("Broken on purpose"); }',
};

/** Calling the function fails. */
export const throwing: FunctionBreak = ({ language }, { code }) => {
  const statement = THROWS[language];
  return statement ? startWith(language, code, statement, `(() => { ${statement} })()`) : undefined;
};
