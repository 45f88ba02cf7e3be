/** A program that gets a prompt on stdin, edits the folder that it runs in, and exits. */
export interface CommandProfile {
  kind: "command";
  name: string;
  isBuiltIn: boolean;
  command: readonly string[];
  /** For a program that prints events, not text: what a line of its stdout says. */
  readLine?(line: string): { text?: string | undefined; finalMessage?: string | undefined };
}

/** An agent that stays up and takes tasks over HTTP. Without a command it runs elsewhere. */
export interface ServiceProfile {
  kind: "service";
  name: string;
  command?: readonly string[] | undefined;
  cwd: string;
  healthUrl: string;
  taskUrl: string;
  /** The variable that holds its bearer token. */
  tokenEnv?: string | undefined;
  /** For ADK's API server: the agent's folder name. */
  adkApp?: string | undefined;
}

export type Profile = CommandProfile | ServiceProfile;
