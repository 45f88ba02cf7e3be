export interface Figure {
  name: string;
  value: number;
  /** `×` for a ratio. */
  unit: string;
  atMost?: number;
  atLeast?: number;
}

/** What a file in `suites/` exports as its default. */
export type Suite = () => Promise<Figure[]>;

export function isMissed({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return !(value <= atMost && value >= atLeast);
}

function shown(value: number, unit: string): string {
  const digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return `${value.toLocaleString("en-US", { maximumFractionDigits: digits })}${unit === "×" ? "" : " "}${unit}`.trim();
}

/** A Markdown table, so that a run can be pasted into the docs. */
export function figureTable(figures: readonly Figure[]): string {
  const rows = figures.map((figure) => {
    const { name, value, unit, atMost, atLeast } = figure;
    const bound = atMost ?? atLeast;
    const target = bound === undefined ? "" : `${atMost === undefined ? "≥" : "≤"} ${shown(bound, unit)} `;
    const verdict = bound === undefined ? "" : isMissed(figure) ? "**missed** " : "met ";
    return `| ${name} | ${shown(value, unit)} | ${target}| ${verdict}|`;
  });
  return ["| Measure | Result | Target | |", "| --- | --- | --- | --- |", ...rows].join("\n");
}
