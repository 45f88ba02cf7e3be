import * as z from "zod";
import { parseJson } from "../arguments/coerce.js";
import type { Credential } from "./credentials.js";

export const OWNER_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/;

// Strict, because a misspelt `expires` would leave a token valid for ever.
const CredentialList = z
  .array(
    z.strictObject({
      owner: z.string().regex(OWNER_NAME),
      sha256: z.string().regex(/^[0-9a-f]{64}$/),
      expires: z.iso.datetime({ offset: true }).optional(),
    }),
  )
  .refine((list) => new Set(list.map(({ sha256 }) => sha256)).size === list.length);

/** The credentials in a Worker's secret, or undefined when any part of it is malformed. */
export function credentialsIn(secret: string): Credential[] | undefined {
  return CredentialList.safeParse(parseJson(secret)).data;
}
