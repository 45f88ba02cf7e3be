import { Refusal, sha256 } from "@plumbline/core/kernel";

export interface Credential {
  owner: string;
  /** Of the token, in hex. */
  sha256: string;
  /** An ISO time, from which the token is refused. */
  expires?: string | undefined;
}

/** The owner of a request's bearer token. The time taken says nothing of how near a wrong token came. */
export function ownerOf(request: Request, credentials: readonly Credential[]): string {
  const token = /^Bearer +(.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (!token) throw unauthorized("The request has no bearer token.");
  const digest = sha256(token);
  const [match] = credentials.filter((credential) => isSameDigest(credential.sha256, digest));
  if (!match) throw unauthorized("The bearer token is not one of this server's.");
  if (hasExpired(match)) throw unauthorized(`The bearer token expired at ${match.expires}.`);
  return match.owner;
}

export function hasExpired({ expires }: Credential): boolean {
  return expires !== undefined && Date.parse(expires) <= Date.now();
}

function isSameDigest(known: string, given: string): boolean {
  let difference = 0;
  for (let index = 0; index < given.length; index++) difference |= known.charCodeAt(index) ^ given.charCodeAt(index);
  return difference === 0;
}

function unauthorized(cause: string): Refusal {
  const fix = "Ask the server's operator for a token, and send it in the header Authorization: Bearer <token>.";
  return new Refusal("unauthorized", cause, fix);
}
