import { CircleAlert, type LucideIcon } from "lucide-react";
import { Fragment, type ReactNode, useEffect, useReducer, useState } from "react";
import type { Problem } from "../server.js";
import { fromNow } from "../words.js";

export type Tone = "good" | "warn" | "bad" | "info" | "plain";

/** Characters that show as nothing, or that reorder what is around them. */
const UNSEEN = /([^\P{Cc}\n\t]|[\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff])/u;

/** Text that cannot hide a part of itself. */
export function Visible({ text }: { text: string }): ReactNode {
  if (!UNSEEN.test(text)) return text;
  return text.split(UNSEEN).map((piece, at) =>
    at % 2 === 0 ? (
      piece
    ) : (
      <span key={at} className="unseen">
        U+{piece.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}
      </span>
    ),
  );
}

/** A sentence, with what stands between backticks set as code. */
export function Prose({ text }: { text: string }): ReactNode {
  return (
    <span className="prose">
      {text.split(/`([^`\n]+)`/).map((piece, at) => {
        const Tag = at % 2 === 0 ? Fragment : "code";
        return (
          <Tag key={at}>
            <Visible text={piece} />
          </Tag>
        );
      })}
    </span>
  );
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function Age({ time }: { time: string | number }): ReactNode {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 30_000);
    return () => clearInterval(timer);
  }, []);
  const date = new Date(time);
  return (
    <time dateTime={date.toJSON()} title={date.toLocaleString()}>
      {fromNow(time)}
    </time>
  );
}

interface EmptyProps {
  Icon: LucideIcon;
  title: string;
  /** It is all that the screen holds. */
  isScreen?: boolean;
  children?: ReactNode;
}

export function Empty({ Icon, title, isScreen, children }: EmptyProps): ReactNode {
  const Heading = isScreen ? "h1" : "h2";
  return (
    <div className="empty">
      <Icon />
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}

/** What stands in for an answer that has not come. */
export function Pending({ problem, isScreen }: { problem: Problem | undefined; isScreen?: boolean }): ReactNode {
  if (!problem) {
    return (
      <p className="loading" role="status">
        Loading…
      </p>
    );
  }
  return (
    <Empty Icon={CircleAlert} title={problem.message} isScreen={isScreen}>
      <p>
        <Prose text={problem.fix} />
      </p>
    </Empty>
  );
}

/** A program's output. It scrolls, so the keyboard must be able to reach it. */
export function Output({ text, label }: { text: string; label: string }): ReactNode {
  return (
    <section className="output" aria-label={label} tabIndex={0}>
      <pre>
        <Visible text={text} />
      </pre>
    </section>
  );
}

/** The start of a long list, and the button that shows more of it. */
export function useFirst<Item>(items: readonly Item[], step: number): [shown: Item[], more: ReactNode] {
  const [count, setCount] = useState(step);
  const left = items.length - count;
  const more = left > 0 && (
    <button type="button" className="more" onClick={() => setCount(count + Math.max(step, count))}>
      Show more ({left.toLocaleString("en")} left)
    </button>
  );
  return [items.slice(0, count), more];
}

interface Choice {
  label: string;
  link: string;
  isCurrent: boolean;
}

/** Links to the forms of one view. */
export function Switch({ label, choices }: { label: string; choices: readonly Choice[] }): ReactNode {
  return (
    <nav className="switch" aria-label={label}>
      {choices.map(({ label: text, link, isCurrent }) => (
        <a key={text} href={link} aria-current={isCurrent || undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
