# Needs Python 3.11 or later, Node 20 or later, and make.
PYTHON ?= python3
RUN := .venv/bin/python
CLOSED := $(RUN) -m tests.browser.closed_network

.PHONY: play build test test-networks lint bench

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
	$(CLOSED) $(RUN) -m pytest -q -n 2 --dist loadfile --no-loadscope-reorder

# Needs root on Debian: it installs Firefox, WebKitGTK and coturn, and builds small networks.
test-networks: .venv/has-networks build
	$(RUN) -m tests.browser.chromium
	$(RUN) -m tests.networks.install
	$(RUN) -m pytest -q tests/networks/test_installs.py
	$(CLOSED) $(RUN) -m pytest -q tests/networks --ignore tests/networks/test_installs.py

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

.venv/has-networks: .venv/has-test
	$(RUN) -m pip install --quiet --editable '.[build,test,networks]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
