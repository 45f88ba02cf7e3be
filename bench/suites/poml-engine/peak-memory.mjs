import { itemsOf, renderLoop } from "./loop.mjs";

await renderLoop(itemsOf(100_000));
console.log(process.resourceUsage().maxRSS / 1024);
