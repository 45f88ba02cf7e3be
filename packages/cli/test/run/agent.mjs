// A scripted agent. A task's description is a JSON list with the steps of each attempt; the last one repeats.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const { RECORD, PLUMBLINE_ATTEMPT, PLUMBLINE_TASK_ID } = process.env;
const prompt = fs.readFileSync(0, "utf8");
const [, , title, , description] = prompt.split("\n");
const attempts = JSON.parse(description);
const note = (file, value) => fs.appendFileSync(join(RECORD, file), `${JSON.stringify(value)}\n`);
const forever = () => sleep(600_000);
note("calls", { title, prompt, pid: process.pid, cwd: process.cwd(), id: PLUMBLINE_TASK_ID });

const STEPS = {
  write(path, text) {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, text);
  },
  replace: (path, from, to) => fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(from, to)),
  copy: (from, to) => fs.copyFileSync(from, to),
  remove: (path) => fs.rmSync(path, { recursive: true }),
  keepBothSides: (path) => fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(/^([<=>])\1{6}.*\n/gm, "")),
  git: (...args) => execFileSync("git", args),
  say: (text, times = 1) => process.stdout.write(`${text.replace("$SECRET", process.env.MY_API_KEY)}\n`.repeat(times)),
  exit: (code) => process.exit(code),
  stopIfTold: (words) => prompt.replace(description, "").includes(words) && process.exit(0),
  stopIfFile: (name) => fs.existsSync(join(RECORD, name)) && process.exit(0),
  hang() {
    // As real agents do with their shells, in a group of its own.
    const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 600000)"], { detached: true, stdio: "ignore" });
    note("children", { pid: child.pid });
    return forever();
  },
  chatter() {
    setInterval(() => console.log("Thinking"), 50);
    return forever();
  },
  async until(...args) {
    const holds = () => execFileSync("git", args, { encoding: "utf8" }) !== "";
    for (; !holds(); await sleep(150)) console.log("Waiting");
  },
  async untilFile(name) {
    for (; !fs.existsSync(join(RECORD, name)); await sleep(50)) console.log("Waiting");
  },
  touch: (name) => fs.writeFileSync(join(RECORD, name), ""),
};

for (const [step, ...args] of attempts[Number(PLUMBLINE_ATTEMPT) - 1] ?? attempts.at(-1)) await STEPS[step](...args);
