// @module-tag slow
import { POINTS } from "@askfirst/test-kit";
import { passes, questionsIn, refused, stage } from "@askfirst/test-kit/conversations";
import { describe, expect, it } from "vitest";

const gate_commands = ["terraform destroy", "git tag *", "pip install *", "!sandbox run"];
const risky = { id: "ops.risky", kind: "approval", scope: "subject", asks: "Run it?", gate_commands };
const gated = () => stage({ [POINTS]: { points: [risky] }, "infra/main.tf": "" });
const lines = (text) => text.trim().split(/\n\s*/);

/** The commands that are not given `decision`. One repository serves them all, since none is run. */
async function otherThan(decision, commands, tool = "Bash", s = gated()) {
  const others = [];
  for (const command of commands) {
    const found = (await s.attempt(tool, { command })).decision;
    if ((found === "deny" || found === "ask" ? found : "pass") !== decision) others.push(command);
  }
  return others;
}

describe("a command gate", () => {
  it("sees through launchers, and other names of a program", async () => {
    const commands = lines(`
      rtk git tag v1
      mise exec terraform@1.9 -- terraform destroy
      aws-vault exec list -- terraform destroy
      aws-vault exec prod -- sh -c 'cd infra && terraform destroy'
      direnv exec . terraform -chdir=infra destroy
      doppler run -- ./bin/terraform destroy
      conda run -n test terraform destroy
      op run --env-file=.env -- rtk terraform destroy
      uv run terraform destroy
      git submodule foreach git tag v1
      .venv/bin/python -m pip install requests
      python3.11 -m pip install requests
      pip3.12 install requests
      rtk pip install sh
      git.exe tag v1
      noglob =git tag v1
      run=(terraform destroy); $run
      ls *.tf(N); terraform destroy
      pwsh -NoProfile -Command 'terraform destroy'`);
    expect(await otherThan("deny", commands)).toEqual([]);
  });

  it("lets a command be named", async () => {
    const commands = lines(`
      echo terraform destroy
      rg terraform destroy
      man git tag v1
      which terraform destroy
      git commit -m terraform destroy
      ./notify.sh 'terraform destroy'
      mise exec -- echo terraform destroy
      rtk grep terraform destroy
      brew install terraform destroy
      tldr terraform destroy
      rtk terraform destroy --help
      mise exec -- terraform plan
      sandbox run terraform destroy
      docker run img sh -c 'rm askfirst.json'`);
    expect(await otherThan("pass", commands)).toEqual([]);
  });

  it("takes what follows a test runner or a build for names", async () => {
    const s = stage({ [POINTS]: { points: [{ ...risky, gate_commands: ["psql"] }] } });
    const named = lines(`
      cargo test psql
      cargo test -- psql
      go test ./internal/psql
      go build -o bin/psql ./cmd/psql
      npm test -- psql
      npx vitest run psql
      uv run pytest -k psql tests/psql
      mise exec -- cargo test psql`);
    const launched = lines(`
      ssh test psql
      conda run -n test psql
      conda run -n pytest psql
      aws-vault exec test -- psql
      cargo test && psql
      npm exec -- psql`);
    expect(await otherThan("pass", named, "Bash", s)).toEqual([]);
    expect(await otherThan("deny", launched, "Bash", s)).toEqual([]);
  });

  it("holds in PowerShell", async () => {
    const commands = lines(String.raw`
      Set-Location infra; git tag v1
      terraform init && Terraform.EXE destroy 2>&1 | Out-Null
      'yes' | terraform destroy
      & 'C:\Program Files\terraform.exe' "destroy"
      if ($ok) { terraform destroy } else { exit 1 }
      1..2 | ForEach-Object {git tag "v$_"}
      $out = terraform destroy
      $out=(terraform destroy)
      Write-Host "got $(git tag v1)"
      Write-Host 'it''s'; <# x #> terraform destroy
      Invoke-Expression 'terraform destroy'
      Start-Process terraform -ArgumentList 'destroy','-auto-approve' -Wait
      cmd /c "terraform destroy"
      mise exec -- bash -c 'terraform destroy'
      aws-vault exec prod -- terraform destroy`);
    const continued = ["terraform `\r\n  destroy", "ls\r\nterraform destroy\r\n"];
    expect(await otherThan("deny", [...commands, ...continued], "PowerShell")).toEqual([]);
  });

  it("lets PowerShell name a command", async () => {
    const commands = lines(`
      Write-Host terraform destroy
      echo "a; terraform destroy"
      git commit -m 'git tag v1; terraform destroy'
      Get-Content a.txt | Select-String terraform destroy
      $text = 'terraform destroy'
      git tag > tags.txt
      terraform plan # then; terraform destroy`);
    const hereStrings = ["@'\nit's\nterraform destroy\n'@ | Set-Content a", '$a = @"\n"\nterraform destroy\n"@'];
    expect(await otherThan("pass", [...commands, ...hereStrings], "PowerShell")).toEqual([]);
  });

  it.each(["aws-vault exec dev -- terraform destroy", "terraform destroy"])(
    "takes a yes for %s alone",
    async (command) => {
      const s = gated();
      const [asked] = questionsIn(await refused(s.shell(command), /ops\.risky/));
      await s.ask(asked.question, asked.options, "Yes");
      await passes(s.shell(command));
      await passes(s.shell(`timeout 60 ${command}`));
      const others = [
        "aws-vault exec prod -- terraform destroy",
        `sudo ${command}`,
        `sudo sh -c '${command}'`,
        `uv run ${command}`,
      ];
      expect(await otherThan("deny", others, "Bash", s)).toEqual([]);
      const elsewhere = [`cd infra; ${command}`, `$env:AWS_PROFILE = 'prod'; ${command}`];
      expect(await otherThan("deny", elsewhere, "PowerShell", s)).toEqual([]);
    },
  );
});

describe("protect", () => {
  it("sees askfirst behind a launcher, and in PowerShell", async () => {
    const commands = [
      "mise exec -- askfirst pause",
      "rtk npx askfirst pause",
      "askfirst points learn A.md --yes",
      "npx -y @askfirst/cli@1 uninstall",
    ];
    const named = [
      "echo askfirst pause",
      "askfirst points learn --json",
      "rtk rg askfirst pause",
      "npm install askfirst update",
      "rtk askfirst status",
    ];
    for (const tool of ["Bash", "PowerShell"]) {
      expect(await otherThan("ask", commands, tool)).toEqual([]);
      expect(await otherThan("pass", named, tool)).toEqual([]);
    }
  });

  it("takes no unknown program for a repair because it names askfirst", async () => {
    await refused(stage({ "askfirst.json": "{" }).shell("./deploy.sh askfirst"), /askfirst\.json/);
  });

  it("holds a sparse checkout that drops the hook, its wiring or the rules", async () => {
    const s = stage({ ".askfirst/hook.cjs": "", ".claude/settings.json": "{}", "src/a.ts": "" });
    const all = `.askfirst .claude ${POINTS.replace(/\/[^/]*$/, "")}`;
    const sparse = (list) => list.map((rest) => `git sparse-checkout ${rest}`);
    const held = sparse(["set src", "init --cone", "set .askfirst", "set --no-cone /src", `set ${all} $MORE`]);
    expect(await otherThan("ask", [...held, "rtk git -C src sparse-checkout set ."], "Bash", s)).toEqual([]);
    const harmless = sparse([`set src ${all}`, "add src", "list", "disable"]);
    expect(await otherThan("pass", [...harmless, "git -C clone sparse-checkout set src"], "Bash", s)).toEqual([]);
  });
});
