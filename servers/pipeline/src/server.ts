import { defineServer, type ServerDefinition } from "@plumbline/server-kit";
import { version } from "../package.json";
import type { Context } from "./context.js";
import { prompts } from "./prompts.js";
import { resources } from "./resources.js";
import { brianSpillner } from "./tools/brian-spillner.js";
import { getSkill } from "./tools/get-skill.js";
import { judgeDredd } from "./tools/judge-dredd.js";
import { listRuns } from "./tools/list-runs.js";
import { listSkills } from "./tools/list-skills.js";
import { metapod } from "./tools/metapod.js";
import { pipelineApplyFixes } from "./tools/pipeline-apply-fixes.js";
import { pipelinePause } from "./tools/pipeline-pause.js";
import { pipelineResume } from "./tools/pipeline-resume.js";
import { pipelineStatus } from "./tools/pipeline-status.js";
import { pipelineSubmit } from "./tools/pipeline-submit.js";
import { promptPipeline } from "./tools/prompt-pipeline.js";
import { searchSkills } from "./tools/search-skills.js";
import { tasker } from "./tools/tasker.js";

export const server: ServerDefinition<Context> = defineServer({
  name: "pipeline",
  version,
  summary: "Tests and improves prompts. In a terminal, start with `test --help` or `optimize --help`.",
  instructions:
    "These tools call no model: you run its skills. For one step, call tasker, metapod, judge_dredd or brian_spillner and follow the instructions that come back. To write or improve a prompt end to end, call prompt_pipeline, give each dispatch to a fresh worker (a subagent that sees nothing else), and pass its unedited reply to pipeline_submit until the run is no longer active. A candidate's trials come together as dispatches: run them in parallel. Never invent or repair a worker's output, and call a prompt approved only when final.approved is true.",
  tools: [
    listSkills,
    searchSkills,
    getSkill,
    tasker,
    metapod,
    judgeDredd,
    brianSpillner,
    promptPipeline,
    pipelineStatus,
    pipelineSubmit,
    pipelinePause,
    pipelineResume,
    pipelineApplyFixes,
    listRuns,
  ],
  prompts,
  resources,
});
