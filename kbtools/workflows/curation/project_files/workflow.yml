# Checks the knowledge base on every push, and shows what a pull request does to the ranks.
#
# Set the repository variable KBTOOLS_SOURCE to where pip finds kbtools: a git URL, such as
# git+https://example.org/kbtools.git, or the path of a wheel kept in this repository.
name: knowledge base

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install kbtools
        env:
          KBTOOLS_SOURCE: ${{ vars.KBTOOLS_SOURCE }}
        run: pip install "${KBTOOLS_SOURCE:?set the repository variable KBTOOLS_SOURCE}"
      - name: Validate sources, mappings and cases
        run: kbtools validate --fail-on warning --format github
      - name: Compare with the base branch
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git worktree add "$RUNNER_TEMP/base" "$BASE"
          if [ -d "$RUNNER_TEMP/base/kb_sources" ]; then
            kbtools diff "$RUNNER_TEMP/base" . --cases cases --fail-on-fall
          fi
