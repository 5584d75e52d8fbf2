PYTHON ?= python3
BIN := .venv/bin
# DVC's stages run the `python` on PATH.
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: all catalogue test test-all other-platforms javascript engine php bench lock

all: .venv/.installed
	$(BIN)/python -m pipeline graph
	$(BIN)/dvc repro
	@echo; echo "The top of build/words.csv:"; head -n 6 build/words.csv
	@echo; echo "The top of build/letters.csv:"; head -n 6 build/letters.csv
	@echo; echo "Try next, after \`. $(BIN)/activate\`:"
	@echo "  python -m solver suggest crane=..y.g    the best next guesses"
	@echo "  python -m solver                        play along in the terminal"
	@echo "  python -m solver serve                  play in the browser"
	@echo "  python -m pipeline explain loris        why a word scores as it does"

# Its stages run in that folder, and must still run this checkout's code.
catalogue: all
	cd catalogue && PYTHONPATH="$(CURDIR)" "$(abspath $(BIN))/dvc" repro

# `test` leaves out the tests that are marked slow.
TESTS = not slow
test-all: TESTS =
test-all: other-platforms
test-all: javascript php
test test-all: .venv/.installed
	$(BIN)/python -m pipeline status
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/python -m pytest --numprocesses auto --dist loadgroup -m "$(TESTS)"

other-platforms: .venv/.installed
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin

javascript: node_modules/.package-lock.json
	npm run --silent check

# The checks of all that the site and the plugin run in a browser, for the workflows that ship them.
engine: javascript .venv/.installed
	WORDSIEVE_NO_SKIP=1 $(BIN)/python -m pytest --numprocesses auto tests/solver/page/test_engine.py

php:
	phpcs

node_modules/.package-lock.json: package-lock.json
	npm ci

bench: .venv/.installed
	$(BIN)/python -m benchmarks

# Needs uv. Its own lock file names the package index, so only this export is tracked.
lock:
	uv export --quiet --upgrade --all-extras --no-hashes --no-emit-project --no-header \
		--no-annotate --output-file requirements.lock

.venv/.installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"Wordsieve needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@
