PYTHON ?= python3
DUMP ?= demo/wiki.xml
TEST_WORKERS ?= 3
BIN := .venv/bin
# pip compiles what it copies, and an editable install copies nothing.
COMPILE := $(BIN)/python -m compileall -q actors ops parser storage wikiparsed

.PHONY: demo install test lint bench faults

demo: install
	@$(BIN)/python scripts/demo.py "$(DUMP)" $(if $(RUN),"$(RUN)")

install: .venv/installed

# A file stays with one worker, which makes its fixtures once. tests/conftest.py sets the order.
test: .venv/installed-dev
	@$(COMPILE)
	$(BIN)/python -m pytest -n $(TEST_WORKERS) --dist loadfile --no-loadscope-reorder

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python scripts/check_types.py
	$(BIN)/python scripts/check_imports.py

bench: .venv/installed-bench
	$(BIN)/python bench/peers.py

faults: .venv/installed-dev
	WIKIPARSED_RANDOM_KILLS=200 $(BIN)/python -m pytest -s tests/cluster/test_faults.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@$(COMPILE)
	@touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@$(COMPILE)
	@touch $@ .venv/installed
