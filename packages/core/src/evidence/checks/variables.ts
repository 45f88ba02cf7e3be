import { Refusal, type Workspace } from "../../kernel/index.js";
import { unlessRefused } from "../../project/folder.js";
import { CONFIG_FILE, readConfig } from "../../project/index.js";
import { listed } from "../words.js";

/** Some clients withhold variables from a server, and tests that skip without them would then pass. */
export async function refuseMissingVariables({ files, runner }: Workspace): Promise<void> {
  const config = await unlessRefused(readConfig(files), undefined);
  const missing = runner.missingVariables?.(config?.requiredEnv ?? []) ?? [];
  if (missing.length === 0) return;
  throw new Refusal(
    "missing-env",
    `The checks were not run: they need ${listed(missing)} (requiredEnv in ${CONFIG_FILE}), which this process lacks.`,
    "Ask the user to set it, run `plumbline setup` so that the client passes it on, and restart the client. `plumbline verify` in a shell that has it works too.",
  );
}
