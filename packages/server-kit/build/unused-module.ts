// Stands in for the SDK's JSON Schema helpers, which only its high-level server and `elicitInput` call. The kit uses
// neither, and loading them would be a large part of start-up.
export class AjvJsonSchemaValidator {}
export const zodToJsonSchema: undefined = undefined;
