import { Check, X } from "lucide-react";
import { type ReactNode, useContext, useState } from "react";
import type { FindingAction, ShownFinding } from "../../server/review/findings.js";
import { TextForm } from "../parts/text-form.js";
import { useAction, useCanDecide } from "../server.js";
import { ReviewContext } from "./context.js";

function sealsFor(findings: readonly ShownFinding[], action: FindingAction): string[] {
  return findings.flatMap(({ actions, seal }) => (actions.includes(action) ? seal : []));
}

function approveWord({ kind, area, level }: ShownFinding): string {
  if (kind === "closed-unfinished") return "Confirm";
  if (kind === "check-failed" || kind === "check-already-failed") return "Accept the failure";
  return level === "block" && area !== "checks" ? "Approve" : "Waive";
}

/** Approves or rejects one finding, or with `isGroup` all of those that can be. */
export function Decide({ findings, isGroup }: { findings: readonly ShownFinding[]; isGroup?: boolean }): ReactNode {
  const { address, isJudging, justChanged } = useContext(ReviewContext);
  const canDecide = useCanDecide();
  const { act, isBusy } = useAction();
  // What is rejected is what was on the screen when the form opened.
  const [rejecting, setRejecting] = useState<string[]>();
  const open = isGroup ? findings.filter(({ approval, level }) => !approval && level !== "notice") : findings;
  const [approvable, rejectable] = [sealsFor(open, "approve"), sealsFor(open, "reject")];
  const least = isGroup ? 2 : 1;
  const first = open.find(({ seal }) => seal === approvable[0]);
  if (!canDecide || (approvable.length < least && rejectable.length < least && !rejecting)) return null;

  const isNew = open.some(({ seal }) => justChanged.has(seal));
  const disabled = isBusy || isNew || isJudging;
  const all = (seals: readonly string[]): string => (isGroup ? ` all ${seals.length}` : "");
  return (
    <>
      <div className="buttons decide">
        {isNew && <span className="muted">Just changed</span>}
        {first && approvable.length >= least && (
          <button
            type="button"
            className={first.waits && !isGroup ? "primary" : undefined}
            disabled={disabled}
            title={
              first.kind === "out-of-scope"
                ? "Adds the file to the scope, so later edits to it are allowed too"
                : undefined
            }
            onClick={() => act("approve", { ...address, seals: approvable })}
          >
            <Check />
            {approveWord(first) + all(approvable)}
          </button>
        )}
        {rejectable.length >= least && (
          <button type="button" disabled={disabled} onClick={() => setRejecting(rejectable)}>
            <X />
            Reject{all(rejectable)}
          </button>
        )}
      </div>
      {rejecting && (
        <TextForm
          label="Tell the agent why (optional)"
          button="Send the rejection"
          mayBeEmpty
          isDanger
          onSend={(reason, send) => send("reject", { ...address, seals: rejecting, reason })}
          onClose={() => setRejecting(undefined)}
        />
      )}
    </>
  );
}
