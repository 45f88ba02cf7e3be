import { findIncident } from "@plumbline/core/templates";
import { describe, expect, it } from "vitest";
import { golden, project, SHOP } from "./project.js";

const hitsIn = async (log, request = {}) =>
  (await findIncident(project({ "app.log": log }).files, request)).findings[0]?.hits ?? [];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("\n");

describe("findIncident", () => {
  it("groups repeats across times and ids, but not across status codes", async () => {
    const log = times(
      30,
      (n) =>
        `2026-03-01T10:00:${10 + n}Z ERROR req=${crypto.randomUUID()} took ${n * 7}ms: status ${n < 29 ? 500 : 404}`,
    );
    const [first, second, ...rest] = await hitsIn(log);
    expect([first, second, rest]).toMatchObject([
      { line: 1, count: 29, lines: [1, 2, 3, 4, 5, 6, 7, 8, 9, 29] },
      { line: 30, count: 1 },
      [],
    ]);
  });

  it.each([
    [
      "Node",
      "TypeError: x is undefined\n    at onError (src/a.js:3:1)\n    at b (src/b.js:9:2)",
      "TypeError",
      "src/a.js:3",
    ],
    [
      "Python",
      'Traceback (most recent call last):\n  File "a.py", line 1, in m\n    f()\n  File "b.py", line 7, in f\n    raise X\nKeyError: 1',
      "KeyError",
      "b.py",
    ],
    [
      "Java",
      "java.lang.IllegalStateException: no\n\tat a.B.c(B.java:4)\nCaused by: java.io.IOException\n\t... 3 more",
      "IllegalState",
      "B.java:4",
    ],
    ["Go", "panic: nil map\n\ngoroutine 7 [running]:\nmain.f(0xc0001)\n\t/app/main.go:12 +0x1d", "panic", "goroutine"],
  ])("takes a %s stack trace as one hit, also with CRLF", async (_, trace, text, frame) => {
    const hits = await hitsIn(`ok\n${trace}\nok\n${trace}`.replaceAll("\n", "\r\n"));
    const line = 2 + trace.split("\n").findIndex((part) => part.includes(text));
    expect(hits).toMatchObject([{ line, count: 2, text: expect.stringContaining(text) }]);
    expect(hits[0].stack[0]).toContain(frame);
  });

  it("reads ignored logs, and ranks by the query and by severity before repeats", async () => {
    const { files } = project({
      ".gitignore": "logs\n*.txt",
      "logs/flood.log": times(500, () => "WARN retry failed"),
      "logs/crash.log.1": "FATAL out of memory",
      "logs/pay.log": "ERROR checkout declined",
      "logs/calm.log": "INFO done, 0 errors, failed=0",
      "ignored.txt": "ERROR x",
      "node_modules/a/a.log": "ERROR x",
      ".env": "ERROR=checkout",
      "src/pay.js": 'throw new Error("checkout");\nthrow new Error("other");',
    });
    const ranked = async (request) => (await findIncident(files, request)).findings.map(({ file }) => file);
    expect(await ranked({})).toEqual(["logs/crash.log.1", "logs/pay.log", "logs/flood.log"]);
    expect(await ranked({ query: "checkout", maxFiles: 2 })).toEqual(["logs/pay.log", "src/pay.js"]);
    expect(await ranked({ errorTerms: ["(", "retry"], includeGlobs: ["logs/**"] })).toEqual(["logs/flood.log"]);
  });

  it.each([
    "password=s3cr3t-value",
    "invalid password: s3cr3t for app",
    'body={"api_key": "s3cr3t value"}',
    'msg="{\\"clientSecret\\":\\"s3cr3t\\"}"',
    "AWS_SECRET_ACCESS_KEY: s3cr3t",
    "postgres://app:p@s3cr3t@db/app",
    "Authorization: Basic s3cr3t",
    "sent Bearer s3cr3t.abc",
    "Cookie: a=1; sid=s3cr3t",
    "mysql --password s3cr3t",
    "GET /?key=s3cr3t&x=1",
    `invalid token ${"ghp"}_s3cr3t${"a".repeat(30)}`,
    `${"eyJ"}hbGciOiJ9.s3cr3t.sig`,
    `${"x ".repeat(140)}token=${"s3cr3t".repeat(80)} error`,
  ])("masks %s", async (leak) => {
    const result = await findIncident(project({ "a.log": `ERROR ${leak}\n    at f (${leak})` }).files, {
      mode: "plan",
    });
    expect(result.findings).toHaveLength(1);
    expect(JSON.stringify(result)).not.toContain("s3cr3t");
  });

  it("leaves ordinary messages whole", async () => {
    const text =
      'ERROR password authentication failed for user "app": Unexpected token: < in JSON; auth: refresh token: connection refused';
    expect(await hitsIn(`\u001b[31m${text}\u001b[0m`)).toMatchObject([{ text }]);
  });

  it("streams a log above the file limit, long lines and UTF-16", async () => {
    const messages = [];
    const { files } = project({
      "big.log": `${`${"fine ".repeat(199)}\n`.repeat(54_000)}${"x ".repeat(900_000)}ERROR last`,
    });
    const { findings } = await findIncident(
      files,
      { errorTerms: ["error"] },
      { progress: (text) => messages.push(text) },
    );
    expect(findings[0].hits).toMatchObject([{ line: 54_001, text: expect.stringMatching(/^….{0,300}ERROR last$/) }]);
    expect(messages).toEqual(["big.log: 32 MB read"]);
    expect(await hitsIn(Buffer.from("\uFEFFok\r\nÉ failed", "utf16le"))).toMatchObject([{ line: 2, text: "É failed" }]);
  });

  it.each([
    ["CR line ends", "ok\rERROR a\rok\r", 2],
    ["CR line ends and a last LF", "ok\rERROR a\rok\n", 2],
    ["CR line ends, over many chunks", `${"ok.\r".repeat(50_000)}ERROR a\r`, 50_001],
    ["a progress bar among LF lines", "10%\r50%\r100%\nERROR a\n", 2],
  ])("numbers the lines of a log with %s", async (_, log, line) => {
    expect(await hitsIn(log)).toMatchObject([{ line, text: "ERROR a" }]);
  });

  it("reads a log that has NULs in it, but not a binary file", async () => {
    expect(await hitsIn(`${"\0".repeat(100)}ERROR full`)).toMatchObject([{ text: "ERROR full" }]);
    expect(await hitsIn("\x7fELF\x02\x01\x01\0\0 error")).toEqual([]);
  });

  it("keeps a result short when every error is different", async () => {
    const word = (n) => [...String(n)].map((digit) => "ghijklmnop"[digit]).join("");
    const logs = Array.from({ length: 25 }, (_, n) => [
      `${n}.log`,
      times(40, (line) => `ERROR ${word(line)} ${'"<&>" '.repeat(60)}`),
    ]);
    for (const mode of ["discover", "plan"]) {
      const result = await findIncident(project(Object.fromEntries(logs)).files, { mode });
      expect(JSON.stringify(result).length).toBeLessThan(30_000);
      expect(result.notes.join()).toContain("Only the top");
    }
  });

  it("saves a triage prompt that cites the findings, once", async () => {
    const { files, read, rendered } = project({
      ...SHOP,
      "app.log": "ERROR <refund> {{ x }} `failed`\n    at f (src/cart.ts:1:1)",
    });
    const { wrote, poml } = await findIncident(files, { mode: "apply", query: "refund failed" });
    expect(read(wrote[0])).toBe(poml);
    await golden(poml, "incident.poml");
    expect(await rendered(wrote[0])).toContain("`app.log:1`: `` ERROR <refund> {{ x }} `failed` ``");
    expect(await findIncident(files, { mode: "apply", query: "refund failed" })).toMatchObject({
      wrote: [],
      warnings: [],
    });
  });
});
