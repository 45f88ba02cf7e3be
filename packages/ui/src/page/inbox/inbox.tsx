import { CircleAlert, CircleCheck, GitBranch, Inbox as InboxIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Inbox, OpenWork } from "../../server/inbox.js";
import { Age, Badge, Empty, Pending, Prose } from "../parts/basics.js";
import { VerdictBadge } from "../parts/verdict.js";
import { Progress } from "../plan/status.js";
import { linkTo } from "../route.js";
import { useRead } from "../server.js";
import { counted, labelOf } from "../words.js";
import { Waiting } from "./waiting.js";

const FIRST_STEPS = [
  ["Connect your agent", "`plumbline setup` adds Plumbline to your coding agent."],
  ["Ask for a change", "It shows here as soon as a file differs, with its verdict."],
  ["Judge it on evidence", "Approve, reject or comment on a line. The agent hears of it."],
] as const;

export function waitingCount({ work, pausedRuns }: Inbox): number {
  return work.reduce(
    (count, { waiting, pause, parked }) => count + Math.max(waiting.length, Number(!!parked)) + Number(!!pause),
    pausedRuns.length,
  );
}

function FirstSteps(): ReactNode {
  return (
    <Empty Icon={InboxIcon} title="No work here yet" isScreen>
      <ol className="steps">
        {FIRST_STEPS.map(([title, text]) => (
          <li key={title} className="card">
            <strong>{title}</strong>
            <Prose text={text} />
          </li>
        ))}
      </ol>
    </Empty>
  );
}

function WorkRow({ work }: { work: OpenWork }): ReactNode {
  const { address, title, verdict, summary, branch, worktree, files, unrun, since } = work;
  return (
    <a className="row" href={linkTo("review", address)}>
      <span className="grow">
        <strong>
          <Prose text={title} />
        </strong>
        <span className="facts">
          <span>
            {labelOf(address.kind)} in {worktree}
          </span>
          {branch && (
            <span>
              <GitBranch /> <code>{branch}</code>
            </span>
          )}
          {verdict ? files > 0 && <span>{counted(files, "file")}</span> : <Prose text={summary} />}
          {unrun > 0 && files > 0 && <span>{counted(unrun, "check")} not run</span>}
          {since && <Age time={since} />}
        </span>
      </span>
      <span title={summary}>
        {verdict === "ready-for-human-review" && files === 0 ? (
          <Badge>No change yet</Badge>
        ) : (
          <VerdictBadge verdict={verdict} />
        )}
      </span>
    </a>
  );
}

function Rows({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section>
        <h2>
          {title} <span className="count">{children.length}</span>
        </h2>
        <div className="card">{children}</div>
      </section>
    )
  );
}

export function InboxScreen(): ReactNode {
  const { data: inbox, problem } = useRead("inbox", {});
  if (!inbox) return <Pending problem={problem} isScreen />;
  const { work, plans, problems } = inbox;
  const waiting = waitingCount(inbox);
  const ready = work.filter(({ verdict, files }) => verdict === "ready-for-human-review" && files > 0).length;
  if (waiting + work.length + plans.length + problems.length === 0) return <FirstSteps />;

  return (
    <div className="screen inbox">
      <h1>Inbox</h1>
      {problems.map((text) => (
        <p key={text} className="banner tone-bad">
          <CircleAlert />
          <span className="grow">
            <Prose text={text} />
          </span>
        </p>
      ))}
      {waiting === 0 ? (
        <p className="banner tone-good">
          <CircleCheck />
          <strong>{ready > 0 ? "Nothing needs a decision." : "Nothing waits for you."}</strong>
          {ready > 0 && (
            <span>
              {counted(ready, "change")} below {ready === 1 ? "is" : "are"} ready for your review.
            </span>
          )}
        </p>
      ) : (
        <section>
          <h2>
            Waits for you <span className="count urgent">{waiting}</span>
          </h2>
          <Waiting inbox={inbox} />
        </section>
      )}
      <Rows title="Open work">
        {work.map((each) => (
          <WorkRow key={Object.values(each.address).join()} work={each} />
        ))}
      </Rows>
      <Rows title="Plans">
        {plans.map(({ name, goal, tasks }) => (
          <a key={name} className="row" href={linkTo("plan", { plan: name })}>
            <strong className="grow">
              <Prose text={goal ?? name} />
            </strong>
            <Progress counts={tasks} />
          </a>
        ))}
      </Rows>
    </div>
  );
}
