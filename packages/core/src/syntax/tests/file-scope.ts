import { allCode, type Code, dottedName } from "../code.js";
import { importsIn } from "../exports.js";
import type { SourceFile } from "../parse.js";
import { Scope } from "./scope.js";
import type { Marker } from "./test.js";
import { makeValue } from "./values.js";

const RUNNERS = ["ava", "tape", "node:test"];
const GO_BUILD_TAG = /^\/\/ ?(go:build|\+build) .*/;
/** It leaves a file out only on an older Go. */
const LEAST_GO_VERSION = /build go1\.[12]?\d$/;

/** A scope in which a name that is imported under an alias stands for the original. */
export function fileScope(source: SourceFile): Scope {
  const scope = new Scope(source.code);
  const named = (name: string) => makeValue("name", source.root, [], name);
  for (const { from, names } of importsIn(source)) {
    for (const { name, local } of names) {
      const isWhole = name === "default" || name === "*";
      if (isWhole && RUNNERS.includes(from)) scope.bind(named(local), named("test"));
      else if (/^(skip|todo|only)$/.test(name) && RUNNERS.includes(from)) {
        scope.bind(named(local), makeValue("member", source.root, [named("test")], name));
      } else if (!isWhole && name !== local) scope.bind(named(local), named(name));
    }
  }
  return scope;
}

/** A Go file is left out of the build by a comment. A tag that names platforms or versions is a condition. */
export function buildTags({ language, root }: SourceFile): Marker[] {
  const tag =
    language === "go" ? root.children.find((node) => node.isComment && GO_BUILD_TAG.test(node.text)) : undefined;
  if (!tag || LEAST_GO_VERSION.test(tag.text.trim())) return [];
  const text = tag.text.trim();
  const condition = /\b(ignore|never|skip|false)\b/.test(text) ? undefined : makeValue("name", tag, [], text);
  return [{ text, owner: "", line: tag.line, condition }];
}

export interface Mentions {
  /** How often each name is used. */
  counts: Map<string, number>;
  bases: Set<string>;
}

export function mentionsIn(code: Code): Mentions {
  const mentions: Mentions = { counts: new Map(), bases: new Set() };
  for (const { kind, name, parts } of allCode(code)) {
    const isUse = kind === "name" || kind === "member";
    if (isUse) mentions.counts.set(name, (mentions.counts.get(name) ?? 0) + 1);
    if (kind === "class") for (const base of parts.slice(1)) mentions.bases.add(dottedName(base));
  }
  return mentions;
}
