// Runs the tests again on the same code, where a change has to do with chance or timing.
import { anyWord } from "../../project/request/words/patterns.js";
import { testKeyOf } from "../checks/test-result.js";
import { isChangedLine } from "./change.js";
import { failedTestsIn } from "./changed-tests.js";
import { NO_EDITS, type Trial } from "./lab.js";
import { nearestTestFiles } from "./related-tests.js";
import type { Study } from "./study.js";
import { commandsOf } from "./suite.js";

const RUNS = 6;
/** The other experiments get the rest of the time. */
const SHARE_OF_TIME = 0.3;
const CHANCE = /\bMath\.random\(|\brandom\.(?!seed|Random)\w+\(|\brand\.\w+\(|\b(setTimeout|sleep|Sleep)\(/;
const REPORTS_FLAKINESS = anyWord([
  ...["flak\\w+", "intermittent\\w*", "now and then", "sometimes", "occasionally"],
  ...["at random", "randomly", "every other", "every few"],
]);

function involvesChance({ change, request }: Study): boolean {
  const hasChance = change.files.some((file) =>
    file.text.split("\n").some((line, at) => CHANCE.test(line) && isChangedLine(file, at + 1)),
  );
  return hasChance || REPORTS_FLAKINESS.test(request);
}

/** Notes the tests that both pass and fail in the copy. One that only fails there may be missing something. */
export async function tryRepeats(study: Study): Promise<void> {
  if (!involvesChance(study)) return;
  const { lab, facts } = study;
  const files = await nearestTestFiles(study);
  const commands = files.length > 0 ? await commandsOf(study, { files, builds: false }) : undefined;
  if (!commands) return;
  lab.say("Running the tests several times");
  const reserve = lab.msLeft() * (1 - SHARE_OF_TIME);
  const trials: Trial[] = [];
  while (trials.length < RUNS && lab.msLeft() - (trials.at(-1)?.durationMs ?? 0) > reserve) {
    trials.push(await (trials.length === 0 ? lab.run(commands, NO_EDITS) : lab.rerun(commands)));
    const passed = new Set(
      trials.flatMap(({ tests }) => tests.filter(({ status }) => status === "passed")).map(testKeyOf),
    );
    const failed = trials.flatMap(({ tests }) => failedTestsIn(tests));
    const flaky = failed.find((test) => passed.has(testKeyOf(test)));
    if (!flaky) continue;
    const failures = failed.filter((test) => testKeyOf(test) === testKeyOf(flaky)).length;
    facts.flaky = { ...(flaky.file && { file: flaky.file }), name: flaky.name, failures, runs: trials.length };
    facts.distrust = `"${flaky.name}" passes or fails by chance`;
    return;
  }
}
