import { matchesGlobs } from "@askfirst/files";
import { compileGlobs } from "@askfirst/files/glob";
import type { DeclaredPoint } from "./declared.js";
import { type Ecosystem, ecosystems } from "./ecosystems.js";
import { DROP, NOT_A_COMMENT, PUNCTUATION, SKIPPED_BODY, VERSIONS } from "./expressions.js";

export interface Starter {
  title: string;
  points: DeclaredPoint[];
}

const NOT_OURS = [
  "!**/{node_modules,vendor,third_party,.venv,venv,site-packages,__pycache__,dist,.next}/**",
  "!**/{fixtures,__fixtures__,testdata,snapshots,__snapshots__,__mocks__}/**",
];

const CODE = "{py,rb,js,cjs,mjs,ts,go,rs,php,exs,java,kt,cs}";

// Code counts as a migration by the number in its name, which leaves out runners, indexes and `__init__.py`.
const MIGRATIONS = [
  "**/{migrations,migration,migrate,drizzle}/**/*.sql",
  `**/{migrations,Migrations}/**/*[0-9]*.${CODE}`,
  `**/{migration,migrate}/**/{[0-9],V[0-9],m[0-9]}*.${CODE}`,
  "**/db/migrate/*.rb",
  "**/{alembic,migrations}/versions/**/*.py",
  "**/db/changelog/**/*[0-9]*.{sql,xml,yaml,yml}",
  "!**/{__init__.py,*.test.*,*.spec.*,*_test.*,*_spec.rb,test_*.py}",
  ...NOT_OURS,
];

const TEST_SUPPORT = "!**/{test,tests,__tests__}/**/{helper,helpers,util,utils,setup,mod}.{js,cjs,mjs,ts,tsx,rs}";

function approval(id: string, asks: string, gate: Partial<DeclaredPoint>): DeclaredPoint {
  return { id, asks, kind: "approval", scope: "subject", ...gate };
}

function startersOf(used: Ecosystem[]): Starter[] {
  const tests = used.flatMap((ecosystem) => ecosystem.tests);
  return [
    {
      title: "A new runtime dependency",
      points: [
        approval("deps.add", "Add this runtime dependency?", {
          gate_globs: [...used.flatMap((ecosystem) => ecosystem.manifests), ...NOT_OURS],
          gate_content: { of: "dependencies", adds: "." },
          gate_commands: used.flatMap((ecosystem) => ecosystem.installs),
        }),
      ],
    },
    {
      title: "A changed migration, or a new DROP",
      points: [
        approval("db.migration", "Change or delete this migration, which may already have run?", {
          gate_globs: MIGRATIONS,
          gate_on: ["edit", "delete"],
        }),
        approval("db.drop", "Drop something from the database in this migration?", {
          gate_globs: MIGRATIONS,
          gate_content: { of: "migration", adds: DROP, ignore: PUNCTUATION },
        }),
      ],
    },
    {
      title: "A deleted or skipped test",
      points: [
        approval("tests.delete", "Delete this test file?", {
          gate_globs: [...tests, TEST_SUPPORT, ...NOT_OURS],
          gate_on: ["delete"],
          allow_moves: true,
        }),
        approval("tests.skip", "Skip a test in this file?", {
          gate_globs: [...tests, ...used.flatMap((ecosystem) => ecosystem.inlineTests ?? []), ...NOT_OURS],
          gate_content: { of: "skips", adds: ".", ignore: SKIPPED_BODY },
        }),
      ],
    },
    {
      title: "A change to workflows or CODEOWNERS",
      points: [
        approval("ci.workflows", "Change what CI does in this file?", {
          gate_globs: [
            ".github/workflows/*.{yml,yaml}",
            ".github/actions/**/action.{yml,yaml}",
            ".gitlab-ci.yml",
            ".circleci/config.yml",
          ],
          gate_content: { adds: NOT_A_COMMENT, removes: NOT_A_COMMENT, ignore: VERSIONS },
        }),
        // No `gate_content`: the last matching line wins, so a change of order alone changes owners.
        approval("ci.codeowners", "Change who has to review code?", {
          gate_globs: ["CODEOWNERS", "{.github,.gitlab,docs}/CODEOWNERS"],
        }),
      ],
    },
    {
      title: "A removal from an API description",
      points: [
        approval("api.removal", "Remove or change something that clients of this API may rely on?", {
          gate_globs: [
            "**/*.proto",
            "**/{openapi,swagger}{,.*,-*,_*}.{yaml,yml,json}",
            "**/*[._-]{openapi,swagger}.{yaml,yml,json}",
            "**/{openapi,swagger}/**/*.{yaml,yml,json}",
            "!{.github/**,**/package.json}",
            ...NOT_OURS,
          ],
          gate_on: ["edit", "delete"],
          gate_content: { of: "api", removes: "." },
        }),
      ],
    },
  ];
}

/** Approvals for five risky changes, in every ecosystem that they know. */
export const starters: Starter[] = /* @__PURE__ */ startersOf(ecosystems);

/**
 * The starter points that gate at least one of `files`, a repository's tracked paths. They are narrowed to its
 * languages and never to its folders, so that a test or a migration in a new place is covered too.
 */
export function startersFor(files: readonly string[]): DeclaredPoint[] {
  const ours = compileGlobs(["**", ...NOT_OURS, "!.askfirst/"]);
  const own = files.filter((file) => matchesGlobs(ours, file));
  const used = ecosystems.filter(({ sign }) => own.some((file) => sign.test(file)));
  const fitting = startersOf(used)
    .flatMap(({ points }) => points)
    .filter(({ gate_globs = [] }) => {
      const globs = compileGlobs(gate_globs);
      return own.some((file) => matchesGlobs(globs, file));
    });
  return structuredClone(fitting);
}
