import fs from "node:fs";
import { join, resolve } from "node:path";

const PACKAGE_FOLDER = /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** The licence notices of the packages that these bundled files come from. */
export function licenceNotices(inputs: readonly string[]): string {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[1] ?? []));
  const notices = [...folders].map((folder) => noticeOf(resolve(folder)));
  return ["This bundle holds code from the packages below.", ...notices.sort()].join(`\n\n${"-".repeat(72)}\n\n`);
}

function noticeOf(folder: string): string {
  const read = (name: string): string => fs.readFileSync(join(folder, name), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string | undefined>;
  const files = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name));
  return [`${name} ${version} (${license ?? "see below"})`, ...files.map((file) => read(file.name))].join("\n\n");
}
