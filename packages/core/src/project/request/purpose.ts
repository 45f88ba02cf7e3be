// What a request wants of the product's code. Its category can be misled by a closing "Add a test", or by the order
// that follows a complaint, so the clauses about tests are set aside and a complaint counts wherever it stands.
import { classifyRequest, guessCategory, type TaskCategory } from "./classify.js";
import { proseOf, splitLabel, withoutPleasantries } from "./wording.js";
import { anyWord } from "./words/patterns.js";
import { WANTED_ERROR } from "./words/sentences.js";
import { SYMPTOM } from "./words/signs.js";
import { VERBS } from "./words/verbs.js";

const ABOUT_TESTS = anyWord(["tests?", "specs?", "coverage", "test_\\w+", "(?:make|get) (?:it|them) (?:to )?pass\\w*"]);
const CLAUSE_BREAK = /; |,? and (?=(?:then |also )?(?:add|write|include|cover|test|fix)\b)/i;
const IS_RED = anyWord(["fail(?:s|ed|ing)?", "red", "broken?"]);
const SPOKEN_SYMPTOM = anyWord([
  ...["dies", "chokes", "blows up", "falls over", "locked out", "mangled", "nonsense"],
  ...["(?:is|are) missing from", "comes? out", "only (?:returns|shows|counts|reads|handles|checks)", "still \\w+"],
]);
const WISH = anyWord(["should\\w*", "must", "ha(?:s|ve) to", "needs? to", "so that", "if", "unless", "want"]);
const KEEPS_ITS_CATEGORY: readonly TaskCategory[] = ["refactor", "removal", "docs", "migration"];

export interface Purpose {
  category: TaskCategory;
  /** It says of the product, and not of a test, that something is wrong or has to be otherwise. */
  faultsProduct: boolean;
  /** It opens with an order to add something. */
  asksForMore: boolean;
}

export function startsWithOrder(clause: string): boolean {
  return Object.values(VERBS).some((verb) => verb.test(withoutPleasantries(clause)));
}

function isComplaint(clause: string): boolean {
  if (/^(do not|don['’]t|never)\b/i.test(clause)) return false;
  const [beforeWish = ""] = clause.replace(WANTED_ERROR, "").split(WISH);
  const isOrder = startsWithOrder(clause) && guessCategory(clause).category !== "fix";
  return !isOrder && (SYMPTOM.test(beforeWish) || SPOKEN_SYMPTOM.test(beforeWish));
}

function isAboutTests(clause: string): boolean {
  return ABOUT_TESTS.test(clause.replace(/\S*[/.]\w\S*/g, ""));
}

function ordersTests(clause: string): boolean {
  return isAboutTests(clause) && startsWithOrder(clause) && classifyRequest(clause) === "testing";
}

export function purposeOf(request: string): Purpose {
  const clauses = proseOf(request).flatMap((sentence) => sentence.split(CLAUSE_BREAK));
  const [first = ""] = clauses;
  const ofProduct = clauses.filter((clause) => !isAboutTests(clause));
  const asksForMore = VERBS.create.test(withoutPleasantries(first));
  const complains = !asksForMore && ofProduct.some(isComplaint);
  const wishes = ofProduct.some((clause) => WISH.test(clause));
  const faultsProduct = complains || wishes;
  const whole = request.trim() ? classifyRequest(request) : "unknown";
  if (KEEPS_ITS_CATEGORY.includes(whole) || splitLabel(request).label) return { category: whole, faultsProduct, asksForMore };

  const ordersFix = ofProduct.some((clause) => VERBS.fix.test(withoutPleasantries(clause)));
  const isOnlyTests = ordersTests(first) || (isAboutTests(first) && !faultsProduct);
  if (whole === "testing" && isOnlyTests && !ordersFix)
    return { category: "testing", faultsProduct: false, asksForMore };

  const hasRedTest = clauses.some((clause) => isAboutTests(clause) && IS_RED.test(clause) && !ordersTests(clause));
  if (complains || ordersFix || (hasRedTest && !asksForMore)) return { category: "fix", faultsProduct, asksForMore };
  const category = whole === "testing" ? classifyRequest(ofProduct.join("\n")) : whole;
  return { category: category === "unknown" && wishes ? "feature" : category, faultsProduct, asksForMore };
}
