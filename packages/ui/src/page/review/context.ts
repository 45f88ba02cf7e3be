import { createContext, useCallback, useEffect, useReducer, useState } from "react";
import type { WorkAddress } from "../../server/review/find.js";
import type { ShownFinding } from "../../server/review/findings.js";

/** Long enough that a click which was meant for the old content does not land on the new. */
const NEW_FOR_MS = 1_200;

interface ReviewScope {
  address: WorkAddress;
  /** The findings are from before the latest change. */
  isJudging: boolean;
  /** The seals that came onto the screen a moment ago. */
  justChanged: ReadonlySet<string>;
  /** Keeps them so while a diff still shows what was there before. Gives the function that ends the hold. */
  hold(): () => void;
}

export const ReviewContext = createContext<ReviewScope>({
  address: {},
  isJudging: false,
  justChanged: new Set(),
  hold: () => () => {},
});

export function useJustChanged(findings: readonly ShownFinding[]): Pick<ReviewScope, "justChanged" | "hold"> {
  const [holds, setHolds] = useState(0);
  const hold = useCallback(() => {
    setHolds((count) => count + 1);
    return () => setHolds((count) => count - 1);
  }, []);
  const [settled] = useState(() => new Set(findings.map(({ seal }) => seal)));
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const seals = findings.flatMap(({ seal }) => (settled.has(seal) ? [] : seal));
  const key = seals.join();
  useEffect(() => {
    if (!key || holds > 0) return undefined;
    const timer = setTimeout(() => {
      for (const seal of key.split(",")) settled.add(seal);
      rerender();
    }, NEW_FOR_MS);
    return () => clearTimeout(timer);
  }, [key, settled, holds]);
  return { justChanged: new Set(seals), hold };
}
