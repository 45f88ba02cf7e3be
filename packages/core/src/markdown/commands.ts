import { PROHIBITION } from "./headings.js";
import { type CodeBlock, type Line, listItemOf } from "./scan.js";

const SHELLS = /^(bash|sh|shell|zsh|fish|console|terminal|shell-?session|powershell|pwsh|ps1?|cmd|bat|batch)$/;
const PROGRAMS = `
  aws az bash black bun bundle bunx cargo cat cd chmod cmake composer cp curl dart deno docker docker-compose dotnet
  eslint firebase flake8 flutter fly gcloud gh git go gradle grep helm jest just kubectl ls make mix mkdir mv mvn mypy
  netlify node npm npx php pip pip3 pm2 pnpm poetry prettier psql python python3 rails rake rg rm rsync ruff scp sh ssh
  sudo supabase swift systemctl terraform tsc uv uvx vercel vitest wget wrangler wsl yarn
`
  .trim()
  .split(/\s+/);
const PROGRAMS_WITHOUT_ARGUMENTS = ["make", "pytest", "tox"];
const COMMAND_SHAPE = /^(?:\$ )?(?:[A-Z_]+=\S* )*[a-z.~/][\w./\\@~-]*(?: (?![=:]).*[^:{;,])?$/;
/** An option or `&&` shows a command, whatever its program. */
const SHELL_SYNTAX = /^[a-z][\w.-]* (?:[^=:(]\S* )*?(?:--?[a-zA-Z]|&& )/;
const SCRIPT_ENDING = /\.(?:sh|bash|ps1|bat|cmd|exe)$/i;
const ARROW = /[→←⇒]|\s(?:-+>|<-+|=>)\s/;
/** A call of an agent's tool, which no shell can run. */
const FUNCTION_CALL = /^(?!(?:if|for|foreach|while|switch)\()[a-z][\w.]*\([^)]/i;
/** A list item, a branch of a folder tree, or "Safari: check it", written in a shell block. */
const PROSE = /^(?:(?:[-*•]|\d+[.)])\s|[│├└]|[A-Z][\w/ ]+:(?:\s|$))/;
const SLASH_COMMAND = /^\/[\w:-]+(?: |$)/;
const NOT_TO_RUN = /^[\s*_>-]*(example|e\.g\.|for example|expected|sample|output|you should see)\b/i;
const TOLD_TO_RUN = /(?:\b(?:re-?)?(?:run|execute)|运行|执行)[*:：\s]*$/i;
const WARNED_AGAINST = /(?:\b(?:never|not|don['’]t|avoid|instead of|nunca|nie)\b|不要|禁止)[^.,;。，]{0,25}$/i;
/** Japanese and Korean put the "not" after the command. */
const WARNED_AGAINST_AFTER = /^[^`.。,、]{0,15}(?:禁止|[しわ]ない(?:で|こと|。|$)|금지|하지 ?[않마])/;
/** Code spans and what joins them, as in "`a`, `b` or ". */
const LISTED_SPANS = /(?:`[^`]+`(?:[\s,/]|\b(?:or|and|nor)\b)*)+$/;
const COMMENT = /^(#|\/\/|::|REM\s)/;
// Quoted text, an escape, or a comment, whichever starts first; then a quote that is still open.
const SHELL_TOKEN = /'[^']*'|"(?:[^"\\]|\\[\s\S])*"|\\[\s\S]|(?<=\s)#.*|["']/g;
const MAX_LEAD_IN_CHARS = 300;
const MAX_COMMAND_LINES = 200;
// A block in which command after command never ends is not shell, and looking further for each costs too much.
const MAX_UNFINISHED = 3;

/** A command, and the line that holds it or opens its code block. */
export interface FoundCommand {
  command: string;
  line: number;
}

function startsWithProgram(command: string): boolean {
  const [program = "", argument] = command.split(" ");
  const isScript = /^\.{1,2}[\\/]\S/.test(program);
  if (PROGRAMS_WITHOUT_ARGUMENTS.includes(program) || (isScript && /\.(sh|ps1|bat|cmd)$/.test(program))) return true;
  return Boolean(argument) && (isScript || PROGRAMS.includes(program));
}

function isUnfinished(command: string): boolean {
  const [, delimiter] = /<<-?\s*['"]?([A-Za-z_]\w*)/.exec(command) ?? [];
  if (delimiter) return !command.split("\n").some((line) => line.trim() === delimiter);
  let openQuote = false;
  const bare = command.replace(SHELL_TOKEN, (token) => {
    openQuote ||= token.length === 1 && token !== "#";
    return token.startsWith("#") ? "" : "_";
  });
  const count = (pattern: RegExp): number => bare.match(pattern)?.length ?? 0;
  const opened = count(/(?:^|[;&|])\s*(?:then|do|case)(?=\s|$)/gm) - count(/^\s*elif\s/gm) + count(/[{(]/g);
  const closed = count(/(?:^|;)\s*(?:fi|done|esac)\b/gm) + count(/[})]/g);
  return openQuote || opened > closed || /(\s[\\`^]|\||&&)\s*$/.test(bare);
}

function tidy(command: string): string {
  if (command.includes("<<")) return command.trim();
  return command
    .replace(SHELL_TOKEN, (token) => (token.startsWith("#") ? "" : token))
    .replace(/ [\\`^][ \t]*\n\s*/g, " ")
    .trim();
}

function splitCommands(source: readonly string[]): string[] {
  // In a transcript the lines without a prompt are output.
  const hasPrompts = source.some((line) => line.startsWith("$ "));
  const commands: string[] = [];
  let unfinished = 0;
  for (let start = 0; start < source.length; start++) {
    const first = source[start]?.trim() ?? "";
    if (!first || COMMENT.test(first) || (hasPrompts && !first.startsWith("$ "))) continue;
    const upTo = (end: number): string => [first.replace(/^\$ /, ""), ...source.slice(start + 1, end + 1)].join("\n");
    const last = Math.min(source.length - 1, start + (unfinished < MAX_UNFINISHED ? MAX_COMMAND_LINES : 0));
    let end = start;
    while (end <= last && isUnfinished(upTo(end))) end++;
    if (end > last) [end, unfinished] = [start, unfinished + 1];
    commands.push(tidy(upTo(end)));
    start = end;
  }
  return commands;
}

/** Whether a line names a folder or a file that is no script, or maps one thing to another. */
function isListing(line: string): boolean {
  const [first = ""] = line.split(/\s/);
  const isFile = /\.[a-z]\w*$/i.test(first) && !SCRIPT_ENDING.test(first) && !/ --?[a-z]/i.test(line);
  return first.endsWith("/") || isFile || ARROW.test(line);
}

/** A block with no language counts when it starts as a command does. */
function commandsOfBlock({ language, lines }: CodeBlock): string[] {
  if (language && !SHELLS.test(language)) return [];
  const written = splitCommands(lines);
  const commands = written.filter((command) => !FUNCTION_CALL.test(command) && !PROSE.test(command));
  const first = written[0]?.split("\n")[0] ?? "";
  if (SLASH_COMMAND.test(first)) return commands.filter((command) => language && !SLASH_COMMAND.test(command));
  return language || startsWithProgram(first) || (COMMAND_SHAPE.test(first) && !isListing(first)) ? commands : [];
}

function inlineCommands(text: string, onlyWhenTold: boolean): string[] {
  const commands: string[] = [];
  for (const { 1: code = "", index } of text.matchAll(/`([^`]+)`/g)) {
    // What is said of the first in a row of commands holds for them all.
    const before = text.slice(Math.max(0, index - MAX_LEAD_IN_CHARS), index);
    const after = text.slice(index + code.length + 2);
    if (WARNED_AGAINST.test(before.replace(LISTED_SPANS, "")) || WARNED_AGAINST_AFTER.test(after)) continue;
    const isTold = TOLD_TO_RUN.test(before) && !SLASH_COMMAND.test(code);
    const continuesRow = before.endsWith(`\`${commands.at(-1)}\`, `) && /^[a-z][\w-]* [a-z]/.test(code);
    const isCommand = startsWithProgram(code) || SHELL_SYNTAX.test(code);
    if (isTold || continuesRow || (!onlyWhenTold && isCommand)) commands.push(code.trim());
  }
  return commands;
}

/** Whether the line still belongs to what a label forbids: its section, its sub-items, or the list or block below it. */
function isUnder(label: Line, line: Line): boolean {
  if (label.heading) return !line.heading || line.heading.level > label.heading.level;
  if (line.kind !== "text") return !line.heading;
  return line.indent > label.indent || (line.indent === label.indent && !listItemOf(label) && !!listItemOf(line));
}

function withoutProhibitions(lines: readonly Line[]): Line[] {
  let label: Line | undefined;
  return lines.filter((line) => {
    if (label && isUnder(label, line)) return false;
    const forbids = (line.heading || line.kind === "text") && PROHIBITION.test(line.text);
    // A label that names its commands on its own line says nothing about the lines below.
    label = forbids && !/[:：][*_\s]*[^*_\s]/.test(line.text) ? line : undefined;
    return !forbids;
  });
}

/** What these lines tell the reader to run. Beside code blocks, a command in prose counts only after "run". */
export function findCommands(lines: readonly Line[]): FoundCommand[] {
  return commandsIn(lines, true);
}

/** Those in code blocks or after "run", without any that are only mentioned. */
export function toldCommands(lines: readonly Line[]): FoundCommand[] {
  return commandsIn(lines, false);
}

function commandsIn(all: readonly Line[], takesMentions: boolean): FoundCommand[] {
  const lines = withoutProhibitions(all);
  const fenced: FoundCommand[] = [];
  let leadIn = "";
  for (const { block, kind, number, text } of lines) {
    const isIllustration = NOT_TO_RUN.test(leadIn) && /:\W*$/.test(leadIn) && (fenced.length > 0 || !block?.language);
    if (block && !isIllustration) fenced.push(...commandsOfBlock(block).map((command) => ({ command, line: number })));
    if (kind !== "blank") leadIn = kind === "text" ? text : "";
  }
  const seen = new Set(fenced.map(({ command }) => command));
  const inline = lines
    .filter(({ kind }) => kind === "text" || kind === "heading")
    .flatMap(({ text, number }) =>
      inlineCommands(text, !takesMentions || fenced.length > 0).map((command) => ({ command, line: number })),
    )
    .filter(({ command }) => !seen.has(command) && seen.add(command));
  return [...fenced, ...inline].sort((a, b) => a.line - b.line);
}
