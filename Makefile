# Every target sets up what it needs. Python 3.11 or later is the only prerequisite.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PIN := $(BIN)/uv pip compile --quiet --no-header --no-annotate

export CDK_DISABLE_CLI_TELEMETRY := true
# Most targets start many interpreters, and each would compile every library again.
export PYTHONDONTWRITEBYTECODE :=

.PHONY: setup demo console test lint format pins

setup: $(READY)

$(READY): pyproject.toml requirements-dev.txt
	@test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet uv; }
	@$(BIN)/uv pip install --quiet --python $(BIN)/python -r requirements-dev.txt -e .
	@touch $@

demo: $(READY)
	@$(BIN)/infinito demo

console: $(READY)
	@$(BIN)/infinito demo --serve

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

.PHONY: chaos chaos-safeguards

CHAOS := $(BIN)/python -m infinito_tools.chaos

chaos: $(READY)
	@$(CHAOS) promises --size $(or $(SIZE),full) --seed $(or $(SEED),1) $(ARGS)

chaos-safeguards: $(READY)
	@$(CHAOS) safeguards --seed $(or $(SEED),1)

.PHONY: test-browser translations

AXE_VERSION := 4.14.1
AXE := build/axe-$(AXE_VERSION)/node_modules/axe-core/axe.min.js

$(AXE):
	npm install --silent --no-save --ignore-scripts --prefix build/axe-$(AXE_VERSION) axe-core@$(AXE_VERSION)

# With the system's Chromium or Chrome, or else Debian's, which it installs. axe comes through npm.
CHROMIUM_NAMES := chromium google-chrome
test-browser: $(READY) $(AXE)
	@which $(CHROMIUM_NAMES) | grep -q . || $(if $(filter 0,$(shell id -u)),,sudo) sh -c \
		'apt-get update -qq && apt-get install -qq --no-install-recommends chromium fonts-liberation'
	CHROMIUM="$$(which $(CHROMIUM_NAMES) | head -n 1)" AXE=$(AXE) $(BIN)/pytest -q -m browser tests/console $(ARGS)

translations: $(READY)
	@$(BIN)/python -m infinito_tools.translations

.PHONY: synth deploy cdk

CDK := PATH="$(CURDIR)/$(BIN):$$PATH" npx --yes aws-cdk@2.1149.0
synth deploy cdk: export JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION := 20

# With example context and no AWS account; cdk-nag runs inside the app. These three need Node 20 or later.
synth: $(READY)
	rm -rf cdk.out
	CDK_OUTDIR=cdk.out CDK_CONTEXT_JSON='{"size": "$(or $(SIZE),lean)"}' $(BIN)/python cdk_app.py
	$(BIN)/cfn-lint --config-file infra/cfn-lint.yaml --template cdk.out/*.template.json

deploy: $(READY)
	$(CDK) deploy --all $(if $(SIZE),--context size=$(SIZE)) $(ARGS)

cdk: $(READY)
	$(CDK) $(ARGS)

.PHONY: rehearse

# Needs micromamba and Node. Everything else is installed into a temporary folder.
rehearse: export JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION := 20
rehearse: $(READY)
	@$(BIN)/python -m rehearsal

.PHONY: contracts fuzz

contracts: $(READY)
	$(BIN)/python -m infinito_tools.contracts docs

# `make test` runs the same test with a few requests for each operation.
fuzz: $(READY)
	FUZZ_EXAMPLES=$(or $(EXAMPLES),60) $(BIN)/pytest -q -n 2 tests/test_fuzzing.py

.PHONY: bench

# `make bench ONLY="touch cold_start"` runs some of them.
bench: $(READY)
	@$(BIN)/python -m benchmarks $(ONLY)
