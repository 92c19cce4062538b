# Needs Python 3.11 or later, Node 20 or later, and make.
PYTHON ?= python3
RUN := .venv/bin/python
CLOSED := $(RUN) -m tests.browser.closed_network

.PHONY: play build test lint bench

play: build
	@.venv/bin/borrowed-strokes serve $(if $(LAN),--lan) $(if $(PORT),--port $(PORT))

build: .venv/has-build node_modules/.package-lock.json
	$(RUN) -m game.cli.build

lint: .venv/has-test node_modules/.package-lock.json
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports
	npx biome ci

test: lint build
	$(RUN) -m tests.browser.chromium
	$(CLOSED) $(RUN) -m pytest -q -n 2 --dist loadfile

bench: .venv/has-test build
	$(RUN) -m tests.browser.chromium
	$(CLOSED) $(RUN) -m tests.bench $(ONLY)

.venv/has-build: pyproject.toml
	$(PYTHON) -m venv .venv
	$(RUN) -m pip install --quiet --editable '.[build]'
	@touch $@

.venv/has-test: .venv/has-build
	$(RUN) -m pip install --quiet --editable '.[build,test]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
