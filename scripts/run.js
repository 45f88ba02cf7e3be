// Usage: node scripts/run.js [--no-build] [program [argument...]]
// Installs and builds what is needed, then runs one of the workspace's programs.
import { build, install, runProgram } from "./workspace.js";

const words = process.argv.slice(2);
const builds = words[0] !== "--no-build";
const [program, ...args] = builds ? words : words.slice(1);

install();
if (builds) build();
if (program) process.exit(runProgram(program, args).status ?? 1);
