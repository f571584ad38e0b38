PYTHON ?= python3
BIN := .venv/bin
# Tests start many commands, and each would compile its modules again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo serve chromium test lint lowest bench counts fit clean

demo: .venv/.core
	$(BIN)/kbtools ingest --db build/demo.duckdb
	$(BIN)/kbtools diagnose --db build/demo.duckdb --format brief cases

serve: .venv/.web
	$(BIN)/kbtools serve $(ARGS)

HAS_CHROMIUM := { command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null
test: .venv/.dev chromium
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadgroup
	@$(HAS_CHROMIUM) || echo "SKIPPED: the workbench's tests in a browser. Install Chromium, on the PATH."

# Only root can install it, as in CI. There its absence fails the tests; elsewhere it skips them.
chromium:
	@$(HAS_CHROMIUM) || [ "$$(id -u)" != 0 ] || ! command -v apt-get >/dev/null || { \
		echo "Installing Chromium, for the workbench's tests."; apt-get update -qq; \
		DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-liberation >/dev/null; } || true

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict kbtools
	$(BIN)/lint-imports
	$(BIN)/kbtools validate --fail-on warning

# Every dependency at its lower bound, on a store that the newest DuckDB wrote.
LOWEST := $(CURDIR)/build/lowest
lowest: .venv/.dev
	rm -rf "$(LOWEST)"
	$(BIN)/python -m scripts.lowest > .venv/lowest.txt
	$(BIN)/uv venv --quiet --python $(BIN)/python "$(LOWEST)/venv"
	$(BIN)/uv pip install --quiet --python "$(LOWEST)/venv" --requirements .venv/lowest.txt .
	$(BIN)/kbtools ingest --builtin starter --db "$(LOWEST)/starter.duckdb"
	cd "$(LOWEST)" && venv/bin/python "$(CURDIR)/scripts/smoke.py" starter.duckdb

BENCHMARKS ?= release commands inference inference_peers reading differential hpo evaluation learning web
bench: .venv/.dev chromium
	set -e; for name in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$name; done

# The starter's fit has a name of its own, so that a project's fit lies over it and can be undone.
DATA = $(or $(KBTOOLS_REFERENCE_DATA),$(error KBTOOLS_REFERENCE_DATA must name the reference data))
fit: .venv/.core
	rm -f kb_sources/fitted-starter.toml
	$(BIN)/kbtools fit $(DATA)/vignettes/tune.jsonl $(DATA)/cases/tune fitting/patients.jsonl --learn weights
	mv kb_sources/fitted.toml kb_sources/fitted-starter.toml

counts: .venv/.dev
	$(BIN)/python -m scripts.counting $(DATA)

clean:
	rm -rf .venv build dist

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.web: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[web]"
	touch $@ .venv/.core

# By uv, which compiles no module and fetches many packages at once.
.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable ".[hpo,learn,cluster,web,bench,dev]"
	touch $@ .venv/.core .venv/.web
