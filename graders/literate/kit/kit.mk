# A student's own cases, in my-cases/NAME/. They are judged against the student's own earlier run.

RECORDS := $(addprefix record-,$(ASSIGNMENTS))
REPLAYS := $(addprefix replay-,$(ASSIGNMENTS))
.PHONY: $(RECORDS) $(REPLAYS) help-own-cases

$(RECORDS): record-%: $(DICELAB)
	@$(DICELAB) record $* --cases my-cases/$*

$(REPLAYS): replay-%: $(DICELAB)
	@$(DICELAB) record $* --cases my-cases/$* --check

help: help-own-cases
help-own-cases:
	@printf '  make %-16s %s\n' record-NAME 'save what your program does in your own cases' \
	    replay-NAME 'see whether it still does the same'

# A student waits far longer for the grader to be optimised than an optimised one saves.
$(GRADER_OBJECTS): CFLAGS = -O0
