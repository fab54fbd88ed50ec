# Each target builds the environment that it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
INPUTS := pyproject.toml constraints.txt

.PHONY: run test lint

run: .venv/has-app
	$(BIN)/callbreak serve $(ARGS)

test: .venv/has-test
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed.")'
	$(PYTHON) -m venv .venv

.venv/has-app: $(INPUTS) | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/has-%: $(INPUTS) | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@ .venv/has-app
