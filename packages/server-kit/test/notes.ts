import { Refusal } from "@plumbline/core/kernel";
import { definePrompt, defineServer, defineTool, keepBlank } from "@plumbline/server-kit";
import { defineProgram, pruneCommand } from "@plumbline/server-kit/node";
import { z } from "zod";

const echo = defineTool({
  name: "echo",
  description: "Give the arguments back. Use it to see how they were read.",
  effect: "read",
  input: z.object({
    user_text: z.string().min(1).optional().describe("Any <text>"),
    long: z.string().max(300_000).optional(),
    note: keepBlank(z.string()).optional(),
    count: z.int().min(1).max(9).default(3),
    force: z.boolean().optional(),
    mode: z.enum(["in_progress", "optimize-only"]).optional(),
    tags: z.array(z.string()).default([]),
    items: z.array(z.object({ title: z.string(), done: z.boolean().optional() })).optional(),
    context: z.looseObject({}).optional(),
    sizes: z.record(z.string(), z.number()).optional(),
    kind: z.literal("note").optional(),
  }),
  output: { args: "The arguments." },
  run: (args) => ({ args }),
  brief: ({ args }) => ({ given: Object.keys(args).length }),
});

const where = defineTool({
  name: "where",
  description: "Name the project's folder.",
  effect: "read",
  input: z.object({ fallback: z.string().optional() }),
  run: async ({ fallback }, { call }) => (await call.workspace(fallback)).files.root,
});

const save = defineTool({
  name: "save",
  description: "Save a note in the project's state.",
  effect: "write",
  readsOnlyWhen: ({ preview }) => preview,
  input: z.object({ text: z.string(), preview: z.boolean().default(false) }),
  async run({ text, preview }, { call }) {
    const { log } = (await call.workspace()).shared;
    if (!preview) await log.append("notes", 1, text);
    return log.locate("notes", 1);
  },
});

const waive = defineTool({
  name: "waive",
  description: "Record the user's waiver.",
  effect: "destructive",
  input: z.object({ note: z.string(), strict: z.boolean().default(false) }),
  run: ({ note, strict }, { call }) => call.person.confirm(`Waive ${note}?`, { strict }),
});

const lint = defineTool({
  name: "lint",
  description: "Count paths; more than one fails.",
  effect: "read",
  extra: true,
  input: z.object({ paths: z.array(z.string()) }),
  output: { count: "How many." },
  cli: { positional: "paths", format: ({ count }) => `${count} paths`, failed: ({ count }) => count > 1 },
  run: ({ paths }) => ({ count: paths.length }),
});

const misbehave = defineTool({
  name: "misbehave",
  description: "Refuse, crash, or work until cancelled.",
  effect: "run",
  input: z.object({ how: z.enum(["refuse", "crash", "hang"]) }),
  output: {},
  async run({ how }, { call }) {
    if (how === "refuse") throw new Refusal("not-today", "It is closed.", "Come back.", { opens: 9 });
    if (how === "crash") throw new TypeError("a bug");
    call.progress("working");
    await new Promise((resolve) => call.signal.addEventListener("abort", resolve));
    call.logger.warn("aborted");
    call.signal.throwIfAborted();
  },
});

const notesServer = defineServer({
  name: "notes",
  version: "1.2.3",
  summary: "A small server that uses every part of the kit.",
  instructions: "Save notes.",
  project: true,
  tools: [echo, where, save, waive, lint, misbehave],
  prompts: [
    definePrompt({
      name: "draft",
      description: "Draft a note.",
      input: z.object({ topic: z.string().describe("What about"), tone: z.string().optional() }),
      messages: ({ topic }) => ["Draft a note.", topic],
    }),
  ],
  resources: [
    {
      uri: "notes://greeting",
      name: "greeting",
      description: "The greeting.",
      mimeType: "text/plain",
      read: async (_, open) => (await open()).greeting,
    },
    {
      uri: "notes://files/{folder}/{path}",
      name: "file",
      description: "A project file.",
      mimeType: "text/plain",
      async list(open) {
        const paths = await (await (await open()).call.workspace()).files.glob(["*/**"]);
        return paths.map((path) => ({ uri: `notes://files/${encodeURI(path)}`, name: path }));
      },
      read: ({ folder, path }) => (folder === "docs" ? { text: path, mimeType: "text/markdown" } : undefined),
    },
  ],
});

export const notes = defineProgram(notesServer, {
  root: { env: "NOTES_ROOT", aliases: ["working-dir"], markers: [".notes"] },
  flags: {
    greeting: { type: "string", short: "g", env: "NOTES_GREETING", description: "What to say." },
    configured: { type: "boolean", env: "NOTES_CONFIGURED", description: "Act as if a config file were there." },
    "print-home": { type: "boolean", description: "Print the folder of state with no project." },
  },
  actions: { "print-home": async ({ home }) => home().files.root },
  commands: [pruneCommand("notes", async ({ before }) => (before > Date.now() - 864e5 ? ["first"] : []))],
  approve: waive,
  open: ({ flags }) => ({
    context: (call) => ({ call, greeting: flags.greeting ?? "hello" }),
    ...(flags.configured && {
      defaults: { logLevel: "debug", logFormat: "json" },
      disabledTools: { save: "saving = false" },
    }),
  }),
});
