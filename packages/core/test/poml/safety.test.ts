import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { nodeFiles } from "@plumbline/core/node";
import { render } from "@plumbline/core/poml";
import { tempFolder } from "@plumbline/server-kit/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { RUNAWAY_FILES, RUNAWAYS } from "./runaways.js";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

test.each([
  ["process.env", "undefined-name"],
  ["globalThis", "undefined-name"],
  ["require('fs')", "undefined-name"],
  ["eval('1')", "undefined-name"],
  ["Function('return 1')()", "undefined-name"],
  ["new Function('return 1')", "unsupported-expression"],
  ["import('fs')", "unsupported-expression"],
  ["this", "unsupported-expression"],
  ["String.raw`x`", "unsupported-expression"],
  ["(async () => 1)()", "unsupported-expression"],
  ["({ get a() { return 1 } })", "unsupported-expression"],
  ["delete user.name", "unsupported-expression"],
  ["''.constructor", "forbidden"],
  ["user['const' + 'ructor']", "forbidden"],
  ["user[['__proto__']]", "forbidden"],
  ["(x => x).constructor('return 1')()", "forbidden"],
  ["(({ constructor }) => constructor)([])", "forbidden"],
  ["Object.prototype", "forbidden"],
  ["helper.prototype", "forbidden"],
  ["(o => o.__proto__ = 1)({})", "forbidden"],
  ["Object.assign({}, JSON.parse('{\"__proto__\": {}}'))", "forbidden"],
  ["Object.getPrototypeOf(user)", "not-a-function"],
  ["helper.call(user)", "not-a-function"],
  ["user.name = 'x'", "read-only-context"],
  ["user.tags.push(1)", "read-only-context"],
  ["[user].map(u => u.tags[0]++)", "read-only-context"],
  ["Object.assign(user, { a: 1 })", "read-only-context"],
  ["user.seen.get('k').add(2)", "read-only-context"],
  ["user.born.setTime(5)", "read-only-context"],
  ["Math.floor = 1", "failed"],
  ["/a/.exec = 1", "failed"],
])("{{ %s }} is refused", async (expression, code) => {
  const user = () => ({ name: "Ada", tags: [2, 1], seen: new Map([["k", new Set([1])]]), born: new Date(0) });
  const context = { user: user(), helper() {} };
  expect(await problemOf(`{{ ${expression} }}`, { context })).toMatchObject({ severity: "error", code });
  expect(context.user).toEqual(user());
});

test("methods that change an array work on a copy of the caller's", async () => {
  const context = { xs: [3, 1, 2], pattern: /1/g, site: { a: 1 } };
  const body = `<context>{"site": {"b": 2}}</context><let name="more" value="1"/>
    {{xs.sort()}} {{xs.reverse()}} {{xs.pop()}} {{xs.splice(1)}} {{xs.fill(0)}} {{pattern.test("1")}} {{site}}`;
  expect(await textOf(body, { context })).toBe('[1,2,3] [2,1,3] 2 [1,2] [0,0,0] true {"a":1,"b":2}');
  expect(context).toEqual({ xs: [3, 1, 2], pattern: /1/g, site: { a: 1 } });
  expect(context.pattern.lastIndex).toBe(0);
});

test("a __proto__ key is only data", async () => {
  const body = `<context>{"a": {"__proto__": {"x": 1}}}</context><stylesheet>{"p": {"writerOptions": {}}}</stylesheet>
    {{ a }} {{ { __proto__: { x: 1 } }.x ?? "none" }}<div syntax="json" inline="true"><p name="__proto__">y</p></div>`;
  expect(await textOf(body, { context: { a: {} } })).toMatch(/^\{"__proto__":\{"x":1\}\} none`\{\s+"__proto__": "y"/);
  expect({}.x).toBeUndefined();
});

test.each(["z.string()._zod", "z.string().parse('a')", "z.config({})", "z.string().constructor"])(
  "a schema cannot use %s",
  async (expression) => {
    expect((await problemOf(`<output-schema>${expression}</output-schema>`)).severity).toBe("error");
  },
);

test("renders share nothing, also when they overlap", async () => {
  const source = '<poml><include src="a.poml"/>{{ typeof x }} {{n}}</poml>';
  const [bad, first, second] = await Promise.all([
    render('<poml><let name="x" value="1"/><meta components="-b"/>{{ oops }}</poml>'),
    render(source, { context: { n: 1 }, files: { "a.poml": "<b>one</b>" } }),
    render(source, { context: { n: 2 }, files: { "a.poml": "<b>two</b>" } }),
  ]);
  expect(kindsOf(bad)).toEqual(["error undefined-name"]);
  expect(first).toEqual({ messages: [{ speaker: "human", content: "**one**undefined 1" }], diagnostics: [] });
  expect(second.messages[0].content).toBe("**two**undefined 2");
});

test.each(Object.entries(RUNAWAYS))("a runaway ends in an error: %s", async (_name, body) => {
  const { diagnostics } = await renderBody(body, { files: RUNAWAY_FILES });
  expect(diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code)).toEqual([
    expect.stringMatching(/limit-exceeded|bad-expression/),
  ]);
});

test("a source over the limit is refused", async () => {
  expect(kindsOf(await render("x".repeat(6_000_000)))).toEqual(["error limit-exceeded"]);
});

test.each([
  '<document src="../secret.txt"/>',
  '<document src="link.txt"/>',
  '<let name="a" src="sub/../../secret.txt"/>',
  '<include src="{{outside}}/secret.txt"/>',
  '<table src="..\\secret.txt" parser="csv"/>',
  '<img src="link.txt"/>',
  '<webpage src="link.txt"/>',
  '<folder src=".."/>',
])("%s reads nothing outside the root", async (body) => {
  const outside = tempFolder({ "secret.txt": "hunter2", "root/sub/a.txt": "" });
  symlinkSync(join(outside, "secret.txt"), join(outside, "root/link.txt"));
  const result = await renderBody(body, { files: nodeFiles(join(outside, "root")), context: { outside } });
  expect(kindsOf(result)).toEqual(["error outside-root"]);
  expect(JSON.stringify(result)).not.toContain("hunter2");
});

test("a folder's listing follows no link", async () => {
  const outside = tempFolder({ "secret.txt": "hunter2", "root/a.txt": "fine" });
  symlinkSync(join(outside, "secret.txt"), join(outside, "root/link.txt"));
  const result = await renderBody('<folder src="." showContent="true"/>', { files: nodeFiles(join(outside, "root")) });
  expect(kindsOf(result)).toEqual(["warning not-text"]);
  expect(result.messages[0].content).toBe("# root\n\n## root/a.txt\n\n```txt\nfine\n```\n\n## root/link.txt");
});

describe("URLs", () => {
  const requests = [];
  const answer = (request, response) => {
    requests.push(request.url);
    const target = { "/moved": "/page", "/away": `http://${hosts[1]}/page`, "/again": "/again" }[request.url];
    if (target) response.writeHead(302, { location: target }).end();
    else if (request.url === "/page") response.end('<h1>Tides</h1><img src="chart.png">');
    else if (request.url === "/a.gif") response.end("GIF89a");
    else response.writeHead(404).end();
  };
  const servers = [createServer(answer), createServer(answer)];
  const hosts = [];
  beforeAll(async () => {
    for (const server of servers) {
      await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
      hosts.push(`127.0.0.1:${server.address().port}`);
    }
  });
  afterAll(() => {
    for (const server of servers) server.close().closeAllConnections();
  });
  const fetching = (body, allowHosts) => {
    requests.length = 0;
    return renderBody(body, { allowHosts, context: { site: `http://${hosts[0]}` } });
  };

  test("an allowed host is fetched, through its redirects", async () => {
    const result = await fetching('<webpage url="{{site}}/moved"/><img src="{{site}}/a.gif"/>', ["127.0.0.1"]);
    expect(result.messages[0].content).toEqual(["# Tides", { type: "image/gif", base64: btoa("GIF89a") }]);
    expect(kindsOf(result)).toEqual(["warning image-left-out"]);
  });

  test.each(['<webpage url="{{site}}/page"/>', '<img src="{{site}}/a.gif"/>', '<include src="{{site}}/page"/>'])(
    "%s sends nothing to a host that is not allowed",
    async (body) => {
      for (const allowHosts of [undefined, [hosts[1], "*.127.0.0.1", "127.0.0"]]) {
        expect(kindsOf(await fetching(body, allowHosts))).toEqual(["error host-not-allowed"]);
        expect(requests).toEqual([]);
      }
    },
  );

  test.each([
    ["/away", "host-not-allowed", 1],
    ["/again", "fetch-failed", 6],
    ["/absent", "fetch-failed", 1],
  ])("%s fails with %s", async (path, code, count) => {
    expect(kindsOf(await fetching(`<webpage url="{{site}}${path}"/>`, [hosts[0]]))).toEqual([`error ${code}`]);
    expect(requests).toEqual(Array(count).fill(path));
  });
});
