// Every view is named by the URL's fragment, as in `#/plan?task=1a2b3c4d`.
import { useMemo, useSyncExternalStore } from "react";

export type Params = Readonly<Record<string, string | undefined>>;

export interface Route {
  screen: string;
  params: Params;
  /** This view with some parameters changed. */
  linkWith(changes: Params): string;
}

export function linkTo(screen: string, params: Params = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => !!entry[1]);
  return `#/${screen}${given.length > 0 ? `?${new URLSearchParams(given)}` : ""}`;
}

/** For a change that the Back button should not step through, such as typing in a filter. */
export function replaceLink(link: string): void {
  history.replaceState(null, "", link);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => {
    const [screen = "", query] = hash.replace(/^#\/?/, "").split("?");
    const params = Object.fromEntries(new URLSearchParams(query));
    return { screen, params, linkWith: (changes) => linkTo(screen, { ...params, ...changes }) };
  }, [hash]);
}
