// Runs the tests without what a commit would not hold.
import type { Reliance } from "./facts.js";
import { ignoredSuspects } from "./ignored-files.js";
import { editedPackages, undeclaredPackages } from "./packages.js";
import { hidingModule, undeclaredModules } from "./python-packages.js";
import type { Study } from "./study.js";
import { canRebuild, fitsInTime, isSound, openSuite, type Suite } from "./suite.js";

const MOST_TRIED_ALONE = 4;

export interface Suspect {
  reliance: Reliance;
  /** What takes it out of the copy. */
  removal: [string, string | undefined][];
}

/** `since` is when the work began, if that is known. */
export async function findSuspects(study: Study, since: number | undefined): Promise<Suspect[]> {
  const files = await ignoredSuspects(study, since);
  // The package as it was installed is gone, so the question is whether the tests use this one at all.
  const packages = [...(await undeclaredPackages(study)), ...(await editedPackages(study, since))];
  const modules = await undeclaredModules(study);
  return [
    ...packages.map(({ installedAt, ...reliance }): Suspect => ({ reliance, removal: [[installedAt, undefined]] })),
    ...modules.map((reliance) => ({ reliance, removal: hidingModule(study, reliance.name) })),
    ...files.map((reliance): Suspect => ({ reliance, removal: [[reliance.name, undefined]] })),
  ];
}

/** All the tests, where the time allows: what is missing may be needed far from the change. */
async function widestSuite(study: Study, near: Suite | undefined): Promise<Suite | undefined> {
  const plan = { files: undefined, builds: near?.builds ?? canRebuild(study) };
  const whole = fitsInTime(study, plan, near ? 6 : 2) ? await openSuite(study, plan) : undefined;
  return isSound(whole) ? whole : near;
}

export async function tryCleanCheckout(
  study: Study,
  near: Suite | undefined,
  suspects: readonly Suspect[],
): Promise<void> {
  if (suspects.length === 0) return;
  study.lab.say("Running the tests on what would be committed");
  const failsWithout = async (suite: Suite, some: readonly Suspect[]): Promise<boolean> => {
    const { outcome } = await suite.run(new Map(some.flatMap(({ removal }) => removal)));
    return outcome === "failed" || outcome === "broken";
  };
  const suite = near && (await failsWithout(near, suspects)) ? near : await widestSuite(study, near);
  if (!suite || !(await failsWithout(suite, suspects))) return;

  const needed: Suspect[] = [];
  for (const suspect of suspects.slice(0, MOST_TRIED_ALONE))
    if (await failsWithout(suite, [suspect])) needed.push(suspect);
  const rest = suspects.slice(MOST_TRIED_ALONE, MOST_TRIED_ALONE + 1);
  // Which of the others it is was not found out, so it is no more than a suspicion.
  const guessed = rest.map(({ reliance }) => ({ ...reliance, mayBeInstalled: true }));
  study.facts.reliances.push(...(needed.length > 0 ? needed.map(({ reliance }) => reliance) : guessed));
}
