name: Release the lists

on:
  push:
    tags: ["words@v*"]
  # upkeep.yml starts it on a tag, since a workflow's own push starts nothing.
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

env:
  GH_REPO: ${{ github.repository }}
  TAG: ${{ github.ref_name }}

defaults:
  run:
    shell: bash

jobs:
  build:
    if: startsWith(github.ref, 'refs/tags/words@v')
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build, and require the tracked bytes
        run: |
          make
          git diff --exit-code
      - name: Build the editions, and require the locked bytes
        run: |
          make catalogue
          git diff --exit-code
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Test, and compare the browser's engine with Python's
        run: make test engine
      - name: Fetch the previous release, for the list of changes
        id: previous
        env:
          GH_TOKEN: ${{ github.token }}
        # A tag may have no release, so the releases are asked for, and not the tags.
        run: |
          released=$(gh release list --exclude-drafts --limit 1000 --json tagName --jq '.[].tagName')
          previous=$(printf '%s\n' "$released" "$TAG" | sort --version-sort | awk -v tag="$TAG" '
            $0 == tag { reached = 1 }
            !reached && /^words@v[0-9]+\.[0-9]+\.[0-9]+$/ { newest = $0 }
            END { print newest }')
          if [ -n "$previous" ]; then
            gh release download "$previous" --pattern "wordsieve-*${previous#words@v}.zip" --dir releases
          fi
      - name: Write the release
        run: |
          version="${TAG#words@v}"
          .venv/bin/wordsieve release --to releases --version "$version"
          .venv/bin/wordsieve verify "releases/wordsieve-$version"
          mkdir dist
          cp "releases/wordsieve-$version.zip" "releases/wordsieve-$version/CHANGES.md" dist
      - name: Release the other editions
        run: |
          version="${TAG#words@v}"
          for lists in catalogue/lists/*/; do
            .venv/bin/wordsieve release --lists "$lists" --to releases --version "$version"
            cp "releases/wordsieve-$(basename "$lists")-$version.zip" dist
          done
      - name: Write the site and the plugin
        run: |
          version="${TAG#words@v}"
          .venv/bin/wordsieve site --lists "releases/wordsieve-$version" --out releases/site
          (cd releases && find site -type f -exec touch -t 198001010000 {} + -print | LC_ALL=C sort |
            zip -q -X -0 "../dist/wordsieve-site-$version.zip" -@)
          .venv/bin/wordsieve plugin --lists "releases/wordsieve-$version" --out "dist/wordsieve-plugin-$version.zip"
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist
          if-no-files-found: error

  # The only job here that may write. It runs none of the project's code, nor its dependencies'.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version="${TAG#words@v}"
          gh release create "$TAG" wordsieve-*"$version.zip" --verify-tag \
            --title "Word lists $version" --notes-file CHANGES.md
