# Each target builds the environment that it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
INPUTS := pyproject.toml constraints.txt $(wildcard calculator/translations/*/*/*.po)
BUILT := calculator/web/static/built/*.js* calculator/web/static/built/*.css tests/browser/twins.built.js
PYTEST := $(BIN)/python -m pytest --numprocesses=auto --maxprocesses=8 --dist=worksteal

.PHONY: run test test-quick test-postgresql test-scripts scripts watch lint bench messages

run: .venv/has-app
	$(BIN)/callbreak serve $(ARGS)

# The tests start many servers, and each would otherwise compile the program anew.
test: .venv/has-test
	@$(BIN)/python -m compileall -q calculator
	$(PYTEST) $(ARGS)

# The rules, the bots, the ratings and the reading of spreadsheets: no server, database or browser.
test-quick: .venv/has-test
	$(BIN)/python -m pytest tests/scoring tests/cards tests/club tests/importing/test_spreadsheets.py $(ARGS)

# It starts a server of its own, and so needs PostgreSQL's programs.
test-postgresql: .venv/has-dev
	$(PYTEST) --postgresql tests/storage tests/web tests/server/test_causes.py $(ARGS)

# These four need Node.js.
scripts: frontend/node_modules
	cd frontend && npm run --silent build

watch: frontend/node_modules
	cd frontend && npm run --silent watch

test-scripts: frontend/node_modules
	cd frontend && npm test --silent

lint: .venv/has-dev frontend/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd frontend && npm run --silent lint
	@before=$$(cat $(BUILT) | cksum); $(MAKE) --silent scripts 2>/dev/null; \
	[ "$$before" = "$$(cat $(BUILT) | cksum)" ] || { echo "The build was stale. Commit it."; exit 1; }

bench: .venv/has-dev
	$(BIN)/python -m benchmarks $(ARGS)

# Brings every translation's list of texts up to date with the code.
messages: .venv/has-app
	$(BIN)/pybabel -q extract -F babel.cfg -k N_ --add-location=file --project=callbreak -o messages.pot .
	$(BIN)/pybabel -q update -i messages.pot -d calculator/translations --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date --no-wrap

frontend/node_modules: frontend/package.json
	cd frontend && npm install --silent
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed.")'
	$(PYTHON) -m venv .venv

.venv/has-app: $(INPUTS) | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/has-%: $(INPUTS) | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@ .venv/has-app
