// The things that wait for a person. An approval is given beside its diff, so it leads to the review.
import { CirclePause, type LucideIcon, MessageCircleQuestion, ShieldQuestion } from "lucide-react";
import type { ReactNode } from "react";
import type { Inbox, OpenWork } from "../../server/inbox.js";
import { Age, Prose, type Tone } from "../parts/basics.js";
import { TextForm } from "../parts/text-form.js";
import { parkedWords } from "../plan/run.js";
import { linkTo } from "../route.js";
import { useAction, useCanDecide } from "../server.js";
import { counted, groupBy, labelOf } from "../words.js";

const LISTED = 3;

interface ItemProps {
  Icon: LucideIcon;
  tone: Tone;
  what: string;
  title: string;
  link: string;
  since?: string | number | undefined;
  action?: ReactNode;
  children: ReactNode;
}

function Item({ Icon, tone, what, title, link, since, action, children }: ItemProps): ReactNode {
  return (
    <li className={`card waiting tone-${tone}`}>
      <span className="medal">
        <Icon />
      </span>
      <div className="grow">
        <p className="facts">
          <strong>{what}</strong>
          {since && <Age time={since} />}
        </p>
        <h3>
          <a href={link}>
            <Prose text={title} />
          </a>
        </h3>
        {children}
      </div>
      {action}
    </li>
  );
}

/** A few are told in full. Of more, each kind is named, as the first ones may all be of the mildest. */
function reasonsOf(findings: OpenWork["waiting"]): string[] {
  if (findings.length <= LISTED) return findings.map(({ message }) => message);
  return [...groupBy(findings, ({ kind }) => kind)].map(([kind, alike]) => {
    const [first, ...others] = new Set(alike.flatMap(({ file, check }) => file ?? check ?? []));
    const what = alike.length > 1 ? `${labelOf(kind)} (${alike.length})` : labelOf(kind);
    return `${what}${first ? `: ${first}` : ""}${others.length > 0 ? ` and ${others.length} more` : ""}`;
  });
}

function Approvals({ work }: { work: OpenWork }): ReactNode {
  const approvals = work.waiting.filter(({ kind }) => kind !== "question-open");
  const link = linkTo("review", work.address);
  if (approvals.length === 0 && !work.parked) return null;
  const what = [work.parked && "Parked task", approvals.length > 0 && counted(approvals.length, "decision")];
  const action = (
    <a className="button primary" href={link}>
      Review
    </a>
  );
  return (
    <Item
      Icon={ShieldQuestion}
      tone="bad"
      what={what.filter(Boolean).join(" · ")}
      {...work}
      link={link}
      action={action}
    >
      {work.parked && approvals.length === 0 && (
        <p className="muted">
          <Prose text={parkedWords(work.parked)} />
        </p>
      )}
      <ul className="reasons">
        {reasonsOf(approvals).map((message, at) => (
          <li key={at}>
            <Prose text={message} />
          </li>
        ))}
      </ul>
    </Item>
  );
}

function WorkItems({ work }: { work: OpenWork }): ReactNode {
  const canDecide = useCanDecide();
  const { act, isBusy } = useAction();
  const { address, title, since, pause, waiting } = work;
  const shared = { title, since, link: linkTo("review", address) };
  const resume = canDecide && pause?.canResume && (
    <button
      type="button"
      className="primary"
      disabled={isBusy}
      onClick={() => act("resume", { ...address, reason: pause.reason })}
    >
      Let it go on
    </button>
  );
  return (
    <>
      <Approvals work={work} />
      {waiting
        .filter(({ kind }) => kind === "question-open")
        .map(({ id, seal, message }) => (
          <Item key={id} Icon={MessageCircleQuestion} tone="info" what="Question" {...shared}>
            <p>
              <Prose text={message} />
            </p>
            {canDecide && (
              <TextForm
                label="Your answer"
                button="Answer"
                onSend={(text, send) => send("answer", { ...address, seal, text })}
              />
            )}
          </Item>
        ))}
      {pause && (
        <Item Icon={CirclePause} tone="warn" what="Paused" {...shared} action={resume}>
          <p>
            <Prose text={pause.reason} />
          </p>
        </Item>
      )}
    </>
  );
}

export function Waiting({ inbox }: { inbox: Inbox }): ReactNode {
  return (
    <ul className="stack">
      {inbox.work.map((work) => (
        <WorkItems key={Object.values(work.address).join()} work={work} />
      ))}
      {inbox.pausedRuns.map(({ run_id, path, input, reason = "", updated_at }) => {
        const link = linkTo("prompts", { run: run_id });
        const action = (
          <a className="button" href={link}>
            Open the run
          </a>
        );
        return (
          <Item
            key={run_id}
            Icon={CirclePause}
            tone="warn"
            what="Paused prompt run"
            title={path ?? input}
            link={link}
            since={updated_at}
            action={action}
          >
            <p>
              <Prose text={reason} />
            </p>
          </Item>
        );
      })}
    </ul>
  );
}
