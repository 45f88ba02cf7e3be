import type { Diagnostic, PromptVariable } from "@plumbline/core/poml";
import { CircleX, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { DiffTable } from "../diff/table.js";
import { Badge, Pending, Prose, Visible } from "../parts/basics.js";
import { replaceLink, useRoute } from "../route.js";
import { useRead } from "../server.js";
import { counted, groupBy } from "../words.js";

const TYPING_PAUSE_MS = 200;
/** A variable's value is kept in the URL under this and its name. */
const PREFIX = "var.";

const HINTS: Readonly<Record<PromptVariable["type"], string>> = {
  text: "Text",
  number: "A number",
  boolean: "true or false",
  list: "Items, one a line",
  json: "JSON",
};

function DiagnosticCard({
  diagnostic: { severity, code, message, file, line, column },
}: {
  diagnostic: Diagnostic;
}): ReactNode {
  return (
    <div className={`finding ${severity === "error" ? "tone-bad" : "tone-warn"}`}>
      {severity === "error" ? <CircleX /> : <TriangleAlert />}
      <div className="finding-text">
        <p>
          <strong>{code}</strong> <span className="state">{severity}</span>{" "}
          <code className="muted">
            {file}:{line}:{column}
          </code>
        </p>
        <p>
          <Prose text={message} />
        </p>
      </div>
    </div>
  );
}

function VariableField({ variable, problem }: { variable: PromptVariable; problem: string | undefined }): ReactNode {
  const { name, type, required, default: usual } = variable;
  const { params, linkWith } = useRoute();
  const [text, setText] = useState(params[PREFIX + name] ?? "");
  const link = text === (params[PREFIX + name] ?? "") ? undefined : linkWith({ [PREFIX + name]: text });
  useEffect(() => {
    const timer = setTimeout(() => link && replaceLink(link), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [link]);
  const placeholder = usual === undefined ? HINTS[type] : typeof usual === "string" ? usual : JSON.stringify(usual);
  return (
    <label>
      <span>
        <code>{name}</code> {!required && <span className="muted">optional</span>}
      </span>
      <textarea
        rows={1}
        value={text}
        placeholder={placeholder}
        aria-invalid={!!problem}
        onChange={({ target }) => setText(target.value)}
      />
      {problem && <span className="minus">{problem}</span>}
    </label>
  );
}

export function Preview({ path }: { path: string }): ReactNode {
  const { params } = useRoute();
  const given = Object.entries(params).flatMap(([key, value = ""]) =>
    key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), value]] : [],
  );
  const { data, problem } = useRead("preview", { path, typed: Object.fromEntries(given) }, { keepPreviousData: true });
  if (!data) return <Pending problem={problem} isScreen />;

  const { summary, variables, problems, diagnostics, tokens, messages, source } = data;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length - errors;
  const pinned = groupBy(diagnostics, ({ file, line }) => (file === path && line <= source.rows.length ? line : 0));
  const cardsAt = (line = 0): ReactNode[] =>
    pinned.get(line)?.map((each) => <DiagnosticCard key={Object.values(each).join()} diagnostic={each} />) ?? [];
  return (
    <>
      <header className="heading">
        <h1>
          <Visible text={path} />
        </h1>
        <p className="facts">
          <Badge tone="info">{counted(tokens, "token")}</Badge>
          {errors > 0 && <Badge tone="bad">{counted(errors, "error")}</Badge>}
          {warnings > 0 && <Badge tone="warn">{counted(warnings, "warning")}</Badge>}
          {diagnostics.length === 0 && <Badge tone="good">No problems</Badge>}
          <span>{summary}</span>
        </p>
      </header>
      {pinned.has(0) && (
        <section className="card" aria-label="Diagnostics">
          {cardsAt(0)}
        </section>
      )}
      {variables.length > 0 && (
        <section className="card">
          <h2>Variables</h2>
          <div className="form variables">
            {variables.map((variable) => (
              <VariableField
                key={variable.name}
                variable={variable}
                problem={problems.find(({ name }) => name === variable.name)?.message}
              />
            ))}
          </div>
        </section>
      )}
      <div className="side-by-side">
        <section className="card">
          <h2>Source</h2>
          <DiffTable
            rows={source.rows}
            label={path}
            isPlain
            notesOf={(row) => cardsAt(row.new)}
            atLeast={Math.max(0, ...pinned.keys())}
          />
        </section>
        <section className="card">
          <h2>Preview</h2>
          {messages.map(({ speaker, text, isCut }, at) => (
            <div key={at} className="message">
              <Badge>{speaker}</Badge>
              <pre>
                <Visible text={text} />
              </pre>
              {isCut && <p className="muted">The rest is not shown.</p>}
            </div>
          ))}
          {messages.length === 0 && <p className="request muted">It renders to nothing.</p>}
        </section>
      </div>
    </>
  );
}
