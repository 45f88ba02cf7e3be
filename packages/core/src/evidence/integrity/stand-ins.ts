import { flat, headOf, statementsOf } from "./syntax.js";
import type { Language, Token } from "./tokens.js";

const DEFINITION =
  /^(?:async )?(?:function|def|class) (\w+)|^(?:(?:const|let|var) )?(\w+) = (?:async )?(?:function|lambda|class|(?:\(.*\)|\w+) =>)/;
const MODULE_MOCK = /^(?:vi|jest|mock)\.(?:mock|doMock|module)\("(?:[^"]*\/)?([^"/.]+)(?:\.\w+)?"/;

/** What tells that a test file has stopped testing the real code. */
export interface StandIns {
  imported: Set<string>;
  /** Functions and classes at the file's top level. */
  defined: Set<string>;
  /** It mocks the very module that it is named after. */
  mocksSubject: boolean;
}

export function standInsOf(file: string, tokens: readonly Token[], language: Language): StandIns {
  const found: StandIns = { imported: new Set(), defined: new Set(), mocksSubject: false };
  const subject = /([^/.]+)\.(test|spec)\.\w+$/.exec(file)?.[1];
  for (const statement of statementsOf(tokens, language)) {
    const head = headOf(statement);
    const defined = DEFINITION.exec(head)?.slice(1).find(Boolean);
    if (defined) found.defined.add(defined);
    else if (statement.some(({ text }) => text === "require" || text === "import")) {
      for (const { text } of flat(statement)) found.imported.add(text);
    }
    if (subject && MODULE_MOCK.exec(head)?.[1] === subject) found.mocksSubject = true;
  }
  return found;
}
