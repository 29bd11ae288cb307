# Copy this file to .github/workflows/ in a repository that uses askfirst.
name: askfirst

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the merge base has to be there
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Who decided what
        # Only the version that installed the hook can compare it with its own copy.
        run: |
          version=$(node --print 'require("./.askfirst/bundle.json").version')
          [[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.]+)?$ ]] || { echo "bundle.json names no version" >&2; exit 1; }
          npx -y "@askfirst/cli@$version" check --base "origin/$GITHUB_BASE_REF" --markdown >> "$GITHUB_STEP_SUMMARY"
