PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Many tests start Python, which should not compile the package again each time.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n auto --maxprocesses 4
SCRIPTS := docs/assets/js gametree/drawing/formats gametree/quizzes/practice.js gametree/studio/worker.js

.PHONY: site quick test test-install serve lint benchmark

site: .venv/.installed
	$(BIN)/python scripts/build.py

serve: .venv/.installed
	NO_MKDOCS_2_WARNING=1 $(BIN)/python -m mkdocs serve

quick: .venv/.installed-dev
	$(PYTEST) --dist worksteal -m "not slow and not install" --hypothesis-profile quick

test: .venv/.installed-dev
	$(PYTEST) --dist worksteal

test-install: .venv/.installed-dev
	$(PYTEST) --dist loadgroup -m install

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno fmt --check --quiet $(SCRIPTS) tests/site/javascript
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno lint $(SCRIPTS)
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno check --quiet $(SCRIPTS)

benchmark: .venv/.installed-dev
	$(INSTALL) -c requirements-dev.txt -e ".[benchmark]"
	$(BIN)/python scripts/benchmark.py

.venv/.installed: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gametree needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -r requirements.txt -e .
	touch $@

.venv/.installed-dev: .venv/.installed requirements-dev.txt
	$(INSTALL) -r requirements-dev.txt
	touch $@
