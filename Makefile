PYTHON ?= python3
BIN := .venv/bin
BUNDLE_BIN := build/venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# hnswlib is compiled as it is installed, by default for this very processor alone.
export HNSWLIB_NO_NATIVE := 1

.PHONY: run test test-transformers lint translations bench
.PHONY: wheel bundle check-wheel check-git check-bundle check-deb lint-packaging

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

wheel: | build/venv
	rm -f dist/*.whl
	$(BUNDLE_BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .

# From the wheel, in an environment that has none of the lab's libraries.
# Without pip's cache, which may hold an hnswlib that was compiled for this processor alone.
bundle: wheel
	$(BUNDLE_BIN)/python -m pip uninstall --quiet --quiet --yes ffapp
	$(BUNDLE_BIN)/python -m pip install --quiet --no-cache-dir "$$(echo dist/*.whl)[bundle]"
	rm -f dist/*.tar.xz dist/*.deb dist/*.exe dist/*.dmg
	$(BUNDLE_BIN)/python packaging/bundle.py

# These check what is in dist/, on Linux. The last two need root.
check-wheel:
	PYTHON=$(PYTHON) packaging/checks/installed.sh "$(CURDIR)"/dist/*.whl

check-git:
	PYTHON=$(PYTHON) packaging/checks/installed.sh "git+file://$(CURDIR)"

check-bundle:
	packaging/checks/portable.sh dist/*.tar.xz

check-deb:
	packaging/checks/deb.sh dist/*.deb

lint-packaging:
	actionlint
	shellcheck .ci/run packaging/checks/*.sh
	desktop-file-validate packaging/linux/ffapp.desktop
	appstreamcli validate --no-net packaging/linux/metainfo.xml

build/venv:
	$(PYTHON) -m venv $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q ffapp
	touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[lab,fasttext,dev]"
	$(BIN)/python -m compileall -q ffapp
	touch $@

# torch is pinned first, so that a CPU build of that release is taken where pip is given one.
.venv/encoders: .venv/dev
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable ".[lab,encoders]"
	touch $@
