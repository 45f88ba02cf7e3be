import type { Sandbox } from "./scope.js";

const classes = new WeakMap<Sandbox, typeof RegExp>();

/**
 * A regular expression whose every step is charged. The string methods call `exec` when it is overridden, so they keep
 * their exact meaning while the native matcher, which cannot be stopped, never runs a template's pattern.
 */
export function boundedRegExp(source: string, flags: string, sandbox: Sandbox): RegExp {
  const { boundedRegExpClass } = sandbox.loads.now("regular expressions", () => import("./regexp-class.js"));
  const Bounded = classes.get(sandbox) ?? boundedRegExpClass(sandbox.budget);
  classes.set(sandbox, Bounded);
  sandbox.budget.spend(8 + source.length);
  return new Bounded(source, flags);
}
