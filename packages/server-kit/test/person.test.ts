import { connect, runCli, tempRepo } from "@plumbline/server-kit/testing";
import { expect, test } from "vitest";
import { notes } from "./notes.js";

test("a client with elicitation puts the question to the user", async () => {
  const answers = { "Waive a?": true, "Waive b?": false };
  const session = await connect(notes, { args: ["--strict-approvals"], answer: (question) => answers[question] });
  expect(await session.call("waive", { note: "a" })).toBe("elicited");
  expect((await session.refusal("waive", { note: "b" })).code).toBe("approval-declined");
  expect((await session.refusal("waive", { note: "dismissed" })).code).toBe("approval-needs-user");
});

test("a question that fails in the client is no approval", async () => {
  const session = await connect(notes, { answer: () => JSON.parse("{") });
  expect((await session.refusal("waive", { note: "a" })).code).toBe("approval-needs-user");
});

test("without elicitation the agent relays, unless the server or the work is strict", async () => {
  const lenient = await connect(notes);
  expect(await lenient.call("waive", { note: "a" })).toBe("relayed");
  expect((await lenient.refusal("waive", { note: "a", strict: true })).code).toBe("approval-needs-user");
  expect((await runCli(notes, ["waive", "--note", "a"], { tty: true })).stdout).toBe("relayed\n");
  expect((await runCli(notes, ["waive", "--note", "a", "--strict-approvals"])).exitCode).toBe(1);
});

test("the refusal gives the shell line that repeats the call", async () => {
  const cwd = tempRepo();
  const { fix } = await (await connect(notes, { cwd, args: ["--strict-approvals"] })).refusal("waive", {
    note: "it's",
  });
  expect(fix).toContain(`approve waive --json '{"note":"it'\\''s","strict":false,"root":${JSON.stringify(cwd)}}'`);
});

test("that line carries the settings that the user's terminal would lack", async () => {
  const cwd = tempRepo();
  const session = await connect(notes, { cwd, env: { NOTES_GREETING: "hi", PLUMBLINE_STATE_DIR: "state" } });
  const { fix } = await session.refusal("waive", { note: "a", strict: true });
  expect(fix).toMatch(/: cd \S+ && plumbline-test --greeting hi --state-dir \S+state"? approve waive/);
});

test("approve asks at a terminal, and only there", async () => {
  const approve = (stdin, tty, ...words) =>
    runCli(notes, ["approve", ...words, "--note", "a\u001b[2K"], { stdin, tty });
  expect(await approve("y\n", true)).toMatchObject({ stdout: "terminal\n", stderr: "Waive a?[2K?\nApprove? [y/N] " });
  expect((await approve("Yes\n", true, "waive", "--strict")).stdout).toBe("terminal\n");
  expect((await approve("\n", true)).stderr).toContain("approval-declined");
  expect((await approve("", true)).stderr).toContain("approval-declined");
  expect(await approve("y\n", false)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("needs-terminal") });
});
