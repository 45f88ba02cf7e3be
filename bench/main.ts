import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { installAside } from "../scripts/workspace.js";
import { type Figure, figureTable, isMissed } from "./harness/figure.js";

const suites = readdirSync(new URL("suites", import.meta.url)).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : suites;
const unknown = chosen.find((name) => !suites.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are ${suites.join(", ")}.`);
  process.exit(1);
}

installAside("bench/peers");
const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}, ${memory}`);

const figures: Figure[] = [];
for (const name of chosen) {
  let measured: Figure[] = [];
  const child = fork(new URL("harness/run-suite.ts", import.meta.url), [name], { serialization: "advanced" });
  child.on("message", (sent: Figure[]) => {
    measured = sent;
  });
  const [exitCode] = await once(child, "close");
  if (exitCode !== 0) process.exitCode = 1;
  figures.push(...measured);
  console.log(`\n## ${name}\n\n${exitCode === 0 ? figureTable(measured) : "This suite failed."}`);
}
const targets = figures.filter(({ atMost, atLeast }) => (atMost ?? atLeast) !== undefined);
console.log(`\n${targets.filter((figure) => !isMissed(figure)).length} of ${targets.length} targets met.`);
