import { readFileSync } from "node:fs";
import { readChecklist } from "@plumbline/core/templates";
import { sharedPath } from "@plumbline/server-kit/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const brief = (text) => readChecklist(text).map(({ title, done }) => [title, done]);

describe("readChecklist", () => {
  it("reads every kind of box", () => {
    const text = "- [ ] a\n* [x] b\n+ [X] c\n- [] d\n[x] e\n1. [ ] f\n-[ x] g\n- [~] h\n- [✓] i";
    expect(brief(text)).toEqual([..."abcdefghi"].map((title) => [title, "bcegi".includes(title)]));
  });

  it.each([
    "- [?] a",
    "- [!] a",
    "- [\u00a0] a",
    "-\u00a0[ ]\u00a0a",
    "> - [ ] a",
    "> > 1. [ ] a",
    "- [o] a",
    "- [WIP] a",
    "- `[ ]` a",
    "- **[ ] a**",
    "- \\[ \\] a",
    "### [ ] a",
  ])("takes %j for an open task", (line) => expect(brief(line)).toEqual([["a", false]]));

  it("nests in quotations and under headings with boxes, but takes no footnote or quoted example", () => {
    const text =
      "## `[x]` a\nwhy\n> - [x] b\n>   - [ ] c\n> ```\n> - [ ] code\n> ```\n## Sources\n- [1] Book\n- `[P]` means parallel\n- [ ] d";
    expect(readChecklist(text).map(({ title, done, parent }) => [title, done, parent])).toEqual([
      ["a", true, undefined],
      ["b", true, 0],
      ["c", false, 1],
      ["d", false, undefined],
    ]);
  });

  it("leaves out links, examples, comments and front matter", () => {
    const text =
      "---\ntodo:\n- [ ] meta\n---\n- [x](https://example.com) link\n[x]: https://example.com\n```\n- [ ] code\n```\n<!--\n- [ ] old\n-->\n- [ ]\n- [ ] real";
    expect(brief(text)).toEqual([["real", false]]);
  });

  it("reads through a terminal's colour codes, and still finds the mark", () => {
    const text = "\u001b[1m- [ ] a\u001b[0m\n- [\u001b[32mx\u001b[0m] b";
    expect(brief(text)).toEqual([
      ["a", false],
      ["b", true],
    ]);
    expect(readChecklist(text).map(({ span }) => text.slice(span.markStart, span.markEnd))).toEqual([" ", "x"]);
  });

  it("takes a leading rule for a rule, not for front matter", () => {
    expect(brief("---\n- [ ] a\n---\n- [ ] b")).toHaveLength(2);
  });

  it("gives nesting, detail and the section", () => {
    const text = "## Now\n- [ ] a\n  why\n\t- [x] b\n\t\t- note\n  more\n\nprose\n  - [ ] c\n## Later\n  - [ ] d";
    expect(readChecklist(text)).toMatchObject([
      { title: "a", depth: 0, parent: undefined, detail: "why\nmore", section: "Now", line: 2 },
      { title: "b", depth: 1, parent: 0, detail: "- note" },
      { title: "c", depth: 0, detail: "" },
      { title: "d", depth: 0, section: "Later" },
    ]);
  });

  it("gives offsets that hold with any line ends and a BOM", () => {
    const item = fc.record({ done: fc.boolean(), title: fc.stringMatching(/^[a-zé😀][a-z #*]{0,9}[a-z]$/u) });
    const lists = fc.property(fc.array(item), fc.constantFrom("\n", "\r\n", "\r"), fc.boolean(), (items, end, bom) => {
      const text = (bom ? "\uFEFF" : "") + items.map((it) => `- [${it.done ? "x" : " "}] ${it.title}  `).join(end);
      const read = readChecklist(text).map(({ span }) => ({
        done: text.slice(span.markStart, span.markEnd) === "x",
        title: text.slice(span.markEnd + 2, span.titleEnd),
      }));
      expect(read).toEqual(items);
    });
    fc.assert(lists, { seed: 4 });
  });

  const tasks = sharedPath("real-files/tasks");
  it.skipIf(!tasks).each([
    ["foundational-rag", 21, 4],
    ["agentic-rag", 186, 0],
    ["namida-sync", 0, 2],
  ])("reads the real %s, also with CRLF", (name, done, open) => {
    const text = readFileSync(`${tasks}/${name}.TASK.md`, "utf8");
    const items = brief(text);
    expect([items.filter((item) => item[1]).length, items.filter((item) => !item[1]).length]).toEqual([done, open]);
    expect(brief(text.replaceAll("\n", "\r\n"))).toEqual(items);
  });
});
