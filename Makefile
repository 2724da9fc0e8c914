PYTHON ?= python3
DUMP ?= demo/wiki.xml
TEST_WORKERS ?= 3
BIN := .venv/bin
SOURCES := $(shell find actors ops parser storage systemd wikiparsed -type f -not -name '*.pyc')
# With EDITABLE=1 nothing is compiled, and a change to the source counts at once.
INSTALLED := .venv/installed-$(if $(EDITABLE),editable,compiled)

.PHONY: demo install test lint bench faults

demo: install
	@$(BIN)/python scripts/demo.py "$(DUMP)" $(if $(RUN),"$(RUN)")

install: $(INSTALLED)

# A file stays with one worker, which makes its fixtures once. tests/conftest.py sets the order.
test: .venv/with-dev
	$(BIN)/pytest -n $(TEST_WORKERS) --dist loadfile --no-loadscope-reorder

lint: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python scripts/check_types.py
	$(BIN)/python scripts/check_imports.py

bench: .venv/with-bench
	$(BIN)/python bench/peers.py

faults: .venv/with-dev
	WIKIPARSED_RANDOM_KILLS=200 $(BIN)/pytest -s tests/cluster/test_faults.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed-compiled: pyproject.toml setup.py $(SOURCES) | $(BIN)/pip
	@echo "Installing into .venv. Compiling the parser takes a minute or two."
	@rm -rf build .venv/installed-*
	$(BIN)/pip install --quiet .
	@touch $@

.venv/installed-editable: pyproject.toml | $(BIN)/pip
	@rm -f .venv/installed-*
	$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q actors ops parser storage wikiparsed
	@touch $@

# The package itself is in place by now, so pip only adds the extra.
.venv/with-%: pyproject.toml | $(INSTALLED)
	$(BIN)/pip install --quiet 'wikiparsed[$*]'
	@touch $@
