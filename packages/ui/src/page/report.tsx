// The Review screen alone, on data that is inside the document.
import { createRoot } from "react-dom/client";
import { SWRConfig } from "swr";
import type { ReportData } from "../server/html-report.js";
import { Brand, ThemeSwitch } from "./parts/brand.js";
import { ReviewView } from "./review/review.js";
import { embedded } from "./server.js";

const { review, diffs } = embedded<ReportData>();
const byPath = new Map(review.files.map(({ path }, at) => [path, diffs[at]]));
const READING = { fetcher: async ([, { path }]: [string, { path: string }]) => byPath.get(path) };

createRoot(document.getElementById("root") as HTMLElement).render(
  <SWRConfig value={READING}>
    <header className="top-bar">
      <Brand />
      <span className="muted grow">Read-only report</span>
      <ThemeSwitch />
    </header>
    <main>
      <ReviewView review={review} address={{}} />
    </main>
  </SWRConfig>,
);
