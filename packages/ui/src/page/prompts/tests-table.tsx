import type { RunReport, TestOutcome } from "@plumbline/core/pipeline";
import { Check, X } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Badge, Output, useFirst, Visible } from "../parts/basics.js";
import { useRoute } from "../route.js";
import { candidateName } from "./chart.js";

type Test = RunReport["tests"][number];

function inputOf({ input, vars = {} }: Test): string {
  const values = Object.entries(vars).map(
    ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return [...(input === undefined ? [] : [input]), ...values].join("\n");
}

function Cell({ outcome, cell }: { outcome: TestOutcome | undefined; cell: string }): ReactNode {
  const { params, linkWith } = useRoute();
  const total = outcome?.trials.length ?? 0;
  if (!outcome || total === 0) return <span className="muted">not run</span>;
  const tone = outcome.passed === total ? "good" : outcome.passed === 0 ? "bad" : "warn";
  const isOpen = params.cell === cell;
  return (
    <a
      className={`badge tone-${tone}`}
      href={linkWith({ cell: isOpen ? undefined : cell })}
      aria-current={isOpen || undefined}
    >
      {tone === "good" ? <Check /> : <X />}
      {total > 1 ? `${outcome.passed} of ${total}` : tone === "good" ? "Pass" : "Fail"}
    </a>
  );
}

function Trials({ test, outcome }: { test: Test; outcome: TestOutcome }): ReactNode {
  const expected = test.assert.map(({ type, value = "" }) => `${type} ${value}`.trim());
  const trials = outcome.trials.map(({ output, failed }) =>
    [`Output:\n${output}`, ...failed.map((reason) => `Failed: ${reason}`)].join("\n"),
  );
  return (
    <Output
      label="The trial"
      text={[`Input:\n${inputOf(test)}`, `Expected:\n${expected.join("\n")}`, ...trials].join("\n\n")}
    />
  );
}

export function TestsTable({ run: { tests, candidates } }: { run: RunReport }): ReactNode {
  const { params } = useRoute();
  const [shown, more] = useFirst(tests, 100);
  const [openTest, openCandidate = 0] = params.cell?.split("-").map(Number) ?? [];
  if (tests.length === 0) return null;
  return (
    <section className="card">
      <h2>Tests by candidate</h2>
      <div className="scrolls">
        <table className="tests">
          <thead>
            <tr>
              <th scope="col">Test</th>
              {candidates.map((_, at) => (
                <th key={candidateName(at)} scope="col">
                  {candidateName(at)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((test, row) => {
              const outcome = row === openTest ? candidates[openCandidate]?.outcomes[row] : undefined;
              return (
                <Fragment key={row}>
                  <tr>
                    <th scope="row">
                      <span className="task-title">
                        {row + 1}. <Visible text={test.description ?? inputOf(test).slice(0, 200)} />{" "}
                        {test.hidden && <Badge>Hidden from the rewriter</Badge>}
                      </span>
                    </th>
                    {candidates.map(({ outcomes }, at) => (
                      <td key={candidateName(at)}>
                        <Cell outcome={outcomes[row]} cell={`${row}-${at}`} />
                      </td>
                    ))}
                  </tr>
                  {outcome && (
                    <tr>
                      <td colSpan={candidates.length + 1}>
                        <Trials test={test} outcome={outcome} />
                      </td>
                    </tr>
                  )}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      </div>
      {more}
    </section>
  );
}
