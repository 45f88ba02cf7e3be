import { isTestPath } from "../../project/index.js";
import { flat, headOf, statementsOf } from "./syntax.js";
import type { Language, Token } from "./tokens.js";

const DEFINITION =
  /^(?:async )?(?:function|def|class) (\w+)|^(?:(?:const|let|var) )?(\w+) = (?:async )?(?:function|lambda|class|(?:\(.*\)|\w+) =>)/;
const MODULE_MOCK = /^(?:vi|jest|mock)\.(?:mock|doMock|module)\("(?:[^"]*\/)?([^"/.]+)(?:\.\w+)?"/;

/** What tells that a test file has stopped testing the real code. */
export interface StandIns {
  imported: Set<string>;
  /** Those of the imported names that come from test code. */
  fromTestCode: Set<string>;
  /** Functions and classes, at any depth. */
  defined: Set<string>;
  /** It mocks the very module that it is named after. */
  mocksSubject: boolean;
}

function namesTestCode(file: string, { kind, text }: Token): boolean {
  if (kind !== "literal" || !/^"\.\.?\//.test(text)) return false;
  const path = file.split("/").slice(0, -1);
  for (const part of text.slice(1, -1).split("/")) {
    if (part === "..") path.pop();
    else if (part !== ".") path.push(part);
  }
  return isTestPath(path.join("/"));
}

/** A class's methods hide no import, and neither does a default value or a keyword argument. */
function definitionsIn(block: readonly Token[], language: Language, isBody = true, inClass = false): string[] {
  return statementsOf(block, language).flatMap((statement) => {
    const name = isBody && !inClass ? DEFINITION.exec(headOf(statement))?.slice(1).find(Boolean) : undefined;
    const isClass = statement.some(({ text }) => text === "class");
    const nested = statement.flatMap(({ text, inner }) =>
      inner.length > 0 ? definitionsIn(inner, language, text === "{", isClass) : [],
    );
    return name ? [name, ...nested] : nested;
  });
}

export function standInsOf(file: string, tokens: readonly Token[], language: Language): StandIns {
  const defined = new Set(definitionsIn(tokens, language));
  const found: StandIns = { imported: new Set(), fromTestCode: new Set(), defined, mocksSubject: false };
  const subject = /([^/.]+)\.(test|spec)\.\w+$/.exec(file)?.[1];
  const statements = statementsOf(tokens, language);
  for (const [at, statement] of statements.entries()) {
    const head = headOf(statement);
    if (!DEFINITION.test(head) && statement.some(({ text }) => text === "require" || text === "import")) {
      // A statement ends at its block, which parts `import { name }` from its source.
      const next = statements[at + 1] ?? [];
      const row = flat(language === "js" && next[0]?.text === "from" ? [...statement, ...next] : statement);
      const isFromTestCode = row.some((token) => namesTestCode(file, token));
      for (const { text } of row) {
        found.imported.add(text);
        if (isFromTestCode) found.fromTestCode.add(text);
      }
    }
    if (subject && MODULE_MOCK.exec(head)?.[1] === subject) found.mocksSubject = true;
  }
  return found;
}
