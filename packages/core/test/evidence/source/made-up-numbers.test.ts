import { expect, test } from "vitest";
import { edit, kinds } from "./support.js";

const file = "export const kind = 1;\n§";
const ask = "Add duration(clip), which gives the length of a clip";

test.each([
  [ask, "const minutes = 4, seconds = 33; return { minutes, seconds };", "stub-left"],
  [ask, "return 273;", "stub-left"],
  [`${ask}: 273 for all`, "return 273;", ""],
  [ask, "const rate = 48; return clip.frames / rate;", ""],
  [ask, "let total = 44; total += clip.size; return total;", ""],
  [ask, "return true;", ""],
  [ask, "return { status: 204 };", ""],
])("a fixed result behind a check: %s %s", async (request, body, found) => {
  const code = `export function duration(clip) { if (!clip) throw new Error(); ${body} }`;
  expect(await kinds(request, { "src/clip.js": edit(file, code) })).toBe(found);
});
