// npm runs this when it installs the repository from a git URL: the package is the built CLI.
import fs from "node:fs";
import { join } from "node:path";
import { checkout } from "./manifests.js";
import { build, install } from "./workspace.js";

const isInstalledByPnpm = fs.existsSync(join(checkout, "node_modules", ".pnpm"));
if (!isInstalledByPnpm) install();
build();
