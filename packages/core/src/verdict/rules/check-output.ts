import { listed } from "../../evidence/words.js";
import type { Finder } from "./rule.js";

/** Restoring such a file is no use: the next run writes it again. */
export const regeneratedFiles: Finder = ({ regenerated = [] }) =>
  regenerated.length === 0
    ? []
    : [
        {
          file: regenerated.length === 1 ? regenerated[0] : undefined,
          message: `The project's checks rewrote ${listed(regenerated)}, which is not counted as part of the change.`,
          fix: "Leave it as the checks wrote it, and commit it with the change.",
        },
      ];
