import type { Files } from "../../kernel/index.js";

export type Ide = "windsurf" | "gemini" | "cursor" | "cline" | "roo" | "claude" | "copilot";

export interface RulePlace {
  path: string;
  frontMatter?: string;
  warning?: string;
}

const ALWAYS_ON = "---\ntrigger: always_on\n---\n\n";

const PLACES: Readonly<Record<Ide, RulePlace>> = {
  windsurf: { path: ".windsurf/rules/ai-rules.md", frontMatter: ALWAYS_ON },
  cursor: {
    path: ".cursor/rules/ai-rules.mdc",
    frontMatter: "---\ndescription: How to work in this project\nglobs:\nalwaysApply: true\n---\n\n",
  },
  cline: { path: ".clinerules/ai-rules.md" },
  roo: { path: ".roo/rules/ai-rules.md" },
  gemini: { path: "GEMINI.md" },
  claude: { path: "CLAUDE.md" },
  copilot: { path: ".github/copilot-instructions.md" },
};

/** Where an IDE reads its rules in this project. */
export async function rulePlace(files: Files, ide: Ide): Promise<RulePlace> {
  const kindAt = async (path: string): Promise<string | undefined> => (await files.stat(path))?.kind;
  if (ide === "windsurf" && (await kindAt(".devin/rules")) === "folder")
    return { path: ".devin/rules/ai-rules.md", frontMatter: ALWAYS_ON };
  if (ide === "cline" && (await kindAt(".clinerules")) === "file") return { path: ".clinerules" };
  if (ide === "roo" && (await kindAt(".roorules"))) {
    return {
      ...PLACES.roo,
      warning: "Roo Code ignores .roorules once .roo/rules/ has a file. Move it into that folder.",
    };
  }
  return PLACES[ide];
}
