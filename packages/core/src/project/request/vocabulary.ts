// The words that tell one kind of request from another.

const any = (words: string): RegExp => new RegExp(`\\b(?:${words})\\b`, "i");
const leading = (words: string): RegExp => new RegExp(`^(?:${words})\\b(?!\\(|\\.\\w)\\W*`, "i");

/** What a sentence's first word asks for. `add` and `change` leave the rest to their object. */
export const VERBS = {
  fix: leading(
    "(?:bug|hot)?fix|bug|repair|debug|resolve|solve|sort out|track down|address(?= (?:the|all|this|these) )|correct|patch|troubleshoot|diagnose|investigate|unbreak|(?:figure|find|work) out why|why",
  ),
  removal: leading(
    "remove|delete|drop(?![ -]?down)|get rid of|rip out|strip out|take (?=.{1,40} (?:down|out|away)\\W*$)\\w+|take (?:out|down)|tear out|eliminate|retire|deprecate|decommission|uninstall|purge|prune|sunset|kill|ditch|axe|scrap|discontinue|phase out|do away with|stop (?:supporting|shipping|bundling)",
  ),
  migration: leading("migrate|upgrade|port|bump|downgrade|transition"),
  refactor: leading(
    "refactor|rename|extract|split|simplify|clean ?(?:up|out)|clean|tidy|re-?organi[sz]e|restructure|de-?dup\\w*|consolidate|decouple|untangle|inline|modulari[sz]e|break(?= (?:up|down|apart|.* into))|(?:merge|combine|collapse|fold|group)(?= .* into| them| the (?:two|duplicate))|unify|dry|optimi[sz]e|speed up|perf|factor out|pull|separate|flatten|streamline|moderni[sz]e|centrali[sz]e|encapsulate|abstract|hoist|isolate|decompose|reformat",
  ),
  testing: leading("(?:unit[ -]|fuzz[ -])?test(?!s| suite)|cover|mock|stub|fuzz"),
  docs: leading("docs(?=:)|document|explain|describe|clarify|comment(?! out)|proofread|write (?:up|down)"),
  ui: leading("(?:re)?style|redesign|cent(?:er|re)|align|line up|beautify|prettify|animate|theme|reskin"),
  swap: leading(
    "replace|switch|swap|convert|move|rewrite|transform|turn(?! o)|adopt|use(?= .* (?:instead of|rather than|in place of))|(?:we(?:'re| are) )?(?:moving|switching|migrating)",
  ),
  add: leading(
    "feat(?:ure)?|add|create|build|implement|write|introduce|support|allow|let|enable|integrate|set ?up|generate|provide|expose|develop|design|draft|give|offer|show|display|send|export|import|hook up|wire|include|accept|put|scaffold|extend|teach|cache|validate|log(?=s? (?:all|every|each|the|an?|when))|limit|retry|return|reject|require|store|track|sort|notify|print|paginate|throw|raise(?= (?:an? )?\\w*(?:error|exception))|warn|emit|strip|trim|skip|block|redirect|fall back|archive|compress|encrypt|hash|sign(?! ?-?(?:in|up|out))|verify|saniti[sz]e|escape|normali[sz]e|parse|read|load|save|persist|fetch|sync|schedule|filter|group|count|calculate|compute|record|detect|enforce|restrict|throttle|debounce|batch|publish|attach|remember|locali[sz]e|translate",
  ),
  change: leading(
    "make|update|change|improve|increase|raise|decrease|reduce|lower|set|adjust|tweak|polish|modify|edit|use|ensure|handle|prevent|stop|expand|revise|refresh|revamp|rework|enhance|boost|get|bring|speed",
  ),
};
export type Verb = keyof typeof VERBS;

export const SYMPTOM = any(
  "bugs?|buggy|broken?|breaks|crash\\w*|fail(?:s|ed|ing)|throw(?:s|ing)|raises|hangs?|hanging|freez\\w+|panics?|segfaults?|leak(?:s|ing)?|deadlocks?|regression|wrong(?:ly)?|incorrect(?:ly)?|off[ -]by[ -]one|race condition|a race|double[ -](?:submi|charg|count|book)\\w*|e(?:conn\\w+|noent|acces|perm|pipe|addrinuse|timedout)|flaky|reversed|backwards|out of (?:order|sync|memory)|missing (?:await|import|null check|return)|(?:lint|type|compiler?|build) (?:errors|warnings)|stuck|twice|garbled|corrupt\\w*|mangle[sd]|flickers?|overlaps?|overflows|cut off|times out|timing out|vulnerab\\w+|injection|xss|infinite loop|traceback|[a-z]+(?:Error|Exception)|NaN|undefined|(?:does|do|is|are|did|wo|ca|was)(?:n['’]?t| not)|cannot|unable to|no longer (?:work|load|run)s?|not (?:work|load|show|sav|updat|be)ing|stopped \\w+ing|never \\w+s|nothing happens|does nothing|keeps \\w+ing|(?:returns?|gets?|getting|gives?|shows?|sees?) (?:an? )?(?:[45]\\d\\d|null|none|error|blank|empty|stale)|(?:returns|gives|prints|shows) .{1,40} instead of|ignores|drops|loses|disappears?|(?:is|are|gets?) (?:lost|dropped|ignored|truncated|skipped|duplicated|logged out)|errors? (?:when|on|in|after|out)|(?:is|are|'s) off|(?:users|customers) (?:report|complain|say)|(?:ci|build|pipeline) is red",
);
export const DOCS = any(
  "readme|docs?|documentation|docstrings?|[jt]sdocs?|javadocs?|rustdoc|godoc|changelog|release notes|tutorial|(?:user|migration|setup|style|contributing|contributor|installation|onboarding|upgrade|started|deployment|how-to) guide|guide (?:for|on|to)|(?:code|inline|doc|explanatory) comments|undocumented|comments? (?:that )?explain\\w*|api reference|(?:usage|install\\w*|setup) (?:examples?|instructions)|man page|wiki|adr|runbook|contributing (?:file|doc\\w*)",
);
export const TESTS = any(
  "tests|(?:unit|integration|e2e|end-to-end|regression|smoke|snapshot|property|fuzz|a|failing) test(?! (?:mode|button|email|page|endpoint|account))|test (?:cases?|suite|for|that)|coverage|specs for|testing|untested",
);
export const LOOKS = any(
  "looks? (?:\\w+ )?(?:nic|good|bett|modern|great|clean|profession|dated|ugly|bad|like|more|less|off|cramp)\\w*|look and feel|pretty|prettier(?! config)|beautiful|ugly|sleek|stylish|cluttered|cramped|responsive|on (?:phones|small screens)|mobile[ -]friendly|css|styl(?:es?|ing)|colou?rs?|fonts?|typography|padding|(?:more|less) white ?space|(?:top|bottom)[ -](?:left|right)|(?:text|logo|buttons?) (?:bigger|smaller|larger)|margins?|spacing|layout|(?:dark|light) (?:mode|theme)|theme|animations?|fade[ -](?:in|out)|corners|hover|shadows?|rounded|borders?|gradient|contrast|ui|ux|visual\\w*|sticky|blue|red|green|gr[ae]y|bold|tailwind|facelift|makeover|stripe[ds]|wider|narrower|darker|lighter|a11y|accessib\\w+",
);
export const WIDGET = any(
  "nav ?bar|navigation|(?<!(?:http|request|response|auth\\w*|cors|security|csv|file|control|type|after|limit) )header|footer|sidebar|hero|(?:landing|home|pricing|about) ?page|pricing table|modal|dialog|buttons?|drop-?down|menu|tooltips?|banner|carousel|spinner|skeleton|icons?|logo|cards?|toasts?|breadcrumbs?|tabs|badge|avatar|accordion|progress bar|empty state|screens|search box",
);
export const STRUCTURE = any(
  "refactor\\w*|duplicat(?:ion|ed? (?:code|logic))|copy[ -]?pasted?|readab\\w+|maintainab\\w+|testab\\w+|complexity|nesting|coupl(?:ed|ing)|tech(?:nical)? debt|spaghetti|messy|a mess|too (?:long|big|large|complex|slow)|(?:hard|harder|easier|easy) to (?:read|follow|maintain|understand|test|change)|faster|performance|slow|more efficient|memory usage|type (?:hints|annotations)|dependency injection|circular (?:import|dependenc)\\w+",
);
export const MOVE = any(
  "migrat\\w+|upgrad\\w+|to (?:v|version )?\\d+(?:\\.\\w+)+|to (?:v|version )\\d+|to the (?:latest|newest|new \\w+ api)|esm|es modules|app router|monorepo",
);
export const SCHEMA = any(
  "(?:database|db|schema|sql|alembic|prisma|django|a) migration|backfill|column (?:\\S+ )?(?:to|on|in) the \\S+ table",
);
export const WISH = any(
  "should|must|needs? (?:to|an?)|be able to|ability to|a way to|(?:would|d) (?:be|like|love)|support for|new|option|feature|want|need",
);
export const OBJECT_END =
  /\s(?:to|for|in|into|on|of|from|with|without|so|that|which|when|where|because|by|and|but|using|about|under|after|before|if|at)\s|[,;:(]/i;
export const PURPOSE =
  /\b(?:to|that|which|for) (?:lets?|allows?|export|download|send|save|delete|upload|submit|reset|import|filter|search|cop[yi]|log|sign)\w*/i;

/** In "Export fails on Safari" and "Delete button does nothing" the first word is no verb. */
export const STARTS_WITH_SUBJECT =
  /^(?:\w+|(?!(?:add|make|ensure|test|document|explain|implement|support|allow|let) )\w+(?: (?!(?:the|an?|all|any|that|which|what\w*|when|where|why|how|if|it|so|and|we|i|you|nobody)\s)[\w-]+){1,2}) (?:is|are|was|has|fails|crashes|hangs|throws|returns|does|do|doesn['’]t|don['’]t|isn['’]t|won['’]t|stopped|broke|stays|remains|freezes|disappears|never|keeps|shows|takes)\b/i;
/** The occasion for an order that follows: "When an upload fails, retry it". */
export const CONDITION = /^(?:when(?:ever)?|if|after|before|once|on) [^,]{1,100}, (?:then )?/i;
/** What the program is to do as it runs. With it, "delete" and "convert" are not said of the code. */
export const AT_RUN_TIME = any(
  "automatically|periodically|nightly|daily|hourly|every (?:\\d+ )?(?:night|day|hour|week|minute)s?|after \\d+ \\w+|on (?:sign-?up|log-?(?:in|out)|save|submit|upload|exit|start-?up|shutdown)|when(?:ever)? (?:an?|the) (?:user|customer|admin)|before (?:sav|send|stor|upload)ing|uploaded|incoming|between (?:\\w+ )?(?:people|users|customers)",
);
export const SAME_BEHAVIOUR = any(
  "without changing (?:\\w+ )?behaviou?r|(?:same|no) behaviou?r|no functional changes?|behaviou?r (?:must|should) (?:not change|stay)",
);
/** A statement that something can go. */
export const UNWANTED = any(
  "(?:no longer|not|\\w+n['’]t) (?:needed|used|necessary)|we (?:no longer|do not|don['’]t) (?:need|use)|nobody uses|unused|obsolete|dead code|be (?:removed|deleted)|(?:can|should|must) go(?=\\W*$)",
);
/** An order whose verb is in no list: "Encrypt the backups". */
export const OTHER_ORDER =
  /^(?!(?:do|is|are|was|in|on|at|for|after|when|if|all|about|what|\w+(?:s|ing|ly|ed))\b)[a-z-]+ (?:(?:up|down|out|off|back) )?(?=(?:the|an?|all|every|each|our)\s)/i;
/** A plain statement of how things are. Nobody reports that to have it kept. */
export const REPORT =
  /^(?!(?:what|how|where|who|which|is|are|do|does|can)\b)\S.* (?:is|are|was|were|has|have|gets?|shows?|comes?|goes|takes?|\w{3,}(?:s|ed)(?= \S+ \S)) \S[^?]*$/i;
/** What happens set against what should: the shape of a bug report. */
export const CONTRAST =
  /\b(?:should|expected|supposed to)\b.{1,200}\b(?:but|got|instead)\b|\bbut (?:it )?(?:should|i expect)/i;
/** An error that the user wants, not one that they suffer. */
export const WANTED_ERROR =
  /\b(?:throw|raise|return|show|log|print|report|fail with) an? (?:\w+ ){0,2}\w*(?:error|exception)(?: \w+)?/i;
