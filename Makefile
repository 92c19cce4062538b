# Needs Python 3.11 or later, Node 20 or later, and make.
PYTHON ?= python3
RUN := .venv/bin/python
PYTEST := $(RUN) -m pytest -q -n 2 --dist loadfile --no-loadscope-reorder
CLOSED := $(RUN) -m tests.browser.closed_network

.PHONY: play build check test test-networks lint bench language has-node

play: build
	@.venv/bin/borrowed-strokes serve $(if $(LAN),--lan) $(if $(PORT),--port $(PORT))

build: .venv/has-build node_modules/.package-lock.json
	$(RUN) -m game.cli.build

language: .venv/has-build
	$(RUN) -m game.cli.build.languages $(CODE)

lint: .venv/has-test node_modules/.package-lock.json
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports
	npx biome ci

# Bytecode is kept, out of the way, even where the shell says not to: compiling takes each worker seconds.
check: lint build
	QUICK=1 PYTHONDONTWRITEBYTECODE= PYTHONPYCACHEPREFIX="$(CURDIR)/build/bytecode" $(PYTEST) --ignore tests/browser

test: lint build
	$(RUN) -m tests.browser.chromium
	QUICK= $(CLOSED) $(PYTEST)

# Needs root on Debian: it installs Firefox, WebKitGTK and coturn, and builds small networks.
test-networks: .venv/has-networks build
	$(RUN) -m tests.browser.chromium
	$(RUN) -m tests.networks.install
	$(RUN) -m pytest -q tests/networks/test_installs.py
	$(CLOSED) $(RUN) -m pytest -q tests/networks --ignore tests/networks/test_installs.py

bench: .venv/has-test build
	$(RUN) -m tests.browser.chromium
	$(CLOSED) $(RUN) -m tests.bench $(ONLY)

has-node:
	@node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null || { \
		echo "Borrowed Strokes needs Node 20 or later, and node is $$(node --version 2>/dev/null || echo missing)." \
			"Install it from https://nodejs.org, then try again." >&2; exit 1; }
	@command -v npm >/dev/null || { echo "Borrowed Strokes needs npm, which is missing. Install it, then try again." >&2; exit 1; }

.venv/has-build: pyproject.toml | has-node
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Borrowed Strokes needs Python 3.11 or later, and $(PYTHON) is $$($(PYTHON) --version 2>&1 | grep '^Python' || echo missing)." \
			"Install it from https://www.python.org, or name another, as in: make play PYTHON=python3.13" >&2; exit 1; }
	$(PYTHON) -m venv .venv
	$(RUN) -m pip install --quiet --editable '.[build]'
	@touch $@

.venv/has-test: .venv/has-build
	$(RUN) -m pip install --quiet --editable '.[build,test]'
	@touch $@

.venv/has-networks: .venv/has-test
	$(RUN) -m pip install --quiet --editable '.[build,test,networks]'
	@touch $@

node_modules/.package-lock.json: package-lock.json | has-node
	npm ci
