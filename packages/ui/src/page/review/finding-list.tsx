// Every finding at a glance. One in a changed file leads to its line; the others are decided here.
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ShownFinding } from "../../server/review/findings.js";
import { Prose, useFirst, Visible } from "../parts/basics.js";
import { useRoute } from "../route.js";
import { groupBy, labelOf } from "../words.js";
import { Decide } from "./decide.js";
import { FindingCard, gistOf, lookOf } from "./finding.js";
import { reveal } from "./reveal.js";

const LISTED = 20;
const FOLDED_FROM = 3;
/** More than a line can show. */
const NAMED_PLACES = 30;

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

function Rows({ findings, homeOf }: Props): ReactNode {
  const [shown, more] = useFirst(findings, LISTED);
  return (
    <>
      {shown.map((finding) => {
        const path = homeOf(finding);
        if (path) return <FindingLink key={finding.id} finding={finding} path={path} />;
        return <FindingCard key={finding.id} finding={finding} showsPlace />;
      })}
      {more}
    </>
  );
}

function placesOf(findings: readonly ShownFinding[]): string {
  return [...new Set(findings.flatMap(({ file, check }) => file ?? check ?? []))].slice(0, NAMED_PLACES).join(", ");
}

/** Many findings of one kind share a line, so that they hide no other kind from someone who approves them all. */
function Kind({ findings, homeOf, isAlone }: Props & { isAlone: boolean }): ReactNode {
  const { params } = useRoute();
  const [isChosen, setChosen] = useState(false);
  const [first] = findings;
  if (!first || findings.length < FOLDED_FROM || first.actions.includes("answer")) {
    return <Rows findings={findings} homeOf={homeOf} />;
  }
  const isOpen = isChosen || findings.some((finding) => finding.id === params.finding && !homeOf(finding));
  const { tone, Icon } = lookOf(first);
  return (
    <div className="finding-kind">
      <header>
        <button
          type="button"
          className={`finding-link tone-${tone}`}
          aria-expanded={isOpen}
          onClick={() => setChosen(!isOpen)}
        >
          <Icon />
          <strong>{labelOf(first.kind)}</strong>
          <span className="count">{findings.length}</span>
          <ChevronRight className="chevron" />
          <span className="gist">
            <Visible text={placesOf(findings)} />
          </span>
        </button>
        {first.waits && !isAlone && <Decide findings={findings} isGroup />}
      </header>
      {isOpen && <Rows findings={findings} homeOf={homeOf} />}
    </div>
  );
}

function Group({ state, findings, homeOf }: Props & { state: string }): ReactNode {
  const kinds = groupBy(findings, ({ kind }) => kind);
  return (
    <section className="finding-group" aria-label={state}>
      <header>
        <h3>
          {state} <span className="count">{findings.length}</span>
        </h3>
        {findings.every(({ waits }) => waits) && <Decide findings={findings} isGroup />}
      </header>
      {[...kinds].map(([kind, alike]) => (
        <Kind key={kind} findings={alike} homeOf={homeOf} isAlone={kinds.size === 1} />
      ))}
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
