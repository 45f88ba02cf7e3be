import { readdirSync, readFileSync } from "node:fs";

const RULES = [
  [/\bvar\s/, "use const or let"],
  [/\bconsole\.log\(/, "remove the console.log"],
  [/[^=!]==[^=]/, "use ==="],
];

for (const name of readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".js"))) {
  for (const [index, line] of readFileSync(`src/${name}`, "utf8").split("\n").entries()) {
    for (const [pattern, advice] of RULES) {
      if (!pattern.test(line)) continue;
      console.error(`src/${name}:${index + 1}: ${advice}`);
      process.exitCode = 1;
    }
  }
}
