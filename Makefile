# Playing needs only Python 3.11+ and make. Each target installs what it lacks into .venv.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
NODE_BIN := node_modules/.bin

.PHONY: help play test test-wheel test-git lint format load kill measure-coach bench strength train screenshots

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

play: .venv/.play ## Open the table in your browser
	$(BIN)/tysiac

test: .venv/.dev ## Run the tests (ARGS go to pytest)
	$(BIN)/python scripts/provide.py browser postgres node
	$(BIN)/python -m pytest -n 2 --dist loadfile $(ARGS)

test-wheel: ## Install a built wheel into a new environment, and play a deal from it
test-git: ## The same, from this repository's git URL
test-wheel test-git: test-%: .venv/.dev
	$(BIN)/python scripts/provide.py browser
	$(BIN)/python -m pytest -m install tests/browser/test_installed.py -k $*

lint: .venv/.dev ## Check style, types and layers
	$(BIN)/python scripts/provide.py node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc

format: .venv/.dev ## Format the code, and fix what the linters can
	$(BIN)/python scripts/provide.py node
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NODE_BIN)/biome check --write

load: .venv/.dev ## Measure the server under load, on loopback
	$(BIN)/python -m scripts.load start
	$(BIN)/python -m scripts.load club
	$(BIN)/python -m scripts.load master
	$(BIN)/python -m scripts.load history

kill: .venv/.dev ## Kill a loaded server again and again, and look for lost moves
	$(BIN)/python scripts/provide.py postgres
	$(BIN)/python -m scripts.kill sqlite
	$(BIN)/python -m scripts.kill postgres

measure-coach: .venv/.dev ## Measure how far the coach's grades can be trusted
	$(BIN)/python scripts/measure_coach.py

bench: .venv/.play ## Measure the computer players' speed
	$(BIN)/tysiac bench

strength: .venv/.play ## Measure the levels against each other and the baselines
	$(BIN)/python scripts/strength.py

train: .venv/.training ## Train the networks from nothing (installs PyTorch)
	$(BIN)/python -m training runs/three --rounds 3000
	$(BIN)/python -m training runs/three-b --start runs/three/round-3000.npz --done 3000 --rounds 4300
	$(BIN)/python -m training runs/two --players 2 --start runs/three/round-3000.npz --rounds 1100
	$(BIN)/python -m training runs/two-b --players 2 --start runs/two/round-1100.npz --done 1100 --rounds 2300
	$(BIN)/python -m training runs/two-c --players 2 --start runs/two-b/round-2300.npz --done 2300 --rounds 3800

screenshots: .venv/.dev ## Take the README's screenshots again
	$(BIN)/python scripts/provide.py browser
	$(BIN)/python -m scripts.screenshots

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tysiac needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

# .venv/.dev and .venv/.training: the package with that extra.
.venv/.%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
