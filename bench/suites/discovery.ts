import { createRequire } from "node:module";
import { elapsedMs, type Figure, git, interleave, ours, startServer, tempFolder } from "../harness/index.js";

const fastGlob = createRequire(new URL("../../packages/core/package.json", import.meta.url))("fast-glob");

const FILES = 20_000;
const ENDINGS = ["ts", "ts", "ts", "tsx", "js", "py", "css", "md", "json", "yml"];

/** As many rules, of the same shapes, as a usual .gitignore has. */
function ignoreRules(): string {
  const shapes = (name: string) => [`*.${name}`, `.${name}/`, `/${name}-out`, `${name}-debug.log*`, `.${name}/cache`];
  return Array.from({ length: 20 }, (_, index) => shapes(`tool${index}`))
    .flat()
    .join("\n");
}

function repository(): string {
  const tree = Array.from({ length: FILES }, (_, index) => [
    `packages/p${index % 40}/src/m${Math.floor(index / 800)}/file${index}.${ENDINGS[Math.floor(index / 40) % ENDINGS.length]}`,
    `# File ${index}\n`,
  ]);
  const root = tempFolder({ ...Object.fromEntries(tree), ".gitignore": ignoreRules() });
  git(root, "init", "-q");
  return root;
}

/** `poml_translate` in `discover` mode, through a client, against a walk that only lists the same tree. */
export default async function discovery(): Promise<Figure[]> {
  const cwd = repository();
  const server = await startServer(ours("poml"), { cwd });
  const discover = async (expected: number, args: object = {}) => {
    const result = await server.client.callTool({ name: "poml_translate", arguments: { mode: "discover", ...args } });
    const { total } = result.structuredContent as { total: number };
    if (total !== expected) throw new Error(`Discovery found ${total} files, not ${expected}.`);
  };
  const times = await interleave(
    {
      walk: () => elapsedMs(() => fastGlob("**/*", { cwd })),
      usual: () => elapsedMs(() => discover(FILES * 0.3)),
      all: () => elapsedMs(() => discover(FILES + 1, { includeGlobs: ["**/*"] })),
    },
    { rounds: 15 },
  );
  await server.close();
  const against = (name: string, ms: number): Figure => ({
    name: `${name} (${Math.round(ms)} ms)`,
    value: ms / times.walk,
    unit: "×",
    atMost: 3,
  });
  return [
    { name: "fast-glob: a bare walk of 20,000 files", value: times.walk, unit: "ms" },
    against("poml_translate discover, default globs", times.usual),
    against("poml_translate discover, every file", times.all),
  ];
}
