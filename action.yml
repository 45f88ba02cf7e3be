name: Plumbline verify
description: Says whether a pull request is done, and whether it weakened a test or a check on the way.
branding:
  icon: check-circle
  color: green

inputs:
  base:
    description: The ref that the change is measured from. Its config, policy and checks apply.
    # The event's `base.sha` can be older than the merge commit that is checked out, and others' commits would count.
    default: ${{ github.base_ref && format('origin/{0}', github.base_ref) || github.event.merge_group.base_sha }}
  depth:
    description: "`read` runs nothing; `checks` runs the project's checks, so install its dependencies first; `proof` adds the experiments."
    default: proof
  approval-label:
    description: A maintainer who puts this label on accepts the findings of that commit, and of no later one. Failing checks still fail.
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
        LABEL: ${{ inputs.approval-label }}
        HAS_LABEL: ${{ contains(github.event.pull_request.labels.*.name, inputs.approval-label) }}
        # A label stays on through pushes. Only the event that puts it on says which commit it was meant for.
        APPROVED: ${{ github.event.action == 'labeled' && github.event.label.name == inputs.approval-label }}
      run: |
        if [ "$HAS_LABEL" = true ] && [ "$APPROVED" = false ]; then
          echo "::notice title=Plumbline::$LABEL counts only as it is put on. To accept this commit, take it off and put it on again."
        fi
        node "$GITHUB_ACTION_PATH/packages/cli/dist/cli.js" verify --format github \
          --depth="$DEPTH" --approved="$APPROVED" ${BASE:+"--base=$BASE"} ${REQUEST:+"--request=$REQUEST"}
