/** What a worker's output says, or every way in which it breaks its contract. */
export type Reading<Value> = { ok: true; value: Value } | { ok: false; reasons: string[] };

const LISTED_REASONS = 12;

export function rejection(reasons: readonly string[]): Reading<never> {
  const distinct = [...new Set(reasons)];
  const more = distinct.length - LISTED_REASONS;
  return { ok: false, reasons: more > 0 ? [...distinct.slice(0, LISTED_REASONS), `And ${more} more.`] : distinct };
}

export function reading<Value>(reasons: readonly string[], value: Value): Reading<Value> {
  return reasons.length > 0 ? rejection(reasons) : { ok: true, value };
}
