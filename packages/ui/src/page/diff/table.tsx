// A diff as a table, unified or split. Long lines wrap, so nothing can hide beyond the edge.
import { MessageSquarePlus, UnfoldVertical } from "lucide-react";
import { Fragment, type KeyboardEvent, type ReactNode } from "react";
import type { Gap, LineRow, Row } from "../../server/diff/rows.js";
import { useFirst, Visible } from "../parts/basics.js";
import { counted } from "../words.js";

const ROWS_AT_ONCE = 1_000;
const SIGNS = { same: "", added: "+", removed: "−" } as const;

export interface LineMark {
  kind: string;
  label: string;
}

interface DiffTableProps {
  rows: readonly Row[];
  label: string;
  isSplit?: boolean;
  /** One text, with one column of numbers. */
  isPlain?: boolean;
  markOf?(row: LineRow): LineMark | undefined;
  /** What is pinned under a line. */
  notesOf?(row: LineRow): ReactNode[];
  /** The least number of rows to show, so that what is pinned is in view. */
  atLeast?: number;
  onComment?: ((row: LineRow) => void) | undefined;
  /** Given a line in the middle of the gap, which stays in it through small edits. */
  onExpand?: ((line: number) => void) | undefined;
}

/** One line of the table: a gap, a row, or in a split diff two rows. */
type Sides = (Row | undefined)[];

function sideBySide(rows: readonly Row[]): Sides[] {
  const pairs: Sides[] = [];
  let unpaired = 0;
  for (const row of rows) {
    if (row.kind === "removed") {
      pairs.push([row, undefined]);
      unpaired++;
    } else if (row.kind === "added" && unpaired > 0) (pairs[pairs.length - unpaired--] as Sides)[1] = row;
    else {
      pairs.push([row.kind === "added" ? undefined : row, row]);
      unpaired = 0;
    }
  }
  return pairs;
}

/** The table is one stop for the Tab key. The arrows move between its lines. */
function moveBetweenLines(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(".comment-on")];
  const at = buttons.indexOf(event.target as HTMLElement);
  if (!step || at === -1) return;
  event.preventDefault();
  buttons[at + step]?.focus();
}

export function DiffTable(props: DiffTableProps): ReactNode {
  const { rows, label, isSplit, isPlain, markOf, notesOf, atLeast = 0, onComment, onExpand } = props;
  const [shown, more] = useFirst(rows, Math.max(ROWS_AT_ONCE, atLeast));
  const lines = isSplit ? sideBySide(shown) : shown.map((row): Sides => [row]);
  const columns = isSplit
    ? ["number", "code", "number", "code"]
    : isPlain
      ? ["number", "code"]
      : ["number", "number", "code"];
  const firstChange = shown.find(({ kind }) => kind === "added" || kind === "removed");

  function numberCell(row: LineRow, side: "old" | "new"): ReactNode {
    const line = row[side];
    const takesComment = onComment && side === (row.kind === "removed" ? "old" : "new");
    return (
      <td className={`number ${row.kind}`}>
        {takesComment ? (
          <button
            type="button"
            className="comment-on"
            tabIndex={row === firstChange ? 0 : -1}
            aria-label={`Comment on ${side === "old" ? "removed line" : "line"} ${line}`}
            onClick={() => onComment(row)}
          >
            <MessageSquarePlus />
            {line}
          </button>
        ) : (
          line
        )}
      </td>
    );
  }

  function codeCell(row: LineRow): ReactNode {
    const mark = markOf?.(row);
    return (
      <td className={`code ${row.kind} ${mark ? `mark-${mark.kind}` : ""}`}>
        <span className="sign">{SIGNS[row.kind]}</span>
        {mark && <span className="mark">{mark.label}</span>}
        <code>
          {row.tokens.map(([text, classes], at) => (
            <span key={at} className={classes}>
              <Visible text={text} />
            </span>
          ))}
        </code>
      </td>
    );
  }

  function cells(row: LineRow | undefined, at: number): ReactNode {
    if (!row) return <td key={at} className="absent" colSpan={2} />;
    return (
      <Fragment key={at}>
        {!isSplit && !isPlain && numberCell(row, "old")}
        {numberCell(row, isSplit && at === 0 ? "old" : "new")}
        {codeCell(row)}
      </Fragment>
    );
  }

  function gap({ from, lines: count }: Gap, at: number): ReactNode {
    const words = counted(count, "unchanged line");
    return (
      <tr key={at} className="gap">
        <td colSpan={columns.length}>
          {onExpand ? (
            <button type="button" onClick={() => onExpand(from + Math.floor(count / 2))}>
              <UnfoldVertical />
              {words}
            </button>
          ) : (
            <span>{words}</span>
          )}
        </td>
      </tr>
    );
  }

  return (
    <>
      <table className="diff" aria-label={label} onKeyDown={moveBetweenLines}>
        <colgroup>
          {columns.map((column, at) => (
            <col key={at} className={column} />
          ))}
        </colgroup>
        <tbody>
          {lines.map((line, at) => {
            if (line[0]?.kind === "gap") return gap(line[0], at);
            const sides = line as (LineRow | undefined)[];
            const notes = [...new Set(sides)].flatMap((row) => (row && notesOf?.(row)) ?? []);
            return (
              <Fragment key={sides.map((row) => `${row?.old} ${row?.new}`).join()}>
                <tr className="line">{sides.map(cells)}</tr>
                {notes.length > 0 && (
                  <tr className="notes">
                    <td colSpan={columns.length}>{notes}</td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {more}
    </>
  );
}
