import { elapsedMs, type Figure, ours, startServer, tempFolder } from "../harness/index.js";

const FILES = 20_000;
const source = (n: number): string => `export function part${n}(value) {\n  return value + ${n};\n}\n`;
const sourcePath = (n: number): string => `src/area${n % 20}/module${n % 400}/part${n}.js`;

/** The first `expand_intent` call on a large project, in which every file holds a word of the request. */
export default async function promptpilot(): Promise<Figure[]> {
  const cwd = tempFolder({
    ...Object.fromEntries(Array.from({ length: FILES }, (_, n) => [sourcePath(n), source(n)])),
    "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
  });
  const server = await startServer(ours("promptpilot"), { cwd });
  const value = await elapsedMs(async () => {
    const intent = await server.call("expand_intent", { request: "Make part7 reject negative values" });
    const [first] = (intent as { suggestedScopeHints: string[] }).suggestedScopeHints;
    if (first !== sourcePath(7)) throw new Error(`expand_intent chose ${first}.`);
  });
  await server.close();
  return [{ name: "expand_intent on 20,000 files, first call", value, unit: "ms" }];
}
