# docs/upkeep.md says how to turn this on, and what it does.
name: Keep the lists fresh

on:
  schedule:
    - cron: "23 12 * * *" # yesterday has ended everywhere at 12:00 UTC
  workflow_dispatch:

permissions:
  contents: read

concurrency: upkeep

env:
  SITE: ${{ vars.WORDSIEVE_SITE }}

defaults:
  run:
    shell: bash

jobs:
  engine:
    if: vars.WORDSIEVE_SITE != '' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Check the JavaScript, and compare the browser's engine with Python's
        run: make engine

  refresh:
    needs: engine
    runs-on: ubuntu-latest
    timeout-minutes: 60
    outputs:
      release: ${{ steps.upkeep.outputs.release }}
      missing: ${{ steps.upkeep.outputs.missing }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: make .venv/.installed
      - name: Refresh and commit, and tag if a release is due
        id: upkeep
        env:
          FROM: ${{ secrets.WORDSIEVE_FROM }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          .venv/bin/wordsieve upkeep --out dist --site "$SITE" ${FROM:+--from "$FROM"}
          cat dist/outputs.txt >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v6
        with:
          name: refreshed
          path: dist
          retention-days: 2

  # It may write, so it runs none of the project's code, nor its dependencies', and it pushes none.
  push:
    needs: refresh
    runs-on: ubuntu-latest
    permissions:
      contents: write
      actions: write
    outputs:
      unreleased: ${{ steps.earlier.outputs.unreleased }}
    env:
      RELEASE: ${{ needs.refresh.outputs.release }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/download-artifact@v7
        with:
          name: refreshed
          path: dist
      # GitHub tells nobody when a release fails that this workflow started, so `report` does.
      - name: Find the earlier tags that have no release
        id: earlier
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          unreleased=""
          for tag in $(git tag --list 'words@v*'); do
            gh release view "$tag" --json tagName || unreleased="$unreleased $tag"
          done
          echo "unreleased=${unreleased# }" >> "$GITHUB_OUTPUT"
      - name: Push, if only the lists changed
        run: |
          git fetch dist/commits.bundle HEAD:refs/refreshed 'refs/tags/*:refs/tags/*'
          others=$(git log --format=%h --full-history HEAD..refs/refreshed -- \
            . ':!build' ':!raw/daily.csv' ':!params.yaml' ':!dvc.lock' ':!catalogue/dvc.lock')
          if [ -n "$others" ]; then echo "::error::More than the lists changed in $others"; exit 1; fi
          git push --atomic --follow-tags origin "refs/refreshed:$GITHUB_REF"
      - name: Start the release, if the newest tag has none
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release view "$RELEASE" --json tagName || gh workflow run release.yml --ref "$RELEASE"

  # The catalogue is that of the newest release, so that a version's zip never changes.
  pages:
    needs: [refresh, push]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          ref: refs/tags/${{ needs.refresh.outputs.release }}
      - uses: actions/cache@v5
        id: kept
        with:
          path: releases/catalogue
          key: catalogue-${{ needs.refresh.outputs.release }}-${{ vars.WORDSIEVE_SITE }}
          restore-keys: catalogue- # the new zips list their changes since those of the last release
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Write the catalogue
        if: steps.kept.outputs.cache-hit != 'true'
        run: |
          make catalogue
          .venv/bin/wordsieve catalogue --out releases/catalogue --history-url "${SITE%/}/daily.csv"
      - uses: actions/download-artifact@v7
        with:
          name: refreshed
          path: dist
      - name: Pack it with the site, keeping only the newest zips
        env:
          RELEASE: ${{ needs.refresh.outputs.release }}
        run: |
          find releases/catalogue -name '*.zip' ! -name "*-${RELEASE#words@v}.zip" -delete
          tar --create --file artifact.tar --exclude '.wordsieve-*' -C dist/site . -C ../../releases ./catalogue
      - name: Refuse a site of over 800 MB, since Pages allows only 1 GB
        run: |
          bytes=$(wc -c < artifact.tar)
          if [ "$bytes" -gt 800000000 ]; then
            echo "::error::The site has $((bytes / 1000000)) MB, and its limit is 800; release a version with fewer editions in params.yaml"
            exit 1
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1

  deploy:
    needs: pages
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v5

  # These faults hold nothing back, but the owner must hear of them.
  report:
    needs: [refresh, push, deploy]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: refreshed
          path: dist
      - name: Fail if the site lacks what was sent, a day is missing or a release has failed
        env:
          MISSING: ${{ needs.refresh.outputs.missing }}
          UNRELEASED: ${{ needs.push.outputs.unreleased }}
        run: |
          status=0
          fault() { echo "::error::$1"; status=1; }
          is_deployed() {
            curl --fail --silent --show-error --location --max-time 30 "${SITE%/}/daily.csv?$RANDOM" |
              cmp --silent - dist/site/daily.csv
          }
          for pause in 0 5 15 40 60; do sleep "$pause"; if is_deployed; then break; fi; done
          is_deployed || fault "${SITE%/}/daily.csv is not the file that was deployed; start a new run with Run workflow"
          [ -z "$MISSING" ] || fault "The lists lack $MISSING"
          [ -z "$UNRELEASED" ] || fault "No release exists for $UNRELEASED; see why the release workflow failed"
          exit "$status"
