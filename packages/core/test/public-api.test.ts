import fs from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkout } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";

const core = join(checkout, "packages", "core");
const subpaths = Object.entries(JSON.parse(fs.readFileSync(join(core, "package.json"), "utf8")).exports);

/** Each name that a declaration file exports, with its declarations. The compiler starts each at a line's start. */
function exportsOf(file) {
  const statements = fs
    .readFileSync(file, "utf8")
    .replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "")
    .split(/^(?=export |declare |import |interface |type )/m);
  return statements.flatMap((statement) => {
    const declared = /^export (?:declare )?(?:function|const|class|interface|type) (\w+)/.exec(statement)?.[1];
    if (declared) return [[declared, statement.replace(/^export (declare )?/, "").trim()]];
    const [, names, from] = /^export (?:type )?(?:\{([^}]+)\}|\*) from "(.+)\.js"/.exec(statement) ?? [];
    if (!from) return [];
    const there = exportsOf(join(dirname(file), `${from}.d.ts`));
    const wanted = names?.split(",").map((name) =>
      name
        .trim()
        .replace(/^type /, "")
        .split(" as "),
    );
    return (
      wanted?.flatMap(([name, alias]) =>
        there.filter(([each]) => each === name).map(([, text]) => [alias ?? name, text]),
      ) ?? there
    );
  });
}

test.each(subpaths)(
  "%s has the committed API (after a deliberate change, run `npm run docs`)",
  async (subpath, files) => {
    const declared = exportsOf(join(core, files.types)).sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
    const values = Object.keys(await import(pathToFileURL(join(core, files.default)).href));
    expect(values.length).toBeGreaterThan(0);
    expect(declared.map(([name]) => name)).toEqual(expect.arrayContaining(values));
    await expect(`${declared.map(([, text]) => text).join("\n")}\n`).toMatchFileSnapshot(
      `public-api/${subpath.slice(2)}.txt`,
    );
  },
);
