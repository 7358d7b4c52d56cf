# The mutation check. It needs Python, but no package.

ifneq ($(wildcard tests/bench),)
.PHONY: mutants
mutants: $(DICELAB) ## grade small faults made in the references, and list those that survive
	$(BENCH)/mutants.py $(MUTANTS)
endif
