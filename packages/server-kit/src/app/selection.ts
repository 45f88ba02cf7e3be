import { cutText, nearest, Refusal } from "@plumbline/core/kernel";
import type { Arguments, Tool } from "../define/tool.js";

export interface Selection {
  /** `all`, `default` or tool names. Empty lists the default tools, and leaves the others callable. */
  tools?: readonly string[] | undefined;
  readOnly?: boolean | undefined;
  /** Tools that the server's own configuration turns off, each with the setting that does it. */
  disabled?: Readonly<Record<string, string>> | undefined;
}

export interface Toolbox<Context> {
  readonly offered: readonly Tool<Context>[];
  /** Refuses a tool that is unknown or turned off, saying which. */
  find(name: string): Tool<Context>;
  /** Refuses a call that would write on a read-only server. */
  admit(tool: Tool<Context>, args: Arguments): void;
}

export function unknownTool(name: string, names: readonly string[]): Refusal {
  return new Refusal(
    "unknown-tool",
    `There is no tool ${JSON.stringify(cutText(name, 100))}.`,
    `Did you mean ${nearest(name, names)}? The tools are ${names.join(", ")}.`,
  );
}

function readOnlyRefusal(name: string, fix: string): Refusal {
  return new Refusal("read-only", `This ${name} call could write, and the server runs with --read-only.`, fix);
}

export function selectTools<Context>(all: readonly Tool<Context>[], selection: Selection): Toolbox<Context> {
  const asked = selection.tools?.length ? selection.tools : ["default"];
  const names = all.map(({ name }) => name);
  const unknown = asked.find((name) => name !== "all" && name !== "default" && !names.includes(name));
  if (unknown !== undefined) throw unknownTool(unknown, names);

  const isListed = ({ name, extra }: Tool<Context>): boolean =>
    asked.includes("all") || asked.includes(name) || (!extra && asked.includes("default"));

  function whyOff(tool: Tool<Context>): Refusal | undefined {
    const { name, effect, readsOnlyWhen } = tool;
    const isAllowed = isListed(tool) || !selection.tools?.length;
    const setting = selection.disabled?.[name] ?? (isAllowed ? undefined : "its --tools list");
    if (setting) {
      const fix = "Use another tool, or ask the user to change that setting and restart the server.";
      return new Refusal("tool-disabled", `This server leaves ${name} out because of ${setting}.`, fix);
    }
    if (!selection.readOnly || effect === "read" || readsOnlyWhen) return undefined;
    return readOnlyRefusal(name, "Ask the user to restart the server without that flag.");
  }

  const offered = all.filter((tool) => isListed(tool) && !whyOff(tool));
  return {
    offered,
    find(name) {
      const tool = all.find((candidate) => candidate.name === name);
      if (!tool) throw unknownTool(name, offered.length > 0 ? offered.map((each) => each.name) : names);
      const refusal = whyOff(tool);
      if (refusal) throw refusal;
      return tool;
    },
    admit(tool, args) {
      if (!selection.readOnly || tool.effect === "read" || tool.readsOnlyWhen?.(args)) return;
      throw readOnlyRefusal(tool.name, "Use arguments that only preview, or ask the user to drop that flag.");
    },
  };
}
