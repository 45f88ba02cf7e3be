import { toText } from "@plumbline/core/poml";
import { describe, expect, test } from "vitest";
import { docx, pdf, xlsx } from "./office-files.js";
import { kindsOf, problemOf, renderBody, textOf } from "./support.js";

describe("CSV as spreadsheets save it", () => {
  const CLEAN = 'item,price,note\nCafé,"1,50",€ only\nTea,2,\n';
  const TABLE =
    "| item | price | note   |\n| ---- | ----- | ------ |\n| Café | 1,50  | € only |\n| Tea  | 2     |        |";
  const SEMICOLONS = "item;price;note\r\nCafé;1,50;€ only\r\nTea;2;\r\n";
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const read = (content) => renderBody('<table src="t.csv"/>', { files: { "t.csv": content } });

  test.each(
    Object.entries({
      clean: CLEAN,
      semicolons: SEMICOLONS,
      "byte-order mark": `\uFEFF${CLEAN}`,
      "UTF-16 with tabs": utf16(SEMICOLONS.replaceAll(";", "\t")),
      "UTF-16 big-endian": utf16(CLEAN).swap16(),
      "Windows-1252": Buffer.from(SEMICOLONS.replace("€", "\x80"), "latin1"),
      "carriage returns": CLEAN.replaceAll("\n", "\r"),
      "separator line": `sep=;\r\n${SEMICOLONS}`,
      "empty rows": `\n,,\n${CLEAN.replace("Tea", ",,\n\nTea")},,\n\n`,
      "empty columns": CLEAN.replace(/^(.+)$/gm, ",$1,,"),
      "all quoted": '"item";"price";"note"\n"Café";"1,50";"€ only"\n"Tea";"2";""',
      "short rows": CLEAN.replace("2,", "2"),
    }),
  )("%s", async (_name, content) => {
    const result = await read(content);
    expect([toText(result), result.diagnostics]).toEqual([TABLE, []]);
  });

  test.each([
    `Menu\n${CLEAN}`,
    `Menu,,\n,,\n${CLEAN}`,
    `Menu, spring\r\n${SEMICOLONS}`,
    `Menu\nPrinted,today\n\n${CLEAN}`,
  ])("a title is left out, and quoted in a warning (%#)", async (content) => {
    const result = await read(content);
    expect(toText(result)).toBe(TABLE);
    expect(result.diagnostics).toMatchObject([{ severity: "warning", message: expect.stringMatching(/title.*Menu/) }]);
  });

  test.each([
    ["note\na; b\nc\nd", "| note |\n| ---- |\n| a; b |\n| c    |\n| d    |"],
    [",a\nx,1", "|   | a |\n| - | - |\n| x | 1 |"],
    ["a,a\n1,2", "| a | a |\n| - | - |\n| 1 | 2 |"],
    ['a\tb\n"x" y\t2', '| a     | b |\n| ----- | - |\n| "x" y | 2 |'],
  ])("%j keeps its cells", async (content, text) => {
    const result = await read(content);
    expect([toText(result), result.diagnostics]).toEqual([text, []]);
  });

  test("cells beyond the header are kept, with a warning", async () => {
    const result = await read("a,b\n1,2\n3,4,5");
    expect([toText(result).split("\n").at(-1), kindsOf(result)]).toEqual([
      "| 3 | 4 | 5        |",
      ["warning table-layout"],
    ]);
  });
});

test("XLSX: shared, rich and inline text, gaps, dates and leading zeros", async () => {
  const sharedXml = "<si><t>part</t></si><si><r><t>du</t></r><r><t>e</t></r><rPh><t>x</t></rPh></si>";
  const rows = `<row r="2"><c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c><c r="E2" t="inlineStr"><is><t>a &amp; b</t></is></c></row>
    <row r="3"><c r="B3" s="3"><v>501</v></c><c s="1"><v>45292</v></c><c r="E3"><f>0.1+0.2</f><v>0.30000000000000004</v></c></row>
    <row r="4"><c r="B4" t="b"><v>1</v></c><c s="2"><v>45292.5</v></c><c r="E4" s="2"><v>0.25</v></c></row>`;
  expect(await textOf('<table src="s.xlsx" syntax="csv"/>', { files: { "s.xlsx": xlsx(rows, { sharedXml }) } })).toBe(
    "part,due,a & b\n00501,2024-01-01,0.3\ntrue,2024-01-01 12:00:00,06:00:00",
  );
});

const page = (...lines) => `BT /F 12 Tf 20 200 Td ${lines.map((line) => `(${line}) Tj 0 -20 Td`).join(" ")} ET`;
const paragraph = (text, style = "") => `<w:p><w:pPr>${style}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
const HTML = `<!doctype html><title>T</title><nav>Home</nav><main><div>
  <h2>Kites &amp; wind</h2>
  <p><strong>Note: </strong>see <a href="x">this</a><i class="icon"></i><img src="a.png" alt="!"></p>
  <pre>\na\n  b</pre><ol><li>one<ul><li>two</li></ul></li></ol><script>x</script>
  <table><caption>Sizes</caption><thead><tr><th colspan="2">a</th></tr></thead><tr><td>1<br>2</td><td>3</td></tr></table>
</div></main>`;
const files = {
  "a.pdf": pdf([page("One", "Uno"), page("Two"), page("Three")]),
  "scan.pdf": pdf([""]),
  "bomb.pdf": pdf([" ".repeat(6e6)]),
  "a.docx": docx(paragraph("Club", '<w:pStyle w:val="Heading1"/>') + paragraph("a &lt; b")),
  "bomb.docx": docx(paragraph("a".repeat(6e6))),
  "bomb.xlsx": xlsx(" ".repeat(6e6)),
  "two.xlsx": xlsx("<row><c><v>1</v></c></row>", { moreSheets: '<sheet name="More"/>' }),
  "old.doc": Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0),
  "old.xls": Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0),
  "torn.docx": "PK\x03\x04",
  "torn.pdf": "%PDF-",
  "text.xlsx": "a,b",
  "utf16.csv": Buffer.from("a,b", "utf16le"),
  "open.csv": 'a,b\n1,2\n3,"x',
  "empty.csv": "",
  "a.csv": "a\n1",
  "a.jsonl": '{"a": 1}\r\n\r\n{"a": 2}\r\n',
  "bad.jsonl": '{"a": 1}\n{',
  "web/p.html": HTML,
  "web/q.html": '<img src="i/a.gif">',
  "web/i/a.gif": "GIF89a",
  "näme with space.md": Buffer.from("\uFEFFa\r\n  b", "utf16le"),
  "proj/b.py": "pass",
  "proj/A.txt": "",
  "proj/.env.py": "",
  "proj/z/y/x.py": "",
  "proj/docs/d.md": "",
};

test.each([
  ['<document src="a.pdf"/>', "One\nUno\n\nTwo\n\nThree"],
  ['<document src="a.pdf" selectedPages="1:2"/><document src="a.pdf" selectedPages="2"/>', "Two\nThree"],
  ['<task><document src="a.docx"/></task>', "# Task\n\n## Club\n\na < b"],
  ['<let name="b" src="a.docx" type="buffer"/><document buffer="{{b}}" syntax="text"/>', "```\n# Club\n\na < b\n```"],
  ['<document src="näme with space.md"/><doc base64="aGk="/><doc>\n  x\n   y\n</doc>', "a\n  b\nhi\nx\n y"],
  ['<table src="a.jsonl" syntax="csv"/>', "a\n1\n2"],
  [
    '<webpage src="web/p.html"/>',
    "Home\n\n# Kites & wind\n\n**Note:** see this!\n\n```\na\n  b\n```\n\n1. one\n\n   - two\n\nSizes\n\n| a   |   |\n| --- | - |\n| 1 2 | 3 |",
  ],
  ['<webpage src="web/p.html" selector="nav, ul > li"/>', "Home\ntwo"],
  ['<webpage src="web/p.html" selector="title, h2" extractText="true"/>', "T\n\nKites & wind"],
  ['<webpage buffer=" #lt;b>a#lt;/b>  b#lt;style>c#lt;/style> " extractText="true"/>', "a  b"],
  ['<webpage src="web/q.html"/>', "[image/gif]"],
  [
    '<folder src="proj" maxDepth="2"/>',
    "- proj\n  - docs\n    - d.md\n  - z\n    - y\n  - .env.py\n  - A.txt\n  - b.py",
  ],
  [
    '<folder src="proj/" filter="/^[a-x]\\.PY$/i" syntax="text"/>',
    "```\nproj\n├── z\n│   └── y\n│       └── x.py\n└── b.py\n```",
  ],
])("%s", async (body, text) => {
  expect(await textOf(body, { files })).toBe(text);
});

test.each([
  ['<document src="bomb.docx"/>', "error zip-bomb", "unpacks to over"],
  ['<document src="bomb.pdf"/>', "error zip-bomb", "unpacks to over"],
  ['<table src="bomb.xlsx"/>', "error zip-bomb", "unpacks to over"],
  ['<document src="old.doc"/>', "error unsupported-format", ".docx"],
  ['<table src="old.xls"/>', "error unsupported-format", ".xlsx"],
  ['<table src="text.xlsx"/>', "error unsupported-format", "not an .xlsx"],
  ['<table src="a.docx" parser="excel"/>', "error unreadable-file", "no worksheet"],
  ['<document src="torn.docx"/>', "error unreadable-file", "DOCX"],
  ['<document src="torn.pdf"/>', "error unreadable-file", "PDF"],
  ['<document src="scan.pdf"/>', "warning no-text", "OCR"],
  ['<document src="a.pdf" selectedPages="3"/>', "error bad-attribute", "only 3"],
  ['<document src="a.csv" selectedPages="0"/>', "warning ignored-attribute", "Only a PDF"],
  ['<document src="a.csv">x</document>', "warning ignored-content", "left out"],
  ['<document buffer="{{ [1] }}"/>', "error bad-attribute", "<obj>"],
  ['<table src="empty.csv"/>', "warning no-text", "no rows"],
  ['<let name="b" src="a.pdf" type="buffer"/>{{b}}', "error failed", "<document buffer>"],
  ['<table src="two.xlsx"/>', "warning table-layout", '"Stock"'],
  ['<table src="utf16.csv"/>', "error not-text", "UTF-16"],
  ['<table src="open.csv"/>', "error bad-csv", "Line 3"],
  ['<table src="bad.jsonl"/>', "error bad-json", "Line 2"],
  ['<table src="a.csv" columns="[]"/>', "warning ignored-attribute", "selectedColumns"],
  ['<table src="a.pdf"/>', "error bad-attribute", "parser="],
  ['<webpage src="web/p.html" selector="video"/>', "warning no-match", '"video"'],
  ['<webpage src="web/p.html" selector="a:nope"/>', "error bad-attribute", "CSS"],
  ['<webpage url="web/p.html"/>', "error bad-attribute", "Use src"],
  ['<folder src="a.csv"/>', "error file-not-found", "no folder"],
  ['<folder src="proj" filter="*.py"/>', "error bad-attribute", "regular expression"],
])("%s is explained", async (body, kind, words) => {
  const { severity, code, message } = await problemOf(body, { files });
  expect([`${severity} ${code}`, message]).toEqual([kind, expect.stringContaining(words)]);
});
