const doubled = (times) => `Array(${times}).fill(0).reduce(a => [a, a], [1])`;
const nestedLoops = (body) =>
  `<let name="a" value="Array(1000).fill(0)"/><span for="i in a"><span for="j in a"><span for="k in a">${body}</span></span></span>`;
const BIG = '<let name="big" value="\'ab\\n\'.repeat(3e6)"/>';

/** Documents that must each end in an error, with the files that they need. The benchmark times them. */
export const RUNAWAYS = {
  "endless loop": "{{ (() => { while (true) {} })() }}",
  "endless recursion": "{{ (f => f(f))(f => f(f)) }}",
  "branching recursion": "{{ (function f(n) { return n ? f(n - 1) + f(n - 1) : 1 })(90) }}",
  "growing array": "{{ (() => { const a = []; for (;;) a.push({ a }) })() }}",
  "huge repeat": "{{ 'x'.repeat(5e8) }}",
  "huge padding": "{{ ''.padEnd(5e8) }}",
  "huge array": "{{ Array(4e9).join('x') }}",
  "huge array-like": "{{ Array.from({ length: 1e9 }) }}",
  "far index": "{{ (a => { a[4e9] = 1; return a.indexOf(2) })([]) }}",
  "doubling text": "{{ Array(60).fill(0).reduce(s => s + s, 'x') }}",
  "doubling array": "{{ Array(60).fill(0).reduce(a => a.concat(a), [1]) }}",
  "shared parts printed": `{{ ${doubled(60)} }}`,
  "shared parts coerced": `{{ ${doubled(60)} < 1 }}`,
  "shared parts flattened": `{{ ${doubled(60)}.flat(99) }}`,
  "shared parts as an argument": `{{ 'a'.slice(${doubled(60)}) }}`,
  "shared parts as data": `<obj syntax="yaml" data="{{ ${doubled(60)} }}"/>`,
  "data that holds itself": "{{ (a => { a.push(a); return a })([]) }}",
  "swelling replacement": "{{ 'a'.repeat(1e5).replaceAll('a', '$`') }}",
  "slow search": "{{ 'a'.repeat(1e7).lastIndexOf('a'.repeat(1e5) + 'b') }}",
  "backtracking pattern": "{{ /^(a+)+\\1$/.test('a'.repeat(60) + '!') }}",
  "backtracking pattern from text": "{{ 'a'.repeat(60).match('(a|a)*\\\\1b') }}",
  "slow formatting": "{{ Array(1e6).fill(1).map(n => n.toLocaleString('de', { style: 'percent' })) }}",
  "slow sort": "{{ Array.from({ length: 2e6 }, Math.random).sort() }}",
  "colliding keys": "{{ (s => { const o = {}; for (let i = 0; ; i++) o[s + i] = 1 })('a'.repeat(2e4)) }}",
  "nested loops": nestedLoops("x"),
  "nested loops that print nothing": nestedLoops('<p if="false"/>'),
  "repeated large text": `${BIG}<p whiteSpace="pre" for="i in Array(500).fill(0)">{{big}}</p>`,
  "large text filtered": `${BIG}<p for="i in Array(500).fill(0)">{{big}}</p>`,
  "large text indented": `${BIG}${"<list><item>".repeat(60)}<p whiteSpace="pre">{{big}}</p>${"</item></list>".repeat(60)}`,
  "large text escaped": `<obj for="i in [1, 2, 3]" syntax="xml" data="{{ ['<'.repeat(2e7)] }}"/>`,
  "large text as YAML": `<obj for="i in [1, 2, 3]" syntax="yaml" data="{{ ['a '.repeat(1e7)] }}"/>`,
  "many readers": '<document for="i in Array(3e5).fill(0)" buffer="x"/>',
  "line breaks": '<br newLineCount="1e9"/>',
  "padded table": "<table records=\"{{ [['x'.repeat(1e6)], ...Array(1e5).fill([1])] }}\"/>",
  "deep nesting": "<p>".repeat(5_000),
  "deep expression": `{{ ${"[".repeat(5_000)}${"]".repeat(5_000)} }}`,
  "open braces": `${"{{ /* ".repeat(100_000)}}}`,
  "swelling schema":
    "<output-schema>Array(60).fill(0).reduce(s => z.object({ a: s, b: s }), z.string())</output-schema>",
  "slow selector": `<webpage buffer="${"#lt;div>".repeat(150)}x" selector="${"div:has(".repeat(8)}p${")".repeat(8)}"/>`,
  "slow tokens":
    "<p for=\"i in Array(999).fill(0)\" tokenLimit=\"1e5\">{{ Array.from({ length: 3e3 }, Math.random).join('').replaceAll('0', 'é').repeat(9) }}</p>",
  "include bomb": '<include src="0.poml"/>',
};

export const RUNAWAY_FILES = Object.fromEntries(
  Array.from({ length: 12 }, (_, level) => [
    `${level}.poml`,
    level < 11 ? `<include src="${level + 1}.poml"/>`.repeat(10) : "ha",
  ]),
);
