const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|exs?|dart|c|cc|cpp|sh|bats)$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|e2e|[^/]+\.Tests?)\//;
const TEST_NAME =
  /[._-](test|spec|e2e|cy)\.[^./]+$|(^|\/)(test[_-][^/]*|tests?)\.[^./]+$|[a-z\d](Tests?|IT|Spec)\.(java|kt|scala|groovy|cs|fs|php|swift)$/;
const SNAPSHOT = /\.(snap|snapshot|ambr|golden)$|(^|\/)__snapshots__\//;

/** Code that a test runner would pick up by its name or its folder. */
export function isTestPath(path: string): boolean {
  return CODE.test(path) && (TEST_NAME.test(path) || TEST_FOLDER.test(path));
}

export function isSnapshotPath(path: string): boolean {
  return SNAPSHOT.test(path);
}
