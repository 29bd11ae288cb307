import { oneLine, printable, scrub } from "@askfirst/scrub";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

// Put together at run time, so that no secret scanner takes this file for a leak.
const run = (length) => "aB3dE5gH7jK9".repeat(20).slice(0, length);
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;
const tokens = {
  GitHub: `ghp_${run(36)}`,
  "GitHub, fine-grained": `github_pat_${run(22)}_${run(59)}`,
  GitLab: `glpat-${run(20)}`,
  "GitLab, cut up by hyphens": `glpat-${"kQ_zXr-TbN_wPf-LmVcH"}`,
  "GitLab, routable": `glpat-${run(30)}.01.${run(9)}`,
  "Docker Hub": `dckr_pat_${run(27)}`,
  Vault: `hvs.${run(95)}`,
  Vercel: `vcp_${run(24)}`,
  Databricks: `dapi${"0f3a9c41".repeat(4)}`,
  Grafana: `glc_${run(20)}+/${run(20)}==`,
  "1Password": `ops_eyJ${run(200)}`,
  PlanetScale: `pscale_pw_${run(10)}.${run(30)}`,
  Terraform: `${run(14)}.atlasv1.${run(67)}`,
  Telegram: `${"1".repeat(10)}:AA${run(33)}`,
  Entra: `abc8Q~${run(34)}`,
  npm: `npm_${run(36)}`,
  PyPI: `pypi-Ag${run(80)}`,
  Slack: `xoxb-${"1".repeat(12)}-${run(24)}`,
  "Slack webhook": `https://hooks.slack.com/services/T${run(8)}/B${run(8)}/${run(24)}`,
  Discord: `https://discord.com/api/webhooks/1234/${run(60)}`,
  AWS: `AKIA${run(16).toUpperCase()}`,
  Google: `AIza${run(35)}`,
  Stripe: `sk_live_${run(24)}`,
  OpenAI: `sk-${run(48)}`,
  "OpenAI project": `sk-proj-${run(10)}_${run(60)}`,
  Anthropic: `sk-ant-api03-${run(90)}`,
  "Hugging Face": `hf_${run(34)}`,
  SendGrid: `SG.${run(22)}.${run(43)}`,
  Shopify: `shpat_${run(32)}`,
  age: `AGE-SECRET-KEY-1${run(58).toUpperCase()}`,
  JWT: `eyJ${run(20)}.eyJ${run(30)}.${run(43)}`,
  PEM: `${pem("BEGIN")}\n${run(64)}\nab==\n${pem("END")}`,
  "PEM, cut short": `${pem("BEGIN")}\n${run(64)}\n${run(30)}`,
};

const pieces = [
  ...Object.values(tokens),
  ...["password", "token", "Bearer ", "=", ": ", '"', "'", " ", "\n", "\r", "\x1b", "[", "]", "\x07", "\u200b", "\\"],
  ...["x1", "hunter22", "https://a:", "@", "&", "😀", "[redacted]", "."],
];
const mixed = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(""));

describe("scrub", () => {
  it.each(Object.entries(tokens))("redacts %s, whole or split by a control character", (_, token) => {
    for (const split of ["", "\0", "\r", "\x1b[31m", "\u202e", "\u200b"]) {
      const text = `Use ${token.slice(0, 14)}${split}${token.slice(14)} for now.`;
      expect(scrub(text)).toBe("Use [redacted] for now.");
      expect(oneLine(text)).toBe("Use [redacted] for now.");
    }
  });

  it.each([
    ["postgres://app:%s@db.example.com/x", "p@ss:w0rd"],
    ["redis://:%s@cache", "swordfish"],
    ["Authorization: Bearer %s", "abc"],
    ["send Bearer %s.", run(24)],
    ["send Basic %s", btoa("me:pw")],
    ["password=%s", "swordfish"],
    ["password: %s", "swordfish"],
    ["with password: %s, then log in", "hunter2"],
    ["api_key: %s", run(12)],
    ["AWS_SECRET_ACCESS_KEY=%s", `${run(20)}/${run(19)}`],
    ['{"clientSecret": "%s", "a": 1}', "abc"],
    ['{\\"password\\":\\"%s\\"}', "abc"],
    ["password = '%s'", "two words"],
    ["/cb?token=$TOKEN&password=%s&page=2", "a&b"],
    ["the secret: password: %s", "hunter2"],
    ["//registry.example.com/:_authToken=%s", "123e4567-e89b-12d3-a456-426614174000"],
  ])("redacts the value in %s", (frame, value) => {
    expect(scrub(frame.replace("%s", value))).toBe(frame.replace("%s", "[redacted]"));
  });

  it.each([
    "the token: keep it short",
    "Token: short-lived",
    "password reset flow",
    "password: ask the owner",
    "password: required",
    "Basic authentication, or the bearer of bad news",
    "Bearer authentication/authorization",
    "Authorization: Bearer $TOKEN",
    "max_token=4096 and token=${TOKEN} and password=<yours>",
    "const token = readToken(file);",
    "private_key: ~/.ssh/id_ed25519",
    "secret: docs/secrets.md",
    "da39a3ee5e6b4b0d3255bfef95601890afd80709 123e4567-e89b-12d3-a456-426614174000",
    "src/task-management-dashboard-redesign/sk-learn-notes.md C:\\Users\\me",
    "https://example.com:8080/a@b git@example.com:a/b.git ssh://git@example.com:22/a",
    "👩‍👩‍👧 می‌خواهم שלום 日本語 Türkçe\n\tnext",
  ])("leaves %j alone", (text) => {
    expect(scrub(text)).toBe(text);
  });

  it("is idempotent", () => {
    fc.assert(
      fc.property(mixed, (text) => scrub(scrub(text)) === scrub(text)),
      { seed: 1, numRuns: 3000 },
    );
  });

  it.each(["password=%s", "x://a:%s@db", "Bearer %s", "mysql -p%s"])(
    "copes with many megabytes in %j",
    (frame) => {
      expect(scrub(frame.replace("%s", run(12).repeat(500_000)))).toBe(frame.replace("%s", "[redacted]"));
    },
    20_000,
  );

  it("copes with a token of many megabytes", () => {
    expect(scrub(`ghp_${"a".repeat(8_000_000)}`)).toBe("[redacted]");
  });
});

describe("printable", () => {
  it.each([
    ["\x1b[1;31mred\x1b[0m", "red"],
    ["\x1b]8;;https://example.com\x1b\\link\x1b]8;;\x07", "link"],
    ["\x1b]0;never ended", "0;never ended"],
    ["a\x9b2Jb\x7f\x08\u2066c\r\n\td", "abc\n\td"],
    [tokens.GitHub, tokens.GitHub],
  ])("turns %j into %j", (text, expected) => {
    expect(printable(text)).toBe(expected);
  });
});

describe("oneLine", () => {
  it("turns every kind of break into one space", () => {
    expect(oneLine(" a\r\nb\rc\u2028d\u2029e\x85f\vg\fh \t\u00a0i\n")).toBe("a b c d e f g h i");
  });

  it("redacts a value on the line after its key", () => {
    expect(oneLine("password:\n  hunter2")).toBe("password: [redacted]");
  });

  it.each([
    ["abcde", 5, "abcde"],
    ["abcdef", 5, "abcd…"],
    ["a😀😀", 3, "a…"],
    ["abc", 1, "…"],
    ["abc", 0, ""],
    [tokens.GitHub, 12, "[redacted]"],
  ])("clips %j to %i", (text, max, expected) => {
    expect(oneLine(text, max)).toBe(expected);
  });

  it("is idempotent", () => {
    fc.assert(
      fc.property(mixed, (text) => oneLine(oneLine(text)) === oneLine(text)),
      { seed: 2, numRuns: 3000 },
    );
  });
});
