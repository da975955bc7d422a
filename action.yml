name: solvebench
description: Fail a pull request or a push that makes Go benchmarks or solvers slower, or changes their answers.

inputs:
  base:
    description: The branch or other revision that the work is to go into. By default it comes from the event.
    default: ''
  diff:
    description: If true, also fail when changed Go code answers other than it did.
    default: 'false'
  args:
    description: Packages and flags for solvebench regress, parted by white space. Nothing in them is expanded.
    default: ''
  prepare:
    description: A shell command that makes ignored files, such as generated code, in the tree of the base.
    default: ''
  working-directory:
    description: The folder of the module or the problem.
    default: .

runs:
  using: composite
  steps:
    # The job's settings for go are meant for its own module.
    - name: Build solvebench
      shell: bash
      env:
        GOFLAGS: -buildvcs=false
        GOTOOLCHAIN: auto
        GOWORK: 'off'
      run: go build -C "$GITHUB_ACTION_PATH" -ldflags=-funcalign=64 -o "$RUNNER_TEMP/solvebench/" ./cmd/solvebench

    # Inputs go through the environment, where they stay text. One stream keeps the log in order.
    - name: Compare with the base
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_BASE: ${{ inputs.base }}
        INPUT_DIFF: ${{ inputs.diff }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_PREPARE: ${{ inputs.prepare }}
      run: |
        read -r -d '' -a args <<<"$INPUT_ARGS" || true
        export PATH="$RUNNER_TEMP/solvebench:$PATH"
        solvebench ci --base="$INPUT_BASE" --diff="$INPUT_DIFF" --prepare="$INPUT_PREPARE" -- "${args[@]}" 2>&1
