// A process that appends names to one stream and prints each once it is acknowledged.
// Usage: log-writer <folder> <prefix> <count> [characters a name]
import { writeSync } from "node:fs";
import { openStore } from "@plumbline/core/kernel";
import { fileLog } from "@plumbline/core/node";
import { numbered, tally } from "../kernel/tally.js";

const [folder, prefix, count, length] = process.argv.slice(2);
const store = openStore(fileLog(folder), tally);
for (const name of numbered(Number(count), prefix)) {
  await store.execute("a", name.padEnd(Number(length ?? 0))).catch(({ code, message, fix }) => {
    writeSync(1, `${JSON.stringify({ code, message, fix })}\n`);
    process.exit(1);
  });
  writeSync(1, `${name}\n`);
}
