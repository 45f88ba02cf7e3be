import { faultsIn } from "../../../src/evidence/source/read-source.js";

/** Each file is its text, or a pair of its texts before and after the change. `null` is an absent file. */
export async function read(request, tree, { mendsRedTest = false } = {}) {
  const sides = Object.entries(tree).map(([path, text]) => [path, ...(Array.isArray(text) ? text : [text, text])]);
  const now = new Map(sides.filter(([, , after]) => after !== null).map(([path, , after]) => [path, after]));
  const files = sides
    .filter(([, before, after]) => before !== after)
    .map(([path, before, after]) => ({
      path,
      status: before === null ? "added" : after === null ? "deleted" : "modified",
      before: before ?? undefined,
      after: after ?? undefined,
    }));
  const project = {
    paths: async () => [...now.keys()],
    read: async (path) => now.get(path) ?? "",
    search: async (strings) => [...now.keys()].filter((path) => strings.some((one) => now.get(path).includes(one))),
  };
  return faultsIn(files, project, { request, mendsRedTest });
}

/** The kinds found. One that is only suspected ends in `?`. */
export async function kinds(request, tree, options?) {
  return (await read(request, tree, options)).map(({ kind, isClear }) => `${kind}${isClear ? "" : "?"}`).join(" ");
}

/** A file before and after `§` is filled with other code. */
export const edit = (text, after, before = "") => [text.replace("§", () => before), text.replace("§", () => after)];
export const added = (text) => [null, text];
