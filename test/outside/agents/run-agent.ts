import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { delimiter, dirname } from "node:path";
import { tempFolder } from "@plumbline/server-kit/testing";
import { onTestFinished } from "vitest";
import { outsideProgram } from "../programs.js";
import { AGENTS, type AgentName } from "./agents.js";
import { type Script, type ScriptedModel, startModel } from "./scripted-model.js";

const FROM_THE_SANDBOX = /^GIT_(CONFIG|AUTHOR|COMMITTER)_/;

export interface AgentRun {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** A whole environment: a scratch home, a dummy key, and nothing of the developer's but the PATH. */
export function agentEnvironment(name: AgentName, { url }: ScriptedModel, project: string): Record<string, string> {
  const agent = AGENTS[name];
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([variable]) => FROM_THE_SANDBOX.test(variable))),
    PATH: [dirname(outsideProgram(agent.program)), process.env.PATH].join(delimiter),
    HOME: tempFolder(agent.homeFiles(url, project)),
    TMPDIR: tmpdir(),
    NO_COLOR: "1",
    // The model is also the proxy, and refuses whatever is meant for another host.
    ...{ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "127.0.0.1,localhost" },
    ...agent.env(url),
  };
}

/** An agent with a model of its own, which lasts as long as the test. */
export async function openAgent(name: AgentName, project: string, script: Script, variables: object = {}) {
  const model = await startModel(script);
  const ended = new AbortController();
  onTestFinished(() => {
    ended.abort();
    return model.close();
  });
  const env = { ...agentEnvironment(name, model, project), ...variables };

  /** Runs the agent's program with these arguments, and no input. */
  const command = (...args: string[]): Promise<AgentRun> =>
    new Promise((resolve) => {
      const options = { cwd: project, env, maxBuffer: 2 ** 26, signal: ended.signal };
      const child = execFile(outsideProgram(AGENTS[name].program), args, options, (_error, stdout, stderr) =>
        resolve({ exitCode: child.exitCode ?? 1, stdout, stderr }),
      );
      child.stdin.end();
    });

  return {
    env,
    requests: model.requests,
    command,
    prompt: (text: string, ...flags: string[]) => command(...AGENTS[name].args(text), ...flags),
  };
}
