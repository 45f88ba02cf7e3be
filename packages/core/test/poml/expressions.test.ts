import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate, problemOf, textOf } from "./support.js";

const context = () => ({
  n: 7,
  s: " Moon door ",
  xs: [3, 1, 2, 10],
  users: [
    { name: "Ada", team: "a", tags: ["x", "y"] },
    { name: "Bo", team: "b", tags: [] },
    { name: "Cy", team: "a" },
  ],
  o: { a: 1, b: { c: null } },
});
const inJavaScript = (expression, variables) =>
  JSON.parse(runInNewContext(`JSON.stringify([${expression}])`, variables))[0];

describe("an expression gives what JavaScript gives", () => {
  test.each(
    String.raw`
    [n + 1, n - 1, n * 2, n / 2, n % 4, n ** 2, -n, +"4", ~n, !n, void 0, n & 3, n | 8, n ^ 1, n << 2, n >> 1, -n >>> 28]
    ["a" + n, xs + "", o + "", 1 + null, "3" * "4", [] + [], "b" > "a", n >= 7, n <= 6, n < 8]
    [n == "7", n != "7", n === 7, n !== 7, null == undefined, [7] == 7, o == o, "a" in o, "z" in o, 0 in xs]
    [o.b.c ?? "none", o.x?.y.z, o.x?.(), o?.["a"], 0 || "b", 1 && "c", (1, 2), n > 5 ? "big" : "small"]
    [typeof n, typeof s, typeof o, typeof nothing, typeof (x => x), typeof String, typeof Math, typeof s.trim]
    [...xs, , ..."ab", ...new Set([1, 1]), { ...o, a: 2, ["k" + n]: 1, n, 5: 0, "q r": 1 }]
    users.map(({ name, tags: [first = "none", ...more] = [], ...rest }, i) => [i, name, first, more, rest])
    [s.trim(), s.toUpperCase(), s.at(-2), s.slice(1, 3), s.substring(3), s.split(" "), s.split(""), s.split(/o+/, 2), s[1], s.length]
    [s.includes("oo"), s.indexOf("o"), s.lastIndexOf("o"), s.padStart(14, "."), s.repeat(2), s.concat(1, 2), "é".normalize("NFD").length]
    [s.replace("o", "0"), s.replaceAll("o", "[$&]"), s.replace(/(o)(n)/, "$2$1"), s.replace(/o/g, (m, at) => at), s.replace("d", "$'")]
    [s.match(/o+/g), s.match("d(o)"), [...s.matchAll(/o(.)/g)].map(m => m[1] + m.index), s.search(/d/), /^ m/i.test(s), /z/.exec(s)]
    ["1234567".replace(/\B(?=(\d{3})+(?!\d))/g, ","), "2024-05".match(/(?<y>\d+)-/).groups.y, "a$1 b$2".match(/(?<=\$)\d/g)]
    [new RegExp("o", "g").flags, RegExp(/a/i).source, s.split(new RegExp(" ")), "🚲a".match(/./gu), "a\nb".replace(/^/gm, "> ")]
    [xs.slice().sort(), xs.toSorted((a, b) => b - a), xs.toReversed(), xs.with(0, 9), xs.toSpliced(1, 1, "x"), xs.concat([5], 6)]
    [xs.includes(2), xs.indexOf(10), xs.find(x => x < 3), xs.findLastIndex(x => x < 3), xs.some(x => x > 9), xs.every(Boolean), xs.at(-1)]
    [xs.reduce((a, b) => a + b), xs.reduceRight((a, b) => a + b, ""), [[1, [2]], 3].flat(), [[1, [2]]].flat(Infinity), xs.flatMap(x => [x, x])]
    [xs.map(String), ["1.5"].map(Number), [1.5].map(Math.floor), [...xs.entries()], [...xs.keys()], xs.join(), [[1, 2], null].join("-"), xs.toString()]
    ["a.b".split(".").pop(), [1, 2].shift(), [1, 2].reverse(), Array(3).fill(0), new Array(1, 2), Array.of(1), Array.isArray(xs)]
    [Array.from({ length: 3 }, (_, i) => i * 2), Array.from("ab"), Array.from(new Map([[1, 2]])), new Set(xs).size, new Map([["k", 1]]).get("k")]
    [Object.keys(o), Object.values(o), Object.entries(o), Object.fromEntries([["a", 1]]), Object.assign({}, o, { a: 5 }), Object.hasOwn(o, "a"), o.hasOwnProperty("z")]
    [JSON.stringify(o, null, 2), JSON.stringify(o, ["a"]), JSON.stringify(o, (k, v) => v === 1 ? 2 : v), JSON.parse("[1]"), JSON.stringify(undefined)]
    [(2 / 3).toFixed(2), n.toString(2), (1234.5).toLocaleString("en-US"), parseInt("12px"), parseFloat("1.5e1"), Number.isInteger(n), Math.max(...xs), Math.PI]
    [encodeURIComponent("a b"), String.fromCharCode(65), isNaN("x"), "a".localeCompare("B"), "a10".localeCompare("a9", "en", { numeric: true })]
    [new Date(0).toISOString(), new Date("2024-05-06").getUTCDay(), new Date(5) - new Date(2), Number(new Date(5)), new Date(new Date(5)), Date.UTC(2000, 0)]
    users.reduce((by, u) => { (by[u.team] ??= []).push(u.name); return by; }, {})
    (() => { let sum = 0; for (const x of xs) { if (x === 1) continue; else if (x > 9) break; sum += x; } return sum; })()
    (() => { const out = []; for (let i = 0; i < 3; i++) out.unshift(i); let k = 3; while (--k) out[out.length] = k; return out; })()
    [(function f(k) { return k ? k * f(k - 1) : 1; })(5), (() => { const g = k => k ? g(k - 1) + 2 : 0; return g(3); })(), ((...a) => a)(1, 2)]
    (() => { const seen = new Set(); const d = new Date(0); d.setUTCDate(3); xs.forEach(x => seen.add(x % 2)); return [[...seen.values()], d]; })()`
      .trim()
      .split(/\n\s*/),
  )("%s", async (expression) => {
    expect(await evaluate(expression, context())).toEqual(inJavaScript(expression, context()));
  });

  test("for generated regular expressions", async () => {
    const { pattern } = fc.letrec((tie) => ({
      atom: fc.constantFrom("a", "b", "A", ".", "[ab]", "[^a]", "\\s", "\\w"),
      group: fc.tuple(fc.constantFrom("(", "(?:"), tie("pattern")).map(([open, inner]) => `${open}${inner})`),
      look: fc
        .tuple(fc.constantFrom("(?=", "(?!", "(?<=", "(?<!"), tie("pattern"))
        .map(([open, inner]) => `${open}${inner})`),
      repeated: fc
        .tuple(
          fc.oneof({ maxDepth: 2, depthIdentifier: "id" }, tie("atom"), tie("group")),
          fc.constantFrom("", "*", "+", "?", "*?", "+?", "{2}", "{1,2}?"),
        )
        .map((parts) => parts.join("")),
      term: fc.oneof(
        { maxDepth: 2, depthIdentifier: "id" },
        tie("atom"),
        tie("repeated"),
        tie("repeated"),
        tie("look"),
        fc.constantFrom("^", "$", "\\b", "\\1"),
      ),
      pattern: fc
        .array(fc.array(tie("term"), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
        .map((options) => options.map((terms) => terms.join("")).join("|")),
    }));
    const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n"), maxLength: 7 });
    const expression =
      "[[...text.matchAll(new RegExp(source, flags))].map(m => [m.index, ...m]), text.split(new RegExp(source))]";
    await fc.assert(
      fc.asyncProperty(pattern, fc.constantFrom("g", "gi", "gm", "gs"), text, async (source, flags, text) => {
        expect(await evaluate(expression, { source, flags, text })).toEqual(
          inJavaScript(expression, { source, flags, text }),
        );
      }),
      { seed: 3, numRuns: 400 },
    );
  });
});

test("a template literal, a comment and a string that holds closing braces", async () => {
  expect(await textOf("{{ `${n}:${[1, 2]}` /* note */ }} {{ '}}' }}", { context: { n: 1 } })).toBe("1:1,2 }}");
});

test("Object.groupBy works on every Node release", async () => {
  expect(await evaluate("Object.groupBy([1, 2, 3], x => x % 2)")).toEqual({ 0: [2], 1: [1, 3] });
});

test("the caller's dates, maps, big integers and functions work", async () => {
  const variables = {
    d: new Date(0),
    m: new Map([["k", new Set([1])]]),
    big: 12345678901234567890n,
    twice: (x) => x * 2,
  };
  expect(await textOf("{{d}} {{m}} {{big}} {{twice(4)}}", { context: variables })).toBe(
    '1970-01-01T00:00:00.000Z {"k":[1]} 12345678901234567890 8',
  );
});

test("a name with a fallback may be missing", async () => {
  expect(await textOf('{{ a ?? b ?? "c" }} {{ user?.name ?? "d" }} {{ a || b || "e" }}')).toBe("c d e");
});

test("operators may be written as entities", async () => {
  expect(await textOf('<p if="1 &lt; 2 &amp;&amp; true">{{ 1 &lt; 2 }}</p>')).toBe("true");
});

test.each([
  ["{{ user.adress.city }}", "missing-value", '"user.adress" is undefined'],
  ["{{ user.nmae }}", "undefined-value", "prints nothing"],
  ["{{ user.name.toUppercase() }}", "not-a-function", '"toUpperCase"'],
  ["{{ user.name.trim }}", "failed", "call it"],
  ['<p if="user = 1">x</p>', "read-only-context", "==="],
  ["{{ 1 + }}", "bad-expression", "#lbrace;"],
  ["{{#each users}}", "bad-expression", "#lbrace;"],
  ["{{ JSON.parse('{') }}", "failed", "JSON"],
  ["{{ 10n }}", "unsupported-expression", "10n"],
  ["{{ [1].map(2) }}", "failed", "takes a function"],
  ["{{ [...user] }}", "failed", "items"],
])("%s is explained", async (body, code, words) => {
  expect(await problemOf(body, { context: { user: { name: "Ada" } } })).toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});
