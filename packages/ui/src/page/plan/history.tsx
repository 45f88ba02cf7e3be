import type { PlanChange } from "@plumbline/core/planning";
import type { ReactNode } from "react";
import { Age, Prose } from "../parts/basics.js";
import { useAction, useCanDecide } from "../server.js";

/** Without `plan` nothing can be undone: a task's history tells only its own part of each change. */
export function History({ plan, changes }: { plan?: string; changes: readonly PlanChange[] }): ReactNode {
  const canDecide = useCanDecide();
  const { act, isBusy } = useAction();
  return (
    <ol className="history">
      {changes.map(({ number, at, agent, words, undoes, undoneBy }) => (
        <li key={number}>
          <span className="grow">
            <span className={undoneBy ? "undone" : undefined}>
              {undoes && `Undid #${undoes}: `}
              <Prose text={words} />
            </span>
            <span className="facts">
              <span>#{number}</span>
              {agent && <span>by {agent}</span>}
              <Age time={at} />
            </span>
          </span>
          {canDecide && plan && !undoneBy && (
            <button
              type="button"
              aria-label={`Undo change ${number}`}
              disabled={isBusy}
              onClick={() => act("undo", { plan, change: number })}
            >
              Undo
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
