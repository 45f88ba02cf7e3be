import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@plumbline/server-kit/node";
import type { Install } from "../install.js";
import { entryName, type ServerName } from "../servers.js";
import type { Client } from "./clients.js";
import type { Edit } from "./edit.js";
import { commandFields, ourEntries, ownFlags, serversPath, wordsOf } from "./entries.js";
import { type Format, valueAt } from "./format.js";

const NEW_FLAGS = ["--results", "brief"];

/**
 * A server's entry. An existing one keeps its flags and other fields, and one that names a URL is left as it is.
 * `variables` are those that the project's checks need.
 */
export function serverEdit(client: Client, server: ServerName, install: Install, variables: readonly string[]): Edit {
  const name = entryName(server);
  const find = (text: string, format: Format) => {
    const settings = format.parse(text);
    const entry = ourEntries(client, settings).find((candidate) => candidate.name === name);
    const path = [...serversPath(client, settings), name];
    const fields = valueAt(settings, path);
    return { entry, path, fields: isRecord(fields) ? fields : {} };
  };
  return {
    label: name,
    add(text, format) {
      const { entry, path, fields } = find(text, format);
      if (entry?.hasUrl && !entry.launch) return text;
      const words = [...install.serverCommand(server), ...(entry?.launch ? ownFlags(entry.launch) : NEW_FLAGS)];
      const edited = format.merge(text, path, {
        ...(!entry?.launch && client.fields),
        ...commandFields(client, words),
        ...(variables.length > 0 && client.forward?.(variables, fields)),
      });
      if (!isDeepStrictEqual(wordsOf(find(edited, format).entry?.launch), words))
        throw new Error("The entry is not set.");
      return edited;
    },
    remove(text, format) {
      const { entry, path } = find(text, format);
      const edited = entry ? format.remove(text, path) : text;
      if (find(edited, format).entry) throw new Error("The entry is still there.");
      return edited;
    },
  };
}
