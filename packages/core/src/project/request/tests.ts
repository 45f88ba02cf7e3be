import { folderOf, subjectOf, testHomeOf } from "../paths/index.js";
import { type Document, importsModule } from "./documents.js";
import { moduleName } from "./match.js";

/** Whether a test or snapshot belongs to a file: by name within one package, by an import, or by the language's rule. */
export function isTestOf(test: Document, path: string): boolean {
  const home = testHomeOf(test.path);
  if (test.path === path || !path.startsWith(home)) return false;
  if (subjectOf(test.path) === subjectOf(path)) return true;
  // `test/response/back.js` is one of many tests of `lib/response.js`.
  const testFolder = folderOf(test.path);
  if (`${testFolder}/` !== home && testFolder.includes("/") && subjectOf(testFolder) === subjectOf(path)) return true;
  if (test.path.endsWith("_test.go")) return path.endsWith(".go") && folderOf(path) === folderOf(test.path);
  if (test.path.endsWith(".rs") && /^src\/(lib|main)\.rs$/.test(path.slice(home.length))) return true;
  const isEntry = /^((src|lib)\/)?index\.\w+$/.test(path.slice(home.length));
  return (
    importsModule(test, moduleName(path)) ||
    (isEntry && /(from |require\()["'](\.\.?\/?)+(\/(src|lib))?(\/?index[.\w]*)?["']/.test(test.text))
  );
}
