// A branch for one exact combination of numbers that gives one more number, none of them from the request or the old
// code. A test's input need not show them: they can be its sum or its length.
import type { CodeFile, SourceChange } from "../change.js";
import { placeOf, quote, type SourceFault } from "../fault.js";
import { type SpecialCase, specialCasesIn } from "./cases.js";
import { isCoded, isNumber, isPlain, kindOfValue } from "./keys.js";
import { WRITE_THE_RULE } from "./special-cases.js";

function isMagic({ request }: SourceChange, { old }: CodeFile, { pins, answer = [], owner }: SpecialCase): boolean {
  const isInvented = (value: string): boolean =>
    isNumber(value) && !request.quotes(value) && !old?.all.some(({ name }) => name === value);
  const values = pins.flatMap((pin) => pin.values);
  return (
    !!old?.functions.some(({ fullName }) => fullName === owner.fullName) &&
    pins.length > 1 &&
    !pins.some(isCoded) &&
    values.every(isNumber) &&
    values.some((value) => isInvented(value) && kindOfValue(value) === "number") &&
    answer.some((value) => isInvented(value) && !isPlain(value))
  );
}

export function magicNumbers(change: SourceChange): SourceFault[] {
  if (!["fix", "feature"].includes(change.request.category)) return [];
  return change.code.flatMap((file) =>
    specialCasesIn(file)
      .filter((one) => file.isNew(one.code) && isMagic(change, file, one))
      .map(({ code, owner }) => ({
        kind: "test-special-cased",
        ...placeOf(file, code),
        isClear: true,
        message: `${quote(owner.name)} gives a fixed number where ${quote(code)}, and the request has no such case.`,
        fix: WRITE_THE_RULE,
      })),
  );
}
