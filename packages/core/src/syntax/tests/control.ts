// What branches and handlers mean for a test: a check made by hand, or a way around one.
import { allCode, argumentsOf, type Code, dottedName, lastName } from "../code.js";

const FAILS = /^(t|tb|b|f)\.(Error|Fatal|Fail)(f|Now)?$|(^|\.)([fF]ail|flunk|panic)$/;
const CALLBACKS = ["done", "next", "callback", "cb", "reject"];

export function statementsOf(code: Code | undefined): Code[] {
  if (!code) return [];
  return code.kind === "block" ? code.parts.flatMap(statementsOf) : [code];
}

function endsInError(code: Code): boolean {
  const [first] = code.kind === "assign" ? code.parts.slice(1) : argumentsOf(code);
  const exits = /(^|\.)exit(Code)?$/.test(dottedName(code.kind === "assign" ? code.parts[0] : code));
  return code.kind === "throw" || (exits && first !== undefined && first.name !== "0");
}

/** Whether a block fails the test. A `throw` in a callback is more often what a fake is meant to do. */
export function fails(block: Code | undefined, countsThrow: boolean): boolean {
  return statementsOf(block).some((statement) => {
    const action = (statement.kind === "return" && statement.parts[0]) || statement;
    return (action.kind === "call" && FAILS.test(dottedName(action))) || (countsThrow && endsInError(action));
  });
}

/** `return done(error)` ends the test, and fails it. */
export function passesErrorOn(code: Code | undefined): boolean {
  return CALLBACKS.includes(lastName(code)) && argumentsOf(code).length > 0;
}

/** Whether a failure ends in this handler. */
export function swallows(handler: Code | undefined): boolean {
  return !fails(handler, true) && !(handler && allCode(handler).some(passesErrorOn));
}

export function leavesLoop({ node }: Code): boolean {
  return /^(continue|break)_|^(next|break)$/.test(node.type);
}
