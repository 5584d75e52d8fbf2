name: Release the lists

on:
  push:
    tags: ["words@v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build, and require the tracked bytes
        run: |
          make
          git diff --exit-code
      - name: Test
        run: make test
      - name: Fetch the previous release, for the list of changes
        run: |
          if previous=$(git describe --tags --abbrev=0 --match 'words@v*' "$TAG^"); then
            gh release download "$previous" --pattern '*.zip' --dir releases
          fi
      - name: Release
        run: |
          version="${TAG#words@v}"
          .venv/bin/wordsieve release --to releases --version "$version"
          .venv/bin/wordsieve verify "releases/wordsieve-$version"
          gh release create "$TAG" "releases/wordsieve-$version.zip" --verify-tag \
            --title "Word lists $version" --notes-file "releases/wordsieve-$version/CHANGES.md"
