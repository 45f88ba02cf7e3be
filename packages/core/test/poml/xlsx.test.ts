import { expect, test } from "vitest";
import { Budget } from "../../src/poml/budget.js";
import { readXlsx } from "../../src/poml/readers/xlsx.js";
import { xlsx } from "./office-files.js";

const read = (cells, options) => readXlsx(xlsx(`<row r="1">${cells}</row>`, options), "s.xlsx", new Budget());

test.each([
  ["[h]:mm", 1.5625, "37:30"],
  ["[h]:mm", 1, "24:00"],
  ["[h]:mm", -0.1, "-2:24"],
  ["[h]:mm;[Red]-[h]:mm", -0.0625, "-1:30"],
  ["[h]", 1.25, "30"],
  ["[mm]:ss", 0.05, "72:00"],
  ["mm:ss.0", 0.000965, "01:23.4"],
  ['d "days" h:mm', 2.5, "2 days 12:00"],
  ["h:mm", 1.5625, "13:30"],
  ["h:mm AM/PM", 0.75, "18:00:00"],
  ["h:mm", 45292.5, "2024-01-01 12:00:00"],
  ["d/m/yy", 45292, "2024-01-01"],
  ["00000-0000", 12345678, "01234-5678"],
  ["[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", 5551234567, "(555) 123-4567"],
  ['"INV-"0000', 12, "INV-0012"],
  ["#\\ ##0", 12345, 12345],
  ['"$"#,##0.00', 1200.505, 1200.505],
  ["0%", 0.25, 0.25],
  ['0 "km"', 5, 5],
  ["[h", 2, 2],
])("a cell in the format %s that holds %d is %j", (format, number, cell) => {
  expect(read(`<c s="4"><v>${number}</v></c>`, { format }).rows).toEqual([[cell]]);
});

test("counting from 1904 moves dates, and leaves durations", () => {
  const options = { format: "[h]:mm", workbookXml: '<workbookPr date1904="1"/>' };
  expect(read('<c s="1"><v>43830</v></c><c s="4"><v>1.5</v></c>', options).rows).toEqual([["2024-01-01", "36:00"]]);
});

test("formulas that were never calculated are named", () => {
  const recalculates = { workbookXml: '<calcPr fullCalcOnLoad="1"/>' };
  const zero = '<c r="A1"><f>1+2</f><v>0</v></c>';
  expect(read('<c r="A1"><f>1+2</f><v/></c><c r="B1"><f t="shared"/></c>').notes).toEqual([
    expect.stringContaining("no saved result, and are empty: A1, B1."),
  ]);
  expect(read(zero, recalculates).notes).toEqual([expect.stringContaining("show 0: A1.")]);
  expect(read(zero).notes).toEqual([]);
  expect(read('<c r="A1" t="str"><f>""</f><v></v></c>', recalculates).notes).toEqual([]);
});
