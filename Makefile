# Each target sets up what it needs in .venv. Choose the interpreter with PYTHON=python3.12.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
RUN := PATH="$(BIN):$$PATH"
NOTEBOOKS := $(sort $(wildcard nbs/*.ipynb nbs/*/*.ipynb nbs/*/support/*.ipynb))
BENCHMARKS := $(filter nbs/benchmarks/%,$(NOTEBOOKS))
# The pages with outputs to refresh: most of the plumbing shows none.
WITH_OUTPUTS := $(shell grep -l '"output_type"' $(filter-out $(BENCHMARKS) nbs/checks/%,$(NOTEBOOKS)))
PAGES := $(sort $(wildcard nbs/*/[0-9]*.ipynb nbs/reference/*.ipynb) $(WITH_OUTPUTS))
# Progress bars would end up in the stored outputs.
EXECUTE := $(RUN) TQDM_DISABLE=1 xargs -t -n 1

.PHONY: demo test export lab bench docs site test-site

demo: .venv/run.done
	$(RUN) aaamlp-metrics demo

test: .venv/dev.done
	@$(RUN) python .ci/run_tests.py

export: .venv/dev.done
	$(RUN) sh -c 'ruff format -q && nbdev_clean && nbdev_export'

lab: .venv/dev.done
	$(RUN) jupyter lab nbs

# One at a time, so that they do not compete for the processor.
bench: .venv/dev.done
	echo $(BENCHMARKS) | $(EXECUTE) jupyter execute --inplace
	$(RUN) nbdev_clean
	@echo "The results are stored in the notebooks in nbs/benchmarks."

# Refreshes every page's outputs but the benchmarks', then builds the site.
docs: .venv/dev.done
	echo $(PAGES) | OMP_NUM_THREADS=1 $(EXECUTE) -P 2 jupyter execute --inplace
	$(MAKE) site

# Builds README.md, and the site in _docs, from the stored outputs.
site: .venv/dev.done
	@command -v quarto >/dev/null || { echo "The site needs Quarto on PATH: https://quarto.org/docs/get-started/"; exit 1; }
	rm -rf _proc
	$(RUN) sh -c 'nbdev_clean && nbdev_readme && nbdev_docs && python .ci/finish_site.py'

# The lessons run in .venv/course, which has what a reader installs and no development tools.
test-site: .venv/dev.done
	@test -f _docs/index.html || $(MAKE) docs
	$(PYTHON) -m venv .venv/course
	rm -rf build
	.venv/course/bin/pip install --quiet ".[dask,course]"
	$(RUN) pytest -q .ci

.venv/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; set PYTHON=.")'
	$(PYTHON) -m venv .venv

.venv/run.done: settings.ini setup.py | .venv/bin/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev.done: settings.ini setup.py | .venv/bin/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m pip install --quiet --no-deps $$(sed -n 's/^bare_requirements = //p' settings.ini)
	touch $@ .venv/run.done
