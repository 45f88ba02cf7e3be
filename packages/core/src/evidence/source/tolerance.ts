// What a request says of an error: whether it is to be got past, or its cause mended.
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

// A request that blames the world outside, or one part of many, may well want the rest to go on.
export const BLAMES_OUTSIDE: RegExp = anyWord([
  ...[
    "corrupt*",
    "malformed",
    "truncated",
    "unreadable",
    "unreachable",
    "unavailable",
    "offline",
    "is down",
    "garbage",
  ],
  ...[
    "(?<!like |as )the others?",
    "the rest",
    "remaining",
    "whole",
    "entire",
    "takes? down",
    "third[ -]party",
    "optional",
  ],
  ...["(?:listener|plugin|hook|handler|callback|subscriber)s? (?:that )?(?:throws?|fails?|raises?)"],
]);

export const REPORTS_CRASH: RegExp = anyWord([
  "crash*",
  "fails?",
  "throws",
  "raises",
  "blows up",
  "chokes",
  "traceback",
]);

/** The input is good, so getting past it is not enough. */
export const WANTS_IT_HANDLED: RegExp = anyWord([
  "(?<=^|(?:should|must|please|ha(?:s|ve) to) (?:be )?)(?:read|pars|accept|support|convert|understand)\\w*",
  "(?:should|must|ha(?:s|ve) to)(?! not| never)",
  ...[
    "needs? (?:to|the|those|these|them|their|\\w+ing)",
    "correctly",
    "properly",
    "(?:is|are|['’]s|['’]re) (?:real|valid|legit\\w*|normal)",
  ],
]);
