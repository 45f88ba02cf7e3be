import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scorecard } from "./host.js";
import { KEY, shout, shouting, terminal } from "./terminal.js";

const NOW = { "retry-after-ms": "1" };

describe.each(["openai", "anthropic"])("%s", (provider) => {
  const open = (count, script?, options?) => terminal(shouting(count), script, { provider, ...options });
  const firstThen = (reply) => (request, index) => (index === 0 ? reply : shout(request));

  test("the built binary sends the rendered prompt with the key, and counts the tokens", async () => {
    const cli = await open(2, shout, { target: "pipeline" });
    expect(await cli.test("--temperature", "0")).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("2 of 2 tests passed.\n2 calls, 20 tokens in and 4 out."),
    });
    const { body, headers } = cli.model.requests.find(({ last }) => last.endsWith("n0"));
    const limit = provider === "anthropic" && { max_tokens: 8192 };
    expect(body).toEqual({ model: "m", temperature: 0, messages: [{ role: "user", content: "Shout: n0" }], ...limit });
    expect(headers.authorization ?? headers["x-api-key"]).toContain(KEY);
  });

  test("a 429 makes every call wait as long as the server asks", async () => {
    const cli = await open(4, async (request, index) => {
      if (index === 0) return { status: 429, headers: { "retry-after": "1" } };
      await new Promise((resolve) => setTimeout(resolve, index === 1 ? 300 : 0));
      return shout(request);
    });
    expect(await cli.test("--concurrency", "2")).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("rate limited"),
    });
    const [limited, , ...later] = cli.model.requests;
    expect(later).toHaveLength(3);
    for (const { at } of later) expect(at - limited.at).toBeGreaterThanOrEqual(990);
  });

  test("a rate limit that lasts stops the run", async () => {
    const cli = await open(9, () => ({ status: 429, headers: { "retry-after": "86400" } }));
    expect(await cli.test("--concurrency", "1")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("HTTP 429"),
    });
    expect(cli.model.requests).toHaveLength(1);
  });

  test.each([
    ["a 500", { status: 500, headers: NOW }],
    ["a connection that breaks in the reply", { drop: true }],
  ])("%s is tried again", async (_, fault) => {
    const cli = await open(1, firstThen(fault));
    expect(await cli.test()).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("2 calls") });
  });

  test("a 500 that stays is that test's error, and the next run asks only for it", async () => {
    let isDown = true;
    const cli = await open(3, (request) =>
      isDown && request.last.endsWith("n1") ? { status: 500, headers: NOW } : shout(request),
    );
    const { exitCode, stdout } = await cli.test("--junit", "out.xml");
    expect([exitCode, stdout]).toEqual([
      1,
      expect.stringMatching(/ERROR.*failed 4 times: HTTP 500[\s\S]*1 got no reply/),
    ]);
    expect(cli.read("out.xml")).toContain('tests="3" failures="0" errors="1"');
    isDown = false;
    expect((await cli.test()).stdout).toMatch(/3 of 3 tests passed.\n1 call, .*2 from the cache/);
  });

  test.each([true, "body"])("a reply that hangs (%s) times out", async (hang) => {
    const cli = await open(1, () => ({ hang }));
    expect(await cli.test("--timeout", "0.2", "--retries", "1")).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("failed 2 times: no reply came within 0.2 s"),
    });
  });

  test.each([
    ["length", "cut off at the token limit"],
    ["refusal", "refused to answer"],
  ])(
    "a reply that ends in %s fails its test whatever it holds, and is never taken for a scorecard",
    async (ending, cause) => {
      const cli = await open(1, ({ last }) => ({ text: last.startsWith("Shout") ? "N0" : scorecard(9), ending }));
      expect(await cli.test()).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(`FAIL.*${cause}`) });
      for (const requests of [2, 3]) {
        expect(await cli.run("optimize", "p.md")).toMatchObject({
          exitCode: 1,
          stderr: expect.stringMatching(`Judging failed.*${cause}`),
        });
        expect(cli.model.requests).toHaveLength(requests);
      }
    },
  );

  test("a wrong key stops at once, and no key is printed or stored", async () => {
    const cli = await open(9, (request, index) =>
      index === 0 ? shout(request) : { status: 401, error: { message: `Bad key ${KEY}` } },
    );
    const { stdout, stderr } = await cli.test("--concurrency", "1", "--log-level", "debug");
    expect(stderr).toContain("Bad key [key]");
    expect(cli.model.requests).toHaveLength(2);
    const stored = fs
      .readdirSync(join(cli.home, "replies"))
      .map((name) => fs.readFileSync(join(cli.home, "replies", name), "utf8"));
    expect(stored).toEqual(['{"format":1,"text":"N0"}']);
    expect(stdout + stderr).not.toContain(KEY);
  });

  test("a server that is down, or is no model's, is named as such", async () => {
    const cli = await open(1);
    const at = (url) => cli.bare("test", "p.md", "--tests", "t.csv", "--model", `${provider}:m`, "--base-url", url);
    expect((await at(`${cli.model.url}/wrong`)).stderr).toMatch(/HTTP 404.*_API_KEY and the address/s);
    const down = await open(1);
    down.model.close();
    expect((await at(down.model.url)).stderr).toContain("cannot be reached");
  });
});
