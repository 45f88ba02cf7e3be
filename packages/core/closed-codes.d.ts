// Holds this repository's refusals to the listed codes. It is not published.
import "./src/kernel/refusal.js";

declare module "./src/kernel/refusal.js" {
  interface RefusalCodeRules {
    closed: true;
  }
}
