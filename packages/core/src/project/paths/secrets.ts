// The one list of secret files. None is ever shown; those that are nothing but credentials are also protected.
import { isDocPath, isSourcePath } from "./kinds.js";
import { fileNamed, inFolder, withExtension } from "./patterns.js";

const ENV_FILE = fileNamed([".env*"], "i");
const EXAMPLE = /[._-](example|sample|template|dist|defaults?|schema)([._-][^/]*)?$|\.d\.ts$/i;
const KEY_EXTENSION = withExtension(["pem", "key", "p8", "p12", "pfx", "jks", "keystore", "ppk", "kdbx"], "i");
const CREDENTIAL_FILE = fileNamed(
  [
    ...["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519", "id_ecdsa_sk", "id_ed25519_sk"],
    ...[".netrc", ".pgpass", ".pypirc", ".git-credentials", ".aws/credentials"],
    ...["credentials.json", "serviceaccount*.json", "service-account*.json", "service_account*.json"],
  ],
  "i",
);

/** Settings that often hold a token or a password among other things. */
const SETTINGS_WITH_SECRETS = fileNamed(
  [
    ...[".npmrc", ".yarnrc", ".yarnrc.yml", ".htpasswd", ".dockercfg", ".dev.vars*", "kubeconfig*"],
    ...["auth.json", "token.json", "*.env", "*.env.json", "*.env.backup", "*.key.json", "*.key.backup"],
    ...["*.tfvars", "*.tfvars.json", "*.tfstate", "*.tfstate.json", "*.tfstate.backup"],
    ...["id_rsa*", "id_dsa*", "id_ecdsa*", "id_ed25519*"],
  ],
  "i",
);
const SECRET_WORD = /(^|[/._-])(secrets?|credentials?|service[_-]?account([_-]?key)?)([._-][^/]*)?$/i;
const SECRET_FOLDER = inFolder(["secrets", ".secrets"], "i");
const SHELL_OR_SQL = withExtension(["sh", "bash", "ps1", "sql"]);

/** `.env*` but for its examples, and key material. These are watched even when git ignores them. */
export function isCredentialPath(path: string): boolean {
  return (ENV_FILE.test(path) && !EXAMPLE.test(path)) || KEY_EXTENSION.test(path) || CREDENTIAL_FILE.test(path);
}

/** Whether a file may hold a secret, so that its content is shown nowhere. */
export function isSecretPath(path: string): boolean {
  if (isCredentialPath(path) || SETTINGS_WITH_SECRETS.test(path)) return true;
  if (!SECRET_WORD.test(path) && !SECRET_FOLDER.test(path)) return false;
  // Code, docs and logs with such a name are about secrets. A script is a common place to keep them.
  const isAboutSecrets = isDocPath(path) || path.endsWith(".log") || (isSourcePath(path) && !SHELL_OR_SQL.test(path));
  return !isAboutSecrets;
}
