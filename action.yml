name: askfirst
description: Fails a pull request whose gated changes have no answer, and shows who decided what
branding:
  icon: help-circle
  color: blue

inputs:
  token:
    description: Reads the pull request, and writes the comment and the status. Owners that are teams need one that can read teams.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Build askfirst from this ref
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npx -y pnpm@10.34.9 install --frozen-lockfile --ignore-scripts --filter . --filter "@askfirst/action..."
        (cd apps/hook && node build.mjs)
        (cd apps/action && node build.mjs)
    - name: Who decided what
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
      run: node apps/action/dist/action.cjs
