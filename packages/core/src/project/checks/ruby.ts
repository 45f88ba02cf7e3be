import type { Folder } from "../folder.js";
import { stepsFor } from "./ci/steps.js";
import { type Found, foundIn } from "./found.js";

async function holdsRuby(folder: Folder, name: string): Promise<boolean> {
  if (!folder.has(name)) return false;
  const { files, folders, open } = await folder.open(name);
  const below = await Promise.all(folders.slice(0, 8).map(open));
  return [files, ...below.map((each) => each.files)].flat().some((file) => file.endsWith(".rb"));
}

export async function rubyChecks(folder: Folder): Promise<Found[]> {
  const source = folder.files.find((name) => name === "Gemfile" || name.endsWith(".gemspec"));
  if (!source) return [];
  const manifests = folder.files.filter((name) => /^(Gemfile(\.lock)?|.*\.gemspec)$/.test(name));
  const gems = (await Promise.all(manifests.map(folder.read))).join("\n");
  const run = (command: string): string => (folder.has("Gemfile") ? `bundle exec ${command}` : command);

  async function testCommand(): Promise<string | false> {
    const hasSpecs = await holdsRuby(folder, "spec");
    if (folder.has(".rspec") || (hasSpecs && gems.includes("rspec"))) return run("rspec");
    if (!hasSpecs && !(await holdsRuby(folder, "test"))) return false;
    if (folder.has("config.ru") && /\brails\b/.test(gems)) return run("rails test");
    return folder.has("Rakefile") && run("rake test");
  }

  // A linter's settings often outlive its use.
  const programs = (await stepsFor(folder)).map(({ program }) => program);
  const rakefile = await folder.read("Rakefile");
  const isKeptGreen = (tool: string): boolean =>
    programs.length === 0 || programs.includes(tool) || rakefile.includes(tool.replace(/rb$/, ""));
  const linters = [
    /["' ]standard["' ]/.test(gems) && "standardrb",
    folder.has(".rubocop.yml") && gems.includes("rubocop") && "rubocop",
  ];
  const linter = linters.find((tool) => tool && isKeptGreen(tool));
  return foundIn(folder, source, {
    lint: !!linter && run(linter),
    typecheck: folder.has("sorbet") ? run("srb tc") : folder.has("Steepfile") && run("steep check"),
    test: await testCommand(),
  });
}
