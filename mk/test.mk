# Tests and linters, and the pinned tools that they need.

PYTHON ?= python3
VENV ?= .venv
TOOLS := $(VENV)/bin
TOOLS_READY := $(VENV)/installed
PYTEST_FLAGS ?= -n auto

$(TOOLS_READY): requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(TOOLS)/pip install --quiet --requirement requirements.txt
	@touch $@

# A driver is a small program through which pytest reaches one of the grader's pure functions.
DRIVERS := $(patsubst tests/drivers/%.c,$(BUILD)/drivers/%,$(wildcard tests/drivers/*.c))

$(BUILD)/drivers/%: tests/drivers/%.c $(GRADER_LIBRARY)
	@mkdir -p $(@D)
	@echo "  link $@"
	@$(COMPILE) $(GRADER_FLAGS) $(LDFLAGS) -o $@ $^ -lm

.PHONY: drivers test lint format

drivers: $(DRIVERS)

test: all drivers $(TOOLS_READY) ## set up the test tools and run the tests
	DICELAB_BUILD=$(abspath $(BUILD)) $(TOOLS)/pytest $(PYTEST_FLAGS)

# Sample programs are graded as they are: their faults and their layout are the test data.
SAMPLES := tests/submissions/% graders/example-class/%
C_FILES = $(filter-out $(SAMPLES),$(shell find assignments common graders tests -name '*.[ch]'))

format: $(TOOLS_READY) ## lay out the C and Python sources
	$(TOOLS)/clang-format -i $(C_FILES)
	$(TOOLS)/ruff format --quiet .

lint: $(TOOLS_READY) ## run the linters and the type checks
	$(TOOLS)/clang-format --dry-run --Werror $(C_FILES)
	$(TOOLS)/ruff format --check --quiet .
	$(TOOLS)/ruff check --quiet .
	printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P 2 -n 8 sh -c \
	    '$(TOOLS)/clang-tidy --quiet "$$@" -- -std=c17 $(GRADER_FLAGS) -Icommon' tidy
