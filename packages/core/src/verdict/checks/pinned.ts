// `npm run test` runs whatever the change says. To hold a change to its base's checks, the base's script is run itself.
import type { ChangeSet } from "../../evidence/baseline/changes.js";
import { openRoot } from "../../project/folder.js";
import { type Check, detectChecks } from "../../project/index.js";
import { readPackage } from "../../project/package-json.js";

type Scripts = Readonly<Record<string, string>>;

const SCRIPT_CALL = /\b(?:npm|pnpm|yarn|bun)(?: run)? ([\w:.-]+)(?= *(?:$|&&|\|\||;))/g;

/** The line with each call of a package script replaced by that script, with its pre and post scripts. */
function inlineScripts(line: string, scripts: Scripts, inside: readonly string[] = []): string {
  return line.replace(SCRIPT_CALL, (call, name: string) => {
    if (!Object.hasOwn(scripts, name) || inside.includes(name)) return call;
    const steps = [`pre${name}`, name, `post${name}`].flatMap((step) => scripts[step] ?? []);
    const inlined = steps.map((step) => inlineScripts(step, scripts, [...inside, name]));
    return inside.length === 0 && inlined.length === 1 ? inlined.join("") : `(${inlined.join(") && (")})`;
  });
}

/** The checks as the base defines them. Refuses when the base's config is faulty. */
export async function checksOfBase(changes: ChangeSet): Promise<(Check & { isPackageScript?: boolean })[]> {
  const [before, { now }, root] = await Promise.all([
    detectChecks(changes.projectBefore),
    changes.checks(),
    openRoot(changes.projectBefore),
  ]);
  return Promise.all(
    before.map(async (check) => {
      if (now.some(({ cwd, definition }) => cwd === check.cwd && definition === check.definition)) return check;
      const { scripts } = await readPackage(await root.open(check.cwd));
      const command = inlineScripts(check.command, scripts);
      return command === check.command ? check : { ...check, command, definition: command, isPackageScript: true };
    }),
  );
}
