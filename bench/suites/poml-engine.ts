import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { render } from "../../packages/core/dist/poml.js";
import { RUNAWAY_FILES, RUNAWAYS } from "../../packages/core/test/poml/runaways.js";
import { elapsedMs, type Figure, interleave, requirePeer } from "../harness/index.js";
import { itemsOf, renderLoop } from "./poml-engine/loop.mjs";

const LIQUID_SOURCE = "{% for x in items %}- {{forloop.index0}}: {{x.name}} ({{x.qty}})\n{% endfor %}";
const ENGINE = new URL("../../packages/core/dist/poml.js", import.meta.url).href;

const node = (...args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8" });

/** A loop beside LiquidJS giving the same text, the same loop ten times as long, and the cost of the import. */
export default async function pomlEngine(): Promise<Figure[]> {
  const liquid = new (requirePeer("liquidjs").Liquid)();
  const [small, large] = [itemsOf(10_000), itemsOf(100_000)];
  // Its synchronous form, which is the faster one.
  const renderLiquid = async (): Promise<string> => liquid.parseAndRenderSync(LIQUID_SOURCE, { items: small });
  if ((await renderLiquid()).trimEnd() !== (await renderLoop(small))) throw new Error("The two texts differ.");

  // Measuring the length in bytes makes each engine pay for joining its text.
  const timed = (run: () => Promise<string>) => () => elapsedMs(async () => Buffer.byteLength(await run()));
  const loop = await interleave(
    { liquid: timed(renderLiquid), poml: timed(() => renderLoop(small)) },
    { rounds: 21, warmUp: 5 },
  );
  // Ten short renders against one long one, so that each side pays for collecting its own garbage.
  const tenSmall = async (): Promise<number> => {
    let total = 0;
    for (let turn = 0; turn < 10; turn++) total += await timed(() => renderLoop(small))();
    return total / 10;
  };
  const scale = await interleave({ small: tenSmall, large: timed(() => renderLoop(large)) }, { rounds: 21 });
  const start = await interleave(
    {
      bare: () => elapsedMs(async () => node("--input-type=module", "-e", "")),
      engine: () => elapsedMs(async () => node("--input-type=module", "-e", `import ${JSON.stringify(ENGINE)}`)),
    },
    { rounds: 21 },
  );
  const peakMemory = Number(node(fileURLToPath(new URL("poml-engine/peak-memory.mjs", import.meta.url))));

  return [
    { name: "LiquidJS: 10,000 items", value: loop.liquid, unit: "ms" },
    {
      name: `POML: 10,000 items (${loop.poml.toFixed(1)} ms), to LiquidJS`,
      value: loop.poml / loop.liquid,
      unit: "×",
      atMost: 1.5,
    },
    {
      name: `POML: 100,000 items (${Math.round(scale.large)} ms), to 10,000`,
      value: scale.large / scale.small,
      unit: "×",
      atMost: 12,
    },
    { name: "POML: 100,000 items, peak memory", value: peakMemory, unit: "MB", atMost: 400 },
    {
      name: `POML: time that the import adds (${Math.round(start.engine - start.bare)} ms), to a bare Node start`,
      value: (start.engine - start.bare) / start.bare,
      unit: "×",
      atMost: 1,
    },
    await slowestRunaway(),
  ];
}

async function slowestRunaway(): Promise<Figure> {
  let slowest = { name: "", value: 0 };
  for (const [name, body] of Object.entries(RUNAWAYS)) {
    const value = await elapsedMs(() => render(`<poml>${body}</poml>`, { files: RUNAWAY_FILES }));
    if (value > slowest.value) slowest = { name, value };
  }
  const name = `POML: the slowest of ${Object.keys(RUNAWAYS).length} runaway documents to stop (${slowest.name})`;
  return { name, value: slowest.value, unit: "ms", atMost: 2_000 };
}
