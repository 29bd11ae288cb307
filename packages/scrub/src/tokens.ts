import { REDACTED } from "./span.js";

// `x{16}x*` stands for `x{16,}`, which overflows V8's stack on a run of several megabytes.
const WORD = "[\\w-]{16}[\\w-]*";
const DOTTED = "[\\w-]{6}[\\w.=-]*[\\w=-]";
const BASE64 = "[\\w+/-]{24}[\\w+/=-]*";

/** The prefixes that vendors give their tokens, under the characters that follow them. */
const PREFIXES: Record<string, string[]> = {
  [`${WORD}(?:\\.\\w\\w\\.?\\w{7}\\w*)?`]: [
    "glpat- gldt- glrt- glptt- glcbt- glft- glffct- gloas- glsoat- glimt- glagent- GR1348941", // GitLab
  ],
  [WORD]: [
    "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", // GitHub
    "npm_ pypi-Ag rubygems_ CLOJARS_ dckr_pat_ dckr_oat_ AKCp cmVmd", // Registries; the last two are Artifactory's
    "xoxa- xoxb- xoxc- xoxo- xoxp- xoxr- xoxs- xoxe- xapp-", // Slack
    "AIza GOCSPX- LTAI", // Google, Alibaba
    "sk_live_ sk_test_ sk_prod_ rk_live_ rk_test_ rk_prod_ whsec_", // Stripe
    "sq0atp- sq0csp- shpat_ shpca_ shppa_ shpss_ FLWSECK- FLWSECK_TEST-", // Square, Shopify, Flutterwave
    "sk- hf_ api_org_ gsk_ pplx- xai- r8_", // OpenAI and Anthropic, Hugging Face, Groq, Perplexity, xAI, Replicate
    "dop_v1_ doo_v1_ dor_v1_ HRKU- fo1_ nfp_ sha256~", // DigitalOcean, Heroku, Fly.io, Netlify, OpenShift
    "vcp_ vci_ vca_ vcr_ vck_ sbp_ sb_secret_ dapi", // Vercel, Supabase, Databricks
    "hvs. hvb. hvr. dp.pt. dp.st. pul- tskey- AGE-SECRET-KEY-1", // Vault, Doppler, Pulumi, Tailscale, age
    "glsa_ sntryu_ NRAK- NRII- sgp_ squ_ sqp_ sqa_", // Grafana, Sentry, New Relic, Sourcegraph, Sonar
    "lin_api_ ntn_ figd_ PMAK- pnu_ rdme_ p8e- xkeysib-", // Linear, Notion, Figma, Postman, Prefect, ReadMe, Adobe, Brevo
    "EZAK EZTK shippo_live_ shippo_test_ duffel_live_ duffel_test_", // EasyPost, Shippo, Duffel
  ],
  [DOTTED]: [
    "ya29. SG. dt0c01. pscale_tkn_ pscale_pw_ pscale_oauth_", // Google, SendGrid, Dynatrace, PlanetScale
  ],
  [BASE64]: [
    "ops_ey ATATT3 ABSK bedrock-api-key- fm1a_ fm1r_ fm2_", // 1Password, Atlassian, Bedrock, Fly.io
    "glc_ eyJrIjoi sntrys_ EAAA EAAC EAAM", // Grafana, Sentry, Square, Facebook
  ],
};

/** Tokens of another build, each under a mark that it holds. An open-ended run ends a pattern or starts at a boundary. */
const SHAPES: [mark: string, pattern: RegExp][] = [
  ["hooks.slack", /(?:https?:\/\/)?hooks\.slack\.com\/(?:services|workflows|triggers)\/[\w/+-]{16}[\w/+-]*/g],
  ["/webhooks/", /(?:https?:\/\/)?discord(?:app)?\.com\/api\/webhooks\/\d+\/[\w-]+/g],
  ["/webhookb2/", /(?:https:\/\/[\w-]{1,63}\.)?webhook\.office\.com\/webhookb2\/[\w@/-]{36}[\w@/-]*/g], // Teams
  ["xoxe.", /xoxe\.xox[bp]-\d[\w-]+/g],
  ["A", /(?<![A-Z0-9])(?:AKIA|ASIA|ABIA|ACCA|A3T[A-Z0-9])[A-Z0-9]{16}(?![A-Z0-9])/g], // AWS
  ["eyJ", /(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]+\.[\w-]*(?:\.[\w-]+\.[\w-]+)?/g], // JWT
  ["Q~", /(?<![\w~.-])[\w~.]{3}\dQ~[\w~.-]{30}[\w~-]*/g], // Microsoft Entra
  [".atlasv1.", /\b\w{14}\.atlasv1\.[\w=-]{40}[\w=-]*/g], // Terraform
  [":AA", /(?<!\d)\d{8,12}:AA[\w-]{32}[\w-]*/g], // Telegram
  ["A3-", /\bA3(?:-[A-Z0-9]{5,11}){5,6}\b/g], // 1Password
  ["pat", /\bpat\w{14}\.[\da-f]{64}\b/g], // Airtable
  ["SK", /\bSK[\da-fA-F]{32}\b/g], // Twilio
  ["-us", /\b[\da-f]{32}-us\d\d?\b/g], // Mailchimp
];

/** Every token holds a long run. Most text has none, and is searched no further. */
const CUE = /[\w+=-]{16}/;

let rows: { prefix: string; body: string; pattern?: RegExp }[] | undefined;

/** A short prefix, or one of letters alone, also turns up inside words and base64. */
function patternOf(prefix: string, body: string): RegExp {
  const isDistinct = prefix.length > 3 && /[_.~-]/.test(prefix);
  const boundary = isDistinct ? "" : "(?:(?<![A-Za-z0-9+/-])|(?<=\\\\n))";
  return new RegExp(`${boundary}${prefix.replaceAll(".", "\\.")}(${body})`, "g");
}

// `npm_config_registry_url` has a token's prefix, and words after it.
function redactUnlessWords(whole: string, body: string): string {
  const parts = body.slice(0, 256).split(/[\W_]/);
  const odd = parts.filter(
    (part) => part.length >= 20 || !/^(?:[A-Z]?[a-z]+(?:[A-Z][a-z]{2,})*|[A-Z]*)\d*$/.test(part),
  );
  return body.length >= 16 && odd.join("").length >= 6 ? REDACTED : whole;
}

/** Redacts the secrets that are known by their own shape. Only a pattern whose prefix or mark occurs is compiled. */
export function redactTokens(text: string): string {
  if (!CUE.test(text)) return text;
  rows ??= Object.entries(PREFIXES).flatMap(([body, lines]) =>
    lines.flatMap((line) => line.split(" ")).map((prefix) => ({ prefix, body })),
  );
  let rest = text;
  for (const [mark, pattern] of SHAPES) if (rest.includes(mark)) rest = rest.replace(pattern, REDACTED);
  for (const row of rows) {
    if (!rest.includes(row.prefix)) continue;
    row.pattern ??= patternOf(row.prefix, row.body);
    rest = rest.replace(row.pattern, redactUnlessWords);
  }
  return rest;
}
