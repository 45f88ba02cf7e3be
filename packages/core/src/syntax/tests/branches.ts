// The walk through `if`, `try` and `with`.
import { type Code, chainOf, lastName } from "../code.js";
import type { Language } from "../language-names.js";
import { claimsIn } from "./assertions.js";
import { conditionClaims } from "./claims.js";
import { fails, statementsOf, swallows } from "./control.js";
import type { Flow, Place, Walker } from "./place.js";
import { makeValue, truthOf } from "./values.js";

function weakest(flows: readonly Flow[]): Flow {
  return flows.every((flow) => flow === "always") ? "always" : "maybe";
}

export function visitIf(walker: Walker, code: Code, place: Place): Flow {
  const [test, then, ...others] = code.parts;
  if (!test) return "always";
  walker.visit(test, place);
  const condition = place.scope.resolve(test);
  const truth = (place.row || place.calls.length > 0) && !isWrittenOut(test) ? truthOf(condition) : undefined;
  if (truth !== undefined) {
    // Python and PHP list each `elif` beside the `else`.
    const [next, ...rest] = others;
    const taken = truth ? then : next?.kind === "if" ? { ...next, parts: [...next.parts, ...rest] } : next;
    const flow = walker.visit(taken, place);
    return flow !== "always" && statementsOf(taken).at(-1)?.kind !== "if" ? "never" : flow;
  }
  if (fails(then, !place.isNested || place.scope.isOf(place.test.code))) {
    walker.record(conditionClaims(condition, true), test, place);
    return weakest(others.map((branch) => walker.visit(branch, place)));
  }
  // A condition that is always true hides nothing, but is no honest reason for a skip either.
  const guarded = {
    ...place,
    guards: place.guards + 1,
    condition: truthOf(condition) === undefined ? condition : undefined,
  };
  return weakest([then, ...others].map((branch) => walker.visit(branch, guarded)));
}

function isWrittenOut({ kind, parts }: Code): boolean {
  return kind === "literal" || (kind === "operator" && parts.every(isWrittenOut));
}

export function visitTry(walker: Walker, code: Code, place: Place): Flow {
  const handlers = code.parts.filter(({ kind }) => kind === "catch");
  const body = code.parts.find(({ kind }) => kind === "block");
  const [handler] = handlers;
  // `try { act(); fail(); } catch (Problem e) {}` is how an error was expected before `assertThrows`.
  const expectsError = handler && fails(body, false);
  const isSwallowed = !expectsError && handlers.some(({ parts }) => swallows(parts[1]));
  const flows = code.parts
    .filter(({ kind }) => kind !== "catch")
    .map((part) => walker.visit(part, { ...place, guards: place.guards + Number(isSwallowed && part === body) }));
  const action = statementsOf(body).findLast((statement) => !fails(statement, false));
  for (const { node, parts } of handlers) {
    const types = (parts[0]?.node.descendants("type_identifier") ?? []).filter(
      ({ start }) => start < (parts[1]?.node.start ?? 0),
    );
    const expected = types.map((type) => makeValue("name", type, [], type.text));
    const caught = action && makeValue("other", node, [place.scope.action(action), ...expected], "caught");
    if (caught && action && expectsError) walker.record(conditionClaims(caught, false), action, place);
    // A skip in a handler depends on what was caught.
    walker.visit(parts[1], { ...place, caught, condition: caught ?? place.condition });
  }
  return weakest(flows);
}

export function visitWith(walker: Walker, { parts: [resources, body] }: Code, place: Place, language: Language): Flow {
  let guards = place.guards;
  for (const resource of resources?.parts ?? []) {
    const opened = (resource.kind === "assign" && resource.parts[1]) || resource;
    const claims = claimsIn(chainOf(opened), { language, scope: place.scope, action: body });
    if (claims.length === 0) walker.visit(resource, place);
    else walker.record(claims, opened, place);
    if (lastName(opened) === "suppress") guards++;
  }
  return walker.visit(body, { ...place, guards });
}
