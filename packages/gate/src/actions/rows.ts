// What programs do, as data. Patterns are regular expressions, in which a line break and its indentation are nothing.
import type { Action } from "@askfirst/points/rules";

export interface Row {
  programs: string;
  /** Options that take a value. Others are guessed at. */
  valued?: string;
  /** For each action, how the operands begin. */
  does: Partial<Record<Action, string>>;
  /** How they begin in a command that only reads. */
  except?: string;
  /** An option without which nothing happens. */
  needs?: string;
  /** An option, besides `--dry-run` and `--help`, with which nothing does. */
  unless?: string;
}

type More = Omit<Row, "programs" | "does">;

const rowOf =
  (action: Action) =>
  (programs: string, operands: string, more?: More): Row => ({ programs, does: { [action]: operands }, ...more });
const [publish, infra, migrate] = [rowOf("release.publish"), rowOf("infra.change"), rowOf("db.run")];

/** For a program that takes a list of tasks, or groups of any depth. */
const anywhere = (operand: string) => `(?:\\S+ )*?(?:${operand})`;
const ALWAYS = "\\S*";
const NODE = "-C --dir --cwd --prefix -F --filter --workspace --registry --tag --otp --access --userconfig";
const FORGE = "-R --repo --hostname -b --body -t --title -m --message -d --description -n --notes";

const forges: Row[] = [
  {
    programs: "gh glab",
    valued: FORGE,
    unless: "--web|--list",
    except: "(?:alias|auth|config|extensions?|ext|completion|search|help|browse|stack)",
    does: {
      "forge.create": `\\S+ (?:create|new|fork|item-create|field-create|copy)|issue develop|pr revert|label clone|release upload
        |workflow run|(?:ci|pipeline|schedule) (?:run|trigger)|(?:repo )?(?:deploy|ssh|gpg)-key add|repo autolink create|mr for`,
      "forge.comment": "(?:pr|mr|issue|incident|discussion) (?:comment|note)(?! list)",
      "forge.review": "pr review|mr (?:approve|revoke|unapprove)",
      "forge.merge": "(?:pr|mr) (?:merge|accept)",
      "forge.edit": `\\S+ (?:edit|update|update-branch|close|reopen|delete|del|remove|delete-asset|ready|(?:un)?lock|(?:un)?pin|transfer
        |(?:un)?archive|rename|set|rerun|retry|cancel|enable|disable|(?:un)?link|mark-template|item-(?:add|edit|delete|archive)|field-delete)
        |mr rebase|repo sync \\S+|repo (?:deploy-key|autolink) delete`,
      "release.publish": "release (?:create|new|upload)",
    },
  },
];

const publishers: Row[] = [
  publish("npm pnpm bun", "(?:un)?publish|recursive publish", { valued: NODE }),
  publish("yarn", "(?:workspace \\S+ |workspaces foreach )?(?:npm )?publish", { valued: NODE }),
  publish("lerna changeset changesets rush jsr deno vsce ovsx clawhub", "publish"),
  publish("nx", "release(?: publish|$| (?!version|changelog|plan))", { unless: "-d|--skip-publish" }),
  publish("semantic-release release-it", ALWAYS, {
    unless: "-d|-v|--version|--noop|--release-version|--changelog",
    except: "version|changelog|generate-config",
  }),
  publish("cargo", "(?:workspaces |ws )?publish", { valued: "-Z -C --config", unless: "-n" }),
  publish("cargo", "release", { needs: "-x|--execute" }),
  publish("uv poetry pdm hatch flit rye maturin pixi", "publish|upload", { valued: "-C --directory --project" }),
  publish("twine anaconda conan luarocks stack dput", "upload"),
  publish("cabal", "upload", { needs: "--publish" }),
  publish("setup.py", anywhere("upload")),
  publish("gem nuget choco oras helm buf", "push"),
  publish("dotnet", "nuget push"),
  publish("pod", "(?:trunk|repo) push"),
  publish("rake", anywhere("release(?::rubygem_push|\\[.*)?")),
  publish("mvn mvnw mvnd", anywhere("deploy|deploy:deploy(?:-file)?|release:perform|nexus-staging:release"), {
    valued: "-pl --projects -P -f -rf",
    unless: "-DdryRun(?:=true)?|-Dmaven.deploy.skip(?:=true)?",
  }),
  publish("gradle gradlew", anywhere("(?:\\S*:)?(?:publish(?!\\w*Local)\\w*|uploadArchives|closeAndRelease\\w*)"), {
    valued: "-x --exclude-task -p --project-dir --task --tests",
    unless: "-m",
  }),
  publish("sbt", anywhere("(?:\\S*/)?(?:publish|publishSigned|ci-release|sonatype\\w*Release)")),
  publish("lein", "deploy"),
  publish("mix", "hex\\.publish"),
  publish("rebar3 gleam", "(?:hex )?publish"),
  publish("dart flutter", "pub publish", { unless: "-n" }),
  publish("swift", "package-registry publish"),
  publish("ansible-galaxy", "collection publish"),
  publish("goreleaser", "release", { unless: "--snapshot|--skip[-=].*publish.*", valued: "--skip -f" }),
  publish("publish-module publish-script publish-psresource", ALWAYS, { unless: "-WhatIf" }),
  publish("docker podman nerdctl buildah", "(?:image |manifest |compose )?push"),
  publish("docker", "(?:buildx )?(?:build|bake)", { needs: "--push" }),
];

const CHANGES = `create|delete|update|deploy|set|add|remove|start|stop|restart|reset|resize|scale|upgrade|patch|enable|disable
  |attach|detach|import|restore|rollback|promote|failover|submit|apply|cancel|destroy|undelete|purge`;
const READS = "list|describe|show|get|read|tail|wait|what-if|validate|help";

const infrastructure: Row[] = [
  infra(
    "terraform tofu opentofu terragrunt cdktf",
    `(?:run-all |run |stack run )?(?:apply|deploy|destroy|import|(?:un)?taint|force-unlock|(?:apply|destroy)-all
      |state (?:mv|rm|push|replace-provider)|workspace delete)`,
  ),
  infra(
    "pulumi",
    "up|update|destroy|down|import|refresh|cancel|stack (?:rm|import)|state (?:delete|move|rename|unprotect)",
    {
      valued: "-C --cwd -s --stack",
      unless: "--preview-only",
    },
  ),
  infra("cdk aws-cdk cdklocal", "deploy|destroy|bootstrap|import|rollback|watch|gc", { unless: "--show-template" }),
  infra("sam serverless sls sst", "deploy(?! list)|delete|remove|sync|rollback", { unless: "--no-execute-changeset" }),
  infra(
    "kubectl oc k",
    `apply(?! view-last-applied)|create(?! token)|delete|patch|replace|edit|scale|autoscale|set|label|annotate|expose|run|drain
      |(?:un)?cordon|taint|rollout (?:restart|undo|pause|resume)|certificate (?:approve|deny)|new-(?:app|project)`,
    { valued: "-n --namespace --context --cluster --kubeconfig --user -s --server --as", unless: "--local|--list" },
  ),
  infra("helm", "install|upgrade|uninstall|un|delete|del|rollback", { valued: "-n --namespace --kube-context" }),
  infra("helmfile", "apply|sync|destroy|delete"),
  infra("argocd", "(?:app|appset|proj|cluster) (?:create|delete|sync|set|unset|patch|rollback|add|rm)"),
  infra("flux", "bootstrap|create|delete|install|uninstall|reconcile|suspend|resume", { unless: "--export" }),
  infra("eksctl kops", "create|delete|upgrade|update|scale|drain|rolling-update"),
  infra("skaffold", "run|deploy|delete|apply"),
  infra("nomad", "(?:job )?(?:run|stop|revert|scale)"),
  infra("ansible-playbook", "\\S+", { unless: "-C|--check|--syntax-check|--list-\\w+" }),
  infra(
    "aws",
    `s3 (?:rm|mb|rb|mv|website)|s3 (?:cp|sync) (?:\\S+ )+s3://\\S*|\\S+ (?:${CHANGES}|put|modify|terminate|run|reboot|(?:de)?register
      |(?:dis)?associate|authorize|revoke|allocate|release|(?:un)?tag|change|replace|copy|execute|publish|rotate|schedule
      |batch-(?:write|delete|put))(?:-\\S+)?`,
    {
      valued: "--profile --region --output --query --endpoint-url --exclude --include",
      unless: "--generate-cli-skeleton|--no-execute-changeset",
      except: `configure|sso|eks update-kubeconfig|logs (?:start|stop)-(?:query|live-tail)|ssm start-session|${anywhere("help$")}`,
    },
  ),
  infra(
    "gcloud az doctl",
    `(?:(?!(?:${READS}) )\\S+ ){1,6}(?:(?:${CHANGES})(?:-\\S+)?|rm|mv|up|deallocate|upload\\S*|swap)`,
    {
      valued:
        "--project --account --configuration --region --zone --format --subscription -g --resource-group -n --name -o",
      unless: "--what-if|--validate-only",
      except: `(?:alpha |beta )?(?:config|configure|auth|components|emulators|account|extension|bicep|cloud|help|topic|find)
      |${anywhere("kubeconfig")}|(?:alpha |beta )?deploy \\S+ (?:${READS})`,
    },
  ),
  infra("gcloud", "storage (?:cp|rsync) (?:\\S+ )+gs://\\S*"),
  infra("gsutil", "rm|mb|rb|mv|(?:cp|rsync) (?:\\S+ )+gs://\\S*|\\S+ (?:set|ch)"),
  infra("azd", "up|down|deploy|provision", { unless: "--preview" }),
  infra(
    "fly flyctl",
    "deploy|launch|destroy|scale (?!show)\\S+|secrets (?:set|unset|import)|\\S+ (?:create|destroy|restart)",
  ),
  infra("wrangler", "deploy|publish|delete|rollback|(?:\\S+ ){1,2}(?:deploy|create|delete|put)", { unless: "--local" }),
  infra("vercel netlify firebase railway", "deploy|up|promote|rollback|remove|rm"),
  infra("vercel", ALWAYS, { needs: "--prod", except: "build|pull|ls|list|inspect|logs" }),
  infra("heroku", "\\S+:(?:create|destroy|set|unset|scale|restart|rollback|promote)|create|restart|rollback"),
];

const migrations: Row[] = [
  migrate(
    "rails rake hanami",
    anywhere("db[: ](?:migrate(?!:status)|rollback|reset|setup|prepare|drop|schema:load|structure:load)(?::\\w+)*"),
  ),
  migrate("manage.py django-admin django", "migrate(?:_schemas)?", { unless: "--plan|--check" }),
  migrate("alembic aerich", "upgrade|downgrade|stamp", { valued: "-c --config -n --name -x", unless: "--sql" }),
  migrate("flask", "db (?:upgrade|downgrade|stamp)", { unless: "--sql" }),
  migrate("prisma", "migrate (?:dev|deploy|reset|resolve)|db push", { unless: "--create-only" }),
  migrate("drizzle-kit", "migrate|(?:push)(?::\\w+)?"),
  migrate("knex", "migrate:(?:latest|up|down|rollback)"),
  migrate("sequelize sequelize-cli", "db:migrate(?::undo(?::all)?)?|db:drop"),
  migrate(
    "typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm ace",
    "migration:(?:run|revert|rollback|reset|refresh|fresh)|schema:(?:sync|drop)",
  ),
  migrate("mikro-orm", "migration:(?:up|down|fresh)"),
  migrate("kysely", "migrate[: ](?:latest|up|down|rollback)"),
  migrate(
    "node-pg-migrate db-migrate migrate-mongo dbmate sql-migrate migrate",
    "up|down|redo|reset|migrate|rollback|drop|goto|force",
  ),
  migrate("goose", anywhere("up|up-by-one|up-to|down|down-to|redo|reset"), { except: anywhere("create") }),
  migrate("atlas", "(?:migrate|schema) (?:apply|down|clean)"),
  migrate("artisan", "migrate(?::(?:fresh|refresh|reset|rollback))?|db:wipe", { unless: "--pretend" }),
  migrate("console doctrine-migrations", "(?:doctrine:)?migrations?:(?:migrate|execute)|d:m:m", {
    unless: "--write-sql.*",
  }),
  migrate("phinx yoyo", "migrate|rollback|apply|reapply"),
  migrate("mix", anywhere("(?:ecto|ash)\\.(?:migrate|rollback|reset|setup|drop|load)")),
  migrate(
    "diesel sqlx sea-orm-cli",
    "migrat(?:e|ion) (?:run|revert|redo|up|down|fresh|refresh|reset)|(?:database|db) (?:reset|setup|drop)",
  ),
  migrate("cargo", "sqlx migrate (?:run|revert)"),
  migrate("flyway", anywhere("migrate|undo|clean|baseline|repair"), { unless: "-dryRunOutput=.*" }),
  migrate("liquibase", "(?:update|rollback)(?!\\S*sql)\\S*|drop-?all"),
  migrate(
    "mvn mvnw gradle gradlew",
    anywhere("(?:\\S*:)?(?:flyway:?(?:migrate|undo|clean)|liquibase:?(?:update|rollback))"),
  ),
  migrate("dotnet dotnet-ef", "(?:ef )?database (?:update|drop)"),
  migrate("update-database", ALWAYS, { unless: "-Script" }),
  migrate("supabase", "db (?:push|reset)|migration (?:up|down|repair)"),
  migrate("wrangler", "d1 migrations apply"),
  migrate("hasura", "migrate apply"),
  migrate("sqitch", "deploy|revert|rebase"),
  // A project's own name for its runner.
  migrate(
    "npm pnpm yarn bun make just task",
    "(?:run |run-script )?(?:(?:(?:db|prisma)[:-])?migrate(?:[:-](?:up|down|dev|deploy|latest|reset|rollback|prod))?|db[:-](?:push|reset|rollback)|migrations?:(?:run|revert))",
    { valued: NODE, unless: "-n|--create-only" },
  ),
];

export const ROWS: Row[] = [...forges, ...publishers, ...infrastructure, ...migrations];
