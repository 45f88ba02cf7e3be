export type { Logger } from "./app/logger.js";
export { keepBlank } from "./arguments/schema.js";
export type { Call } from "./define/call.js";
export { definePrompt, type Prompt, type PromptMessage } from "./define/prompt.js";
export type { ListedResource, Resource } from "./define/resource.js";
export { defineServer, type ServerDefinition } from "./define/server.js";
export { defineTool, type Tool } from "./define/tool.js";
