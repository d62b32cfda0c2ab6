name: Course

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      # Set these two as variables of the repository.
      GAMETREE_REPOSITORY: ${{ vars.GAMETREE_REPOSITORY }}
      GAMETREE_COMMIT: ${{ vars.GAMETREE_COMMIT }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install gametree with the versions that it pins, for the same bytes everywhere
        run: |
          git clone "$GAMETREE_REPOSITORY" "$RUNNER_TEMP/gametree"
          git -C "$RUNNER_TEMP/gametree" checkout "$GAMETREE_COMMIT"
          pip install -c "$RUNNER_TEMP/gametree/requirements.txt" "$RUNNER_TEMP/gametree"
      - run: gametree render figures.toml --check
      - run: mkdocs build --strict
