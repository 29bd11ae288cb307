// @module-tag slow
import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { POINTS } from "@askfirst/test-kit";
import { passes, questionsIn, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const gating = (gate, files = {}) =>
  stage({
    [POINTS]: { points: [{ id: "a.b", kind: "approval", scope: "subject", asks: "Do it?", ...gate }] },
    ...files,
  });
const holding = (action, files) => gating({ gate_actions: [action] }, files);
const lines = (text) => text.trim().split(/\n\s*| ;; /);

/** No command is run, so one repository serves them all. */
async function expectHeld(s, held, passing, tool = "Bash") {
  const wrong = [];
  for (const command of [...lines(held), ...lines(passing)]) {
    const { decision, text } = await s.attempt(tool, { command });
    const isHeld = lines(held).includes(command);
    if (isHeld ? !text.includes("[a.b] Do it?") : decision !== "pass") wrong.push(command);
  }
  expect(wrong).toEqual([]);
}

async function approve(s, attempt) {
  const [{ question, options }] = questionsIn((await attempt).text);
  await s.ask(question, options, options[0].label);
}

describe("programs", () => {
  it.each([
    [
      "forge.create",
      `gh pr create --fill ;; gh -R a/b issue create -t --help ;; glab mr new ;; gh release create v1 ;; gh workflow run ci.yml
       gh api repos/a/b/issues -f title=x ;; gh api --method=post repos/a/b/pulls ;; gh api repos/a/b/issues --input a.json
       gh api graphql -f query='mutation { createIssue(input: {}) { id } }'`,
      `gh pr create --dry-run ;; gh pr create --help ;; gh issue list --search create ;; gh search issues create ;; gh pr merge 1
       gh api -X GET search/issues -f q=x ;; gh api graphql -f query='query { search(query: "mutation") { id } }'
       gh issue list --label create ;; echo gh pr create ;; gh issue develop 1 --list`,
    ],
    [
      "forge.comment",
      "gh pr comment 1 -b hi ;; glab mr note 1 -m hi ;; gh api repos/a/b/issues/1/comments -f body=hi",
      "gh pr view 1 --comments ;; gh api repos/a/b/issues/1/comments --paginate",
    ],
    [
      "forge.review",
      "gh pr review 1 -a ;; glab mr approve 1 ;; gh api -XPOST repos/a/b/pulls/1/reviews",
      "gh pr diff 1",
    ],
    [
      "forge.merge",
      `gh pr merge --auto ;; gh pr -R a/b merge 1 ;; rtk gh pr merge 1 ;; gh api -X PUT repos/a/b/pulls/1/merge
       gh api graphql -f query='mutation($id: ID!) { mergePullRequest(input: {}) { id } }'`,
      "gh pr create -t merge ;; gh api repos/a/b/pulls/1/merge ;; git merge main",
    ],
    [
      "forge.edit",
      `gh issue close 1 ;; gh pr ready ;; gh secret set A ;; gh run rerun 1 ;; gh api -X DELETE repos/a/b/labels/x
       gh api graphql -F query=@missing.graphql`,
      "gh config set editor vim ;; gh alias set a b ;; gh repo set-default a/b ;; gh pr checkout 1 ;; gh run view 1",
    ],
    [
      "release.publish",
      `npm publish ;; npm --workspace a publish ;; pnpm --filter web publish ;; pnpm -r publish ;; yarn npm publish ;; bun publish
       yarn workspaces foreach -A npm publish ;; npx lerna@8 publish ;; pnpm changeset publish ;; npx @changesets/cli publish
       npm publish --dry-run=false ;; npx semantic-release ;; cargo +nightly publish ;; cargo release patch --execute ;; uv publish
       python -m twine upload dist/a.whl ;; uvx twine upload a ;; poetry publish --build ;; gem push a.gem ;; bundle exec rake release
       mvn -B clean deploy ;; ./gradlew :lib:publish ;; dotnet nuget push a.nupkg ;; mix hex.publish ;; dart pub publish
       pod trunk push ;; docker push a/b ;; docker buildx build --push . ;; helm push a.tgz oci://b ;; npx @vscode/vsce publish
       goreleaser release --clean ;; npm.cmd publish ;; gh release create v1 ;; npx nx release publish ;; sbt publishSigned`,
      `npm publish --dry-run ;; npm run publish-docs ;; npm --silent run publish ;; npm pack ;; npm view publish ;; npm help publish
       npm publish -h ;; cargo publish -n ;; cargo build --release ;; cargo release patch ;; twine check dist/a.whl ;; git push
       ./gradlew publishToMavenLocal ;; ./gradlew build -x publish ;; mvn install ;; dotnet publish ;; sbt publishLocal
       goreleaser release --snapshot ;; git commit -m "npm publish" ;; grep -r publish src ;; pnpm --filter publish test
       docker run --publish 80:80 web ;; npm install -D semantic-release ;; gh release list ;; npx nx release version
       npm ls semantic-release ;; pnpm -r update release-it ;; pnpm --filter web add semantic-release`,
    ],
    [
      "infra.change",
      `terraform -chdir=infra apply ;; tofu destroy -auto-approve ;; terraform state rm a ;; terragrunt run-all apply ;; pulumi -C infra up
       npx cdk deploy ;; kubectl -n shop delete pod a ;; kubectl --request-timeout 5s apply -f a ;; kubectl apply -f a --dry-run=none
       kubectl rollout restart deploy/a ;; helm --kube-context prod upgrade --install a b ;; aws-vault exec prod -- terraform apply
       aws --region eu-west-1 ec2 terminate-instances ;; aws s3 cp a s3://b/ ;; aws s3 sync . s3://b --delete ;; aws cloudformation deploy
       gcloud --project a compute instances delete b ;; gcloud run deploy ;; az group create -n a ;; ansible-playbook site.yml ;; fly deploy`,
      `terraform plan -destroy ;; terraform plan -out apply ;; terraform state list ;; terraform apply -help ;; pulumi preview ;; cdk diff
       kubectl -n delete get pods ;; kubectl get deploy ;; kubectl apply -f a --dry-run=server ;; kubectl auth can-i delete pods
       kubectl rollout status deploy/a ;; kubectl config set-context a ;; helm template a ;; helm repo update ;; helm install a b --dry-run
       helm diff upgrade a b ;; aws s3 cp s3://b/a . ;; aws s3 rm s3://b/a --dryrun ;; aws ec2 describe-instances ;; aws configure set a b
       aws eks update-kubeconfig ;; aws ec2 run-instances help ;; gcloud config set project a ;; gcloud run services describe deploy
       az account set -s a ;; az deployment group what-if ;; ansible-playbook site.yml --check ;; brew install helm ;; aws deploy list-applications`,
    ],
    [
      "db.run",
      `docker compose exec web bin/rails db:migrate ;; bundle exec rake db:create db:migrate ;; rails db:rollback ;; python manage.py migrate
       uv run alembic -c a.ini upgrade head ;; flask db upgrade ;; pnpm prisma migrate dev ;; npx prisma db push ;; npx knex migrate:latest
       npx drizzle-kit push ;; npx typeorm -d a.ts migration:run ;; php artisan migrate --force ;; php bin/console doctrine:migrations:migrate
       mix ecto.migrate ;; goose -dir db postgres "a b" up ;; migrate -path db -database x up ;; diesel migration run ;; flyway migrate
       liquibase update ;; ./gradlew flywayMigrate ;; dotnet ef database update ;; npm run db:migrate ;; kubectl exec web -- rails db:migrate`,
      `rails db:migrate:status ;; rails g migration AddA ;; python manage.py makemigrations ;; python manage.py migrate --plan
       alembic upgrade head --sql ;; alembic revision -m upgrade ;; npx prisma migrate status ;; npx prisma migrate dev --create-only
       npx prisma generate ;; npx knex migrate:make a ;; php artisan migrate:status ;; php artisan migrate --pretend ;; goose create up sql
       liquibase update-sql ;; flyway info ;; dotnet ef migrations add A ;; npm run migrate:status ;; ls db/migrate ;; npx nx migrate latest`,
    ],
  ])("%s", (action, held, passing) => expectHeld(holding(action), held, passing));

  it("a yes covers that command alone", async () => {
    const s = holding("release.publish");
    await approve(s, s.shell("npm publish --tag next"));
    await passes(s.shell("npm publish --tag next"));
    await refused(s.shell("npm publish"), /a\.b/);
  });
});

describe("secrets.read", () => {
  const FILES = { ".env": "A=1\n", ".env.example": "A=\n", "py/.env/pyvenv.cfg": "" };

  it("holds a command that prints such a file", async () => {
    const s = holding("secrets.read", FILES);
    symlinkSync(".env", join(s.root, "settings"));
    await expectHeld(
      s,
      `cat .env ;; cat .env* ;; head -n 3 web/.env.local ;; grep -E 'A|B' .env ;; grep -e A .env ;; rg A -g '.env*' ;; sed -n 1p .env
       awk -F= '{print $2}' .env ;; sort < .env ;; cat < .env ;; tr a b < .env ;; echo "$(< .env)" ;; echo "$(cat .env)" ;; cat settings
       cat ~/.ssh/id_ed25519 ;; base64 tls/server.key ;; cat ~/.aws/credentials ;; docker compose exec web cat .env ;; git show HEAD:.env
       diff .env.example .env ;; python3 -c "print(open('.env').read())" ;; jq . service-account.json ;; cat privkey.pem`,
      `cat .env.example ;; cat .env.local.sample ;; cat ~/.ssh/id_ed25519.pub ;; cat fullchain.pem ;; cat src/env.ts ;; cat .env.d.ts
       grep -n .env README.md ;; grep -A 3 .env README.md ;; grep -rn 'process.env' src ;; grep -q A .env ;; grep -r A --exclude .env .
       ls -la .env ;; test -f .env ;; source .env ;; cp .env.example .env ;; cat .env.example > .env ;; echo .env >> .gitignore ;; wc -l .env
       sed -i s/1/2/ .env ;; export $(grep -v '^#' .env | xargs) ;; grep -r A py/.env ;; jq .env a.json ;; docker run --env-file .env web
       git check-ignore .env ;; jq -r --arg a b .key a.json ;; rg A -g '!.env'`,
    );
    const held = "Get-Content -Raw .env ;; type .\\.env ;; Select-String -Path .env -Pattern A";
    await expectHeld(s, held, "Test-Path .env ;; Select-String .env README.md", "PowerShell");
  });

  it("holds a read tool, until the person agrees to that file", async () => {
    const s = holding("secrets.read", FILES);
    const read = (file) => s.attempt("Read", { file_path: join(s.root, file) });
    await passes(read(".env.example"));
    await passes(s.attempt("Grep", { pattern: "A", path: ".env" }));
    await refused(s.attempt("Grep", { pattern: "A", path: ".env", output_mode: "content" }), /a\.b/);
    await refused(s.attempt("mcp__fs__read_multiple_files", { paths: ["a", ".env"] }), /a\.b/);
    await approve(s, read(".env"));
    await passes(read(".env"));
    await refused(read(".env.production"), /a\.b/);
  });

  it("leaves reading possible while the points are broken", async () => {
    const s = holding("secrets.read");
    s.put({ [POINTS]: "{" });
    await passes(s.attempt("Read", { file_path: join(s.root, POINTS) }));
  });
});

describe("generated.edit", () => {
  const GENERATED = {
    "web/package-lock.json": "{}",
    "Cargo.lock": "",
    "go.sum": "",
    "a.go": `${"// Licensed to you.\n".repeat(40)}\n//go:build linux\n\n// Code generated by gen; DO NOT EDIT.\npackage a`,
    "a_pb2.py": "# -*- coding: utf-8 -*-\n# Generated by the protocol buffer compiler.  DO NOT EDIT!",
    "b.py": '"""\nThis file is automatically generated by tools/b.py.\n"""',
    "a.ts": "/* eslint-disable */\n/**\n * @generated SignedSource<<a>>\n */",
    "b.ts": "'use client';\r\n// AUTO-GENERATED FILE - DO NOT EDIT\r\n",
    "c.ts": "// This file was generated by a script.\n// Do not make changes to this file directly.",
    "a.cs": "//-----\n// <auto-generated>\n//     This code was generated by a tool.",
    "a.php": "<?php\n\n// DO NOT EDIT: generated from a.yml",
    "a.md": "---\ntitle: A\n---\n<!-- Generated by gen. Do not edit. -->\n# A",
    "a.json": '{\n  "//": "Generated by gen. Do not edit."\n}',
    "schema.rb": "# This file is auto-generated from the current state of the database. Instead",
    "d.ts": "/* This is a generated file. */",
    "e.ts": "// File generated from our OpenAPI spec.",
    "f.js": "// Generated by scripts/build.js",
    "client/deep/a.ts": "",
    "sdk/a.gen.ts": "",
  };
  const WRITTEN = {
    "gen.go": 'package main\n\nconst header = "// Code generated by gen. DO NOT EDIT."',
    "gen.py": '# Writes files that begin with "Code generated by gen. DO NOT EDIT."',
    "gen.ts": "// Generated files carry a mark, so do not edit them.\nconst a = `\n// @generated\n`;",
    "gen.sh": "#!/bin/sh\ncat <<END\n# Generated by gen. DO NOT EDIT.\nEND",
    "guide.md": "# Generated code\n\nDo not edit it.\n\n<!-- Code generated by gen. DO NOT EDIT. -->",
    "0001_a.py": "# Generated by Django 5.0 on 2026-01-01",
    "spec_helper.rb": "# This file was generated by the `rspec --init` command.",
    "ids.ts": "// Auto-generated ids must never change.",
    "A.java": "/* DO NOT ALTER OR REMOVE COPYRIGHT NOTICES. */\n@Generated class A {}",
    "config.js": "// This file was auto-generated. Feel free to edit it.",
    "client/own.ts": "",
    "sdk/a.ts": "",
    "src/lock.ts": "",
  };

  it("knows lock files, attributes and headers", async () => {
    const s = holding("generated.edit", {
      ...GENERATED,
      ...WRITTEN,
      ".gitattributes": "client/** linguist-generated=true\nclient/own.ts -linguist-generated\n",
      "sdk/.gitattributes": "*.gen.ts linguist-generated\n",
    });
    const held = [];
    for (const [file, text] of Object.entries({ ...GENERATED, ...WRITTEN })) {
      if ((await s.write(file, `${text}\nmore\n`)).decision === "deny") held.push(file);
    }
    expect(held).toEqual(Object.keys(GENERATED));
    await passes(s.write("client/new.ts", "// @generated\n"));
    await passes(s.shell("rm Cargo.lock"));
  });
});

it("files.delete holds what git tracks", async () => {
  const s = holding("files.delete", { "lib/a.ts": "a", "lib/b.ts": "b" });
  s.put({ "dist/a.js": "", "new.ts": "" });
  await expectHeld(
    s,
    `rm lib/a.ts ;; rm -r -f lib ;; git rm lib/a.ts ;; find lib -name '*.ts' -delete ;; cd lib && unlink a.ts ;; mv lib/a.ts /tmp/a.ts
     mv lib/a.ts c.ts && rm c.ts ;; git rm --cached lib/a.ts`,
    "rm -rf dist new.ts ;; mv lib/a.ts lib/c.ts ;; git mv lib core ;; rm -f missing.ts",
  );
});

it("files.delete reports the tracked file that a script deletes, and none of its other work", async () => {
  const scripts = { "tidy.sh": "rm new.ts; echo x > lib/b.ts; touch c.ts", "prune.sh": "rm lib/a.ts" };
  const s = holding("files.delete", { "lib/a.ts": "a", "lib/b.ts": "b", ...scripts });
  s.put({ "new.ts": "n" });
  expect((await s.run("sh tidy.sh")).text).toBe("");
  expect((await s.run("sh prune.sh")).text).toMatch(/a\.b.*lib\/a\.ts/s);
  expect((await s.run("sh tidy.sh")).text).toBe("");
});

it("deps.add lets an install in a scratch folder through", async () => {
  const s = gating({ use: "deps.add" }, { "package.json": {} });
  await expectHeld(
    s,
    `npm i ws ;; mkdir a && cd a && npm i ws ;; cd "$DIR" && npm i ws ;; git worktree add ../b && cd ../b && npm i ws
     cd .. && npm i --prefix '${basename(s.root)}' ws ;; (cd .. && ls) && npm i ws`,
    "mkdir -p ../try && cd ../try && npm init -y && npm i ws",
  );
});

it("files.outside holds other folders and other repositories", async () => {
  const s = holding("files.outside");
  s.git("init", "-q", "../other");
  s.git("worktree", "add", "-q", "../second");
  await expectHeld(
    s,
    "echo x >> /etc/profile ;; echo x >> ~/.bashrc ;; cd ../other && touch a ;; cp askfirst.json ../other/ ;; rm -rf ../other",
    `echo x > a ;; echo x > /tmp/a ;; ls > /dev/null ;; echo x > ../second/a ;; rm -rf ../second ;; cp /etc/profile a
     echo x > ~/.claude/plans/a.md ;; echo x > ~/.claude/projects/a/memory/MEMORY.md`,
  );
  await approve(s, s.write("../other/a.md"));
  await passes(s.write("../other/a.md"));
  await refused(s.write("../other/b.md"), /a\.b/);
});

describe("gate_tools", () => {
  it("shows the person the call, and a yes covers no other", async () => {
    const s = gating({ gate_tools: ["mcp__slack__post*"] });
    const post = (input) => s.attempt("mcp__plugin_chat_Slack__post_message", input);
    const input = { text: `Shipped [\`v1\`], "at last"\n${"word ".repeat(100)}`, channel: "news" };
    await refused(post(input), /"channel":"news"/);
    await approve(s, post(input));
    await passes(post({ channel: "news", text: input.text }));
    await refused(post({ ...input, text: `${input.text}!` }), /a\.b/);
    await passes(s.attempt("mcp__slack__search", {}));
  });

  it("holds tools that write or run commands, and never the way to ask", async () => {
    const s = gating({ gate_tools: ["*"] });
    for (const attempt of [s.shell("ls"), s.write("a.md"), s.attempt("Agent", {}), s.attempt("WebFetch", {})]) {
      await refused(attempt, /a\.b/);
    }
    await passes(s.attempt("ToolSearch", { query: "select:AskUserQuestion" }));
    await passes(s.attempt("AskUserQuestion", { questions: questionsIn((await s.shell("ls")).text) }));
  });
});
