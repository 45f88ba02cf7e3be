import type { Workspace } from "../../kernel/index.js";
import {
  classifyRequest,
  inspectProject,
  type ProjectFacts,
  proseOf,
  type RankedFile,
  type Survey,
  surveyRequest,
  type TaskCategory,
} from "../../project/index.js";
import { type ProjectContext, readContext } from "../context.js";

const MAX_TARGETS = 3;
/** A file is a likely place for the change from this share of the best score. */
const TARGET_SHARE = 0.65;

/** A request with all that the project says about it. Without a project only the words are known. */
export interface Ground {
  request: string;
  sentences: string[];
  /** The sentences without code and quoted text, whose words are not the user's own. */
  prose: string;
  category: TaskCategory;
  facts?: ProjectFacts;
  survey?: Survey;
  context?: ProjectContext;
  /** The few files that the change most likely goes in. */
  targets: RankedFile[];
}

export async function groundRequest(workspace: Workspace | undefined, request: string): Promise<Ground> {
  const sentences = proseOf(request);
  const prose = sentences.join(" ").replace(/`[^`]*`|"[^"]*"|“[^”]*”/g, "“”");
  const words = { request, sentences, prose, category: classifyRequest(request) };
  if (!workspace) return { ...words, targets: [] };
  const [facts, survey, context] = await Promise.all([
    inspectProject(workspace.files),
    surveyRequest(workspace.files, request),
    readContext(workspace),
  ]);
  const named = survey.ranked.filter(({ path }) =>
    survey.mentions.some(({ matches }) => matches.length === 1 && matches[0] === path),
  );
  const likely = survey.ranked.filter(({ score }) => score >= TARGET_SHARE).slice(0, MAX_TARGETS);
  return { ...words, facts, survey, context, targets: named.length > 0 ? named : likely };
}
