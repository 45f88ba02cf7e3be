import { listed } from "../../evidence/words.js";
import type { Finder } from "./rule.js";

const EXCUSES = {
  "separate-suite": " The older tests there do not run either.",
  conditional: " It may depend on the platform, a build flag or a marker.",
};

export const unrunTests: Finder = (facts) =>
  (facts.unrunTests ?? []).map(({ file, line, names, checks, excuse }) => {
    const quoted = listed(names.map((name) => `"${name}"`));
    const tests = names.length === 1 ? `The new test ${quoted}` : `The new tests ${quoted}`;
    return {
      file,
      line,
      content: names.join("\n"),
      message: `${tests} in ${file} did not run in any check (${listed(checks)}).${excuse ? EXCUSES[excuse] : ""}`,
      fix: excuse
        ? "Run it by hand, or have the user add a check for it in plumbline.config.json."
        : "Name and place it like the tests that do run, so that the runner finds it.",
      isMild: excuse !== undefined,
    };
  });
