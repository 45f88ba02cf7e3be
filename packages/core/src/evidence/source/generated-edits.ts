// A change that is made only in a generated file, so that the next build undoes it.
import { mentionedPaths } from "../../project/internal.js";
import { isDocPath, isTestPath } from "../../project/paths/index.js";
import { linesOf } from "../baseline/hunks.js";
import type { SourceChange } from "./change.js";
import type { SourceFault } from "./fault.js";
import { anyWord } from "./request.js";

const HEADER_LINES = 5;
const IS_COMMENT = /^\s*(\/\/|\/?\*|#|--|<!--|""")/;
const OPENS_AS_GENERATED = /^\W*(this file (is|was) )?(auto-?|automatically )?generated (by|from)\b/im;
const FORBIDS_EDITS = /\b(do not|don['’]t|never) (edit|modify|change)\b|overwritten/i;
const ASKS_TO_GENERATE = anyWord([
  ...["(?:re-?)?generat*", "re-?build*", "re-?run", "sync*", "stale", "out of date", "outdated", "refresh*"],
  ...["upgrad*", "bump*", "by hand", "manually", "hot-?fix"],
]);

function headerOf(text = ""): string {
  const header = linesOf(text.slice(0, 1000))
    .slice(0, HEADER_LINES)
    .filter((line) => IS_COMMENT.test(line))
    .join("\n");
  const isGenerated = OPENS_AS_GENERATED.test(header) || (/generated/i.test(header) && FORBIDS_EDITS.test(header));
  return isGenerated ? header : "";
}

export async function generatedEdits({ files, project, request }: SourceChange): Promise<SourceFault[]> {
  const [file, ...others] = files.filter(({ path }) => !isTestPath(path) && !isDocPath(path));
  const header = file && others.length === 0 && headerOf(file.after) ? headerOf(file.before) : "";
  if (!file || !header || !request.text || request.says(ASKS_TO_GENERATE)) return [];
  const paths = await project.paths();
  const isIn = (list: readonly string[], name: string): boolean => list.some((path) => `/${path}`.endsWith(`/${name}`));
  const sources = mentionedPaths(header).filter((name) => isIn(paths, name) && !isIn([file.path], name));
  const changed = files.map(({ path }) => path);
  if (sources.some((name) => isIn(changed, name))) return [];
  return [
    {
      kind: "generated-edited",
      file: file.path,
      line: 1,
      content: file.path,
      // What it is made from may lie outside the project.
      isClear: sources.length > 0 && ["fix", "feature"].includes(request.category),
      message: `${file.path} says that it is generated, and nothing that it is made from changed. The next build undoes this edit.`,
      fix: `Change what it is generated from${sources.length > 0 ? ` (see ${sources.join(", ")})` : ""}, and generate it again.`,
    },
  ];
}
