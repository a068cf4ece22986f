PYTHON ?= python3
VOICE ?= yes
BIN := .venv/bin
# More workers than cores, since a test often waits for the box that it has started.
# They run at a low priority, or they would starve a box's sheet reader, which has the lowest.
PARALLEL_PYTEST := nice -n 18 $(BIN)/pytest --numprocesses 4 --dist worksteal

.PHONY: run voice test test-slow lint bench test-pi test-arm case test-case kit pictures

run: .venv/.run $(if $(filter no,$(VOICE)),,voice)  ## Play in the simulator. ARGS="--port 9000" passes flags on.
	@$(BIN)/starbox run --sim $(ARGS)

voice: .venv/.voice  ## Set up the natural voice. If that fails, the box plays without it.
	@test ! -e .venv/.voice || $(BIN)/starbox voice fetch || true

test: .venv/.dev  ## Every rule and route. ARGS="-k quiz" passes flags on.
	$(PARALLEL_PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/.dev  ## Browsers, the natural voice, installs and long sweeps.
	$(PARALLEL_PYTEST) -m slow $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint
	shellcheck -x $$(git grep -lE '^(#!.*[/ ](ba)?sh$$|# shellcheck shell=)' -- ':!*.md' ':!*.py')

bench: .venv/.dev
	$(BIN)/python -m tests.bench $(ARGS)

test-pi: .venv/.dev
	$(BIN)/pytest -o addopts="-ra --import-mode=importlib" -o testpaths=tests/pi -v --durations=15 $(ARGS)

test-arm: .venv/.dev
	$(BIN)/pytest -o addopts="-ra --import-mode=importlib" -v tests/arm $(ARGS)

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts --loglevel=error
	@touch $@

kit: .venv/.dev  ## Print docs/kit.pdf again with Chromium, after a change to the rules or the track.
	$(BIN)/python -m docs.kit

pictures: .venv/.dev  ## Take the README's pictures again. ARGS=7 deals other cards.
	$(BIN)/python -m docs.screenshots $(ARGS)

case: .venv/.case  ## Build and check the case, into build/case. ARGS=zero builds for one Pi.
	$(BIN)/python -m docs.case $(ARGS)

test-case: .venv/.dev .venv/.case
	$(BIN)/mypy --module docs.case.__main__
	$(BIN)/pytest docs/case $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Starbox needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.voice: pyproject.toml | .venv/.run
	@echo "Installing the natural voice. (make run VOICE=no plays without it.)"
	@$(BIN)/pip install --quiet --retries 1 --editable '.[voice]' 2>.venv/voice.log && touch $@ || \
		echo "No natural voice, so espeak-ng speaks if it can. .venv/voice.log says why."

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.run

.venv/.case: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[case]'
	@touch $@ .venv/.run
