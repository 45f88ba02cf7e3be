import { parseObject } from "../../kernel/entry.js";
import type { CheckKind } from "../check.js";
import type { Folder } from "../folder.js";
import { type Found, foundIn } from "./found.js";

/** By kind and preference: a command in `vendor/bin`, and the file that shows that the project uses it. */
const TOOLS: readonly [CheckKind, string, RegExp][] = [
  ["lint", "phpcs", /^\.?phpcs\.xml(\.dist)?$/],
  ["lint", "pint --test", /^pint\.json$/],
  ["lint", "php-cs-fixer fix --dry-run --diff", /^\.php-cs-fixer(\.dist)?\.php$/],
  ["typecheck", "phpstan analyse --no-progress", /^phpstan(\.dist)?\.neon(\.dist)?$/],
  ["typecheck", "psalm --no-progress", /^psalm\.xml(\.dist)?$/],
  ["test", "phpunit", /^phpunit(\.dist)?\.xml(\.dist)?$/],
];

/** The scripts of a composer.json, each as one line. */
export async function composerScripts(folder: Folder): Promise<Map<string, string>> {
  const scripts = parseObject(await folder.read("composer.json"))?.scripts ?? {};
  return new Map(Object.entries(scripts).map(([name, steps]) => [name, [steps].flat().join(" && ")]));
}

export async function phpChecks(folder: Folder): Promise<Found[]> {
  if (!folder.has("composer.json")) return [];
  const bin = folder.onWindows ? "vendor\\bin\\" : "vendor/bin/";
  const commandFor = (wanted: CheckKind): string | false => {
    const tool = TOOLS.find(([kind, , file]) => kind === wanted && folder.files.some((name) => file.test(name)));
    return !!tool && bin + tool[1];
  };
  const hasScript = (await composerScripts(folder)).has("test") && (await folder.isInstalled("composer"));
  const usesPest = (await folder.read("composer.json")).includes('"pestphp/pest"');
  const runner = usesPest ? `${bin}pest` : commandFor("test");
  return foundIn(folder, "composer.json", {
    lint: commandFor("lint"),
    typecheck: commandFor("typecheck"),
    test: hasScript ? "composer run-script test" : runner,
  });
}
