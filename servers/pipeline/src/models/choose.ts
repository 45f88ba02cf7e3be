import { cutText, Refusal } from "@plumbline/core/kernel";
import type { ModelCall } from "@plumbline/core/pipeline";
import type { Terminal } from "../commands/context.js";
import type { ModelOptions } from "../commands/options.js";
import type { Backend } from "./backend.js";
import { commandBackend } from "./command.js";

const PROVIDERS = {
  openai: { keyVariable: "OPENAI_API_KEY", urlVariable: "OPENAI_BASE_URL", load: () => import("./openai.js") },
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    load: () => import("./anthropic.js"),
  },
} as const;

interface Choice {
  /** What the flags' names start with. */
  prefix: "--" | "--target-";
  model: string | undefined;
  worker: string | undefined;
  baseUrl: string | undefined;
  temperature: number | undefined;
}

const badFlag = (problem: string, fix: string): Refusal => new Refusal("bad-flag", problem, fix);
const providerName = (model: string | undefined): string | undefined => model?.split(":")[0]?.toLowerCase();

/** A server or a worker may quote a key in its error. */
export function withoutKeys(text: string, env: Terminal["env"]): string {
  const keys = Object.values(PROVIDERS).map(({ keyVariable }) => env[keyVariable]?.trim() ?? "");
  return keys.filter((key) => key.length >= 8).reduce((cleaned, key) => cleaned.replaceAll(key, "[key]"), text);
}

async function connect(choice: Choice, options: ModelOptions, terminal: Terminal): Promise<Backend | undefined> {
  const { prefix, model: given, worker, temperature } = choice;
  if (given && worker) throw badFlag(`${prefix}model and ${prefix}worker were both given.`, "Keep one of them.");
  if (worker && temperature !== undefined) {
    throw badFlag("--temperature cannot be passed to a worker.", "Set it in the worker's own command.");
  }
  if (worker) return commandBackend(worker, terminal);
  if (!given) return undefined;

  const provider = Object.entries(PROVIDERS).find(([name]) => name === providerName(given))?.[1];
  // promptfoo's names may have the kind of API in the middle.
  const model = given
    .split(":")
    .slice(1)
    .join(":")
    .replace(/^(?:chat|messages):/, "");
  if (!provider || !model) {
    const fix =
      "Write openai:NAME or anthropic:NAME. For Ollama or another local server, use openai:NAME with --base-url.";
    throw badFlag(`${prefix}model cannot be ${JSON.stringify(cutText(given, 100))}.`, fix);
  }
  const baseUrl = choice.baseUrl ?? (terminal.env[provider.urlVariable] || undefined);
  if (baseUrl && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    throw badFlag(`The base URL of ${given} is no http or https address.`, "Write it as in http://localhost:11434/v1.");
  }
  // A local server wants no key, and the SDKs want one.
  const apiKey = terminal.env[provider.keyVariable]?.trim() || (baseUrl && "none");
  if (!apiKey) {
    throw badFlag(
      `${given} needs a key, and ${provider.keyVariable} is not set.`,
      `Set it, or give ${prefix}base-url for a local server.`,
    );
  }
  const settings = {
    model,
    apiKey,
    baseUrl,
    temperature,
    maxTokens: options["max-tokens"],
    timeoutMs: Math.ceil(options.timeout * 1000),
  };
  return (await provider.load()).connect(settings);
}

/** With only one of the two chosen, it does both jobs. */
export async function chooseBackends(
  options: ModelOptions,
  terminal: Terminal,
): Promise<Record<ModelCall["role"], Backend>> {
  const { model, worker, temperature, "base-url": baseUrl, "target-model": targetModel } = options;
  const main: Choice = { prefix: "--", model, worker, baseUrl, temperature: undefined };
  const sharesUrl = !model || providerName(model) === providerName(targetModel);
  const other: Choice = {
    prefix: "--target-",
    model: targetModel,
    worker: options["target-worker"],
    baseUrl: options["target-base-url"] ?? (sharesUrl ? baseUrl : undefined),
    temperature: undefined,
  };
  const isChosen = (choice: Choice): boolean => Boolean(choice.model ?? choice.worker);
  const target = await connect({ ...(isChosen(other) ? other : main), temperature }, options, terminal);
  const judge = await connect(isChosen(main) ? main : other, options, terminal);
  if (target && judge) return { target, worker: judge };
  throw badFlag(
    "No model was chosen.",
    'Add --model openai:NAME, --model anthropic:NAME, or a command such as --worker "claude -p".',
  );
}
