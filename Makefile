# The course's programs and their grader. `make help` lists the commands.
# Everything here and in mk/ has to work with GNU make 3.81, which macOS ships.

BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow
COMPILE = $(CC) -std=c17 $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

ASSIGNMENTS := $(notdir $(patsubst %/,%,$(wildcard assignments/*/)))
DICELAB := $(BUILD)/bin/dicelab

.DELETE_ON_ERROR:
.PHONY: all clean help

all: $(ASSIGNMENTS) $(DICELAB) ## build every assignment and dicelab into build/bin/

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list these commands
	@printf '  make %-16s %s\n' NAME 'build one assignment' check-NAME 'grade one assignment'
	@sed -n 's/^\([a-z-]*\):.*## /\1 /p' Makefile mk/*.mk | \
	    while read -r name text; do printf '  make %-16s %s\n' "$$name" "$$text"; done
	@echo 'Assignments: $(ASSIGNMENTS)' | fold -s -w 78

# The grader's variables come first, because the other parts name its files as prerequisites.
include mk/grader.mk $(filter-out mk/grader.mk,$(sort $(wildcard mk/*.mk)))
