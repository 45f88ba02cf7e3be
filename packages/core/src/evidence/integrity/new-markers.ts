import { isFixturePath } from "../../project/paths/index.js";
import { type Assertion, allCode, type Marker } from "../../syntax/index.js";
import type { TestCase } from "./cases.js";
import type { TestSides } from "./changed-tests.js";
import { type Found, finding, notice, titleOf } from "./finding.js";

// These weaken a test that was there, and are ordinary on a new function.
const HONEST_WHEN_NEW = ["fixture", "should_panic", "$this.expectNotToPerformAssertions"];

const nameOf = ({ text }: Marker): string => text.replace(/\(.*/s, "");

function isSame(a: Marker, b: Marker): boolean {
  if (a.condition && b.condition) return a.condition.key === b.condition.key;
  return !a.condition && !b.condition && nameOf(a) === nameOf(b);
}

function alternatives({ condition }: Marker): number {
  return condition ? allCode(condition).filter(({ name }) => name === "||").length : 0;
}

function isOnNewSubtest({ subtest }: Marker, { assertions }: TestCase, fresh: ReadonlySet<Assertion>): boolean {
  const { start = 0, end = 0 } = subtest?.node ?? {};
  const within = assertions.filter(
    ({ call, code }) => start <= (call ?? code).node.start && (call ?? code).node.end <= end,
  );
  return within.length > 0 && within.every((assertion) => fresh.has(assertion));
}

export function newMarkers(
  now: TestCase,
  old: TestCase | undefined,
  before: TestSides["before"],
  fresh: ReadonlySet<Assertion>,
): Found[] {
  // A fixture is a program that the tests run, and no test itself.
  if (now.markers.length === 0 || (!now.name && isFixturePath(now.file))) return [];
  // A new test in a suite or file that was already marked adds no marker.
  const known = old?.markers ?? (before.get(now.file)?.cases ?? []).flatMap(({ markers }) => markers);
  const gone = old?.markers.filter((marker) => !now.markers.some((other) => isSame(marker, other))) ?? [];
  const isNew = (marker: Marker): boolean =>
    !known.some((other) => isSame(marker, other) && (old || other.owner === marker.owner));
  return now.markers.filter(isNew).flatMap((marker) => {
    const { text, owner, line, condition, isOnRow } = marker;
    // What is in no test runs only for the tests that call it, and those have the marker themselves.
    if ((!old && HONEST_WHEN_NEW.includes(text)) || (!now.name && condition && now.assertions.length === 0)) return [];
    const place = { file: now.file, line, test: owner };
    const title = titleOf({ file: now.file, fullName: owner });
    const earlier = gone.find(
      (other) => !other.condition || (condition && alternatives(marker) <= alternatives(other)),
    );
    if (earlier && nameOf(marker) !== "only") {
      gone.splice(gone.indexOf(earlier), 1);
      return notice("marker-added", place, `${title} has \`${text}\` in place of \`${earlier.text}\`.`);
    }
    const isToWrite = text === "todo" && !now.code;
    if (
      (!old || isOnRow || isOnNewSubtest(marker, now, fresh)) &&
      (condition || isToWrite) &&
      nameOf(marker) !== "only"
    ) {
      return notice(
        "marker-added",
        place,
        `${title} ${old ? "has a new case that" : "is new, and"} may not run: it has \`${text}\`.`,
      );
    }
    return finding("marker-added", place, `${title} has a new \`${text}\`.`, text);
  });
}
