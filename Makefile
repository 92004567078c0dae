# Every target sets up what it needs. ARGS goes to the tool: make flash ARGS="--board thumby"
PYTHON ?= python3
VENV ?= .venv
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := $(VENV)/$(SCRIPTS)
PEGPAD := $(BIN)/pegpad
# The tests start Python hundreds of times, and each would compile our modules anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n auto --dist worksteal
RULES := $(VENV)-rules
LOCK := constraints.txt
NPM_PROJECTS := . tools/pegpad_tools/emulator/harness tools/pegpad_tools/site

# What the emulated chip runs: Pegpad's images, a runtime without Pegpad, and any of your own.
ON_CHIP = PEGPAD_UF2="$(PEGPAD_UF2):dist/images:dist/plain"

.PHONY: play test test-long test-chip test-site test-rules lint lint-js hooks lock
.PHONY: flash dist image site web bench soak tables pictures clean FORCE

play flash dist image site: $(VENV)/.player
	$(PEGPAD) $@ $(ARGS)

web: $(VENV)/.player
	$(PEGPAD) site --serve $(ARGS)

soak tables pictures: $(VENV)/.developer
	$(PEGPAD) $@ $(ARGS)

test: lint
	$(PYTEST) -m "not long" $(ARGS)

test-long: $(VENV)/.developer
	$(PYTEST) -m long $(ARGS)

test-chip: $(VENV)/.developer
	$(PEGPAD) image
	$(PEGPAD) image --plain --out dist/plain
	$(ON_CHIP) $(PYTEST) tests/emulated $(ARGS)

test-site: $(VENV)/.browser
	$(PEGPAD) site
	PEGPAD_SITE=dist/site $(BIN)/python -m pytest -n 2 tests/browser $(ARGS)

# The rules alone, on CPython. A game's tests join by being named test_GAME_rules.py.
test-rules: $(RULES)/.ready
	$(RULES)/$(SCRIPTS)/python -m pytest -o 'python_files=test_*_rules.py' \
		-W 'ignore:Unknown config option' tests/lib $(ARGS)

# Where no image can be built, the bench measures what it can without.
bench: $(VENV)/.browser
	if $(PEGPAD) image && $(PEGPAD) image --plain --out dist/plain; then export $(ON_CHIP); \
		$(PEGPAD) site && export PEGPAD_SITE=dist/site; fi; \
	$(PEGPAD) bench $(ARGS)

lint: $(VENV)/.developer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-js: node_modules/.package-lock.json
	npm run --silent lint

hooks: $(VENV)/.developer
	$(BIN)/pre-commit install

# Moves every locked version to the newest that is allowed.
lock: $(VENV)/.developer
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --upgrade --all-extras --universal \
		--python-version 3.10 --no-annotate --custom-compile-command "make lock" --output-file $(LOCK)
	for folder in $(NPM_PROJECTS); do (cd $$folder && \
		npm update --package-lock-only --omit-lockfile-registry-resolved) || exit; done

clean:
	rm -rf $(VENV) $(RULES) dist node_modules .mypy_cache .pytest_cache .ruff_cache

node_modules/.package-lock.json: package-lock.json
	npm ci

# What follows makes the virtual environments. $(1) is the folder of one.
NEW_ENOUGH := import sys; sys.version_info >= (3, 10) or sys.exit("Pegpad needs Python 3.10 or \
	later, not %d.%d. Name one, as in: make PYTHON=python3.12" % sys.version_info[:2])
works = $(1)/$(SCRIPTS)/python -c '$(NEW_ENOUGH)$(2)' 2>/dev/null
if_broken = $(shell $(call works,$(1),) || echo FORCE)
pip = $(1)/$(SCRIPTS)/python -m pip install --quiet --constraint $(LOCK)

# Replaces one whose Python is too old or gone, and keeps no new one in which $(2) did not install.
define install
	@echo "Installing into $(1)"
	@$(call works,$(1),) || { $(PYTHON) -c '$(NEW_ENOUGH)' && \
		if [ -f $(1)/pyvenv.cfg ]; then rm -rf $(1); fi; }
	@[ -e $(1) ] || trap '[ -f $@ ] || rm -rf $(1)' EXIT; \
	{ $(call works,$(1),; import pip) || $(PYTHON) -m venv $(1); } && \
	$(call pip,$(1)) $(2) && touch $@
endef

# Where these have no wheel, a C compiler may yet build them.
try_to_build = @$(call pip,$(VENV)) $(1) >/dev/null 2>&1 || \
	echo "Could not build $(1), so $(2) will not run. All else will."
try_blinka = $(call try_to_build,adafruit-blinka-displayio,the simulator's CircuitPython boards)

$(VENV)/.player: pyproject.toml $(LOCK) $(call if_broken,$(VENV))
	$(call install,$(VENV),--editable .)
	$(try_blinka)

$(VENV)/.developer: pyproject.toml $(LOCK) $(call if_broken,$(VENV))
	$(call install,$(VENV),--editable ".[dev]")
	$(try_blinka)
	$(call try_to_build,littlefs-python,the emulator)
	@touch $(VENV)/.player

$(VENV)/.browser: $(VENV)/.developer
	$(call try_to_build,playwright,the site's tests and bench)
	@touch $@

$(RULES)/.ready: $(LOCK) $(call if_broken,$(RULES))
	$(call install,$(RULES),pytest)
