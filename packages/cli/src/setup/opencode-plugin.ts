import { HOOK_CLIENTS } from "../hook/clients.js";

/** opencode's hooks are functions in a module. This one passes each on to `plumbline hook`. */
export function opencodePlugin(command: readonly string[]): string {
  return `// Written by \`plumbline setup\`, which replaces this file when it runs again.
import { execFile } from "node:child_process";

const [PROGRAM, ...WORDS] = ${JSON.stringify(command)};

export const Plumbline = async ({ client, directory }) => {
  const notes = new Map();
  const parents = new Map();
  const interrupted = new Set();

  async function ask(moment, id, fields = {}) {
    const answer = await new Promise((resolve) => {
      const args = [...WORDS, "hook", "--client", "opencode", "--at", moment];
      const child = execFile(PROGRAM, args, { shell: PROGRAM === "npx" && process.platform === "win32" }, (error, stdout) =>
        resolve(error ? { line: \`Plumbline's hook could not run: \${error.message}\` } : JSON.parse(stdout || "{}")),
      );
      const input = { session_id: id, parent_agent_id: parents.get(id), cwd: directory, ...fields };
      child.stdin.on("error", () => {}).end(JSON.stringify(input));
    });
    if (answer.line) client.tui.showToast({ body: { message: answer.line, variant: "info" } }).catch(() => {});
    return answer;
  }

  const EDITS = ${JSON.stringify(HOOK_CLIENTS.opencode.edit)};
  const READS = ${JSON.stringify(HOOK_CLIENTS.opencode.read)};
  return {
    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      if (!notes.has(sessionID)) notes.set(sessionID, ask("start", sessionID));
      const { context } = await notes.get(sessionID);
      if (context) system.push(context);
    },
    async "chat.message"({ sessionID }, { parts }) {
      interrupted.delete(sessionID);
      await ask("prompt", sessionID, { prompt: parts.map(({ text }) => text ?? "").join("\\n") });
    },
    async "tool.execute.before"({ tool, sessionID }, { args }) {
      if (!EDITS.includes(tool)) return;
      const { reason } = await ask("edit", sessionID, { tool_name: tool, tool_input: args });
      if (reason) throw new Error(reason);
    },
    async "tool.execute.after"({ tool, sessionID, args }) {
      if (READS.includes(tool)) await ask("read", sessionID, { tool_name: tool, tool_input: args });
    },
    async event({ event: { type, properties } }) {
      const id = properties?.sessionID;
      if (type === "session.created") parents.set(properties.info.id, properties.info.parentID);
      if (type === "session.compacted") notes.delete(id);
      if (type === "session.error") interrupted.add(id);
      if (type !== "session.idle" || interrupted.has(id)) return;
      const { reason } = await ask("stop", id);
      if (reason) await client.session.prompt({ path: { id }, body: { parts: [{ type: "text", text: reason }] } });
    },
  };
};
`;
}
