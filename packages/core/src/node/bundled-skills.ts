import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { type Files, Refusal } from "../kernel/index.js";
import { nodeFiles } from "./files.js";

// As seen from a server's bundle, from the built library and from the sources.
const PLACES = ["skills/", "../skills/", "../../skills/"];

/** The folder of the five skills that ship with Plumbline, to pass to `loadCatalog`. */
export function bundledSkills(): Files {
  const folder = PLACES.map((place) => new URL(place, import.meta.url)).find((url) =>
    fs.existsSync(new URL("tasker/SKILL.md", url)),
  );
  if (folder) return nodeFiles(fileURLToPath(folder));
  throw new Refusal("skills-missing", "The bundled skills folder is missing.", "Reinstall the package.");
}
