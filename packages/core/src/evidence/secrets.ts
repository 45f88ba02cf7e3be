const ENV_FILE = /(^|\/)\.env[^/]*$/i;
const EXAMPLE = /[._-](example|sample|template|dist|defaults?|schema)([._-][^/]*)?$|\.d\.ts$/i;
const KEY_MATERIAL =
  /\.(pem|key|p12|pfx|jks|keystore|ppk|kdbx)$|(^|\/)(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|\.netrc|\.pgpass|\.pypirc|\.git-credentials|\.aws\/credentials|(credentials|service[-_]?account[^/]*)\.json)$/i;

/** `.env*` but for its examples, and key material. These are watched even when git ignores them, and never shown. */
export function isSecretPath(path: string): boolean {
  return (ENV_FILE.test(path) && !EXAMPLE.test(path)) || KEY_MATERIAL.test(path);
}
