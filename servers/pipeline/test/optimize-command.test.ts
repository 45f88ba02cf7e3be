import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rewrite, scorecard } from "./host.js";
import { shout, shouting, terminal } from "./terminal.js";

const BETTER = "Use capitals.\nShout: {{word}}";
const FILES = { ...shouting(9), "p.md": "Shout: {{word}}\r\n" };
const OPTIMIZE = ["optimize", "p.md", "--tests", "t.csv"];

/** The prompt works once it asks for capitals, and the Judge gives `scores` before and after that. */
const model =
  (scores = [6, 9], body = BETTER) =>
  (request) => {
    if (request.text.includes("# Brian Spillner")) return rewrite(body);
    if (request.text.includes("# Judge Dredd"))
      return scorecard(scores[Number(JSON.parse(request.last).prompt.includes("capitals"))]);
    return request.last.includes("capitals") ? shout(request) : "eh";
  };

test("the built binary shows the diff and the rates, and writes only with --write, at no new cost", async () => {
  const cli = await terminal(FILES, model(), { target: "pipeline" });
  const { exitCode, stdout } = await cli.run(...OPTIMIZE);
  expect(exitCode).toBe(0);
  expect(stdout).toContain(
    "+Use capitals.\n Shout: {{word}}\n\nPassed   Before  After\nVisible  0/6     6/6\nHidden   0/3     3/3\n",
  );
  expect(stdout).toMatch(/hidden tests.*within chance[\s\S]*approved[\s\S]*21 calls/);
  expect(cli.read("p.md")).toBe(FILES["p.md"]);
  const workers = cli.model.requests.filter(({ text }) => text.includes("prompt pipeline")).map(({ last }) => last);
  expect(workers.join()).toMatch(/"n7"/);
  expect(workers.join()).not.toMatch(/"n[258]"/);

  expect((await cli.run(...OPTIMIZE, "--write")).stdout).toMatch(/0 calls[\s\S]*Wrote p.md/);
  expect(cli.read("p.md")).toBe("Use capitals.\r\nShout: {{word}}\r\n");
  const [{ run_id, status }] = JSON.parse((await cli.bare("list_runs")).stdout).runs;
  expect([status, fs.readFileSync(join(cli.home, "runs", run_id, "05-final.md"), "utf8")]).toEqual([
    "completed",
    BETTER,
  ]);
});

test("a run that is stopped again and again ends with the same result, for the same calls in all", async () => {
  const cli = await terminal(FILES, model());
  const exitCodes = [];
  for (let round = 0; round < 3; round++)
    exitCodes.push((await cli.run(...OPTIMIZE, "--max-calls", "7", "--write")).exitCode);
  expect([exitCodes, cli.model.requests.length]).toEqual([[1, 1, 0], 21]);
  expect(cli.read("p.md")).toContain("capitals");
  expect(JSON.parse((await cli.bare("list_runs")).stdout).total).toBe(1);
});

test("a Judge that is content does not end a run whose tests fail", async () => {
  const cli = await terminal(FILES, model([10, 9]));
  expect(JSON.parse((await cli.run(...OPTIMIZE, "--format", "json")).stdout)).toMatchObject({
    score_history: [10, 9],
    final: { text: BETTER, approved: true },
    written: false,
  });
});

test("a rewrite that passes fewer is not written, whatever its score", async () => {
  const cli = await terminal({ ...FILES, "p.md": BETTER }, model([10, 6], "Shout: {{word}}"));
  expect((await cli.run(...OPTIMIZE, "--passes", "2", "--write")).stdout).toContain("no version did better");
  expect(cli.read("p.md")).toBe(BETTER);
});

test("without tests it says that nothing was measured; a broken worker blocks, and is asked again next time", async () => {
  const cli = await terminal(FILES, (request, index) => (index < 2 ? "Looks good!" : model()(request)));
  expect(await cli.run("optimize", "p.md")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("broke its contract"),
  });
  expect(await cli.run("optimize", "p.md")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Nothing was measured"),
  });
});

test("a file that was edited during the run is not replaced", async () => {
  const cli = await terminal(FILES, (request) => {
    fs.writeFileSync(join(cli.cwd, "p.md"), "Mine");
    return model()(request);
  });
  expect(await cli.run(...OPTIMIZE, "--write")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("05-final.md"),
  });
  expect(cli.read("p.md")).toBe("Mine");
});

test("a call that fails is no measurement: the run stops, and names the test", async () => {
  const cli = await terminal(FILES, (request) => (request.last.endsWith("n4") ? { status: 400 } : model()(request)));
  expect(await cli.run(...OPTIMIZE)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/Test 5: .*HTTP 400/),
  });
});
