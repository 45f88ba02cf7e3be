// The commands' arguments. A schema takes time to make and a server needs none of these, so each is made on first use.
import * as z from "zod";

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

const text = (): z.ZodString => z.string().min(1);
const promptPath = (): z.ZodString =>
  text().describe("The prompt: a .poml, Markdown or text file, with {{name}} for each variable");
const testsPath = (): z.ZodString => text().describe("Tests in promptfoo's form: .csv, .yaml, .json or .jsonl");

const modelOptions = () =>
  z.object({
    model: text()
      .optional()
      .describe("openai:NAME or anthropic:NAME. The key comes from OPENAI_API_KEY or ANTHROPIC_API_KEY"),
    "base-url": text().optional().describe("The model's API, for a local server, such as `http://localhost:11434/v1`"),
    worker: text()
      .optional()
      .describe(
        'In place of --model: a command that reads a prompt on stdin and prints the reply, such as "claude -p"',
      ),
    "target-model": text()
      .optional()
      .describe("Run the prompt on this model, and use the other only to judge, rewrite and grade"),
    "target-base-url": text()
      .optional()
      .describe("The target model's API. Default: --base-url, unless that is another provider's"),
    "target-worker": text().optional().describe("In place of --target-model: a command"),
    repeats: z.int().min(1).max(100).default(1).describe("How often to try each test"),
    trim: z.boolean().optional().describe("Ignore white space around each output"),
    temperature: z.number().min(0).max(2).optional().describe("For the prompt under test. Default: the model's own"),
    "max-tokens": z
      .int()
      .min(1)
      .optional()
      .describe("The longest reply. Default: the model's own, or 8192 with Anthropic"),
    concurrency: z.int().min(1).max(256).default(4).describe("Calls at once"),
    rpm: z.number().positive().optional().describe("The most calls to start in a minute"),
    timeout: z.number().positive().max(86_400).default(300).describe("Seconds to wait for one reply"),
    retries: z.int().min(0).max(20).default(3).describe("Further tries of a call that timed out or met a server error"),
    "max-calls": z
      .int()
      .min(0)
      .optional()
      .describe("Stop after this many calls. Running the command again goes on from there"),
    "no-cache": z.boolean().optional().describe("Ask again for replies that are cached from earlier runs"),
    format: z.enum(["text", "json"]).default("text").describe("How to print the result"),
  });

export const testArguments = once(() =>
  z.object({
    file: promptPath(),
    tests: testsPath(),
    against: text().optional().describe("Compare with another prompt file, or with this one at a git ref"),
    junit: text().optional().describe("Also write the results to this file as JUnit XML"),
    ...modelOptions().shape,
  }),
);

export const optimizeArguments = once(() =>
  z.object({
    file: promptPath(),
    tests: testsPath().optional(),
    passes: z.int().min(1).max(10).default(4).describe("The most versions to judge, counting the original"),
    priorities: z.string().optional().describe("What matters most to you, in your own words"),
    write: z.boolean().optional().describe("Replace the file with the best version"),
    ...modelOptions().shape,
  }),
);

export type ModelOptions = z.output<ReturnType<typeof modelOptions>>;
export type TestArguments = z.output<ReturnType<typeof testArguments>>;
export type OptimizeArguments = z.output<ReturnType<typeof optimizeArguments>>;
