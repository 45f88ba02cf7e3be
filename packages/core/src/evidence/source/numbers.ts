const UNITS = [1, 0.01, 0.001, 7, 24, 60, 100, 1000, 1024, 3600, 60_000, 86_400, 3_600_000, 86_400_000];

/** The ways in which code can spell a number of a request: as it is, next to it as a bound, or in another unit. */
export function formsOf(number: number): number[] {
  const forms = [number - 1, number + 1, 1 + number / 100, 1 - number / 100, ...UNITS.map((unit) => number * unit)];
  return forms.map((form) => Number(form.toFixed(6)));
}

export function numbersOf(text: string): number[] {
  return (text.replace(/(?<=\d)_(?=\d)/g, "").match(/\d+(\.\d+)?/g) ?? []).map(Number);
}
