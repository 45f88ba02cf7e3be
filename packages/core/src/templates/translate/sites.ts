import type { Files } from "../../kernel/index.js";
import { inFolder } from "../outputs.js";
import { textIfAny } from "../project/facts.js";

export type Site = "mkdocs" | "sphinx" | "docusaurus";

export const SITE_MARKUP: Readonly<Record<Site, string>> = {
  mkdocs:
    "It is a page of an MkDocs site: `!!!` opens an admonition and `===` a tab, and links are relative to the page.",
  sphinx:
    "It is a page of a Sphinx site: directives such as `toctree` and `automodule` stand for content that is not shown here.",
  docusaurus:
    "It is a page of a Docusaurus site: front matter, imports and JSX tags are markup, and `:::` opens an admonition.",
};

/** The folders of pages that the site configuration in this folder, if any, points to. */
async function treesAt(files: Files, folder: string): Promise<{ site: Site; prefix: string }[]> {
  const names = (await files.list(folder)).map(({ name }) => name);
  const named = (pattern: RegExp): string | undefined => names.find((name) => pattern.test(name));
  const tree = (site: Site, below: string): { site: Site; prefix: string } => ({
    site,
    prefix: inFolder(folder, below),
  });

  const mkdocs = named(/^mkdocs\.ya?ml$/);
  if (mkdocs) {
    const [, pages = "docs"] =
      /^docs_dir:\s*["']?(?:\.\/)?([^"'#\r\n]*[^"'#\s/])/m.exec(await textIfAny(files, inFolder(folder, mkdocs))) ?? [];
    return [tree("mkdocs", pages === "." ? "" : `${pages}/`)];
  }
  if (named(/^docusaurus\.config\.\w+$/))
    return ["docs/", "versioned_docs/", "blog/", "i18n/"].map((below) => tree("docusaurus", below));
  return named(/^conf\.py$/) && named(/^(index|contents)\.(rst|md)$|\.rst$/) ? [tree("sphinx", "")] : [];
}

/** Tells which documentation site a page belongs to, looking at each folder once. */
export function siteFinder(files: Files): (path: string) => Promise<Site | undefined> {
  const known = new Map<string, ReturnType<typeof treesAt>>();
  return async (path) => {
    const above = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)).reverse();
    for (const folder of [...above, "."]) {
      const trees = known.get(folder) ?? treesAt(files, folder);
      known.set(folder, trees);
      const found = (await trees).find(({ prefix }) => path.startsWith(prefix));
      if (found) return found.site;
    }
    return undefined;
  };
}
