PYTHON ?= python3
BIN := .venv/bin
# Tests start many commands, and each would compile its modules again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint bench counts fit clean

demo: .venv/.core
	$(BIN)/kbtools ingest --db build/demo.duckdb
	$(BIN)/kbtools diagnose --db build/demo.duckdb --format brief cases

test: .venv/.dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadgroup

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict kbtools
	$(BIN)/lint-imports
	$(BIN)/kbtools validate --fail-on warning

BENCHMARKS ?= release commands inference inference_peers reading differential hpo evaluation learning
bench: .venv/.dev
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

# Compiling every module of these packages would take longer than installing them.
.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --no-compile --editable ".[hpo,learn,cluster,web,bench,dev]"
	touch $@ .venv/.core
