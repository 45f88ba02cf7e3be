import { compileMatcher, type Matcher } from "../../kernel/regexp-matcher.js";
import type { Budget } from "../budget.js";

const COMPILE_STEPS_PER_CHAR = 100;

export function boundedRegExpClass(budget: Budget): typeof RegExp {
  const matchers = new Map<string, Matcher>();

  return class extends RegExp {
    #matcher: Matcher | undefined;

    override exec(text: string): RegExpExecArray | null {
      this.#matcher ??= this.#compile();
      const { sticky } = this;
      const advances = sticky || this.global;
      const spans = this.#matcher.find(text, advances ? this.lastIndex : 0, sticky);
      if (advances) this.lastIndex = spans?.[1] ?? 0;
      if (!spans) return null;

      budget.spend(8 + spans.length);
      const found: (string | undefined)[] = [];
      for (let at = 0; at < spans.length; at += 2) {
        found.push(spans[at] === -1 ? undefined : text.slice(spans[at], spans[at + 1]));
      }
      const { names } = this.#matcher;
      const groups = names.length > 0 ? Object.fromEntries(names.map(([name, at]) => [name, found[at]])) : undefined;
      return Object.assign(found, { index: spans[0], input: text, groups }) as RegExpExecArray;
    }

    #compile(): Matcher {
      const flags = this.flags.replace(/[dgy]/g, "");
      const key = `${flags}/${this.source}`;
      const known = matchers.get(key);
      if (known) return known;
      budget.spend(key.length * COMPILE_STEPS_PER_CHAR);
      const matcher = compileMatcher(this.source, flags, budget);
      matchers.set(key, matcher);
      return matcher;
    }
  } as unknown as typeof RegExp;
}
