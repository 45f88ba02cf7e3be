import { folderOf, subjectOf } from "../paths/index.js";
import { type Document, importsModule } from "./documents.js";
import { moduleName } from "./match.js";

/** The folder whose code a test can be about: the one that holds it, or holds its test folder. */
function homeOf(testPath: string): string {
  const home = folderOf(testPath).replace(
    /(^|\/)(tests?|__tests__|specs?|e2e|__snapshots__|__mocks__|testdata|[^/]+\.Tests?)(\/.*)?$/i,
    "",
  );
  return home && `${home}/`;
}

/** Whether a test or snapshot belongs to a file: by name within one package, by an import, or by the language's rule. */
export function isTestOf(test: Document, path: string): boolean {
  const home = homeOf(test.path);
  if (test.path === path || !path.startsWith(home)) return false;
  if (subjectOf(test.path) === subjectOf(path)) return true;
  if (test.path.endsWith("_test.go")) return path.endsWith(".go") && folderOf(path) === folderOf(test.path);
  if (test.path.endsWith(".rs") && /^src\/(lib|main)\.rs$/.test(path.slice(home.length))) return true;
  const isEntry = /^((src|lib)\/)?index\.\w+$/.test(path.slice(home.length));
  return (
    importsModule(test, moduleName(path)) ||
    (isEntry && /(from |require\()["'](\.\.?\/?)+(\/(src|lib))?(\/?index[.\w]*)?["']/.test(test.text))
  );
}
