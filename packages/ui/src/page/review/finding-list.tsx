// Every finding at a glance. One in a changed file leads to its line; the others are decided here.
import type { ReactNode } from "react";
import type { ShownFinding } from "../../server/review/findings.js";
import { Prose, useFirst } from "../parts/basics.js";
import { useRoute } from "../route.js";
import { groupBy, labelOf } from "../words.js";
import { Decide } from "./decide.js";
import { FindingCard, gistOf, lookOf } from "./finding.js";
import { reveal } from "./reveal.js";

const LISTED = 8;

interface Props {
  findings: readonly ShownFinding[];
  /** The listed file that a finding is shown in. */
  homeOf(finding: ShownFinding): string | undefined;
}

/** The list of checks says which did not run, which is enough unless that holds the work. */
export function isListed({ kind, level }: ShownFinding): boolean {
  return kind !== "check-not-run" || level !== "notice";
}

function FindingLink({ finding, path }: { finding: ShownFinding; path: string }): ReactNode {
  const { linkWith } = useRoute();
  const { tone, Icon } = lookOf(finding);
  const target = { file: path, finding: finding.id };
  return (
    <a className={`finding-link tone-${tone}`} href={linkWith(target)} onClick={() => reveal(target)}>
      <Icon />
      <strong>{labelOf(finding.kind)}</strong>
      <span className="gist">
        <Prose text={gistOf(finding)} />
      </span>
      <code className="place">{finding.line ? `${path}:${finding.line}` : path}</code>
    </a>
  );
}

function Group({ state, findings, homeOf }: Props & { state: string }): ReactNode {
  const [shown, more] = useFirst(findings, LISTED);
  return (
    <section className="finding-group" aria-label={state}>
      <header>
        <h3>
          {state} <span className="count">{findings.length}</span>
        </h3>
        {findings.every(({ waits }) => waits) && <Decide findings={findings} isGroup />}
      </header>
      {shown.map((finding) => {
        const path = homeOf(finding);
        if (path) return <FindingLink key={finding.id} finding={finding} path={path} />;
        return <FindingCard key={finding.id} finding={finding} showsPlace />;
      })}
      {more}
    </section>
  );
}

export function FindingList({ findings, homeOf }: Props): ReactNode {
  const listed = findings.filter(isListed);
  if (listed.length === 0) return null;
  const waitingFirst = listed.toSorted((a, b) => Number(b.waits) - Number(a.waits));
  return (
    <section className="card">
      <h2 className="hidden">Findings</h2>
      {[...groupBy(waitingFirst, (finding) => lookOf(finding).state)].map(([state, group]) => (
        <Group key={state} state={state} findings={group} homeOf={homeOf} />
      ))}
    </section>
  );
}
