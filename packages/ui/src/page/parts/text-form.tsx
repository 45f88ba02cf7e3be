import { type KeyboardEvent, type ReactNode, useState } from "react";
import { type Doing, type Problem, useAction } from "../server.js";
import { Prose } from "./basics.js";

interface TextFormProps {
  label: string;
  button: string;
  mayBeEmpty?: boolean;
  isDanger?: boolean;
  /** Holds the text for a form that may move. */
  draft?: [text: string, setText: (text: string) => void];
  /** Gives undefined when it was refused. What was typed then stays. */
  onSend(text: string, act: Doing["act"]): Promise<unknown>;
  /** Given for a form that a person opened. It then takes the focus. */
  onClose?(): void;
}

export function FormProblem({ problem }: { problem: Problem | undefined }): ReactNode {
  return (
    problem && (
      <p className="form-problem tone-bad" role="alert">
        <Prose text={problem.message} />
      </p>
    )
  );
}

/** A comment, a reason or an answer. Ctrl+Enter sends it, and Escape closes it. */
export function TextForm({ label, button, mayBeEmpty, isDanger, draft, onSend, onClose }: TextFormProps): ReactNode {
  const own = useState("");
  const [text, setText] = draft ?? own;
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const { act, isBusy, problem } = useAction({ isForm: true });
  const canSend = !isBusy && (mayBeEmpty || text.trim() !== "");

  function close(): void {
    setText("");
    onClose?.();
    if (onClose) opener?.focus();
  }
  async function send(): Promise<void> {
    if (canSend && (await onSend(text, act))) close();
  }
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (key === "Enter" && (ctrlKey || metaKey)) void send();
    if (key === "Escape") close();
  }

  return (
    <div className="text-form">
      <textarea
        aria-label={label}
        placeholder={label}
        rows={2}
        value={text}
        autoFocus={!!onClose}
        onChange={({ target }) => setText(target.value)}
        onFocus={({ target }) => target.selectionEnd === 0 && target.setSelectionRange(text.length, text.length)}
        onKeyDown={onKeyDown}
      />
      <FormProblem problem={problem} />
      <div className="buttons">
        <button type="button" className={isDanger ? "danger" : "primary"} disabled={!canSend} onClick={send}>
          {button}
        </button>
        {onClose && (
          <button type="button" onClick={close}>
            Cancel
          </button>
        )}
      </div>
    </div>
  );
}
