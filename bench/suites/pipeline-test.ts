import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { scriptedModel } from "../../servers/pipeline/test/scripted-model.js";
import { elapsedMs, type Figure, interleave, ours, tempFolder } from "../harness/index.js";
import { installPromptfoo } from "./pipeline-test/promptfoo.js";

const CASES = 200;
const MODEL_MS = 100;
const AT_ONCE = 8;
const IDEAL_MS = (CASES / AT_ONCE) * MODEL_MS;

const rows = Array.from({ length: CASES }, (_, index) => `word ${index},contains: WORD ${index}\n`);
const FILES = {
  "prompt.txt": "Shout: {{text}}\n",
  "prompt.poml": "<poml><role>You shout.</role><task>Shout: {{text}}</task></poml>\n",
  "tests.csv": `text,__expected\n${rows.join("")}`,
};
const QUIET_PROMPTFOO = {
  PROMPTFOO_DISABLE_TELEMETRY: "1",
  PROMPTFOO_DISABLE_UPDATE: "1",
  PROMPTFOO_DISABLE_SHARING: "1",
  PROMPTFOO_DISABLE_REMOTE_GENERATION: "1",
};

/** `plumbline-pipeline test` from spawn to exit, against a scripted model on loopback, with an empty cache. */
export default async function pipelineTest(): Promise<Figure[]> {
  const model = await scriptedModel(({ last }) => last.toUpperCase(), { delayMs: MODEL_MS });
  const cwd = tempFolder(FILES);
  const shared = { PATH: process.env.PATH, HOME: tempFolder(), OPENAI_API_KEY: "dummy", OPENAI_BASE_URL: model.url };

  /** Both programs exit with an error unless every case passes. */
  const timed =
    ([program = "", ...args]: string[]) =>
    async () => {
      const before = model.requests.length;
      const env = { ...shared, ...QUIET_PROMPTFOO, PLUMBLINE_HOME: tempFolder() };
      const ms = await elapsedMs(() => promisify(execFile)(program, args, { cwd, env }));
      const calls = model.requests.length - before;
      if (calls !== CASES || model.mostAtOnce > AT_ONCE)
        throw new Error(`${calls} calls, up to ${model.mostAtOnce} at once.`);
      return ms;
    };
  const test = (file: string) =>
    timed(ours("pipeline", "test", file, "--tests", "tests.csv", "--model", "openai:m", "--concurrency", `${AT_ONCE}`));

  const promptfoo = installPromptfoo();
  const guard = new URL("pipeline-test/loopback-only.mjs", import.meta.url).href;
  const flags = `eval -p prompt.txt -t tests.csv -r openai:chat:m -j ${AT_ONCE} --no-cache --no-write --no-share --no-table`;
  const peer = promptfoo && { promptfoo: timed([process.execPath, "--import", guard, promptfoo, ...flags.split(" ")]) };

  const times = await interleave(
    { text: test("prompt.txt"), poml: test("prompt.poml"), ...peer },
    { rounds: 5, warmUp: 1 },
  );
  model.close();
  const againstIdeal = (name: string, ms: number) => ({
    name: `${name} (${Math.round(ms)} ms), against the ideal`,
    value: ms / IDEAL_MS,
    unit: "×",
  });
  return [
    { ...againstIdeal("test, 200 cases", times.text), atMost: 1.3 },
    { ...againstIdeal("test, 200 cases of a POML prompt", times.poml), atMost: 1.3 },
    ...(peer
      ? [
          againstIdeal("promptfoo, 200 cases", times.promptfoo),
          { name: "test, against promptfoo", value: times.text / times.promptfoo, unit: "×", atMost: 1 },
        ]
      : []),
  ];
}
