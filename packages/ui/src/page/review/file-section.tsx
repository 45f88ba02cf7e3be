import { ChevronRight } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { Badge, Visible } from "../parts/basics.js";
import { useRoute } from "../route.js";
import { labelOf } from "../words.js";
import { Decide } from "./decide.js";
import { FileDiff, type FileDiffProps } from "./file-diff.js";
import { reveal } from "./reveal.js";

const LINE_PX = 20;
const MOST_RESERVED_LINES = 60;

/** A diff is read only once it has come near the screen. */
function useHasComeNear(ref: RefObject<HTMLElement | null>): boolean {
  const [hasCome, setHasCome] = useState(false);
  useEffect(() => {
    if (hasCome || !ref.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => setHasCome(entries.some(({ isIntersecting }) => isIntersecting)),
      {
        rootMargin: "800px",
      },
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [hasCome, ref]);
  return hasCome;
}

export function Counts({ insertions, deletions }: { insertions: number; deletions: number }): ReactNode {
  return (
    <span className="counts">
      {insertions > 0 && <span className="plus">+{insertions.toLocaleString("en")}</span>}
      {deletions > 0 && <span className="minus">−{deletions.toLocaleString("en")}</span>}
    </span>
  );
}

export function FileSection(props: FileDiffProps): ReactNode {
  const { file, findings } = props;
  const { path, status, renamedFrom, insertions, deletions } = file;
  const { params } = useRoute();
  const ref = useRef<HTMLElement>(null);
  const hasComeNear = useHasComeNear(ref);
  const [isOpen, setOpen] = useState(!file.isGenerated || findings.some(({ level }) => level !== "notice"));
  const isWanted = params.file === path;
  const wantedFinding = isWanted ? params.finding : undefined;
  useEffect(() => {
    if (!isWanted) return;
    setOpen(true);
    reveal({ file: path, finding: wantedFinding });
  }, [isWanted, path, wantedFinding]);

  const reserved = Math.min(insertions + deletions + 6, MOST_RESERVED_LINES) * LINE_PX;
  return (
    <section ref={ref} id={`file-${path}`} className="card file" tabIndex={-1}>
      <header>
        <h3>
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <ChevronRight className="chevron" />
            <code>
              <Visible text={renamedFrom ? `${renamedFrom} → ${path}` : path} />
            </code>
          </button>
        </h3>
        {status !== "modified" && <Badge>{labelOf(status)}</Badge>}
        <Counts insertions={insertions} deletions={deletions} />
        {hasComeNear && <Decide findings={findings} isGroup />}
      </header>
      {isOpen && (
        <div className="file-body" style={{ "--reserved": `${reserved}px` } as object}>
          {hasComeNear || isWanted ? <FileDiff {...props} /> : <p className="loading-diff" />}
        </div>
      )}
    </section>
  );
}
