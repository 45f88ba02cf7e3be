import { useEffect, useState } from "react";
import { refresh } from "./server.js";

/** Reads again after each change, but never twice at once: a slow answer would be overtaken for ever. */
function refresher(isWanted: (name: string) => boolean): () => Promise<void> {
  let [isReading, isOutdated] = [false, false];
  return async () => {
    isOutdated = true;
    if (isReading) return;
    isReading = true;
    while (isOutdated) {
      isOutdated = false;
      await refresh(isWanted).catch(() => undefined);
    }
    isReading = false;
  };
}

/** Keeps the page current, and says whether it has lost the server. */
export function useIsLost(): boolean {
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    // The inbox waits for every verdict, and must not hold the rest up.
    const refreshers = [refresher((name) => name !== "inbox"), refresher((name) => name === "inbox")];
    let source: EventSource | undefined;
    // A browser has six connections for all of a site's tabs, so one that is hidden gives its own up.
    function follow(): void {
      source?.close();
      if (document.hidden) return;
      source = new EventSource("changes");
      source.onopen = () => setLost(false);
      source.onerror = () => setLost(true);
      source.onmessage = () => Promise.all(refreshers.map((readAgain) => readAgain()));
    }
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      source?.close();
    };
  }, []);
  return isLost;
}
