// The Action's last step, and the docs' GitLab job and pre-push hook, each run by a shell on a fresh clone.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { checkout, git, tempFolder } from "@plumbline/server-kit/testing";
import { describe, expect, test } from "vitest";
import { project, SUM_TEST } from "./project.js";

const yaml = createRequire(join(checkout, "packages/core/package.json"))("js-yaml");
const read = (path) => fs.readFileSync(join(checkout, path), "utf8");
const blockUnder = (title) => /```\w+\n(.*?)```/s.exec(read("docs/verdict.md").split(`### ${title}\n`)[1])[1];

function cloneWithSkip() {
  const origin = project();
  const root = tempFolder();
  git(root, "clone", "-q", origin.root, ".");
  const p = project({}, { root });
  p.git("checkout", "-qb", "topic");
  p.skip();
  p.commit();
  return p;
}

function bash({ root }, script, variables = {}) {
  const bin = tempFolder();
  fs.symlinkSync(join(checkout, "packages/cli/dist/cli.js"), join(bin, "plumbline"));
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, ...variables };
  return spawnSync("bash", ["-eo", "pipefail", "-c", script], { cwd: root, env, encoding: "utf8" });
}

describe.skipIf(process.platform === "win32")("a skipped test", () => {
  test("fails the Action, but for the run that the label starts", () => {
    const p = cloneWithSkip();
    const { run } = yaml.load(read("action.yml")).runs.steps.at(-1);
    const step = (APPROVED) =>
      bash(p, run, {
        GITHUB_ACTION_PATH: checkout,
        GITHUB_STEP_SUMMARY: join(tempFolder(), "summary"),
        BASE: "origin/main",
        DEPTH: "read",
        REQUEST: '--help "$(exit 3)" * `false`',
        LABEL: "accepted",
        HAS_LABEL: "true",
        APPROVED,
      });
    const afterPush = step("false");
    expect(afterPush.status).toBe(1);
    expect(afterPush.stdout).toContain(`::error file=${SUM_TEST},line=5,`);
    expect(afterPush.stdout).toMatch(/^::notice .*accepted .*put it on again/);
    expect(step("true")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Ready/) });
  });

  test("fails the GitLab job without the label", () => {
    const p = cloneWithSkip();
    const script = yaml.load(blockUnder("GitLab")).plumbline.script.filter((line) => !line.startsWith("npm "));
    const job = (CI_MERGE_REQUEST_LABELS) =>
      bash(p, script.join("\n").replace("/opt/plumbline/node_modules/.bin/", ""), {
        CI_MERGE_REQUEST_DIFF_BASE_SHA: p.git("rev-parse", "origin/main"),
        CI_MERGE_REQUEST_LABELS,
      });
    expect(job("not-plumbline-approved")).toMatchObject({ status: 1, stdout: expect.stringContaining(SUM_TEST) });
    expect(job("bug,plumbline-approved").status).toBe(0);
  });

  test("holds a push until a person approves", async () => {
    const p = cloneWithSkip();
    const held = bash(p, `${blockUnder("Before a push")}git push origin topic`);
    expect(held).toMatchObject({ status: 1, stdout: expect.stringContaining(`${SUM_TEST}:5`) });
    await p.approve("y\ny\n");
    expect(bash(p, "git push origin topic").status).toBe(0);
  });
});
