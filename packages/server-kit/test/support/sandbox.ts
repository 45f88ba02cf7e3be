import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SETTINGS = /^(PLUMBLINE_|POML_|PROMPTPILOT_|PROMPTZILLA_|CLAUDE_|GIT_|GITHUB_(TOKEN|API_URL)|GH_TOKEN|DEBUG$)/;

const useTmp = (folder) => Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });

/** Gives this process a folder for temporary files and state, and none of the developer's settings. Returns the clean-up. */
export function enterSandbox() {
  const outerTmp = tmpdir();
  const sandbox = realpathSync.native(mkdtempSync(join(outerTmp, "plumbline-")));
  for (const name of Object.keys(process.env)) if (SETTINGS.test(name)) delete process.env[name];
  useTmp(sandbox);
  // Git's own upkeep runs in the background, and would race with the clean-up.
  writeFileSync(join(sandbox, "gitconfig"), "[gc]\nauto = 0\n[maintenance]\nauto = false\n");
  Object.assign(process.env, {
    PLUMBLINE_HOME: join(sandbox, "plumbline-home"),
    // Each experiment is a run of the tests, so only the tests that are about them turn them on.
    PLUMBLINE_EXPERIMENTS: "off",
    GIT_CONFIG_GLOBAL: join(sandbox, "gitconfig"),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  });
  return () => {
    useTmp(outerTmp);
    rmSync(sandbox, { recursive: true, force: true, maxRetries: 3 });
  };
}
