# While there are changesets, this keeps a pull request open that applies them. Merging it publishes.
# npm trusts this file by its name, so renaming it stops the releases.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  # The tests run other people's programs, so they get a job that cannot publish.
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: .ci/run

  release:
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      # pnpm 10 hands each tarball to the npm beside Node. Trusted publishing needs npm 11.5.1, and Node 22 brings npm 10.
      - uses: actions/setup-node@v4
        with:
          node-version: ^24.5.0
      - run: pnpm install --frozen-lockfile && pnpm build
      - id: changesets
        uses: changesets/action@v1
        with:
          version: pnpm version-packages
          publish: pnpm changeset publish --no-git-tag
          title: Release the pending changes
          commit: Release the pending changes
          createGithubReleases: false
        env:
          GITHUB_TOKEN: ${{ github.token }}
          # Left to itself, npm publishes without provenance when it cannot make one.
          NPM_CONFIG_PROVENANCE: "true"
      # One tag for all packages, which a git URL and `uses:` can name.
      - name: Tag the version
        if: steps.changesets.outputs.hasChangesets == 'false'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(node -p 'require("./package.json").version')"
          awk '/^## / { section++; next } section == 1' apps/cli/CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          gh release view "$tag" > /dev/null || gh release create "$tag" --target "$GITHUB_SHA" --notes-file "$RUNNER_TEMP/notes.md"
