import { cutText, type Files, LIMITS, Refusal, takeWithin } from "../../kernel/index.js";
import { type Prp, type PrpStep, readPrp } from "../../markdown/prp.js";
import { code, renderText } from "../blocks.js";
import type { Job } from "../job.js";
import { type Delivery, deliver, reported } from "../outputs.js";

export interface ExecuteRequest {
  prpPath: string;
  mode: "plan" | "apply";
  overwrite?: boolean | undefined;
}

export interface Execution extends Delivery, Pick<Prp, "title" | "steps" | "validation"> {
  /** The commands of every level, in order. */
  validationCommands: string[];
}

const STEPS_CHARS = 18_000;

function checklist(name: string, { title, steps, validation, successCriteria, metCriteria = [] }: Prp): string {
  const box = (text: string, detail = "", done = false): string =>
    `- [${done ? "x" : " "}] ${text}${detail && `\n${detail}`.replace(/\n(?=.)/g, "\n  ")}`;
  const commandBox = (command: string): string =>
    command.includes("\n")
      ? box(`Run the script that starts with ${code(command.split("\n")[0] ?? "")}`, `\`\`\`\`sh\n${command}\n\`\`\`\``)
      : box(`Run ${code(command)}`);
  const parts = {
    Steps: steps.map((step) =>
      box(step.title, step.description.replace(/\.$/, "") === step.title ? "" : step.description, step.done),
    ),
    Validation: validation.flatMap(({ level, commands }) =>
      commands.length > 0 ? commands.map(commandBox) : [box(level)],
    ),
    "Success criteria": successCriteria.map((criterion) => box(criterion, "", metCriteria.includes(criterion))),
  };
  const sections = Object.entries(parts).flatMap(([heading, boxes]) =>
    boxes.length > 0 ? `## ${heading}\n\n${boxes.join("\n")}\n` : [],
  );
  return [`# Checklist: ${title ?? name}\n`, ...sections].join("\n");
}

/** Every step, with the longest descriptions cut as far as a result needs. */
function fitted(steps: readonly PrpStep[]): PrpStep[] {
  let shown = [...steps];
  for (let maxChars = 2_000; JSON.stringify(shown).length > STEPS_CHARS && maxChars > 50; maxChars /= 2) {
    shown = steps.map((step) => ({ ...step, description: cutText(step.description, Math.floor(maxChars)) }));
  }
  return shown;
}

/** Reads a PRP into steps and validation commands, and proposes or saves its checklist. It runs nothing. */
export async function executePrp(
  files: Files,
  { prpPath, mode, overwrite }: ExecuteRequest,
  job: Job = {},
): Promise<Execution> {
  const path = await files.resolve(prpPath);
  const source = await files.readText(path, LIMITS.pomlSourceBytes);
  const isPoml = /\.poml$/i.test(path) || /^\s*<poml[\s>]/.test(source);
  const { text, warnings } = isPoml ? await renderText(source, { files, file: path }) : { text: source, warnings: [] };
  const prp = readPrp(text);
  if (prp.steps.length === 0) {
    throw new Refusal(
      "no-steps",
      `${path} has no tasks.`,
      'List them as "Task 1: …" or as a numbered list under a "Tasks" heading. For a brief, call generate_prp first.',
    );
  }
  const stem = path.replace(/\.[^./]+$/, "");
  const output = { path: `${stem}.checklist.md`, content: checklist(stem, prp) };
  const delivery = await deliver(files, [output], { mode, overwrite, maxChars: 1_500 }, job);
  const steps = takeWithin(fitted(prp.steps), STEPS_CHARS + 2_000);
  const notes = [
    prp.steps.some(({ done }) => done)
      ? "Nothing was run. Leave out the steps marked done. Do the others in order (add_tasks takes them as they are), then run the validation commands."
      : "Nothing was run. Do the steps in order (add_tasks takes them as they are), then run the validation commands.",
  ];
  if (JSON.stringify(steps) !== JSON.stringify(prp.steps))
    notes.push(
      `The steps are shortened to fit this result (${steps.length} of ${prp.steps.length} listed); the checklist has them in full.`,
    );
  const validationCommands = prp.validation.flatMap(({ commands }) => commands);
  return reported(
    { title: prp.title, steps, validationCommands, validation: prp.validation, ...delivery },
    { notes, warnings: [...warnings, ...prp.warnings] },
  );
}
