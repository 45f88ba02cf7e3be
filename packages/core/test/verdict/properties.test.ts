import fc from "fast-check";
import { expect, test } from "vitest";
import { approvalOf, approvalsThatCount } from "../../src/verdict/approvals.js";
import { joinWork } from "../../src/verdict/choose.js";

const pieces = fc
  .array(fc.record({ kind: fc.constantFrom("spec", "workflow", "task"), strict: fc.boolean() }), { minLength: 1 })
  .map((all) => all.map((piece, at) => ({ ...piece, id: `${at}`, startedAt: `${at}`.padStart(3, "0") })));

test("pieces that are joined have one lead, and are all as strict as the strictest", () => {
  const agree = fc.property(pieces, (open) => {
    for (const piece of open) {
      const work = joinWork(piece, open);
      const parts = open.filter(({ id }) => id === work.id || work.joined.some((each) => each.id === id));
      expect(parts).toContain(piece);
      expect(work.strict).toBe(parts.some(({ strict }) => strict));
      for (const part of parts) expect(joinWork(part, open)).toMatchObject({ id: work.id, strict: work.strict });
    }
  });
  fc.assert(agree, { seed: 13 });
});

test("no order of approvals lets a relayed one count for strict work, or hide a first-hand one", () => {
  const id = fc.constantFrom("a", "b");
  const approvals = fc.array(fc.record({ id, channel: fc.constantFrom("relayed", "terminal", "elicited") }));
  const holds = fc.property(approvals, id, (given, asked) => {
    const isFirstHand = given.some(({ id, channel }) => id === asked && channel !== "relayed");
    expect(approvalOf(approvalsThatCount(given, true), [asked]) !== undefined).toBe(isFirstHand);
    const lenient = approvalOf(approvalsThatCount(given, false), [asked]);
    expect(lenient !== undefined && lenient.channel !== "relayed").toBe(isFirstHand);
  });
  fc.assert(holds, { seed: 13 });
});
