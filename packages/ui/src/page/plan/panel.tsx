import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { FormProblem } from "../parts/text-form.js";
import { type Problem, RefusalContext } from "../server.js";

interface PanelProps {
  label: string;
  /** The view without it. */
  closedLink: string;
  children: ReactNode;
}

/** A panel over the side of the plan. The browser's own dialog keeps the focus in it, and closes it on Escape. */
export function Panel({ label, closedLink, children }: PanelProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const [refusal, setRefusal] = useState<Problem>();
  useEffect(() => ref.current?.showModal(), []);
  return (
    <dialog ref={ref} className="panel" aria-label={label} closedby="any" onClose={() => location.assign(closedLink)}>
      <button type="button" className="icon close" aria-label="Close" onClick={() => ref.current?.close()}>
        <X />
      </button>
      <RefusalContext value={setRefusal}>{children}</RefusalContext>
      <FormProblem problem={refusal} />
    </dialog>
  );
}
