/** Files that are nothing but a contract with others. */
export const CONTRACT_FILE =
  /(^|\/)(openapi|swagger|asyncapi)[^/]*\.(json|ya?ml)$|\.(proto|graphqls?|thrift|wsdl)$|(^|\/)(index|api)\.d\.[cm]?ts$/i;
export const API_FOLDER = /(^|\/)(api|routes|controllers|endpoints|public-api)(\/|\.\w+$)/;
/** Where a package says what it offers. */
export const ENTRY_FILE =
  /^((packages|crates|libs)\/[^/]+\/)?((src|lib)\/)?(index\.[cm]?[jt]sx?|mod\.ts|lib\.rs|[^/]+\/__init__\.py)$|^(pkg\/.*|[^/]+)\.go$/;

const PARAMETERS = String.raw`(?:<[^(\n]*>)?\(((?:[^()]|\([^()]*\))*)\)`;
/** Each gives a public name and, for a function, its parameters. */
const DECLARATIONS = [
  String.raw`^export (?:default )?(?:declare )?(?:async )?function\*? ([\w$]+)${PARAMETERS}`,
  String.raw`^export (?:const|let|var) ([\w$]+)(?: = (?:async )?${PARAMETERS}(?=[^\n]*=>))?`,
  String.raw`^export (?:default |declare |abstract )*(?:class|interface|type|enum) ([\w$]+)`,
  String.raw`^(?:module\.)?exports\.([\w$]+) =`,
  String.raw`^(export \* from \S+?);?$`,
  String.raw`^(?:async )?def ([a-zA-Z]\w*)${PARAMETERS}`,
  String.raw`^class ([A-Z]\w*)(?=[:(])`,
  String.raw`^[ \t]*pub (?:async |const |unsafe )*(?:fn (\w+)${PARAMETERS})`,
  String.raw`^pub (?:struct|enum|trait|type|const|static|mod) (?!fn )(\w+)`,
  String.raw`^func (?:\([^)]*\) )?([A-Z]\w*)${PARAMETERS}`,
];
const NAME_LISTS =
  /^(?:export (?:type )?|module\.exports = |pub use [\w:]*)\{([^}]*)\}|^__all__ = [[(]([^\])]*)|^from \.\S* import (?:\(([^)]*)\)|(.*))/gm;
// Outside a decorator, `api.get("/users")` is a client calling a route.
const ROUTE =
  /(?:@api|\b(?:app|router|server|bp|blueprint|r|mux))\.(get|post|put|patch|delete|route|HandleFunc)\(\s*["'`](\/[^"'`]*)/gi;
/** Where the file's path is the route, as in Next.js and SvelteKit. */
const HANDLER = /^export (?:async function|function|const) (GET|POST|PUT|PATCH|DELETE)\b/gm;

function surfaceOf(text: string): Map<string, string[] | undefined> {
  const surface = new Map<string, string[] | undefined>();
  for (const [, ...lists] of text.matchAll(NAME_LISTS)) {
    for (const item of lists.join("").split(",")) {
      const name = item.match(/([\w$]+)["']?\s*(:.*)?\s*$/s)?.[1];
      if (name) surface.set(name, undefined);
    }
  }
  for (const declaration of DECLARATIONS) {
    for (const [, name = "", parameters] of text.matchAll(new RegExp(declaration, "gm"))) {
      surface.set(name, parameters?.replace(/\s+/g, "").replaceAll("'", '"').split(",").filter(Boolean));
    }
  }
  return surface;
}

/** Callers survive when the old parameters still lead, and each new one is optional. */
function stillCallable(before: readonly string[], after: readonly string[]): boolean {
  const kept = before.every(
    (parameter, index) =>
      after[index]?.match(/^[\w$]*/)?.[0] === parameter.match(/^[\w$]*/)?.[0] &&
      (!parameter.includes(":") || after[index]?.startsWith(parameter)),
  );
  return kept && after.slice(before.length).every((parameter) => /[=?]|^(\.\.\.|\*)/.test(parameter));
}

/** The public names that are gone or take other arguments. Adding one breaks nobody. */
export function brokenExports(before: string, after: string): string[] {
  const now = surfaceOf(after);
  return [...surfaceOf(before)].flatMap(([name, parameters]) => {
    const current = now.get(name);
    return !now.has(name) || (parameters && current && !stillCallable(parameters, current)) ? [name] : [];
  });
}

/** The HTTP routes that a file serves. */
export function routesIn(text: string): string[] {
  return [...text.matchAll(ROUTE), ...text.matchAll(HANDLER)].map(
    ([, method = "", path = "handler"]) => `${method.toUpperCase()} ${path}`,
  );
}
