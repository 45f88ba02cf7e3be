import { Eye, FileDiff, Inbox, MessageSquareText, SquareKanban, Unplug, X } from "lucide-react";
import { type ReactNode, useContext, useEffect, useState } from "react";
import { InboxScreen, waitingCount } from "./inbox/inbox.js";
import { useIsLost } from "./live.js";
import { Empty, Prose } from "./parts/basics.js";
import { Brand, ThemeSwitch } from "./parts/brand.js";
import { PlanScreen } from "./plan/plan.js";
import { PromptsScreen } from "./prompts/prompts.js";
import { ReviewScreen } from "./review/review.js";
import { linkTo, useRoute } from "./route.js";
import { type Problem, RefusalContext, SessionContext, useRead } from "./server.js";

const SCREENS = [
  { name: "inbox", title: "Inbox", Icon: Inbox, Screen: InboxScreen },
  { name: "review", title: "Review", Icon: FileDiff, Screen: ReviewScreen },
  { name: "plan", title: "Plan", Icon: SquareKanban, Screen: PlanScreen },
  { name: "prompts", title: "Prompts", Icon: MessageSquareText, Screen: PromptsScreen },
];

/** The tab's title counts what waits, also while another tab is in front. */
const IN_THE_BACKGROUND = { refreshInterval: 15_000, refreshWhenHidden: true };

function Notices({ isLost }: { isLost: boolean }): ReactNode {
  const { mode } = useContext(SessionContext);
  if (isLost) {
    return (
      <p className="notice tone-bad" role="alert">
        <Unplug />
        <Prose text="Lost the server, so this may be out of date. If it has ended, run `plumbline ui` again and open the new URL." />
      </p>
    );
  }
  return (
    mode === "read-only" && (
      <p className="notice">
        <Eye />
        <Prose text="Read-only: this was started without a terminal. To decide here, run `plumbline ui` in your own." />
      </p>
    )
  );
}

export function Shell(): ReactNode {
  const { project } = useContext(SessionContext);
  const { screen } = useRoute();
  const isLost = useIsLost();
  const [refusal, setRefusal] = useState<Problem>();
  const { data: inbox } = useRead("inbox", {}, IN_THE_BACKGROUND);
  const waiting = inbox ? waitingCount(inbox) : 0;
  const current = SCREENS.find(({ name }) => name === (screen || "inbox"));

  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${current?.title ?? "Not found"} · ${project} · Plumbline`;
  }, [waiting, current, project]);
  useEffect(() => {
    if (current) scrollTo(0, 0);
    setRefusal(undefined);
  }, [current]);

  return (
    <RefusalContext value={setRefusal}>
      <header className="top">
        <button type="button" className="skip" onClick={() => document.querySelector("main")?.focus()}>
          Skip to the content
        </button>
        <div className="top-bar">
          <Brand />
          <span className="project">{project}</span>
          <nav aria-label="Screens">
            {SCREENS.map(({ name, title, Icon }) => (
              <a key={name} href={linkTo(name)} aria-current={name === current?.name ? "page" : undefined}>
                <Icon />
                {title}
                {name === "inbox" && waiting > 0 && <span className="count urgent">{waiting}</span>}
              </a>
            ))}
          </nav>
          <span className={`live ${isLost ? "tone-bad" : "tone-good"}`}>{isLost ? "Offline" : "Live"}</span>
          <ThemeSwitch />
        </div>
        <Notices isLost={isLost} />
      </header>
      <main tabIndex={-1}>
        {current ? (
          <current.Screen />
        ) : (
          <Empty Icon={Inbox} title="There is no such screen" isScreen>
            <a href={linkTo("inbox")}>Go to the inbox</a>
          </Empty>
        )}
        {refusal && (
          <div className="toast tone-bad" role="alert">
            <p>
              <strong>Not done.</strong> <Prose text={refusal.message} />
              {refusal.code === "stale-decision" && ` ${refusal.fix}`}
            </p>
            <button type="button" className="icon" aria-label="Dismiss" onClick={() => setRefusal(undefined)}>
              <X />
            </button>
          </div>
        )}
      </main>
    </RefusalContext>
  );
}
