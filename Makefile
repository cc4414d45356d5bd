PYTHON ?= python3
BIN := .venv/bin

# hnswlib is compiled as it is installed, by default for this very processor alone.
export HNSWLIB_NO_NATIVE := 1

.PHONY: run test test-transformers lint translations bench

run: .venv/app
	$(BIN)/ffapp

test: .venv/dev
	$(BIN)/pytest

test-transformers: .venv/encoders
	$(BIN)/pytest -m transformers tests/lab

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Gathers new strings into the .ts files, to be translated with pyside6-linguist, and compiles them.
TS := resources/translations
LUPDATE := $(BIN)/pyside6-lupdate -silent -locations none -no-obsolete -extensions py ffapp/gui
translations: .venv/app
	$(LUPDATE) -ts $(filter-out %_en.ts,$(wildcard $(TS)/ffapp_*.ts))
	$(LUPDATE) -pluralonly -ts $(TS)/ffapp_en.ts
	$(BIN)/pyside6-lrelease -silent $(TS)/*.ts

bench: .venv/dev
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[lab,fasttext,dev]"
	touch $@

# torch is pinned first, so that a CPU build of that release is taken where pip is given one.
.venv/encoders: .venv/dev
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[lab,encoders]"
	touch $@
