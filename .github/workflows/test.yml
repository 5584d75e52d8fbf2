name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build and test
        if: runner.os != 'Windows'
        run: |
          make
          make test
      - uses: actions/setup-node@v6
        if: runner.os == 'Linux'
        with:
          node-version: 22
      - name: Check the JavaScript, and compare the browser's engine with Python's
        if: runner.os == 'Linux'
        run: make engine
      # The README's commands. cmd would carry on after a line that fails, so they are one line.
      - name: Build and test, without make
        if: runner.os == 'Windows'
        shell: cmd
        run: >-
          python -m venv .venv &&
          call .venv\Scripts\activate &&
          python -m pip install -r requirements.lock &&
          python -m pip install --no-deps -e . &&
          python -m pipeline graph && dvc repro &&
          python -m pipeline status && ruff check . && ruff format --check . && mypy && lint-imports &&
          pytest -m "not slow"
      - name: Require the tracked lists
        run: git diff --exit-code -- build dvc.yaml
      # dvc.lock also hashes DuckDB's scratch tables, whose bytes are not promised across systems.
      - name: Require the tracked lock
        if: runner.os == 'Linux'
        run: git diff --exit-code -- dvc.lock
