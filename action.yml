name: Plumbline verify
description: Says whether a pull request is done, and whether it weakened a test or a check on the way.
branding:
  icon: check-circle
  color: green

inputs:
  base:
    description: The ref that the change is measured from. Its config, policy and checks apply.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  depth:
    description: "`read` runs nothing; `checks` runs the project's checks, so install its dependencies first; `proof` adds the experiments."
    default: proof
  approval-label:
    description: With this label on the pull request, a maintainer has accepted the findings. Failing checks still fail.
    default: plumbline-approved
  working-directory:
    description: The project's folder.
    default: .

runs:
  using: composite
  steps:
    - name: Build Plumbline
      shell: bash
      run: node "$GITHUB_ACTION_PATH/scripts/run.js"
    - name: Verify
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Text from the pull request reaches the shell only as variables.
      env:
        BASE: ${{ inputs.base }}
        DEPTH: ${{ inputs.depth }}
        REQUEST: ${{ github.event.pull_request.title }}
        APPROVED: ${{ contains(github.event.pull_request.labels.*.name, inputs.approval-label) }}
      run: >-
        node "$GITHUB_ACTION_PATH/packages/cli/dist/cli.js" verify --format github
        --depth="$DEPTH" --approved="$APPROVED" ${BASE:+"--base=$BASE"} ${REQUEST:+"--request=$REQUEST"}
