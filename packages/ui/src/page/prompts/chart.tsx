import type { CandidateReport } from "@plumbline/core/pipeline";
import type { ReactNode } from "react";

interface Bar {
  /** From 0 to 1. */
  share: number;
  label: string;
}

export function candidateName(index: number): string {
  return index === 0 ? "First text" : `Rewrite ${index}`;
}

function BarChart({
  title,
  bars,
  chosen,
}: {
  title: string;
  bars: readonly (Bar | undefined)[];
  chosen: number | undefined;
}): ReactNode {
  return (
    <figure className="card chart">
      <figcaption>{title}</figcaption>
      <ol>
        {bars.map((bar, at) => (
          <li key={candidateName(at)} className={at === chosen ? "chosen" : undefined}>
            <span className="muted">
              {candidateName(at)}
              {at === chosen && " (result)"}
            </span>
            <span className="plot">
              <span className="value">{bar?.label ?? "none"}</span>
              <span className="column-bar" style={{ height: `${(bar?.share ?? 0) * 100}%` }} />
            </span>
          </li>
        ))}
      </ol>
    </figure>
  );
}

/** Each candidate's score and pass rate, on scales that start at zero. */
export function Charts({
  candidates,
  chosen,
}: {
  candidates: readonly CandidateReport[];
  chosen: number | undefined;
}): ReactNode {
  const scores = candidates.map(({ score }) =>
    score === undefined ? undefined : { share: score / 10, label: String(score) },
  );
  const rates = candidates.map(
    ({ rate }) => rate && { share: rate.passed / rate.total, label: `${rate.passed} of ${rate.total}` },
  );
  return (
    <div className="side-by-side">
      {rates.some(Boolean) && <BarChart title="Trials passed" bars={rates} chosen={chosen} />}
      {scores.some(Boolean) && <BarChart title="The judge's score, out of 10" bars={scores} chosen={chosen} />}
    </div>
  );
}
