// What a heading, or a label such as "Rules:", says about the lines below it. Each entry is a pattern for a word.

const ASIDES = [
  "troubleshoot\\w*",
  "roll ?back",
  "emergenc\\w+",
  "notes?",
  "tips?",
  "gotchas?",
  "faq",
  "common (?:issues|problems|errors|mistakes)",
  "known issues",
  "error handling",
  "recovery",
  "if",
  "when",
  "on failure",
  "in case",
  "alternative(?:ly)?",
  "pre-?(?:requisite|condition|release check|flight)\\w*",
  "requirements",
  "examples?",
  "(?:quick )?references?",
  "see also",
  "related",
  "best practices",
  "important",
  "rules",
  "guidelines",
  "constraints",
  "context$",
  "arguments",
  "overview",
  "purpose",
  "usage",
  "outputs?",
  "artifacts?",
  "deliverables",
  "(?:success|completion|acceptance|exit) criteria",
  "definition of done",
  "done when",
  "next steps",
];
const CJK_ASIDES = ["前置", "注意", "故障", "常见问题", "回滚", "参考", "制約", "约束", "備考"];
const PROHIBITIONS = [
  "forbidden",
  "prohibited",
  "disallowed",
  "not allowed",
  "never",
  "do not",
  "don['’]?ts?",
  "avoid",
];
/** What may follow one of them in a label: "Never run these commands". */
const PROHIBITED = ["run", "use", "do", "any", "of", "the", "these", "this", "following", "commands?", "actions?"];

const STEP_LISTS = ["steps", "procedure", "instructions"];
const CJK_STEP_LISTS = ["步骤", "手順"];
/** These make a list of steps one part of several. */
const PARTS = ["follow-?up", "post", "pre", "after", "before", "final", "additional", "optional", "further", "manual"];
const PROCEDURES = [...STEP_LISTS, "process", "workflow", "phase", "stage", "part"];
const STEP_WORDS = ["step", "schritt", "étape", "paso", "passo", "шаг", "bước", "步骤", "ステップ"];
const OPTION_WORDS = [
  "option",
  "alternative",
  "method",
  "approach",
  "variant",
  "scenario",
  "choice",
  "path",
  "mode",
  "case",
  "opci[oó]n",
  "op[cç][aã]o",
  "m[eé]todo",
  "m[eé]thode",
  "variante",
  "вариант",
  "способ",
  "方案",
  "方法",
  "方式",
  "选项",
];

const anyOf = (words: readonly string[]): string => `(?:${words.join("|")})`;
const LEAD = "^[^\\p{L}\\d]*";
const CJK_NUMBER = "[\\d一二三四五六七八九十]";

const FORBIDS = `(?:${anyOf(PROHIBITIONS)}(?: ${anyOf(PROHIBITED)})*|禁止(?:事項|事项|操作)?)[*_]*\\s*(?:[:：]|$)`;

/** A label such as "Forbidden:" or "Never run:". */
export const PROHIBITION: RegExp = new RegExp(`${LEAD}${FORBIDS}`, "iu");
/** Rules, troubleshooting and so on: never steps, however they are numbered. */
export const ASIDE: RegExp = new RegExp(`${LEAD}(?:${anyOf(ASIDES)}\\b|${anyOf(CJK_ASIDES)}|${FORBIDS})`, "iu");
/** Prerequisites that are to be carried out, so their commands must not go unmentioned. */
export const FIRST_CHECKS: RegExp = /\bpre-?(?:release check|flight)/i;
/** A label above a list that describes what is to be written. */
export const LAYOUT: RegExp = /^\W*(?:structure|format|template|sections)\W*$/i;
export const STEP_LIST: RegExp = new RegExp(`\\b${anyOf(STEP_LISTS)}\\b|${anyOf(CJK_STEP_LISTS)}`, "i");
export const PART_OF_STEPS: RegExp = new RegExp(`\\b${anyOf(PARTS)}\\b`, "i");
export const PROCEDURE: RegExp = new RegExp(`\\b${anyOf(PROCEDURES)}\\b|${anyOf(CJK_STEP_LISTS)}`, "i");

/** "Step 2:", with what parts it from the title. */
export const NAMED_STEP: RegExp = new RegExp(
  `${LEAD}(?:${anyOf(STEP_WORDS)}\\s*\\d+[a-z]?(?!\\.?\\d)|第\\s*${CJK_NUMBER}+\\s*步)[\\s.:：·—–)、-]*`,
  "iu",
);
/** "2." or "Phase 2:", likewise. */
export const NUMBERED: RegExp = new RegExp(
  `${LEAD}(?:(?:phase|stage|task)\\s*\\d+(?!\\.?\\d)|\\d{1,3}(?:[.):、]|\\uFE0F?\\u20E3|\\s+[-–—])(?!\\d))[\\s.:：·—–-]*`,
  "iu",
);
/** "Option 2" or "3. Method B". It captures the 2 or the B. */
export const OPTION: RegExp = new RegExp(
  `^[^\\p{L}]*${anyOf(OPTION_WORDS)}(?:\\s*#?(${CJK_NUMBER})|\\s+([a-h]))(?![a-z\\d])`,
  "iu",
);
