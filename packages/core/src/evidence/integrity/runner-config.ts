import { cutText } from "../../kernel/index.js";
import { type Check, CONFIG_FILE } from "../../project/index.js";
import { folderOf } from "../../project/paths/index.js";
import type { Comparison } from "../baseline/compare.js";
import { without } from "../lists.js";
import { ABSENT } from "../tree/tree.js";
import { coversNoLess, sourcesBeside } from "./covered-files.js";
import { type Found, finding } from "./finding.js";
import { isGolangciUpgrade, lostInUpgrade } from "./golangci.js";
import { pathMover } from "./moved-paths.js";
import { CONTENT, type Settings, settingsReaderFor } from "./settings.js";
import { isHarmless } from "./stricter-settings.js";

interface SettingsChange {
  file: string;
  was: Settings;
  is: Settings;
  verb: "added" | "deleted" | "changed";
}

const textOf = (settings: Settings): string => JSON.stringify([...settings].sort());

function describe(key: string, { was, is }: SettingsChange): string {
  const [before = [], after = []] = [was.get(key), is.get(key)];
  const [removed, added] = [without(before, after), without(after, before)].map((items) => items.join(", "));
  const name = `\`${key.replaceAll(" ", ".")}\``;
  // Code is held as a signature, which is not for people.
  if (key === CONTENT || /\w:\S*\( /.test(`${removed} ${added}`)) return key === CONTENT ? "" : `${name} changed`;
  const [lost, gained] = [removed, added].map((text) => text && `\`${cutText(text, 80)}\``);
  if (lost && gained) return `${name} went from ${lost} to ${gained}`;
  return lost ? `${name} lost ${lost}` : `${name} gained ${gained || "an empty list"}`;
}

/** Settings that move to another file of the folder are the same settings, whatever holds them there. */
function hasMoved(key: string, from: Settings, others: readonly Settings[]): boolean {
  const last = (path: string): string | undefined => path.split(" ").at(-1);
  const value = from.get(key)?.join();
  return others.some((other) => [...other].some(([at, items]) => last(at) === last(key) && items.join() === value));
}

function loosenedKeys(change: SettingsChange, all: readonly SettingsChange[], comparison: Comparison): string[] {
  const { file, was, is } = change;
  if (isGolangciUpgrade(file, was, is)) return lostInUpgrade(was, is);
  let sources: string[] | undefined;
  const listSources = (): string[] => (sources ??= sourcesBeside(comparison, file));
  const beside = all.filter((other) => other !== change && folderOf(other.file) === folderOf(file));
  const missingFrom = (side: Settings, other: Settings): Settings =>
    new Map([...side].filter(([key]) => !other.has(key)));
  const arrived = beside.map((other) => missingFrom(other.is, other.was));
  const left = beside.map((other) => missingFrom(other.was, other.is));
  return [...new Set([...was.keys(), ...is.keys()])].filter((key) => {
    if ((!is.has(key) && hasMoved(key, was, arrived)) || (!was.has(key) && hasMoved(key, is, left))) return false;
    const [before, after] = [was.get(key), is.get(key)];
    return !isHarmless(file, key, before, after) && !coversNoLess(key, before ?? [], after ?? [], listSources);
  });
}

/** With no checks before there was nothing to weaken, so setting a runner up is no finding. */
export async function configFindings(comparison: Comparison, checks: readonly Check[]): Promise<Found[]> {
  const texts = await comparison.texts([...comparison.pairs.keys()].filter(settingsReaderFor).sort());
  if (texts.size === 0) return [];
  const move = await pathMover(comparison);
  const runsTox = checks.some(({ command, definition }) => /\btox\b/.test(command + definition));
  const counts = ([key]: [string, string[]]): boolean => runsTox || !/^(tool )?(tox|testenv)/.test(key);
  const changes: SettingsChange[] = [];
  for (const [file, { before, after }] of texts) {
    const read = async (text = ""): Promise<Settings> =>
      new Map([...((await settingsReaderFor(file)?.(text, file)) ?? [])].filter(counts));
    const pair = comparison.pairs.get(file);
    const verb = pair?.before === ABSENT ? "added" : pair?.after === ABSENT ? "deleted" : "changed";
    const [was, is] = [await read(before), await read(after)];
    // A setting that stays as it was is not at fault for a move, and one that follows the move is the same.
    const followed = [...was].map(([key, items]): [string, string[]] =>
      file === CONFIG_FILE || items.join() === is.get(key)?.join()
        ? [key, items]
        : [move(key), items.map(move).filter(Boolean)],
    );
    changes.push({ file, was: new Map(followed), is, verb });
  }
  return changes.flatMap((change) => {
    const { file, was, is, verb } = change;
    if (file === CONFIG_FILE) {
      for (const settings of [was, is]) settings.delete("$schema");
      const isSame = textOf(was) === textOf(is);
      return isSame ? [] : finding("plumbline-config-changed", { file }, `${file} was ${verb}.`, textOf(is));
    }
    const keys = was.size > 0 || checks.length > 0 ? loosenedKeys(change, changes, comparison) : [];
    if (keys.length === 0) return [];
    const details = keys.map((key) => describe(key, change)).filter(Boolean);
    const shown = details.slice(0, 3).join("; ") + (details.length > 3 ? `; and ${details.length - 3} more` : "");
    const message = `${file} was ${verb}, and with it how checks run or what they cover${shown && `: ${shown}`}.`;
    return finding("runner-config-changed", { file }, message, JSON.stringify(keys.map((key) => [key, is.get(key)])));
  });
}
