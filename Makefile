# Playing needs only Python 3.11+ and make. Each target installs what it lacks into .venv.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# PyTorch is large and only training needs it, so it has an environment of its own.
TORCH ?= torch==2.13.0
TORCH_BIN := $(BIN:.venv/%=.venv/torch/%)
PYTEST := $(BIN)/python -m pytest -n 2 --dist loadfile --no-loadscope-reorder
NODE_BIN := node_modules/.bin

.PHONY: help play check test test-page test-training test-wheel test-git tools kernels lint format
.PHONY: site test-site bench-site declarations fuzz load kill largest-file measure-coach measure-players
.PHONY: bench bench-commands bench-saves bench-screens strength measure-learning ratings train known-opponents puzzles screenshots

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile

play: .venv/.play ## Open the table in your browser
	$(BIN)/tysiac

site: .venv/.site ## Write site/, the whole game as static files (SERVER=URL for games with friends)
	$(BIN)/python tools/provide.py node
	$(BIN)/python -m tools.site --server '$(SERVER)'

check: lint test-page kernels ## Run the linters and the quick tests, between commits
	$(PYTEST) -m 'not slow' $(ARGS)

test: tools test-page kernels ## Run the tests (ARGS go to pytest)
	$(PYTEST) $(ARGS)

test-site: tools kernels ## Run all the browser tests for one player, on the site
	$(PYTEST) --site tests/browser $(ARGS)

test-page: .venv/.dev ## Run the unit tests of the page's logic, in Node
	$(BIN)/python tools/provide.py node
	! command -v node >/dev/null || PYTHON=$(BIN)/python node --test tests/page/*.test.js

test-training: .venv/torch/.ready ## Run the tests of training (installs PyTorch)
	$(TORCH_BIN)/python -m pytest tests/training $(ARGS)

test-wheel: ## Install a built wheel into a new environment, and play a deal from it
test-git: ## The same, from this repository's git URL
test-wheel test-git: test-%: .venv/.dev
	$(BIN)/python tools/provide.py chromium
	$(BIN)/python -m pytest -m install tests/browser/test_installed.py -k $*

tools: .venv/.dev ## Install the browsers and servers that the tests use
	$(BIN)/python tools/provide.py chromium firefox webkit caddy postgres node

kernels: .venv/.dev ## Compile the computer players, so that no test has to
	$(BIN)/python -c 'from tysiac.bots.warmup import warm_up; warm_up()'

lint: .venv/.dev ## Check style, types and layers
	$(BIN)/python tools/provide.py node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc

declarations: .venv/.dev ## Write the page's type declarations from tysiac.protocol
	$(BIN)/python tools/declarations.py

format: .venv/.dev ## Format the code, and fix what the linters can
	$(BIN)/python tools/provide.py node
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NODE_BIN)/biome check --write

fuzz: .venv/.dev ## Fuzz the parsers, and time them at 100 kB and at 1 MB
	$(BIN)/python -m tools.benchmarks.fuzz

load: .venv/.dev ## Measure the server under load, on loopback
	$(BIN)/python -m tools.benchmarks.load start
	$(BIN)/python -m tools.benchmarks.load club --seconds 15
	$(BIN)/python -m tools.benchmarks.load master --seconds 15
	$(BIN)/python -m tools.benchmarks.load friends
	$(BIN)/python -m tools.benchmarks.load history

kill: .venv/.dev ## Kill a loaded server, and a browser with the site, again and again, and look for lost moves
	$(BIN)/python tools/provide.py postgres chromium node
	$(BIN)/python -m tools.benchmarks.kill sqlite
	$(BIN)/python -m tools.benchmarks.kill postgres
	$(BIN)/python -m tools.benchmarks.site.kill

largest-file: .venv/.dev ## Load the largest saved file through Caddy, without the site and with it
	$(BIN)/python tools/provide.py caddy chromium node
	$(BIN)/python -m tools.benchmarks.largest_file plain
	$(BIN)/python -m tools.benchmarks.largest_file site

measure-coach: .venv/.dev ## Time the coach, rate each level with it, and check its explanations and the habits it names
	$(BIN)/python -m tools.benchmarks.coach
	$(BIN)/python -m tools.benchmarks.rating
	$(BIN)/python -m tools.benchmarks.explanations
	$(BIN)/python -m tools.benchmarks.noticing

bench: .venv/.play ## Measure the computer players' speed
	$(BIN)/tysiac bench

bench-commands: .venv/.dev ## Time the commands, the library and PettingZoo beside the last release
	$(BIN)/python -m tools.benchmarks.commands

bench-saves: ## Time saving and loading games on both hosts, beside the last release
bench-screens: ## Time every screen on both hosts, for a new player and after ten keen years
bench-saves bench-screens: bench-%: .venv/.dev
	$(BIN)/python tools/provide.py chromium node
	$(BIN)/python -m tools.benchmarks.$*

bench-site: .venv/.dev ## Measure the site in Chromium, also as a cheap phone: size, start, speed and memory
	$(BIN)/python tools/provide.py chromium node
	$(BIN)/python -m tools.benchmarks.site

strength: .venv/.play ## Measure the levels against each other and the baselines
	$(BIN)/python -m tools.benchmarks.strength

measure-learning: .venv/.play ## Measure what the twelfth opponent gains by watching
	$(BIN)/python -m tools.benchmarks.learning

measure-players: .venv/.play ## Count how often each level concedes, and each opponent shows its habit
	$(BIN)/python -m tools.benchmarks.concessions
	$(BIN)/python -m tools.benchmarks.habits

ratings: .venv/.play ## Rate the twelve opponents by matches
	$(BIN)/python -m tools.benchmarks.ratings

train: .venv/torch/.ready ## Train the networks from nothing (installs PyTorch)
	$(TORCH_BIN)/python -m training runs/three --rounds 3000
	$(TORCH_BIN)/python -m training runs/three-b --start runs/three/round-3000.npz --done 3000 --rounds 4300
	$(TORCH_BIN)/python -m training runs/three-c --house-rules --start runs/three-b/round-4300.npz --done 4300 --rounds 4700
	for seed in 2 3 4 5; do $(TORCH_BIN)/python -m training runs/style-$$seed --rounds 300 --seed $$seed || exit; done
	$(TORCH_BIN)/python -m training.opponents runs/opponents.npz runs/three-c/round-4700.npz runs/style-?/round-300.npz --rounds 80
	$(TORCH_BIN)/python -m training runs/two --players 2 --start runs/three/round-3000.npz --rounds 1100
	$(TORCH_BIN)/python -m training runs/two-b --players 2 --start runs/two/round-1100.npz --done 1100 --rounds 2300
	$(TORCH_BIN)/python -m training runs/two-c --players 2 --start runs/two-b/round-2300.npz --done 2300 --rounds 3800
	$(TORCH_BIN)/python -m training runs/two-d --players 2 --house-rules --start runs/two-c/round-3800.npz --done 3800 --rounds 4200

known-opponents: .venv/.play ## Fit the shipped model of each opponent again
	$(BIN)/python -m tools.known_opponents

puzzles: .venv/.play ## Mine puzzles until there are enough, and check a sample with a fresh seed
	$(BIN)/python -m tools.puzzles mine
	$(BIN)/python -m tools.puzzles check

screenshots: .venv/.dev ## Take the README's screenshots again
	$(BIN)/python tools/provide.py chromium
	$(BIN)/python -m tools.screenshots

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Tysiac needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.site: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable '.[site]'
	@touch $@

.venv/.dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.site

.venv/torch/.ready: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m venv .venv/torch
	$(TORCH_BIN)/python -m pip install --quiet --no-compile --editable '.[training]' '$(TORCH)' pytest hypothesis
	@touch $@
