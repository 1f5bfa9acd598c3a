# Checks the rules of every level on each push. Copy it to .github/workflows in your game's repository, and set
# two variables there: SNEAKPATH_GIT, the git URL of Sneakpath's source, and SNEAKPATH_REV, a commit of it.
name: Levels

on: [push, pull_request]

permissions:
  contents: read

env:
  SNEAKPATH_GIT: ${{ vars.SNEAKPATH_GIT }}
  SNEAKPATH_REV: ${{ vars.SNEAKPATH_REV }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4

      - name: Restore Sneakpath
        id: built
        uses: actions/cache/restore@v4
        with:
          path: .sneakpath
          key: sneakpath-${{ runner.os }}-${{ runner.arch }}-${{ env.SNEAKPATH_REV }}

      - name: Build Sneakpath
        if: steps.built.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$SNEAKPATH_GIT" --rev "$SNEAKPATH_REV" --root .sneakpath sneakpath-cli

      # Saved now, since a job that ends with a broken rule would not save it.
      - name: Save Sneakpath
        if: steps.built.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: .sneakpath
          key: ${{ steps.built.outputs.cache-primary-key }}

      - name: Check the levels
        run: .sneakpath/bin/sneakpath check levels --out level-check --junit level-check/rules.xml

      - name: Keep the pictures and routes of broken rules
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: level-check
          path: level-check
