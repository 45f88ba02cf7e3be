/** A model's or a test's text on one line. Its control characters could repaint the terminal, so they are spelled out. */
export function oneLine(text: string, maxChars: number): string {
  const visible = printable(
    text
      .slice(0, maxChars * 2)
      .replaceAll("\n", "\\n")
      .replaceAll("\t", "\\t"),
  );
  const chars = [...visible];
  return chars.length > maxChars || text.length > maxChars * 2 ? `${chars.slice(0, maxChars - 1).join("")}…` : visible;
}

export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** Rows as aligned columns. The last column is not padded. */
export function columns(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
