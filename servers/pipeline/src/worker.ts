import { buildCatalog } from "@plumbline/core/skills";
import { gateway, type OwnerStoreClass, ownerStore } from "@plumbline/server-kit/worker";
import brian from "../../../packages/core/skills/brian-spillner/SKILL.md";
import judge from "../../../packages/core/skills/judge-dredd/SKILL.md";
import metapod from "../../../packages/core/skills/metapod/SKILL.md";
import promptPipeline from "../../../packages/core/skills/prompt-pipeline/SKILL.md";
import tasker from "../../../packages/core/skills/tasker/SKILL.md";
import { contextMaker } from "./context.js";
import { server } from "./server.js";

const SKILLS = {
  "brian-spillner/SKILL.md": brian,
  "judge-dredd/SKILL.md": judge,
  "metapod/SKILL.md": metapod,
  "prompt-pipeline/SKILL.md": promptPipeline,
  "tasker/SKILL.md": tasker,
};

/** Wrangler's migrations name this class, and stored runs belong to the name. */
export const PipelineStore: OwnerStoreClass = ownerStore(server, (log) =>
  contextMaker({ log, catalog: () => buildCatalog(SKILLS) }),
);

export default gateway(server);
