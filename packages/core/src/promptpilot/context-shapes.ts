// The project context has two shapes. Ours has its lists at the top; PromptPilot's has them under `profile`, beside
// `fingerprints` and `history`. Both are read into ours, and a file is written back in the shape that it had.
import * as z from "zod";

export const LISTS = ["conventions", "designRules", "constraints", "knownRisks"] as const;

const Texts = z.array(z.string());
const Strings = z.record(z.string(), z.string());
const PROFILE_FIELDS = {
  architecture: z.string().nullish(),
  conventions: Texts.default([]),
  commands: Strings.default({}),
  designRules: Texts.default([]),
  constraints: Texts.default([]),
  knownRisks: Texts.default([]),
  decisions: z.array(z.looseObject({ decision: z.string(), reason: z.string().default("") })).default([]),
};

export const ProjectContext = z.looseObject({
  schemaVersion: z.literal("1.0").default("1.0"),
  updatedAt: z.string().optional(),
  ...PROFILE_FIELDS,
  changeNotes: z.array(z.looseObject({ note: z.string() })).default([]),
  /** The hash of each key file at the last update. */
  keyFiles: Strings.default({}),
  lastUpdateId: z.string().optional(),
});
export type ProjectContext = z.infer<typeof ProjectContext>;

export const ContextFile = ProjectContext.extend({
  profile: z.looseObject(PROFILE_FIELDS).optional(),
  fingerprints: Strings.optional(),
  history: z.array(z.looseObject({ change: z.string() })).optional(),
});
export type ContextFile = z.infer<typeof ContextFile>;

/** Where a file has lists in both places, they are joined. */
export function fromFile(file: ContextFile): ProjectContext {
  const { profile, fingerprints, history = [], ...own } = file;
  if (!profile) return file;
  const isOwn = ({ decision }: { decision: string }): boolean =>
    own.decisions.some((each) => each.decision === decision);
  return {
    ...profile,
    ...own,
    ...Object.fromEntries(LISTS.map((name) => [name, [...new Set([...profile[name], ...own[name]])]])),
    architecture: own.architecture ?? profile.architecture,
    commands: { ...profile.commands, ...own.commands },
    decisions: [...profile.decisions.filter((each) => !isOwn(each)), ...own.decisions],
    changeNotes: [...history.map(({ change, ...rest }) => ({ note: change, ...rest })), ...own.changeNotes],
    keyFiles: Object.keys(own.keyFiles).length > 0 ? own.keyFiles : (fingerprints ?? {}),
  };
}

/** The fields that PromptPilot's shape has in place of ours. */
export function profileFields(
  context: ProjectContext,
): Required<Pick<ContextFile, "profile" | "fingerprints" | "history">> {
  const { architecture, conventions, commands, designRules, constraints, knownRisks } = context;
  const decisions = context.decisions.map(({ at, ...rest }) => ({ recordedAt: at, ...rest }));
  return {
    profile: {
      architecture: architecture ?? "",
      conventions,
      commands,
      designRules,
      constraints,
      knownRisks,
      decisions,
    },
    fingerprints: context.keyFiles,
    history: context.changeNotes.map(({ note, ...rest }) => ({ ...rest, change: note })),
  };
}

export function inProfileShape(context: ProjectContext): object {
  const moved = [...Object.keys(PROFILE_FIELDS), "changeNotes", "keyFiles"];
  const kept = Object.entries(context).filter(([name]) => !moved.includes(name));
  return { ...Object.fromEntries(kept), ...profileFields(context) };
}
