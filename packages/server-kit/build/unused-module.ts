// Stands in for modules that dependencies import and no server calls. Loading them would be a large part of start-up.

// The SDK's JSON Schema helpers, which only its high-level server and `elicitInput` use.
export class AjvJsonSchemaValidator {}
export const zodToJsonSchema: undefined = undefined;

// The hash library's source of random bytes, which is all of node:crypto.
export const crypto: undefined = undefined;
