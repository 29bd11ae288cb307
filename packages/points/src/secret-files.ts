/** A word of a file's name that marks it as one to copy from, or as safe to show. */
const SHAREABLE =
  /(?:^|[._-])(?:examples?|samples?|templates?|tmpl|tpl|dist|defaults?|schema|dummy|fake|placeholder|pub|public|enc|encrypted|gpg|age|sops|vault)(?:$|[._-])/;
/** Code and prose about secrets, such as `.env.d.ts`. */
const SOURCE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|php|md|mdx|rst|html|j2|erb)$/;
const CERTIFICATE =
  /(?:^|[._-])(?:ca|cacerts?|certs?|certificates?|(?:full)?chain|bundle|roots?|csr|crl|dhparams?)[._-]/;
const NAME =
  /^\.env(?:$|[._-])|\.env$|^\.dev\.vars(?:$|\.)|^id_(?:rsa|dsa|ecdsa|ed25519)|^ssh_host_\w+_key$|\.(?:key|p8|p12|pfx|ppk|jks|keystore)$|^[._]netrc$|^\.(?:pgpass|pypirc|git-credentials|htpasswd|vault-token|secrets?)$|^\.?(?:secrets?|credentials)(?:\.[\w-]+)?\.(?:json|ya?ml|toml)$|^(?:client_secret|service[-_]?account)[\w.-]*\.json$|_credentials\.json$/;
const PLACE = /(?:^|\/)(?:\.aws\/credentials|\.kube\/config|\.docker\/config\.json|gh\/hosts\.yml|\.gem\/credentials)$/;

/** Whether a file holds secrets, going by its name: `.env` and key files, but not their examples or public halves. */
export function isSecretFile(path: string): boolean {
  const file = path.replaceAll("\\", "/").toLowerCase();
  const name = file.slice(file.lastIndexOf("/") + 1);
  if (PLACE.test(file)) return true;
  const isSecret = NAME.test(name) || (name.endsWith(".pem") && (name.includes("key") || !CERTIFICATE.test(name)));
  return isSecret && !SHAREABLE.test(name) && !SOURCE.test(name);
}
