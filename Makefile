PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# For scripts that borrow the tests' player.
SCRIPT := PYTHONPATH="$(CURDIR)/tests:$(CURDIR)/tests/board" $(BIN)/python

SUITE ?= bookworm
BOARD_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/pocket24-board
ON_BOARD := SUITE=$(SUITE) BOARD_DIR="$(abspath $(BOARD_CACHE))/$(SUITE)"
ARCH ?= arm64
IMAGE := ARCH=$(ARCH) IMAGE_DIR="$(abspath $(BOARD_CACHE))/image-$(ARCH)" \
	PATH="$(abspath $(BIN)):$$PATH" image/build.sh

.PHONY: image test-image test-inside boot-cost
.PHONY: play test board test-board lint screens locales bench instructions arm-instructions
.PHONY: site test-site bench-site bench-desk classroom-pictures
.PHONY: case test-case case-pictures dist

play: $(VENV)/.play
	$(BIN)/pocket24 sim $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -n auto $(ARGS)

site: $(VENV)/.site node_modules/.installed
	$(BIN)/python site/build_site.py build/site

test-site: $(VENV)/.dev
	@if command -v npm >/dev/null; then $(MAKE) site; fi
	$(BIN)/pytest tests/site -n auto --dist worksteal $(ARGS)

bench-site: site $(VENV)/.dev
	$(SCRIPT) benchmarks/site_speed.py $(ARGS)

bench-desk: site $(VENV)/.dev
	$(SCRIPT) benchmarks/desk_speed.py $(ARGS)

classroom-pictures: site $(VENV)/.dev
	$(SCRIPT) docs/classroom_pictures.py

board: $(VENV)/.dev
	$(ON_BOARD) PATH="$(abspath $(BIN)):$$PATH" tests/board/build.sh $(STEPS)

test-board: board
	$(ON_BOARD) $(BIN)/pytest tests/board --timeout 1800 --verbose $(ARGS)

image: $(VENV)/.dev
	@$(IMAGE)

test-image: STEPS = tools kernel dtb qemu
test-image: board
	card=$$($(IMAGE)) && CARD_IMAGE="$$card" $(ON_BOARD) \
		$(BIN)/pytest tests/image -n 3 --dist worksteal --timeout 3600 --verbose $(ARGS)

test-inside: STEPS = tools qemu
test-inside: board
	card=$$($(IMAGE)) && CARD_IMAGE="$$card" $(ON_BOARD) $(SCRIPT) tests/image/inside.py \
		$(or $(ARGS),tests/arithmetic tests/game tests/drivers)

boot-cost: board
	card=$$($(IMAGE)) && CARD_IMAGE="$$card" $(ON_BOARD) $(SCRIPT) benchmarks/boot_cost.py $(ARGS)

lint: $(VENV)/.dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci
	npx tsc
	npx tsc --project site
	shellcheck -x install.sh systemd/install/*.sh .ci/run tests/install/stand_in.sh \
		tests/board/*.sh tests/board/kernel/init tests/board/overlay/usr/local/sbin/*
	shellcheck image/*.sh image/initramfs/init image/system/usr/lib/pocket24/* \
		tests/image/guest/init tests/image/guest/run-pytest

screens: $(VENV)/.dev
	$(SCRIPT) docs/screens.py

locales: $(VENV)/.dev
	$(BIN)/pybabel compile --domain pocket24 --directory console/pocket24/ui/locales

bench: $(VENV)/.bench
	$(SCRIPT) benchmarks/bench.py $(ARGS)

instructions: $(VENV)/.bench
	@command -v valgrind >/dev/null || { echo "Run: sudo apt install valgrind" >&2; exit 1; }
	$(SCRIPT) benchmarks/instructions.py $(ARGS)

arm-instructions: board
	$(ON_BOARD) $(SCRIPT) benchmarks/arm_instructions.py $(ARGS)

case: $(VENV)/.case
	@command -v openscad >/dev/null || { echo "Run: sudo apt install openscad" >&2; exit 1; }
	$(BIN)/python -m case $(ARGS)

test-case: case $(VENV)/.dev
	$(BIN)/pytest case

case-pictures: case
	@command -v povray >/dev/null || { echo "Run: sudo apt install povray" >&2; exit 1; }
	$(BIN)/python -m case.pictures

dist: $(VENV)/.dev
	$(MAKE) site
	$(MAKE) case
	$(MAKE) image ARCH=arm64
	$(MAKE) image ARCH=armv6
	$(BIN)/python .ci/release.py --base-url "$(BASE_URL)" --tag "$(TAG)"

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"pocket24 needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ $(VENV)/.play

$(VENV)/.bench: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[bench]'
	@touch $@ $(VENV)/.play

$(VENV)/.site: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[site]'
	@touch $@ $(VENV)/.play

node_modules/.installed: package-lock.json
	@command -v npm >/dev/null || { echo "Run: sudo apt install npm" >&2; exit 1; }
	npm ci --no-audit --no-fund
	@touch $@

$(VENV)/.case: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[case]'
	@touch $@ $(VENV)/.play
