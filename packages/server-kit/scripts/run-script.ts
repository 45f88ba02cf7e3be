import { asRefusal, refusalText } from "../src/app/refusals.js";

/** Prints a script's result, or its refusal with the exit code 1. */
export async function runScript(main: () => Promise<string>): Promise<void> {
  try {
    console.log(await main());
  } catch (error) {
    console.error(refusalText(asRefusal(error)));
    process.exitCode = 1;
  }
}
