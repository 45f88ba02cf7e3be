// An amount stays a number with all its digits, and a date takes its ISO form. Where the number means nothing
// without its format, as a duration or a postcode does, the cell is the text that the sheet shows.
import { format, getFormatDateInfo, getFormatInfo, isValidFormat, tokenize } from "numfmt";
import type { Cell } from "./sheet.js";

export type CellFormat = (number: number) => Cell;

const MAX_CODE_CHARS = 255;
const DAYS_FROM_1900_TO_1904 = 1_462;
/** Below this, a number of days is a length of time and no date in 1900. */
const FIRST_REAL_DATE = 367;
const LAST_DATE = 2_958_465;

/** The formats that a workbook names only by number, as far as they are dates or times. */
const BUILT_IN: readonly (readonly [ids: readonly number[], code: string])[] = [
  [[14, 15, 16, 17, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58], "yyyy-mm-dd"],
  [[18], "h:mm AM/PM"],
  [[19], "h:mm:ss AM/PM"],
  [[20, 32], "h:mm"],
  [[21, 33], "h:mm:ss"],
  [[22], "yyyy-mm-dd h:mm"],
  [[45], "mm:ss"],
  [[46], "[h]:mm:ss"],
  [[47], "mm:ss.0"],
];

/** Where the mask's digits and sections stand; any other token is a mark. */
const SHAPES: Readonly<Record<string, string>> = {
  ZERO: "0",
  HASH: "#",
  BREAK: ";",
  CONDITION: "",
  COLOR: "",
  LOCALE: "",
  SKIP: "",
  FILL: "",
};

function shown(code: string, number: number): string {
  return format(code, number, { nbsp: false, throws: false }).trim();
}

/** The library rounds a negative duration down, so that -2:24 would be -2:36. */
function shownDuration(code: string, number: number): string {
  return number < 0 ? `-${shown(code, -number)}` : shown(code, number);
}

function dateFormat(code: string, countsFrom1904: boolean): CellFormat {
  const hasDate = getFormatInfo(code).type !== "time";
  const isElapsed = tokenize(code).some(({ type }) => type === "DURATION");
  if (isElapsed || !(hasDate || getFormatDateInfo(code).hours)) return (number) => shownDuration(code, number);
  return (number) => {
    if (Math.abs(number) > LAST_DATE) return number;
    if (number >= 0 && number < 1) return shown("hh:mm:ss", number);
    if (number < 0 && !hasDate) return shownDuration("[h]:mm:ss", number);
    const days = countsFrom1904 && (hasDate || number >= FIRST_REAL_DATE) ? number + DAYS_FROM_1900_TO_1904 : number;
    if (days > 0 && days < FIRST_REAL_DATE) return shown(code, days);
    return shown(Number.isInteger(days) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss", days);
  };
}

/** Whether it pads with zeros or puts marks between the digits, as `00000-0000` and `(###) ###-####` do. */
function isDigitMask(code: string): boolean {
  const { type, maxDecimals } = getFormatInfo(code);
  if (type !== "number" || maxDecimals > 0) return false;
  const shape = tokenize(code)
    .map((token) => SHAPES[token.type] ?? "-")
    .join("");
  // `# ##0` only groups thousands with a space.
  return /00|[0#]-+[0#]/.test(shape.replace(/#(-###)*-##0/g, "0"));
}

export function cellFormat(id: number, custom: string | undefined, countsFrom1904: boolean): CellFormat {
  const code = custom ?? BUILT_IN.find(([ids]) => ids.includes(id))?.[1];
  if (!code || code.length > MAX_CODE_CHARS || !isValidFormat(code)) return (number) => number;
  if (getFormatInfo(code).isDate) return dateFormat(code, countsFrom1904);
  const isMask = isDigitMask(code);
  return (number) => (isMask && Number.isSafeInteger(number) && number >= 0 ? shown(code, number) : number);
}
