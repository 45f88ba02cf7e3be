import { checkDepth } from "../budget.js";
import { looksBinary, Refusal } from "../kernel.js";
import { textOfFile } from "../readers/bytes.js";
import { baseName, resolvePath } from "../readers/paths.js";
import type { Session } from "../session.js";
import { later } from "./lower.js";
import type { Setting, Styled } from "./lowering.js";
import type { Outline } from "./outline.js";
import { badAttribute, required } from "./props.js";
import { lowerItems, readItems, type TreeItem } from "./tree.js";

const DEFAULT_DEPTH = 3;
const LISTING_STEPS = 500;
const ENTRY_STEPS = 100;

export function lowerFolder(element: Styled, setting: Setting): Outline[] {
  const { props, at } = element;
  const { session } = setting.lowering;
  if (props.data !== undefined) return lowerItems(readItems([props.data].flat(), session.budget), element, setting);
  const path = resolvePath(at.source.file, required(props.src, "src", "folder"));
  return later(
    element,
    setting,
    () => readFolder(path, element, setting),
    (top) => lowerItems([top], element, setting),
  );
}

async function readFolder(top: string, { props, at }: Styled, { lowering }: Setting): Promise<TreeItem> {
  const { session, reporter } = lowering;
  const { folder, budget } = session;
  if ((await folder.stat(top))?.kind !== "folder") {
    throw new Refusal(
      "file-not-found",
      `There is no folder ${top}.`,
      "Check the path, which starts at the file that holds it.",
    );
  }
  const matches = props.filter === undefined ? undefined : await nameFilter(props.filter, session);

  async function readFile(path: string, isLink: boolean): Promise<string | undefined> {
    const bytes = isLink ? undefined : await session.bytes(path);
    if (bytes && !looksBinary(bytes)) return textOfFile(bytes, path);
    reporter.warn(
      at,
      "not-text",
      `${path} is binary or a link, so only its name is shown. Leave it out with filter.`,
      path,
    );
    return undefined;
  }

  async function readChildren(path: string, depth: number): Promise<TreeItem[]> {
    if (depth >= (props.maxDepth ?? DEFAULT_DEPTH)) return [];
    checkDepth(depth * 2, "a folder is");
    const entries = await folder.list(path);
    budget.spend(LISTING_STEPS + entries.length * ENTRY_STEPS);
    entries.sort(
      (a, b) => Number(b.kind === "folder") - Number(a.kind === "folder") || a.name.localeCompare(b.name, "en"),
    );
    const items: TreeItem[] = [];
    for (const { name, kind } of entries) {
      const inner = path === "." ? name : `${path}/${name}`;
      if (kind === "folder") {
        const children = await readChildren(inner, depth + 1);
        if (children.length > 0 || !matches) items.push({ name, children });
      } else if (matches?.(name) ?? true) {
        items.push({
          name,
          children: [],
          value: props.showContent ? await readFile(inner, kind !== "file") : undefined,
        });
      }
    }
    return items;
  }

  return { name: baseName(top === "." ? resolvePath("", folder.root) : top), children: await readChildren(top, 0) };
}

async function nameFilter(filter: unknown, { budget }: Session): Promise<(name: string) => boolean> {
  const Bounded = (await import("../expression/regexp-class.js")).boundedRegExpClass(budget);
  const [, source = String(filter), flags = ""] = /^\/(.*)\/([a-z]*)$/s.exec(String(filter)) ?? [];
  try {
    const pattern = new Bounded(source, flags.replace(/[gy]/g, ""));
    return (name) => budget.timed(() => pattern.test(name));
  } catch (error) {
    throw badAttribute(`${(error as Error).message}.`, "filter is a regular expression, such as \\.py$.");
  }
}
