// Wordings that show that a request has already said something, so that it is not asked for again.

export const DONE_STATED: RegExp =
  /\b(should|must|supposed to|expect(s|ed)?|instead|rather than|acceptance|done when|so (that|it)(?! (it )?works\b))\b/i;
const RESULT = "(?:gives?|returns?|yields?|prints?|produces?|outputs?|shows?|becomes?|equals?|(?:should|must) be)";
export const RESULT_STATED: RegExp = new RegExp(`\\b${RESULT}\\b`, "i");
const VALUE = String.raw`(?:(?<![\w#.])\d|["\x60[{]|(?<!\w)'|\s--?[a-z]|\w\([^)]|\b(?:empty|null|true|false|zero|none)\b)`;
// An input and its result, as in "10% off 1000 gives 900": running it shows the rest.
export const CASE_STATED: RegExp = new RegExp(`${VALUE}.{0,120}(?:\\b${RESULT}\\b|[-=]>|==|→).{0,40}${VALUE}`, "i");
export const TEST_NAMED: RegExp =
  /\b(failing|broken|red) (\w+ )?(tests?|build)\b|\b(tests?|build)\b.{0,60}\bfail|\btest_\w+/i;
export const ERROR_QUOTED: RegExp =
  /\w(Error|Exception)\b|\berror:|traceback|panic|^[ \t]+at |\b[45]\d\d\b|\b(error|message|says|with) ["'`]/im;
export const PLACE_STATED: RegExp =
  /\w\/\w|\.\w{1,4}\b|`|\w\(|\b(page|screen|endpoint|component|module|command|function|class|service|form)\b/i;
