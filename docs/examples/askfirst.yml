# Copy this file to .github/workflows/, and make the status "askfirst" a required check.
name: askfirst

on:
  pull_request_target: # the base's workflow, so that a branch cannot change it
    types: [opened, reopened, synchronize, edited]
  pull_request_review:
  issue_comment:

permissions:
  contents: read
  pull-requests: write
  statuses: write

jobs:
  answers:
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && github.event.comment.user.type != 'Bot' &&
      (github.event.action != 'created' || contains(github.event.comment.body, '/askfirst')))
    runs-on: ubuntu-latest
    concurrency: askfirst-${{ github.event.pull_request.number || github.event.issue.number }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.repository.default_branch }} # never the pull request
      - uses: OWNER/askfirst@REF # this repository, at the release that installed your hook
