import { oneLine } from "@askfirst/scrub";
import { affectsFile, isIncidental, type Lead, NO_ALTERNATIVE, NO_REASON, STATE_ONLY } from "./lead.js";

/** A file, a line in it, the title, and whether the setting is costly to reverse. */
const SETTINGS: [RegExp, RegExp, string, boolean][] = [
  [
    /compose[^/]*\.ya?ml$/,
    /^\s*image:\s*["']?(?:[\w.-]+\/)*(?:cp-)?(postgres|mysql|mariadb|mongo|redis|valkey|kafka|rabbitmq|nats|elasticsearch|opensearch|cassandra)\b/,
    "Run on $1",
    true,
  ],
  [
    /\.prisma$/,
    /^\s*provider\s*=\s*"(postgresql|mysql|sqlite|sqlserver|mongodb|cockroachdb)"/,
    "Store data in $1 through Prisma",
    true,
  ],
  [/\.tf$/, /^\s*backend\s+"(\w+)"/, "Keep Terraform state in $1", true],
  [
    /(?:eslint[^/]*|biome\.jsonc?)$/,
    /no-restricted-imports|noRestrictedImports/,
    "Restrict what may be imported",
    false,
  ],
  [/package\.json$/, /"packageManager":\s*"(\w+)@/, "Use $1 as the package manager", false],
  [/package\.json$/, /^\s*"workspaces":/, "Keep the packages in one repository", false],
  [/pnpm-workspace\.yaml$/, /^packages:/, "Keep the packages in one repository", false],
  [/Cargo\.toml$/, /^\[workspace\]/, "Keep the packages in one repository", false],
  [/package\.json$/, /"node":\s*"([>^~=\d][^"]*)"/, "Require Node $1", false],
  [/pyproject\.toml$/, /^requires-python\s*=\s*"([^"]+)"/, "Require Python $1", false],
  [/tsconfig[^/]*\.json$/, /"strict":\s*true/, "Compile TypeScript in strict mode", false],
  [/Dockerfile[^/]*$/, /^FROM\s+(?:--\S+\s+)?([\w./-]+):/, "Build the image on $1", false],
];

export function configuredChoices(path: string, text: string): Lead[] {
  if (isIncidental(path)) return [];
  return SETTINGS.filter(([file]) => file.test(path)).flatMap(([, setting, title, strong]) =>
    text.split("\n").flatMap((line, index): Lead[] => {
      const match = setting.exec(line);
      if (!match) return [];
      return [
        {
          strong,
          title: oneLine(
            title.replace("$1", () => match[1] ?? ""),
            100,
          ),
          evidence: oneLine(line, 200),
          alternatives: [],
          missingEvidence: [STATE_ONLY, NO_REASON, NO_ALTERNATIVE],
          sourceArtifact: path,
          citations: [`${path}:${index + 1}`],
          candidatePaths: [path],
          affects: [affectsFile(path)],
          statusTreatment: "proposed",
        },
      ];
    }),
  );
}
