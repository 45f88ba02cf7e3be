import { assertStreamName, damagedEntry, type Log, Refusal, wordsAfter } from "@plumbline/core/kernel";

const LAYOUT_VERSION = 1;
/** A row holds at most 2 MB, so a text is kept as the numbered parts of its UTF-8. */
const PART_BYTES = 1024 * 1024;
/** The position under which a stream's snapshot is kept. Entries start at 1. */
const SNAPSHOT = 0;

const TABLES = `
  CREATE TABLE parts (
    stream TEXT NOT NULL, position INTEGER NOT NULL, part INTEGER NOT NULL, bytes BLOB NOT NULL,
    PRIMARY KEY (stream, position, part)
  );
  CREATE INDEX streams ON parts (stream) WHERE position = 1 AND part = 0;
  INSERT INTO layout VALUES (${LAYOUT_VERSION});`;

type PartRow = { position: number; bytes: ArrayBuffer };

/**
 * A log in a Durable Object's SQLite database. No method awaits, so each is atomic, and the runtime holds back every
 * response until the writes before it are durable.
 */
export function sqliteLog(storage: DurableObjectStorage): Log {
  const { sql } = storage;
  storage.transactionSync(() => openLayout(sql));
  const locate = (stream: string, position: number): string =>
    `${position} of ${stream} (in the Durable Object's table "parts")`;

  function textsIn(stream: string, first: number, last: number): Map<number, string> {
    assertStreamName(stream);
    const query =
      "SELECT position, bytes FROM parts WHERE stream = ? AND position BETWEEN ? AND ? ORDER BY position, part";
    const texts = new Map<number, string>();
    // A character may lie across two parts.
    const decoder = new TextDecoder("utf-8", { fatal: false, ignoreBOM: true });
    for (const { position, bytes } of sql.exec<PartRow>(query, stream, first, last)) {
      texts.set(position, (texts.get(position) ?? "") + decoder.decode(bytes, { stream: true }));
    }
    return texts;
  }

  function lastPosition(stream: string): number {
    assertStreamName(stream);
    const query = "SELECT max(position) AS last FROM parts WHERE stream = ?";
    return sql.exec<{ last: number | null }>(query, stream).one().last ?? 0;
  }

  function insert(stream: string, position: number, text: string): void {
    const bytes = new TextEncoder().encode(text);
    for (let part = 0; part === 0 || part * PART_BYTES < bytes.length; part++) {
      const { buffer } = bytes.slice(part * PART_BYTES, (part + 1) * PART_BYTES);
      sql.exec("INSERT INTO parts VALUES (?, ?, ?, ?)", stream, position, part, buffer);
    }
  }

  return {
    async read(stream, from) {
      return [...textsIn(stream, from, Number.MAX_SAFE_INTEGER)].map(([position, text], index) => {
        if (position === from + index) return text;
        throw damagedEntry(locate(stream, from + index), "is missing, though later ones exist");
      });
    },

    async append(stream, position, entry) {
      if (position !== lastPosition(stream) + 1) return false;
      storage.transactionSync(() => insert(stream, position, entry));
      return true;
    },

    readSnapshot: async (stream) => textsIn(stream, SNAPSHOT, SNAPSHOT).get(SNAPSHOT),

    async writeSnapshot(stream, snapshot) {
      if (lastPosition(stream) === 0) return;
      try {
        storage.transactionSync(() => {
          sql.exec("DELETE FROM parts WHERE stream = ? AND position = ?", stream, SNAPSHOT);
          insert(stream, SNAPSHOT, snapshot);
        });
      } catch {
        // The entry before it must be acknowledged, even when the database has no room for a snapshot.
      }
    },

    async list(parent) {
      const query = "SELECT stream FROM parts WHERE position = 1 AND part = 0 AND stream BETWEEN ? AND ?";
      const rows = sql.exec<{ stream: string }>(query, ...namesBelow(parent)).toArray();
      return wordsAfter(
        parent,
        rows.map(({ stream }) => stream),
      );
    },

    async remove(stream) {
      assertStreamName(stream);
      sql.exec("DELETE FROM parts WHERE stream = ? OR stream BETWEEN ? AND ?", stream, ...namesBelow(stream));
    },

    locate,
  };
}

/** The range of the names below a stream: `~` sorts after every character of a name. */
function namesBelow(parent: string): [string, string] {
  const prefix = parent && `${parent}/`;
  return [prefix, `${prefix}~`];
}

function openLayout(sql: SqlStorage): void {
  sql.exec("CREATE TABLE IF NOT EXISTS layout (version INTEGER NOT NULL)");
  const [stored] = sql.exec<{ version: number }>("SELECT version FROM layout").toArray();
  if (!stored) sql.exec(TABLES);
  else if (stored.version > LAYOUT_VERSION) {
    throw new Refusal(
      "newer-format",
      `The database was written by a newer Plumbline (layout ${stored.version}; this one reads up to ${LAYOUT_VERSION}). Nothing was overwritten.`,
      "Tell the user to deploy the latest release, then call again.",
    );
  }
}
