import { createRoot } from "react-dom/client";
import { SWRConfig } from "swr";
import type { Session } from "../server/html.js";
import { embedded, post, SessionContext } from "./server.js";
import { Shell } from "./shell.js";

const READING = {
  fetcher: ([name, input]: [string, unknown]) => post(`read/${name}`, input),
  // The server says when to read again.
  revalidateOnFocus: false,
  shouldRetryOnError: false,
  dedupingInterval: 100,
};

createRoot(document.getElementById("root") as HTMLElement).render(
  <SessionContext value={embedded<Session>()}>
    <SWRConfig value={READING}>
      <Shell />
    </SWRConfig>
  </SessionContext>,
);
