# Every target sets up what it needs. Python 3.11 or later is the only prerequisite.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PIN := $(BIN)/uv pip compile --quiet --no-header --no-annotate

export CDK_DISABLE_CLI_TELEMETRY := true

.PHONY: setup demo test lint format pins

setup: $(READY)

$(READY): pyproject.toml requirements-dev.txt
	@test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet uv; }
	@$(BIN)/uv pip install --quiet --python $(BIN)/python -r requirements-dev.txt -e .
	@touch $@

demo: $(READY)
	@$(BIN)/infinito demo

test: $(READY)
	$(BIN)/pytest -q -n 2

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(READY)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

# The layer and the CDK app take their versions from the set that the tests ran on.
pins:
	$(PIN) --universal --python-version 3.11 pyproject.toml --group cdk --group dev -o requirements-dev.txt
	$(PIN) --universal --python-version 3.11 --group cdk -c requirements-dev.txt -o requirements.txt
	$(PIN) --python-version 3.13 --python-platform aarch64-manylinux_2_28 --generate-hashes \
		--group lambda -c requirements-dev.txt -o layers/vendor/requirements.txt
