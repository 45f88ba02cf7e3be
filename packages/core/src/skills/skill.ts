/** The skills that ship with Plumbline. A catalog that lacks one takes it from them. */
export const BUNDLED_SKILL_NAMES = ["tasker", "metapod", "judge-dredd", "brian-spillner", "prompt-pipeline"] as const;
export type BundledSkillName = (typeof BUNDLED_SKILL_NAMES)[number];

export const SKILL_FILE = "SKILL.md";
export const MAX_SKILL_FILE_BYTES = 256 * 1024;

export interface Skill {
  readonly name: string;
  readonly description: string;
  /** The whole SKILL.md, exactly as it was read. */
  readonly text: string;
  /** The other files, by their path inside the skill's folder. */
  readonly assets: ReadonlyMap<string, string>;
}

export interface SkillMatch {
  name: string;
  description: string;
  score: number;
}

export interface Catalog {
  /** In name order. */
  readonly skills: readonly Skill[];
  /** Departures from the Agent Skills format that did not stop a skill from loading. */
  readonly warnings: readonly string[];
  /** Refuses with `unknown-skill`. Case, `-` and `_` in the name do not matter. */
  get(name: string): Skill;
  /** The best match first. */
  search(query: string, limit?: number): Promise<SkillMatch[]>;
}

/** The contents of a catalog's files, by paths such as `tasker/SKILL.md`. */
export type SkillFiles = Readonly<Record<string, string | Uint8Array>>;
