export { buildCatalog } from "./catalog.js";
export { loadCatalog } from "./folder.js";
export type { BundledSkillName, Catalog, Skill, SkillFiles, SkillMatch } from "./skill.js";
