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
  refresh:
    if: vars.WORDSIEVE_SITE != '' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 60
    outputs:
      push: ${{ steps.upkeep.outputs.push }}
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
      - name: Refresh, and commit and tag if that is due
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
      - name: Push, if only the lists changed
        if: needs.refresh.outputs.push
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
          restore-keys: catalogue- # the earlier zips stay, and the new ones list their changes
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Write the catalogue
        if: steps.kept.outputs.cache-hit != 'true'
        env:
          RELEASE: ${{ needs.refresh.outputs.release }}
        run: |
          make catalogue
          .venv/bin/wordsieve catalogue --out releases/catalogue --history-url "${SITE%/}/daily.csv"
          find releases/catalogue -name '*.zip' ! -name "*-${RELEASE#words@v}.zip" -mtime +365 -delete
      - uses: actions/download-artifact@v7
        with:
          name: refreshed
          path: dist
      - name: Pack it with the site
        run: tar --create --file artifact.tar --exclude '.wordsieve-*' -C dist/site . -C ../../releases ./catalogue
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

  # A missing day holds nothing back, but the owner must hear of it.
  report:
    needs: [refresh, deploy]
    if: needs.refresh.outputs.missing
    runs-on: ubuntu-latest
    steps:
      - env:
          MISSING: ${{ needs.refresh.outputs.missing }}
        run: |
          echo "::error::The lists lack $MISSING"
          exit 1
