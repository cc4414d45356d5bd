PYTHON ?= python3
BIN := .venv/bin

# hnswlib is compiled as it is installed, by default for this very processor alone.
export HNSWLIB_NO_NATIVE := 1

.PHONY: run test lint

run: .venv/app
	$(BIN)/ffapp

test: .venv/dev
	$(BIN)/pytest

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[lab,dev]"
	touch $@
