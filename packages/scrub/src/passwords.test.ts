import { oneLine, scrub } from "@askfirst/scrub";
import { describe, expect, it } from "vitest";

// Put together at run time, so that no secret scanner takes this file for a leak.
const [head, tail] = ["Zq7v", "K2mXw9" + "Lp4TnB"];
const generated = head + tail;
const symbols = [..."/#?@:;&=%$!*+,.\\|^~()[]{}<>'\"`üж密😀"];
const anyCharacter = [generated, ...symbols.map((symbol) => head + symbol + tail), `$${generated}`, `${generated}!`];
const fill = (frame, value) => frame.replace("%s", () => value);

function expectRedacted(frame, values) {
  expect(values.map((value) => scrub(fill(frame, value)))).toEqual(values.map(() => fill(frame, "[redacted]")));
}

/** Here even a plain word is a password. */
const SURE = [
  "postgres://app:%s@db/main",
  "Use redis://:%s@cache:6379/0, please",
  "mongodb+srv://app:%s@a.example.com/db?appName=a@b",
  "smtp://me@example.com:%s@mail.example.com:587",
  "git+https://x-access-token:%s@example.com/a/b.git@v1",
  "amqp://a:%s@mq and mail me@example.com",
  "jdbc:postgresql://db:5432/main?user=app&password=%s&ssl=true",
  "jdbc:sqlserver://db:1433;user=a@b;password=%s;encrypt=true",
  "jdbc:oracle:thin:scott/%s@//db:1521/orcl",
  "sqlplus scott/%s@orcl",
  "app:%s@tcp(db:3306)/main",
  "Server=db;Uid=app;Pwd=%s;",
  "Password=%s;User Id=app",
  "host=db password=%s dbname=main",
  "deploy --password %s",
  "deploy --password=%s now",
  "deploy --db-pass %s --force",
  "deploy --token %s",
  "deploy --api-key %s",
  "keytool -storepass %s",
  "mysql -u root -p%s main",
  "curl -sS -X POST https://example.com -u app:%s",
  "sshpass -p %s ssh -p 22 host",
  "redis-cli -h cache -a %s ping",
  "docker login -u app -p %s example.com",
  "sqlcmd -S db -U sa -P %s",
  "ldapsearch -x -w %s",
  "smbclient //host/share -U app%%s",
  "htpasswd -bc users app %s",
  "PGPASSWORD=%s psql",
  "export DB_PW=%s",
  "SMTP_PASS=%s",
  "DB_PASSWORD_PROD=%s",
  "RAILS_MASTER_KEY=%s",
  "-Dspring.datasource.password=%s",
  "dbPassword = %s",
  "db:\n  password: %s\n  port: 5432",
  "- name: DB_PASSWORD\n  value: %s",
  "<password>%s</password>",
  "pw: %s",
  "Passwort: %s",
  "**Password:** %s",
  "CREATE USER app IDENTIFIED BY %s;",
];

/** Here a plain word is part of the sentence. */
const SPOKEN = [
  "the password is %s",
  "The password for staging is %s, for now.",
  "the password of the admin user is: %s",
  "Change the password to %s.",
  "password (staging): %s",
  "log in with password %s please",
  "(password: %s)",
  "password:\n  %s",
  "Das Kennwort lautet %s",
  "пароль: %s и всё",
  "密码是%s",
  "user: app, pass: %s",
  "the API key is %s",
  "| password | %s |",
];

const QUOTED = [
  '{"password": "%s", "user": "app"}',
  "password = '%s'",
  'config["db_pass"] = "%s"',
  "Driver={SQL Server};PWD={%s};UID=app",
  "Server=db;Password=%s;Encrypt=true",
  "host=db password='%s' dbname=main",
  'deploy --password "%s" prod',
  "mysql -p'%s' main",
  "curl -u 'app:%s' example.com",
  'DATABASE_URL="postgres://app:%s@db/main"',
  '<add key="Password" value="%s" />',
  "<password>%s</password>",
  "the password is “%s”.",
  "ALTER USER app IDENTIFIED WITH caching_sha2_password BY '%s';",
  "create user app identified by '%s';",
  "CREATE ROLE app PASSWORD '%s' LOGIN;",
  "alter role app with password '%s';",
];

describe("a password", () => {
  it.each(SURE)("goes from %j, whatever it holds", (frame) => {
    expectRedacted(frame, [...anyCharacter, "hunter2", "swordfish", "пароль123"]);
  });

  it.each(SPOKEN)("goes from %j, unless it is a plain word", (frame) => {
    expectRedacted(frame, [...anyCharacter, "hunter2", "p@ssword", "Summer-2024"]);
  });

  it.each(QUOTED)("goes from %j with its spaces", (frame) => {
    expectRedacted(frame, [generated, "correct horse battery", `${head} ${tail}`]);
  });

  it.each(["STRIPE_KEY=%s", "mapsKey: %s", "HASH_SALT=%s", "GH_PAT=%s", "TOKEN_FOR_CI=%s", "app:%s@db:5432/main"])(
    "goes from %j if it looks generated",
    (frame) => {
      expectRedacted(frame, [generated, "0f3a9c41".repeat(4), "kQzXrTbNwPfLmVcH"]);
      expect(scrub(fill(frame, "created_at"))).toBe(fill(frame, "created_at"));
    },
  );

  it.each([
    ["PASSWORD '%s';", "it''s here"],
    ["--password '%s' x", "it'\\''s here"],
    ['"password": "%s"', 'a\\" b'],
    ["Pwd={%s};", "a}};b c"],
    ["--password %s", "two\\ words"],
    ["password=%s", `${generated})`],
    ["password=%s", `{${generated}`],
    ["password=%s", `<${generated}>`],
    ["password=%s", `ghp_${generated.repeat(3)}!${tail}`],
    ["token=%s next", generated.repeat(100)],
    ["postgres://app:%s@db/main", `5432/${tail}`],
    ["postgres://app:%s@db/main", generated.repeat(100)],
    ['["DB_PASSWORD=%s","PORT=1"]', generated],
    ["PW=${DB_PASSWORD:-%s}", "hunter2"],
    ["https://%s@example.com/a.git", generated.repeat(2)],
    ["the password that Ann gave me was %s, I think", generated],
    ["the passphrase is %s", "correct-horse-battery-staple"],
    ["echo %s | docker login --password-stdin", generated],
    ["%s is the admin password", generated],
    ["use %s as password", generated],
    ["deploy -u app -p %s", generated],
    ["MySQL -u root -p %s", generated],
    ["login: admin / %s", generated],
    ["identified by '%s'", generated],
    ["deploy --password \\\n  %s", "swordfish"],
    ["mysql.exe -p%s", "swordfish"],
    ['PASSWORD="%s" next', "fake words ".repeat(40)],
    ["let password = %s", "hunter2"],
    ["const password = `%s`;", generated],
    ["PASSWORD=%s", "fake.words"],
    ["Server=db;Pwd=%s;", "FakeWords"],
    ["deploy --token %s", "0f3a9c41".repeat(5)],
    ["ADMINPW=%s", "hunter2"],
    ["password=%s", `env.${generated}`],
    ["password=%s", `${head};Abc=${tail}`],
    ["Server=db; Pwd = %s;", `${head} ${tail}`],
    ["Server=db;Pwd=%s", `${head} ${tail}`],
    ["postgres://app:%s@db/main", `${head} ${tail}`],
    ['<property name="password">%s</property>', "swordfish"],
  ])("goes whole from %j", (frame, value) => {
    expectRedacted(frame, [value]);
  });

  it("leaves a mark that survives clipping", () => {
    for (let max = 10; max < 20; max++) {
      const line = oneLine(`password=${generated} and more`, max);
      expect(scrub(line)).toBe(line);
    }
  });
});

describe("ordinary text", () => {
  it.each([
    "Use a password manager",
    "token: JWT",
    "TOKEN=jwt",
    "Token: RS256-signed, 15min",
    "PRIMARY_KEY=id",
    "sort key: created_at",
    "partition key: tenant_id#2024",
    "key: user_id_v2",
    `public key: ${generated}`,
    "idempotency_key=123e4567-e89b-12d3-a456-426614174000",
    "the key is consistency",
    "Password: argon2id",
    "password: bcrypt",
    "password: hashed",
    "password: 12 characters at least",
    "the password is required",
    "The password is stored in 1Password.",
    "the password is SHA-256-hashed",
    "the password should be 12-character or longer",
    "the password for staging is in the vault",
    "the password field is `password_hash`",
    "password reset came in 9f3a1c7d, see ADR-0012",
    "PASSWORD_MIN_LENGTH=12 TOKEN_TTL=3600s",
    "see the [password prompt](#password-prompt)",
    "drop the token [`36c0a2e0`](https://example.com/36c0a2e0)",
    "const accessToken = response.data.accessToken;",
    "type Token = { kind: string }",
    "password: string",
    "password: Secret<string>",
    "password: &str",
    "password = bytes(memoryview(password))",
    "pw = pw[:-1]",
    "Client(address, authkey=authkey)",
    "PASS  tests/e2e/login2fa.spec.tsx",
    "--- PASS: TestLogin2 (0.00s)",
    "secret: Uint8Array",
    "sign(privateKey: KeyLike | Buffer)",
    "const password = input;",
    "const token = tokens[0];",
    "const TOKEN = /\\d+|[a-z]+/g;",
    "password: event.target.value",
    "password = request.form['password']",
    "password = models.CharField(max_length=128)",
    "connect(host=host, password=db_password)",
    "password: *db_password",
    'if (token === "print") return ok ? "pass" : "fail";',
    '"password": "Enter your password"',
    "Revert token da39a3ee5e6b4b0d3255bfef95601890afd80709",
    "auth: 9f3a1c7d2b",
    '{"key":"123e4567-e89b-12d3-a456-426614174000"}',
    "Use zip -P to encrypt",
    "the password is stored in Vault",
    "Password: passkeys",
    "refresh_token: rotating",
    "api_key: X-API-Key",
    "token: httpOnly+secure",
    "design token: color.primary.500",
    "rename the token to accessToken2",
    "email the password to ops@example.com",
    "send the token to /api/v1/login",
    "HIDE_PASSWORD=1",
    "token: #1a2b3c",
    "password VARCHAR(255) NOT NULL",
    "if password == confirm",
    "パスワードは12文字以上にしてください",
    "git log -p 9f3a1c7d2b",
    "first pass: lint",
    "FIRST_PASS=lint bypass=cache tests pass: 120",
    "PWD=/home/app2",
    "secret: AWS Secrets Manager",
    "secretName: db-creds-v2",
    "Users are identified by email",
    "grant access to people identified by email",
    "mkdir -p src",
    "docker run -p 80:80",
    "docker run --name mongo -p 27017:27017 mongo",
    "docker login && mkdir -p src",
    "use mongo and then mkdir -p src",
    "docker run -u 1000:1000 app",
    "mysql -u root -p main",
    "find . -name mysql -print",
    "sshpass -f file ssh -p 2222 host",
    "curl -u app https://example.com",
    "--password-file x",
    "--password-stdin example.com",
    "psql --no-password main",
    "psql --password --host=db",
    "add a --password flag",
    "use --token to log in",
    "https://host:8080/a@b",
    "http://localhost:5173/@vite/client",
    "postgres://db:5432/main?user=a@b",
    '{"url":"http://host:8080","mail":"a@b.com"}',
    "docker://alpine:3.20@sha256:0f3a9c41",
    "actions/checkout@v4 npm:left-pad@1.3.0 mailto:a1b2c3d4@example.com",
    "npm_config_registry_url_override sk-learn-pipeline-for-2024",
  ])("keeps %j", (text) => {
    expect(scrub(text)).toBe(text);
  });

  const references = [
    "$DB_PASSWORD",
    "${DB_PASSWORD}",
    "$dbPass",
    "%DB_PW%",
    "<password>",
    "{{password}}",
    "****",
    "YOUR_PASSWORD",
  ];
  it.each([...SURE, ...SPOKEN, ...QUOTED])("keeps a placeholder in %j", (frame) => {
    // In braces, `}}` is an escaped brace.
    const texts = references.map((reference) => fill(frame, reference)).filter((text) => !text.includes("}};UID"));
    expect(texts.map(scrub)).toEqual(texts);
  });

  it.each([
    "${{ secrets.DB }}",
    "{{ vault_password }}",
    "$(cat file)",
    "<your password>",
    "process.env.DB",
    'os.environ["DB"]',
    'getenv("DB")',
    "op://vault/db/password",
    "/run/secrets/db",
    '""',
  ])("keeps password=%s", (value) => {
    expect(scrub(`password=${value}`)).toBe(`password=${value}`);
  });
});
