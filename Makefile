# Needs only python3 (3.11 or later) and make. Each target creates the environment that it uses.
PYTHON ?= python3
VENV = .venv
BENCHMARK_VENV = .venv-benchmark
OUT = out/demo
ARGS =

BIN := $(VENV)/bin
DEMOS := $(addprefix demo-,gradient-descent sgd supervised unsupervised logistic-regression perceptron logistic-data)

.PHONY: demo $(DEMOS) test lint verify accuracy benchmark portability
.DELETE_ON_ERROR:

demo: $(DEMOS)
	@printf '\nOpen a class page in your browser. Each links to its student reports.\n'
	@printf '  %s\n' $(foreach name,$(DEMOS:demo-%=%),"$(abspath $(OUT)/$(name)/index.html)")

# --unconfined lets the samples run on macOS too. They are still confined wherever that is possible.
$(DEMOS): demo-%: $(OUT)/stand-ins
	@echo
	$(BIN)/grader grade $* student_submissions/$* --out $(OUT)/$* --unconfined --data $<

$(OUT)/stand-ins: reference/datasets.py $(VENV)/installed
	$(BIN)/python -m benchmarks.stand_ins $@
	@touch $@

# A file's tests stay on one worker, so that its fixtures are built once. Many start a Python of their own, which
# would compile the grader afresh wherever PYTHONDONTWRITEBYTECODE is set.
test: $(VENV)/installed
	@$(BIN)/python -m compileall -q grader reference assignments
	$(BIN)/python -m pytest -n auto --maxprocesses 5 --dist loadfile $(ARGS)

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

verify: $(VENV)/installed
	for name in $(DEMOS:demo-%=%); do $(BIN)/grader verify $$name $(ARGS) || exit; done

accuracy: $(VENV)/installed
	$(BIN)/python -m benchmarks.accuracy $(ARGS)

portability: $(VENV)/installed
	.ci/portability/run $(ARGS)

benchmark: $(BENCHMARK_VENV)/installed
	$(BENCHMARK_VENV)/bin/python -m benchmarks.speed $(ARGS)

$(VENV)/installed: EXTRA = dev
$(BENCHMARK_VENV)/installed: EXTRA = benchmark
$(VENV)/installed $(BENCHMARK_VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(@D)
	@echo 'Installing into $(@D). This takes a minute, once.'
	$(@D)/bin/python -m pip install --disable-pip-version-check --quiet -e '.[$(EXTRA)]'
	@touch $@
