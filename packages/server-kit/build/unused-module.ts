// Stands in for modules that dependencies import and no server calls. Loading them would be a large part of start-up.

// The SDK's JSON Schema helpers, which only its high-level server and `elicitInput` use.
export class AjvJsonSchemaValidator {}
export class DefaultJsonSchemaValidator {}
export const zodToJsonSchema: undefined = undefined;

// The hash library's source of random bytes, which is all of node:crypto.
export const crypto: undefined = undefined;

// What the SDK's own stdio transport would read from. The kit brings its own transport.
export const process: undefined = undefined;
