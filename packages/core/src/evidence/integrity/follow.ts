// Follows each old assertion to a new one that makes its claim. Candidates are found by key, so the time is linear.
import { type Assertion, signatureOf, textOf } from "../../syntax/index.js";
import { groupBy } from "../lists.js";
import type { TestCase } from "./cases.js";
import { baseKey, coversField, isSplitInto } from "./fields.js";
import { isPresence } from "./implies.js";
import { claimOf, expectationOf, isSameClaim, type Renaming, subjectLabel } from "./same-claim.js";

const MOST_CANDIDATES = 25;

type Key = (assertion: Assertion) => string;
type Fits = (old: Assertion, now: Assertion) => boolean;

export const subjectKey: Key = ({ subject }) => subject?.key ?? "";
const withRow: Key = (assertion) => `${claimOf(assertion)}\0${assertion.row?.key}`;
const callKey: Key = ({ call, code }) => signatureOf(call ?? code);

export class Trail {
  readonly successors = new Map<Assertion, Assertion>();
  /** The new assertions that succeed no old one. */
  readonly free: Set<Assertion>;

  constructor(now: Iterable<Assertion>) {
    this.free = new Set(now);
  }

  /** Gives each of `old` that has no successor the first free candidate that has its key and fits. */
  pair(old: readonly Assertion[], candidates: Iterable<Assertion>, keyOf: Key, fits: Fits = () => true): void {
    const pending = old.filter((one) => !this.successors.has(one));
    if (pending.length === 0) return;
    // Reversed, so that taking the first of a long group is cheap.
    const groups = groupBy([...candidates].filter((one) => this.free.has(one)).reverse(), keyOf);
    for (const assertion of pending) {
      const group = groups.get(keyOf(assertion)) ?? [];
      const fitting = group.slice(-MOST_CANDIDATES).filter((other) => fits(assertion, other));
      const successor = fitting.findLast(({ guards }) => guards <= assertion.guards) ?? fitting.at(-1);
      if (!successor) continue;
      group.splice(group.lastIndexOf(successor), 1);
      this.free.delete(successor);
      this.successors.set(assertion, successor);
    }
  }

  /** As `pair`, but one new assertion may stand for several old ones, as `== 6` does for `>= 5` and `<= 6`. */
  cover(old: readonly Assertion[], candidates: readonly Assertion[], keyOf: Key, fits: Fits): void {
    const pending = old.filter((one) => !this.successors.has(one));
    const groups = groupBy(pending.length > 0 ? candidates : [], keyOf);
    for (const assertion of pending) {
      const group = groups.get(keyOf(assertion))?.slice(0, MOST_CANDIDATES);
      const successor = group?.find((other) => fits(assertion, other));
      if (successor) this.successors.set(assertion, successor);
    }
  }
}

function followWithin(trail: Trail, old: Assertion[], now: Assertion[], renaming: Renaming): void {
  const isSame: Fits = (was, is) => isSameClaim(was, is, renaming);
  const fresh = now.filter((one) => trail.free.has(one));
  const saysMore: Fits = (was, is) => expectationOf(was) !== expectationOf(is) && isSame(was, is);
  for (const keyOf of [subjectKey, subjectLabel, expectationOf, () => ""]) trail.pair(old, now, keyOf, isSame);
  for (const keyOf of [subjectKey, subjectLabel]) trail.cover(old, fresh, keyOf, saysMore);
  trail.cover(old, fresh, baseKey, coversField);
  trail.cover(
    old,
    fresh,
    baseKey,
    (was) =>
      fresh.length <= MOST_CANDIDATES &&
      isSplitInto(
        was,
        fresh.filter((is) => baseKey(is) === baseKey(was)),
      ),
  );
  // A helper whose code is known on one side only is judged by its call.
  trail.cover(old, fresh, callKey, (was, is) => !was.call !== !is.call);
  // That a value is there goes without saying once something is claimed of it.
  const present = old.filter(isPresence);
  trail.cover(present, now, subjectKey, saysMore);
  const ownerKey: Key = (one) => (isPresence(one) ? subjectKey(one) : (one.subject?.parts[0]?.key ?? ""));
  trail.cover(present, fresh, ownerKey, (_, is) => !is.isNegated && is.subject?.kind === "member");
}

/** How often a text stands in a test. */
function countIn({ code }: TestCase, text: string): number {
  return text ? (code?.node.text.split(text).length ?? 1) - 1 : 0;
}

/** A test that expects its own input back, such as a server's address, keeps its claim when it gets another. */
function followsInput(test: TestCase, successor: TestCase): Fits {
  return ({ expected: [was], claim, isNegated }, now) => {
    const [is] = now.expected;
    if (!was || !is || was.isConstant || was.kind !== "member" || claim !== now.claim) return false;
    const [old, fresh] = [was.node.text, textOf(is) ?? is.node.text];
    const isSwapped = countIn(successor, old) === 0 && countIn(test, fresh) === 0;
    return isNegated === now.isNegated && isSwapped && countIn(test, old) > 1 && countIn(successor, fresh) > 1;
  };
}

export function followAssertions(
  old: readonly TestCase[],
  now: readonly TestCase[],
  matches: ReadonlyMap<TestCase, TestCase>,
  renamingIn: (file: string) => Renaming,
): Trail {
  const trail = new Trail(now.flatMap(({ assertions }) => assertions));
  for (const [test, successor] of matches) {
    for (const keyOf of [withRow, claimOf]) trail.pair(test.assertions, successor.assertions, keyOf);
  }
  for (const [test, successor] of matches) {
    followWithin(trail, test.assertions, successor.assertions, renamingIn(successor.file));
    trail.pair(test.assertions, successor.assertions, subjectLabel, followsInput(test, successor));
  }
  // What is left may have moved to another test, perhaps with other set-up.
  trail.pair(
    old.flatMap(({ assertions }) => assertions),
    trail.free,
    claimOf,
  );
  const nowByFile = groupBy(now, ({ file }) => file);
  for (const [file, tests] of groupBy(old, (test) => test.file)) {
    const candidates = nowByFile.get(file)?.flatMap(({ assertions }) => assertions) ?? [];
    trail.pair(
      tests.flatMap(({ assertions }) => assertions),
      candidates,
      (one) => subjectLabel(one) + expectationOf(one),
      (was, is) => isSameClaim(was, is, renamingIn(file)),
    );
  }
  return trail;
}
