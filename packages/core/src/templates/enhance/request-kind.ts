import { classifyRequest, type TaskCategory } from "../../project/index.js";
import { mentionedPaths, proseOf, technologiesIn, withoutPleasantries } from "../../project/internal.js";
import type { RequestKind } from "./kinds.js";

const OF_CATEGORY: Readonly<Record<TaskCategory, RequestKind>> = {
  feature: "feature",
  fix: "bug",
  refactor: "refactor",
  ui: "ui",
  testing: "testing",
  docs: "docs",
  migration: "migration",
  removal: "removal",
  unknown: "general",
};

const SOFTWARE =
  /\b(code(base)?|repo(sitory)?|functions?|class(es)?|methods?|modules?|api|endpoints?|database|schema|quer(y|ies)|tests?|bugs?|build|compil\w+|deploy\w*|server|app|cli|scripts?|components?|pull request|pr|diff|commits?|branch|dependenc\w+|librar(y|ies)|architecture|cach\w+|login|auth\w*|config\w*|refactor\w*|implement\w*|button|pars(e[rds]?|ing)|feature)\b|`|\w\(\)|\s--[a-z]|[a-z]_[a-z]/i;
const ABOUT_THIS_PROJECT =
  /\b(our|my|this|the) (\w+ )?(code(base)?|repo(sitory)?|project|app|service|stack|api|module|tests?)\b|\bwe\b/i;
const PIECE =
  "blog(?: post)?|post|article|essay|e-?mail|letter|poem|haiku|sonnet|story|speech|toast|tweet|newsletter|announcement|press release|memo|proposal|summary|abstract|bio|r[eé]sum[eé]|copy|slogan|tagline|paragraph|(?:product|job) description|white ?paper|apology|invitation";
const WRITING = new RegExp(
  `^(?:(?:write|draft|compose|rewrite|edit|polish|shorten|create|improve)\\b(?: [\\w'’-]+){0,5}? (?:${PIECE})s?(?=$|[.,:;!]| (?:about|on|for|to|of|that|in|with|announcing|explaining|\\w+ing)\\b)|summari[sz]e|proofread|paraphrase|reword|translate\\b.*\\b(?:to|into) \\w+(?:ish|ese|an|ch|ic)\\b|(?:fix|correct) the (?:grammar|spelling))`,
  "i",
);
const REVIEW =
  /^(?:(?:do|perform|give me) an? )?(?:(?:code|security|peer) )?(review|audit|critique|assess|look over|check (?:my|this|our)|give (?:me )?feedback)\b(?! (?:page|form|button|screen)s?\b)/i;
const RESEARCH =
  /^(research|compare|evaluate|survey|explore|analy[sz]e|explain|tell me|what|which|who|how (?:does|do|is|are|much|many)|should (?:i|we)|is (?:it|there)|why|(?:investigate|find out|look into) (?:whether|which|what|how|options|alternatives|the best))\b|\b(pros and cons|trade-?offs)\b/i;
const FAULT = /\b(fail|crash|error|exception|br[eo]a?k|throw|hang|wrong|bug|leak|null|undefined)|n['’]t\b|\bnot\b/i;
const PLANNING =
  /^(plan|outline|propose|estimate|(?:make|create|write|draft|design) an? (?:[\w-]+ ){0,3}(?:plan|roadmap|strategy|itinerary|schedule|architecture))\b/i;
const SPEED =
  /\b(slow\w*|faster|speed up|latency|performance|optimi[sz]e|throughput|memory usage|from \d+ ?(ms|s|seconds|[mg]b) to)\b/i;
const EVERYDAY =
  /\b(recipe|trip|holiday|vacation|wedding|party|workout|meal|lesson|marketing|campaign|gift|ideas|joke|quiz|faucet|garden|car)\b/i;

export interface RequestReading {
  kind: RequestKind;
  /** Whether the project's stack and checks bear on it. */
  aboutCode: boolean;
  /** It asks for a plan of the work, not for the work. */
  planOnly: boolean;
}

/** The project's classifier knows kinds of change to code; this adds the requests that change none. */
export function readRequest(request: string): RequestReading {
  const prose = proseOf(request);
  const opening = withoutPleasantries(prose[0] ?? "");
  const text = prose.join("\n");
  const category = classifyRequest(request);
  const namesFiles = mentionedPaths(request).length > 0;
  const technical = namesFiles || SOFTWARE.test(text) || request.includes("```") || technologiesIn(text).length > 0;
  const planOnly = PLANNING.test(opening);
  const reading = (kind: RequestKind, aboutCode: boolean): RequestReading => ({ kind, aboutCode, planOnly });

  if (REVIEW.test(opening))
    return reading("review", technical || !new RegExp(`\\b(${PIECE}|contract|book)\\b`, "i").test(opening));
  if (/^summari[sz]e/i.test(opening) && technical && ABOUT_THIS_PROJECT.test(opening)) return reading("research", true);
  if (WRITING.test(opening) && !(category === "docs" && technical)) return reading("writing", false);
  if (RESEARCH.test(opening) && !(category === "fix" && FAULT.test(request))) {
    return reading(
      "research",
      namesFiles || (technical && (ABOUT_THIS_PROJECT.test(text) || /^(explain|how|why)/i.test(opening))),
    );
  }
  if (planOnly && category !== "migration") return reading("planning", technical);
  if (!technical && EVERYDAY.test(text) && category !== "ui") return reading("general", false);
  if (["refactor", "unknown"].includes(category) && SPEED.test(text)) return reading("performance", true);
  return reading(OF_CATEGORY[category], technical || category !== "unknown");
}
