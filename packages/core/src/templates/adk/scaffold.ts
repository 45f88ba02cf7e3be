import { type Files, LIMITS, Refusal } from "../../kernel/index.js";
import { element } from "../../poml/index.js";
import { bullets, pomlDocument, renderText, section } from "../blocks.js";
import type { Job } from "../job.js";
import { type Delivery, deliver, inFolder, reported } from "../outputs.js";
import { agentModule, GITHUB_TOOLS_MODULE, pythonName } from "./python.js";
import { isPythonModule } from "./python-modules.js";

export interface AdkRequest {
  pomlPath?: string | undefined;
  pomlContent?: string | undefined;
  outputDir?: string | undefined;
  agentName?: string | undefined;
  toolset?: "none" | "github" | undefined;
  force?: boolean | undefined;
}

function starterBrief(withGitHub: boolean): string {
  return pomlDocument(
    element("role", {}, "You are an assistant to a software team."),
    element(
      "task",
      {},
      withGitHub
        ? "Help the user to read, file and close GitHub issues."
        : "Answer the user's questions about their work.",
    ),
    section(
      "Constraints",
      bullets([
        "Ask when a request is unclear",
        "Say so when you do not know",
        withGitHub && "Ask before you create, comment on or close an issue",
      ]),
    ),
    element("output-format", {}, "The answer first, then the reasons."),
  );
}

function readme(name: string, source: string, withGitHub: boolean): string {
  return `# ${name}

A Google ADK agent. Its instruction, in \`${name}/agent.py\`, is rendered from ${source}.
After changing the POML, call \`adk_scaffold_from_poml\` again with \`force\`.

It needs Python 3.10 or later. From this folder:

\`\`\`sh
pip install -r requirements.txt
cp ${name}/.env.example ${name}/.env   # then fill in GOOGLE_API_KEY${withGitHub ? " and GITHUB_TOKEN" : ""}
adk run ${name}   # or: adk web
\`\`\`
`;
}

/** Writes a Google ADK project whose instruction is the rendered POML. */
export async function scaffoldAdkAgent(
  files: Files,
  request: AdkRequest,
  job: Job = {},
): Promise<Omit<Delivery, "proposals">> {
  const { pomlPath, agentName = "agent" } = request;
  const pomlContent = request.pomlContent?.trim() ? request.pomlContent : undefined;
  if (pomlPath && pomlContent)
    throw new Refusal("conflicting-arguments", "Both pomlPath and pomlContent were given.", "Pass one of them.");
  const name = pythonName(agentName);
  if (isPythonModule(name)) {
    throw new Refusal(
      "invalid-arguments",
      `Python has a module named ${name}, which ADK would confuse with the agent. Nothing was written.`,
      `Pass another agentName, such as "${name}_agent".`,
    );
  }
  const withGitHub = request.toolset === "github";
  const folder = await files.resolve(request.outputDir || "adk-agent");
  const file = pomlPath ? await files.resolve(pomlPath) : undefined;
  const source = file ? await files.readText(file, LIMITS.pomlSourceBytes) : (pomlContent ?? starterBrief(withGitHub));
  const { text, messages, warnings } = await renderText(source, { files, file });
  if (!text.trim())
    throw new Refusal(
      "empty-brief",
      "The POML renders to no text.",
      "Give it a <task>, or leave it out for a starter brief.",
    );
  if (messages.some(({ content }) => typeof content !== "string"))
    warnings.push("An instruction is text: the brief's images, audio and tool calls are only named in it.");

  const isStarter = !file && !pomlContent;
  const contents = {
    [`${name}/agent.py`]: agentModule(name, text, withGitHub),
    [`${name}/__init__.py`]: "from . import agent\n",
    ...(withGitHub && { [`${name}/github_tools.py`]: GITHUB_TOOLS_MODULE }),
    [`${name}/.env.example`]: `GOOGLE_API_KEY=\n${withGitHub ? "GITHUB_TOKEN=\n" : ""}# ADK_MODEL=gemini-flash-latest\n`,
    [`${name}/.gitignore`]: ".env\n__pycache__/\n",
    ...(isStarter && { "brief.poml": source }),
    "requirements.txt": "google-adk\n",
    "README.md": readme(
      name,
      pomlContent ? "a POML brief" : `\`${file ?? inFolder(folder, "brief.poml")}\``,
      withGitHub,
    ),
  };
  const outputs = Object.entries(contents).map(([path, content]) => ({ path: inFolder(folder, path), content }));
  const notes = [
    ...(name === agentName
      ? []
      : [`The agent is named ${name}, because ADK needs an identifier that Python can import.`]),
    ...(isStarter ? ["No POML was given, so it uses the starter brief in brief.poml."] : []),
    `${inFolder(folder, "README.md")} says how to run it.`,
  ];
  return reported(
    await deliver(files, outputs, { mode: "apply", overwrite: request.force, overwriteName: "force" }, job),
    { notes, warnings },
  );
}
