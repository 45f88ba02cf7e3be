import {
  allCode,
  argumentsOf,
  chainOf,
  exportsIn,
  lastName,
  type SourceFile,
  stringValue,
} from "../../syntax/index.js";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];
const DECLARES = [...METHODS, "ROUTE", "HANDLE", "HANDLEFUNC", "REQUEST"];
// Outside a decorator, `api.get("/users")` is a client calling a route.
const SERVERS = ["app", "router", "route", "server", "fastify", "bp", "blueprint", "r", "mux", "http"];

/** `MapGet`, `GetMapping` and `HttpGet` are `GET`. */
function methodOf(name: string): string {
  return name.replace(/^(Map|Http)(?=[A-Z])|Mapping$/, "").toUpperCase();
}

/** The HTTP routes that a file serves. */
export function routesIn(source: SourceFile): string[] {
  const all = allCode(source.code);
  const annotations = new Set(all.flatMap((code) => code.annotations ?? []));
  const declared = all.flatMap((code) => {
    const method = methodOf(lastName(code));
    const [first, ...handlers] = argumentsOf(code);
    const path = stringValue(first);
    if (!DECLARES.includes(method) || path === undefined || !/^([A-Z]+ )?\//.test(path)) return [];
    const links = chainOf(code);
    const owner = (links.length === 1 ? "" : links.findLast(({ args }) => !args)?.name)?.replace("$", "").toLowerCase();
    const isServer = owner === "http" ? method.startsWith("HANDLE") : SERVERS.includes(owner ?? "");
    const isSinatra = source.language === "ruby" && links.length === 1;
    const isServed = (isServer || isSinatra) && (handlers.length > 0 || method === "ROUTE");
    return annotations.has(code) || isServed ? `${method} ${path}` : [];
  });
  // In Next.js and SvelteKit, the file's path is the route.
  const handlers = source.language === "js" ? exportsIn(source).filter(({ name }) => METHODS.includes(name)) : [];
  return [...declared, ...handlers.map(({ name }) => `${name} handler`)];
}
