import { Ban, CircleCheck, Info, type LucideIcon, MessageSquare, OctagonAlert, Wrench } from "lucide-react";
import { type ReactNode, useContext } from "react";
import type { ShownFinding } from "../../server/review/findings.js";
import { Age, Prose, type Tone } from "../parts/basics.js";
import { TextForm } from "../parts/text-form.js";
import { useAction, useCanDecide } from "../server.js";
import { labelOf } from "../words.js";
import { ReviewContext } from "./context.js";
import { Decide } from "./decide.js";

export function lookOf({ approval, comment, rejection, kind, level, waits }: ShownFinding): {
  tone: Tone;
  Icon: LucideIcon;
  state: string;
} {
  if (approval) return { tone: "good", Icon: CircleCheck, state: "Approved" };
  if (comment)
    return {
      tone: kind === "comment" ? "info" : "plain",
      Icon: MessageSquare,
      state: kind === "comment" ? "Waits for the agent" : "Worth a glance",
    };
  if (rejection) return { tone: "warn", Icon: Ban, state: "The agent must undo it" };
  if (waits) return { tone: "bad", Icon: OctagonAlert, state: "Waits for you" };
  if (level === "notice") return { tone: "plain", Icon: Info, state: "Worth a glance" };
  return { tone: "warn", Icon: Wrench, state: "For the agent to fix" };
}

/** The message without the file's name before it, where the page has said that already. */
export function gistOf({ file, message, comment, rejection }: ShownFinding): string {
  const text = comment?.text ?? rejection?.message ?? message;
  return file && text.startsWith(`${file}: `) ? text.slice(file.length + 2) : text;
}

function Remark({ who, at, text }: { who: string; at?: string | undefined; text?: string | undefined }): ReactNode {
  return (
    <p className="remark">
      <span className="muted">
        {who} {at && <Age time={at} />}
      </span>
      {text && (
        <span className="said">
          <Prose text={text} />
        </span>
      )}
    </p>
  );
}

function Body({ finding }: { finding: ShownFinding }): ReactNode {
  const { comment, rejection, approval, fix, level, waits, actions } = finding;
  if (comment) {
    return (
      <>
        <Remark who={`${comment.by ?? "The user"} commented`} at={comment.at} text={comment.text} />
        {comment.reply && <Remark who="The agent replied" {...comment.reply} />}
        {!comment.isUnchanged && <p className="muted">Line {comment.line} has changed since.</p>}
      </>
    );
  }
  // The fix is written for the agent. A person needs it only where no button here is a way on.
  const showsFix = !approval && !rejection && level !== "notice" && (!waits || actions.length === 0);
  const approver = approval?.channel === "relayed" ? "The agent relayed an approval" : `Approved by ${approval?.by}`;
  return (
    <>
      <p>
        <Prose text={gistOf(finding)} />
      </p>
      {showsFix && (
        <p className="muted">
          <Prose text={fix} />
        </p>
      )}
      {rejection && (
        <Remark who={`Rejected by ${rejection.by ?? "the user"}`} at={rejection.at} text={rejection.text} />
      )}
      {approval && <Remark who={approver} at={approval.at} />}
    </>
  );
}

interface FindingCardProps {
  finding: ShownFinding;
  /** It stands apart from its file's diff, under a heading that gives its state. */
  showsPlace?: boolean;
}

export function FindingCard({ finding, showsPlace = false }: FindingCardProps): ReactNode {
  const { address } = useContext(ReviewContext);
  const canDecide = useCanDecide();
  const { act, isBusy } = useAction();
  const { id, kind, file, line, seal, actions, comment } = finding;
  const { tone, Icon, state } = lookOf(finding);
  return (
    <div id={`finding-${id}`} className={`finding tone-${tone}`} tabIndex={-1}>
      <Icon />
      <div className="finding-text">
        <p>
          <strong>{labelOf(kind)}</strong> {!showsPlace && <span className="state">{state}</span>}
          {showsPlace && file && <code className="place">{line ? `${file}:${line}` : file}</code>}
        </p>
        <Body finding={finding} />
      </div>
      <Decide findings={[finding]} />
      {canDecide && actions.includes("withdraw") && (
        <button type="button" disabled={isBusy} onClick={() => act("withdraw", { tree: address.tree, finding: id })}>
          {comment ? "Resolve" : "Take back"}
        </button>
      )}
      {canDecide && actions.includes("answer") && (
        <TextForm
          label="Your answer"
          button="Answer"
          onSend={(text, send) => send("answer", { ...address, seal, text })}
        />
      )}
    </div>
  );
}
