// One file's diff, with its findings under their lines and the proof's marks on them.
import type { Proof } from "@plumbline/core/verdict";
import { FlaskConicalOff } from "lucide-react";
import { type ReactNode, useContext, useEffect, useState } from "react";
import type { LineRow, Row } from "../../server/diff/rows.js";
import type { ChangedFile } from "../../server/review/files.js";
import type { ShownFinding } from "../../server/review/findings.js";
import { DiffTable, type LineMark } from "../diff/table.js";
import { Prose } from "../parts/basics.js";
import { TextForm } from "../parts/text-form.js";
import { useRoute } from "../route.js";
import { SessionContext, useRead } from "../server.js";
import { groupBy } from "../words.js";
import { ReviewContext } from "./context.js";
import { FindingCard } from "./finding.js";
import { reveal } from "./reveal.js";

export interface FileDiffProps {
  file: ChangedFile;
  findings: readonly ShownFinding[];
  proof: Proof | undefined;
  isSplit: boolean;
}

function placeOf({ kind, old, new: line }: LineRow): string {
  return kind === "removed" ? `old ${old}` : `new ${line}`;
}

function textOf({ tokens }: LineRow): string {
  return tokens.map(([text]) => text).join("");
}

/** The agent may go on editing while a person writes. */
function sameLineIn(rows: readonly Row[], line: LineRow): LineRow | undefined {
  const side = line.kind === "removed" ? "old" : "new";
  const distance = (row: LineRow): number => Math.abs((row[side] ?? 0) - (line[side] ?? 0));
  const isSame = (row: Row): row is LineRow =>
    row.kind !== "gap" && (row.kind === "removed") === (side === "old") && textOf(row) === textOf(line);
  return rows.filter(isSame).sort((a, b) => distance(a) - distance(b))[0];
}

function findingPlace({ comment, line }: ShownFinding, { status }: ChangedFile): string {
  if (comment?.side === "old" && comment.isUnchanged) return `old ${comment.line}`;
  return `${status === "deleted" ? "old" : "new"} ${line}`;
}

function marksOf(proof: Proof | undefined, path: string): Map<number | undefined, LineMark> {
  const marked = (lines: readonly { file: string; line: number }[] = [], kind: string, label: string) =>
    lines.filter(({ file }) => file === path).map(({ line }): [number, LineMark] => [line, { kind, label }]);
  return new Map([
    ...marked(proof?.provenLines, "proven", "proven"),
    ...marked(proof?.survivors, "survived", "break unnoticed"),
    ...marked(proof?.untestedLines, "untested", "untested"),
  ]);
}

function Survivor({ words }: { words: string }): ReactNode {
  return (
    <div className="finding tone-warn">
      <FlaskConicalOff />
      <p className="finding-text">
        <strong>No test noticed</strong> <Prose text={`when ${words}.`} />
      </p>
    </div>
  );
}

export function FileDiff({ file, findings, proof, isSplit }: FileDiffProps): ReactNode {
  const { address, hold } = useContext(ReviewContext);
  const { mode } = useContext(SessionContext);
  const { params } = useRoute();
  const { path, version } = file;
  const [opened, setOpened] = useState<number[]>([]);
  const [chosenLine, setCommenting] = useState<LineRow>();
  const draft = useState("");
  const {
    data: diff,
    problem,
    isLoading,
  } = useRead("diff", { ...address, path, version, opened }, { keepPreviousData: true });

  useEffect(() => (isLoading ? hold() : undefined), [isLoading, hold]);
  const hasDiff = diff !== undefined;
  const wanted = params.file === path ? params.finding : undefined;
  useEffect(() => {
    if (hasDiff && wanted) reveal({ finding: wanted });
  }, [hasDiff, wanted]);
  if (!diff) return <p className="file-note loading-diff">{problem?.message ?? "Loading…"}</p>;

  // A line that is gone stays as it was when the form opened, so the comment is refused and its text is kept.
  const followed = chosenLine && sameLineIn(diff.rows, chosenLine);
  const commenting = followed ?? chosenLine;
  const places = new Map(diff.rows.flatMap((row, at) => (row.kind === "gap" ? [] : [[placeOf(row), at] as const])));
  const pinned = groupBy(findings, (finding) =>
    places.has(findingPlace(finding, file)) ? findingPlace(finding, file) : "",
  );
  const survivors = groupBy(proof?.survivors.filter((each) => each.file === path) ?? [], ({ line }) => `new ${line}`);
  const marks = marksOf(proof, path);
  const cards = (place: string): ReactNode[] =>
    pinned.get(place)?.map((each) => <FindingCard key={each.id} finding={each} />) ?? [];

  function commentForm(row: LineRow): ReactNode {
    const side = row.kind === "removed" ? "old" : "new";
    const line = {
      file: path,
      side,
      line: row[side] ?? 0,
      lineText: textOf(row),
    } as const;
    return (
      <TextForm
        key="comment"
        label="A comment for the agent"
        button="Comment"
        draft={draft}
        onSend={(text, send) => send("comment", { ...address, ...line, text })}
        onClose={() => setCommenting(undefined)}
      />
    );
  }

  function notesOf(row: LineRow): ReactNode[] {
    const place = placeOf(row);
    // The proof's own finding on a line says the same.
    const unsaid = pinned.get(place)?.some(({ area }) => area === "proof") ? [] : (survivors.get(place) ?? []);
    return [
      ...cards(place),
      ...unsaid.map((each) => <Survivor key={each.break} words={each.break} />),
      ...(row === followed ? [commentForm(row)] : []),
    ];
  }

  const lastPinned = Math.max(0, ...[...pinned.keys()].map((place) => places.get(place) ?? 0));
  return (
    <>
      {pinned.has("") && <div className="file-findings">{cards("")}</div>}
      {commenting && !followed && (
        <div className="file-findings">
          <p className="minus">The line that you were commenting on has changed. Choose a line for your comment.</p>
          {commentForm(commenting)}
        </div>
      )}
      {diff.rows.length > 0 && (
        <DiffTable
          rows={diff.rows}
          label={`Changes to ${path}`}
          isSplit={isSplit && (file.status === "modified" || file.status === "renamed")}
          markOf={(row) => marks.get(row.new)}
          notesOf={notesOf}
          atLeast={lastPinned + 4}
          onComment={mode === "deciding" ? setCommenting : undefined}
          onExpand={mode === "export" ? undefined : (line) => setOpened([...opened, line])}
        />
      )}
      {diff.note && <p className="file-note">{diff.note}</p>}
    </>
  );
}
