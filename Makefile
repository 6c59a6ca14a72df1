PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: serve build test bench lint format setup

serve: $(VENV)/.site
	$(BIN)/hitloc serve $(ARGS)

build: $(VENV)/.site
	$(BIN)/hitloc build $(ARGS)

test: setup
	$(BIN)/pytest $(ARGS)

bench: setup
	$(BIN)/python benchmarks/run.py $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx biome check --error-on-warnings .
	npx tsc
	npx tsc --project tsconfig.workers.json

format: setup
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npx biome check --write .

setup: $(VENV)/.dev node_modules/.package-lock.json

$(VENV)/.site: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.site
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "Install Node 20 or later from https://nodejs.org/."; exit 1; }
	npm ci --ignore-scripts
