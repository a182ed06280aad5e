PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-links lint bench

run: .venv/app
	$(BIN)/bingo

test: .venv/test
	$(BIN)/pytest -n 2 -m "not every_control and not wheel"

test-links: .venv/test
	$(BIN)/pytest -n 2 -m every_control

lint: .venv/lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/test
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.responsiveness
	$(BIN)/python -m benchmarks.crowd

.venv/app: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

.venv/test: .venv/app
	$(BIN)/python -m pip install --quiet -r requirements.txt -e ".[test]"
	touch $@

.venv/lint: .venv/test
	$(BIN)/python -m pip install --quiet -r requirements.txt -e ".[lint]"
	touch $@
