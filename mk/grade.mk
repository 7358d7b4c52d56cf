# Grading from make: one assignment, or the example class.

CHECKS := $(addprefix check-,$(ASSIGNMENTS))
.PHONY: $(CHECKS) goldens

$(CHECKS): check-%: $(DICELAB)
	@$(DICELAB) grade $* assignments/$*

goldens: $(DICELAB) ## rewrite the goldens from the programs in assignments/, and show what changed
	@$(DICELAB) record
