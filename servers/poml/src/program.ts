import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { nodeFiles } from "@plumbline/core/node";
import { defineProgram, type Program } from "@plumbline/server-kit/node";
import { openPromptsFolder } from "./prompts/folder.js";
import { server } from "./server.js";
import { withClaim } from "./sync-claims.js";

// `plumbline ui` previews documents with these, so that the CLI ships one engine.
export { Refusal } from "@plumbline/core/kernel";
export { contextOf } from "./prompts/arguments.js";
export { engine } from "./tools/poml-input.js";
export { nodeFiles };

export const program: Program = defineProgram(server, {
  root: { env: "POML_ROOT", markers: [".windsurf"] },
  flags: {
    "allow-host": {
      type: "list",
      description: "A host that POML may fetch from, such as `example.com` or `*.example.com`. Default: none.",
    },
    "prompts-dir": {
      type: "string",
      env: "POML_PROMPTS_DIR",
      description:
        "The folder whose `.poml` files are offered as prompts (slash commands). Default: `prompts` in the project.",
    },
    examples: { type: "boolean", env: "POML_ENABLE_EXAMPLES", description: "Offer the example prompts as resources." },
  },
  open({ flags, env, homeFolder }) {
    const longPrompts = new Map<string, string>();
    const claims = nodeFiles(join(homeFolder, "poml-syncs"), { private: true });
    const examples = flags.examples ? nodeFiles(fileURLToPath(new URL("../examples", import.meta.url))) : undefined;
    return {
      context: (call) => ({
        files: async () => call.observe((await call.workspace()).files),
        findFiles: async () => (await call.findWorkspace())?.files,
        promptsFolder: () => openPromptsFolder(flags["prompts-dir"], call),
        job: { signal: call.signal, progress: (message: string) => call.progress(message), debug: call.logger.debug },
        allowHosts: flags["allow-host"],
        examples,
        longPrompts,
        github: (token: string | undefined) => ({
          apiUrl: env.GITHUB_API_URL || "https://api.github.com",
          token: (token || env.GITHUB_TOKEN || env.GH_TOKEN || "").trim(),
          now: Date.now,
          sleep: (ms: number, signal?: AbortSignal) => setTimeout(ms, undefined, { signal }),
          exclusively: <Result>(key: string, work: () => Promise<Result>) => withClaim(claims, key, work, call),
        }),
      }),
    };
  },
});
