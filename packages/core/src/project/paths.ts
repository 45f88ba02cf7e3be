const TEST_FOLDER = /(^|\/)(tests?|__tests__|e2e|__snapshots__|__mocks__|testdata|cypress|[^/]+\.Tests?)\//i;
// Among the sources, `specs` is an ordinary word; beside them it is where RSpec and Jasmine look.
const SPEC_FOLDER = /^(?!(.*\/)?(src|lib|app)\/)(.*\/)?specs?\/(?!openapi|swagger|asyncapi)/i;
const TEST_NAME =
  /(^|\/)(tests?\.\w+|test[_-][^/]+|conftest\.py|[^/]+[._-](test|spec|cy|test-d)\.[^/]+|[^/]+_tests\.\w+|[^/]+\.snap)$/;
const TEST_CLASS = /[a-z0-9](Tests?|Spec|IT)\.(java|kt|cs|fs|scala|swift|php|groovy)$/;
const TEST_AFFIX = /^test[_-]|[._-](tests?|spec|cy|test-d)$|(?<=[a-z0-9])(Tests?|Spec|IT)$/;
const DOC =
  /\.(mdx?|rst|adoc|markdown)$|(^|\/)(README|CHANGELOG|CHANGES|LICEN[CS]E|NOTICE|AUTHORS|CONTRIBUTING)(\.txt)?$/i;
const DOC_ASSET = /^(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|html|pdf)$/i;
// Such a file takes its name from its folder.
const FOLDER_ENTRY = /^(index|mod|__init__|main|lib|page|route)$/;

/** Whether a path is a test, or a snapshot, mock or fixture of one. */
export function isTestPath(path: string): boolean {
  return !DOC.test(path) && [TEST_FOLDER, SPEC_FOLDER, TEST_NAME, TEST_CLASS].some((sign) => sign.test(path));
}

export function isDocPath(path: string): boolean {
  return DOC.test(path) || DOC_ASSET.test(path);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/** What a file is about, folded so that a source file and its tests and snapshots agree. */
export function subjectOf(path: string): string {
  const name = baseName(path).replace(/\.(snap|ambr)$/, "");
  const stem = name.replace(/(?<=.)\.\w+$/, "").replace(TEST_AFFIX, "");
  const bare = stem.replace(/\.(unit|int|integration|e2e)$/, "");
  const owner = folderOf(path)
    .split("/")
    .findLast((folder) => !TEST_FOLDER.test(`${folder}/`) && !/^(src|lib|specs?)$/.test(folder));
  const named = owner && (FOLDER_ENTRY.test(bare) || /^tests?$/.test(bare)) ? owner : bare;
  return named.toLowerCase().replace(/[-_.]/g, "");
}
