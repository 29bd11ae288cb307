export const REDACTED = "[redacted]";

// Each pattern stays linear: an open-ended run either ends the pattern or starts only at a boundary.
// `x{20}x*` stands for `x{20,}`, which overflows V8's stack on a run of several megabytes.
const TOKENS = [
  /gh[pousr]_[A-Za-z0-9]{20}\w*|github_pat_\w{22}\w*/g, // GitHub
  /gl(?:pat|dt|rt|ptt|cbt|ft|oas|soat|imt|agent)-[\w-]{20}[\w-]*(?:\.\w\w\.\w+)?/g, // GitLab
  /npm_[A-Za-z0-9]{30}\w*/g,
  /pypi-Ag[\w-]{30}[\w-]*/g,
  /(?:xox[abceoprs]-|xoxe\.xox[bp]-|xapp-)\d[\w-]{8}[\w-]*/g, // Slack
  /(?:https?:\/\/)?hooks\.slack\.com\/(?:services|workflows|triggers)\/[\w/-]{16}[\w/-]*/g,
  /(?:https?:\/\/)?discord(?:app)?\.com\/api\/webhooks\/\d+\/[\w-]+/g,
  /(?<![A-Z0-9])(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Z0-9])/g, // AWS
  /AIza[\w-]{30}[\w-]*|ya29\.[\w-]{20}[\w.-]*|GOCSPX-[\w-]{20}[\w-]*/g, // Google
  /(?:(?<![a-z])[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16}\w*/g, // Stripe
  /sk-ant-[a-z]{3,8}\d\d-[\w-]{8}[\w-]*/g, // Anthropic
  /(?<![A-Za-z0-9/-])sk-(?:(?:ant|proj|svcacct|admin|or-v1)-[\w-]{20}|[A-Za-z0-9]{20})[\w-]*/g, // OpenAI and kin
  /hf_[A-Za-z0-9]{30}\w*/g, // Hugging Face
  /SG\.[\w-]{16,64}\.[\w-]{16}[\w-]*/g, // SendGrid
  /(?:do[opr]_v1|shp(?:at|ca|pa|ss)|lin_api|sbp|gsk)_[A-Za-z0-9]{32}\w*/g, // DigitalOcean, Shopify, Linear, Supabase, Groq
  /AGE-SECRET-KEY-1[A-Z0-9]+/g,
  /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]+\.[\w-]*(?:\.[\w-]+\.[\w-]+)?/g, // JWT
];

/** Every token above holds one of these. Compiling them all costs a tenth of a Node start, and most text has none. */
const CUE =
  /gh[pousr]_|_pat_|gl[a-z]{1,4}t-|gloas-|npm_|pypi-|xox|xapp-|\.com\/|A[KSBC][IC]A|AIza|ya29|GOCSPX|k_live|k_test|whsec|sk-|hf_|SG\.|_v1_|shp|lin_api|sbp_|gsk_|AGE-|eyJ|-----/;

const KEY_START = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_END = /-----END [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/;
// A key that was cut short has no END line: take its headers and base64, and leave the prose that follows.
const KEY_BODY = /^(?:(?:\s|\\[rn]){0,40}(?:(?:Proc-Type|DEK-Info): \S+|[A-Za-z0-9+/=]{16}[A-Za-z0-9+/=]*)){1,2000}/;

function redactPrivateKeys(text: string): string {
  const [before = "", ...blocks] = text.split(KEY_START);
  const tails = blocks.map((block) => {
    const end = KEY_END.exec(block) ?? KEY_BODY.exec(block);
    return end ? block.slice(end.index + end[0].length) : block;
  });
  return [before, ...tails].join(REDACTED);
}

/** Redacts the secrets that are known by their own shape. */
export function redactTokens(text: string): string {
  if (!CUE.test(text)) return text;
  return TOKENS.reduce((rest, token) => rest.replace(token, REDACTED), redactPrivateKeys(text));
}
