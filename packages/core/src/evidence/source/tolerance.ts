import { anyWord } from "./request.js";

/** The request says that an error is to be got past. */
export const ASKS_TO_GO_ON: RegExp = anyWord([
  ...[
    "ignor(?:e|ed|ing)",
    "swallow",
    "suppress",
    "skip(?:ped)?",
    "tolerat*",
    "best[ -]effort",
    "graceful*",
    "non-?fatal",
  ],
  ...[
    "fall(?:s|ing)?[ -]?back",
    "(?:use|give|return|to|with) (?:the |an? |its )?defaults?",
    "treat(?:ed)? (?:\\S+ ){0,5}as",
  ],
  ...[
    "continue",
    "keep (?:going|running|working)",
    "carry on",
    "go on",
    "still (?:\\w+ )?(?:run|be|succeed|get|work)\\w*",
  ],
  ...["catch", "log (?:it|them|the|an?|and)", "(?:be|only|just) logged", "warn", "fire[ -]and[ -]forget"],
  ...[
    "(?:not|never|\\w+n['’]t) (?:ever )?(?:throw|raise|reject|propagate|stop|block|abort|prevent|affect|break|fail|take)",
  ],
  ...["(?:instead of|rather than|without) (?:throw|rais|crash|fail|reject)\\w*"],
  ...[
    "idempotent",
    "no-?op",
    "do(?:es)? nothing",
    "(?:leave|left) (?:\\S+ ){0,3}(?:out|alone|as)",
    "not (?:be )?an error",
  ],
]);

/** The request says what is to stand for the input that fails. */
export const NAMES_A_STAND_IN: RegExp = anyWord([
  "(?:return|give|yield|be|as|resolve to)s? \\W?(?:an? )?(?:null|none|nil|undefined|false|empty|nothing|zero|0)",
]);
