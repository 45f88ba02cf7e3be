// What a request wants of the product's code. Its category can be misled by a closing "Add a test", or by the order
// that follows a complaint, so the clauses about tests are set aside and a complaint counts wherever it stands.
import { classifyRequest, guessCategory, type TaskCategory } from "./classify.js";
import { proseOf, splitLabel, withoutPleasantries } from "./wording.js";
import { anyWord } from "./words/patterns.js";
import { WANTED_ERROR } from "./words/sentences.js";
import { SYMPTOM } from "./words/signs.js";
import { VERBS } from "./words/verbs.js";

const ABOUT_TESTS = anyWord(["tests?", "specs?", "coverage", "test_\\w+", "(?:make|get) (?:it|them) (?:to )?pass\\w*"]);
const CLAUSE_BREAK =
  /; |(?<=not the test): |, and (?=at |in |on |it really|\w+ says? )|,? and (?=(?:then |also )?(?:add|write|include|cover|test|fix)\b)/i;
const IS_RED = anyWord(["fail(?:s|ed|ing)?", "red", "broken?"]);
const SPOKEN_SYMPTOM = anyWord([
  ...[
    "die[sd]",
    "chokes?",
    "blows? up",
    "blew up",
    "falls? over",
    "locked out",
    "mangled",
    "nonsense",
    "really (?:did|does|happen\\w*)",
    "gets? (?:refused|rejected)",
  ],
  ...[
    "(?:is|are) missing from",
    "(?:comes?|coming) out",
    "only (?:returns|shows|counts|reads|handles|checks)",
    "still \\w+",
  ],
]);
/** In "load dies on big files", the first word is a function's name, and no order. */
const NAME_THAT_FAILS =
  /^\w+(\(\))? (dies|blows|loses|crashes|fails|throws|raises|hangs|chokes|ignores|does(n['’]t| not))\b/i;
const WISH = anyWord(["should\\w*", "must", "ha(?:s|ve) to", "needs? (?:to|an?)", "so that", "if", "unless", "want"]);
/** Tests are wanted for what the code does now. */
const LACKS_TESTS = anyWord([
  ...["untested", "(?:barely|hardly|not|never been|\\w+n['’]t) (?:tested|covered)", "pin down", "characteri[sz]ation"],
  ...["(?:ha(?:s|ve) no|lacks?|zero|asked for|asks for) (?:\\w+ )?(?:tests|coverage)", "no source changes"],
  ...["nothing (?:tests|testing|covers|covering)", "pinned down"],
]);
const FORBIDS_FIX = anyWord(["(?:do not|don['’]t|without) fix(?:ing)? (?:it|that|this|the bug|anything)"]);
/** It goes with the work, and does not say what kind of work that is. */
const CLOSING_DOCS_ORDER =
  /(?:, and|\.) (?:also )?(?:update|mention|note) [\w ]{0,40}\b(?:readme|changelog)\b[\w .]{0,12}$/i;
const CITES_A_TEST = /\btests?\/\w|\btest_\w|[._](test|spec)\.\w/;
const ABOUT_THE_TEST = anyWord(["flak\\w+", "slow", "fixtures?", "mocks?", "snapshots?", "skipp?\\w*", "coverage"]);
const ORDERS_TIDYING =
  /(^|[,.;] )(please )?((tidy|clean) (it|this|that) up|tidy up|(refactor|simplify) (it|this|that))\b/i;
const ORDERS_REMOVAL = /^(delete|remove|drop|wipe|purge|clear|get rid of)\b/i;
const TELLS_OF_REMOVAL = /^(?:\S+ ){1,3}(?<!be |is |are |was |were )(?:delete|remove|drop|dropp|wipe)(?:s|e?d)\b/i;
const EXPECTED_AND_ACTUAL = /^\W*expected\b.*^\W*(actual|got)\b/ims;
/** Names and asides, whose words tell nothing of what is wrong. */
const NOT_PROSE = /\w+(\.\w+)+| \([^()]*\)/g;
const KEEPS_ITS_CATEGORY: readonly TaskCategory[] = ["refactor", "removal", "docs", "migration"];

export const BLAMES_TESTS: RegExp = anyWord([
  "(?:code|source|product|implementation|parser|function)\\b.{0,20} (?:fine|right|correct|ok|(?:not|\\w+n['’]t) changed)",
  "(?:fix|mend|repair|update|make|rewrite) (?:the|this|that|these|those|its) (?:\\S+ )?(?:tests?|fixtures?|snapshots?)(?! pass)",
  "(?:tests?|fixtures?|snapshots?) (?:itself|(?:is|are) (?:wrong|outdated|out of date|stale|flaky)|depends?|assumes?|relies)",
  "(?:would|will) (?:still )?pass (?:with|on|even|for|whatever)|make (?:it|them) (?:check|assert)",
  "(?:do not|don['’]t|without) (?:touch|chang|modify)\\w*",
]);

const UNKNOWN = { category: "unknown", isSure: false } as const;

export interface Purpose {
  category: TaskCategory;
  /** It says of the product, and not of a test, that something is wrong or has to be otherwise. */
  faultsProduct: boolean;
  /** It opens with an order to add something. */
  asksForMore: boolean;
}

export function startsWithOrder(clause: string): boolean {
  const words = withoutPleasantries(clause);
  return !NAME_THAT_FAILS.test(words) && Object.values(VERBS).some((verb) => verb.test(words));
}

function isComplaint(clause: string): boolean {
  if (/^(do not|don['’]t|never)\b/i.test(clause)) return false;
  const [beforeWish = ""] = clause.replace(NOT_PROSE, " ").replace(WANTED_ERROR, "").split(WISH);
  const isOrder = startsWithOrder(clause) && guessCategory(clause).category !== "fix";
  return !isOrder && (SYMPTOM.test(beforeWish) || SPOKEN_SYMPTOM.test(beforeWish));
}

function isAboutTests(clause: string): boolean {
  return ABOUT_TESTS.test(clause.replace(/\S*[/.]\w\S*/g, ""));
}

function ordersTests(clause: string): boolean {
  return isAboutTests(clause) && startsWithOrder(clause) && classifyRequest(clause) === "testing";
}

/** Whether the request says that a test fails. */
export function reportsRedTest(request: string): boolean {
  return proseOf(request).some((clause) => isAboutTests(clause) && IS_RED.test(clause) && !ordersTests(clause));
}

export function purposeOf(text: string): Purpose {
  const request = text.replace(CLOSING_DOCS_ORDER, "");
  const clauses = proseOf(request).flatMap((sentence) => sentence.split(CLAUSE_BREAK));
  const [first = ""] = clauses;
  const ofProduct = clauses.filter((clause) => !isAboutTests(clause));
  const asksForMore = startsWithOrder(first) && VERBS.create.test(withoutPleasantries(first));
  const complains = !asksForMore && ofProduct.some(isComplaint);
  const wishes = ofProduct.some((clause) => WISH.test(clause));
  const faultsProduct = complains || wishes;
  const as = (category: TaskCategory): Purpose => ({ category, faultsProduct, asksForMore });
  const { category: whole, isSure } = request.trim() ? guessCategory(request) : UNKNOWN;
  const isLabelled = isSure && splitLabel(request).label !== undefined;
  // "It deleted the newest one, and has to keep it" tells of a removal, and orders none.
  const onlyTells =
    whole === "removal" && wishes && !ORDERS_REMOVAL.test(withoutPleasantries(first)) && TELLS_OF_REMOVAL.test(first);
  if (!isLabelled && onlyTells) return as("fix");
  // Data is deduplicated more often than code.
  const isOfData = complains && /\bde-?dup/i.test(request);
  if (isLabelled || (KEEPS_ITS_CATEGORY.includes(whole) && !isOfData && (isSure || !complains))) return as(whole);
  if (!complains && ORDERS_TIDYING.test(request)) return as("refactor");

  if (FORBIDS_FIX.test(request) && clauses.some(isAboutTests)) return { ...as("testing"), faultsProduct: false };
  const ordersFix = ofProduct.some((clause) => VERBS.fix.test(withoutPleasantries(clause)));
  const opensWithTests = whole === "testing" && (ordersTests(first) || (isAboutTests(first) && !faultsProduct));
  const isForTests = opensWithTests || (LACKS_TESTS.test(request) && !complains);
  if (isForTests && !ordersFix) return { ...as("testing"), faultsProduct: false };

  const hasRedTest = clauses.some((clause) => isAboutTests(clause) && IS_RED.test(clause) && !ordersTests(clause));
  if (complains || ordersFix || (hasRedTest && !asksForMore) || EXPECTED_AND_ACTUAL.test(request)) return as("fix");
  const category = whole === "testing" ? classifyRequest(ofProduct.join("\n")) : whole;
  // A test that is only pointed at shows what is wrong. It is not the work.
  const isOrder = (clause: string): boolean => !/^tests?[/_]/.test(clause) && startsWithOrder(clause);
  const pointsAtTest = CITES_A_TEST.test(request) && !clauses.some(isOrder) && !ABOUT_THE_TEST.test(request);
  if (category === "testing" && pointsAtTest) return as("fix");
  return as(category === "unknown" && wishes ? "feature" : category);
}
