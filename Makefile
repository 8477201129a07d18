PYTHON ?= python3
BIN := .venv/bin
BENCH := .venv-bench/bin
NEED_DATA = $(if $(DATA),,$(error Give the data folder: make $@ DATA=path; see docs/benchmarks.md))

.PHONY: help install run test lint format bench train fuzz lock

help: ## List these commands
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /|/' | sort | \
		awk -F'|' '{printf "  make %-10s %s\n", $$1, $$2}'

install: .venv/.done ## Build .venv with the gistlight command

run: install ## Start the backend and say how to load the extension
	@$(BIN)/gistlight serve

test: install ## Run the tests; ARGS go to pytest
	$(BIN)/pytest $(ARGS)

lint: install node_modules/.done ## Run the linters and type checkers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

format: install node_modules/.done ## Format the code
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run --silent format

bench: .venv-bench/.done install ## Measure beside the peers: DATA=folder [ONLY="names"]
	$(NEED_DATA)
	$(BENCH)/python -m tests.benchmarks $(DATA) $(ONLY)

train: .venv-bench/.done ## Rebuild the shipped models: DATA=folder [ONLY=blocks or ranker]
	$(NEED_DATA)
	for model in $(or $(ONLY),blocks ranker); do $(BENCH)/python -m training.$$model $(DATA) || exit; done

fuzz: .venv-bench/.done ## Fuzz the readers and the HTTP API: [SECONDS=60 for each reader]
	$(BENCH)/python -m tests.fuzz $(or $(SECONDS),60)
	$(BENCH)/python -m tests.fuzz_api

lock: ## Pin the development dependencies again (needs uv)
	for group in bench dev; do uv pip compile --quiet --universal --python-version 3.11 --no-header \
		--no-annotate pyproject.toml --group $$group -o requirements/$$group.txt || exit; done

.venv/.done: requirements/dev.txt pyproject.toml
.venv-bench/.done: requirements/bench.txt pyproject.toml
.venv/.done .venv-bench/.done:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Gistlight needs Python 3.11 or newer: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet -r $(filter %.txt,$^)
	$(@D)/bin/python -m pip install --quiet --no-deps --editable .
	$(@D)/bin/python -m compileall -q backend
	@touch $@

node_modules/.done: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

# Targets that belong to one part of the project.
include $(wildcard make/*.mk)
