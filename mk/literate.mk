# What is made from the literate sources. The steps are scripts, so that a course folder outside
# this checkout can run them too.

ifneq ($(wildcard docs/conf.py),)
.PHONY: docs instructor-docs handout

docs: $(DICELAB) ## build the site, without the solutions, in build/site/
	@sh graders/literate/site.sh $(DICELAB) $(BUILD)

instructor-docs: $(DICELAB) ## build the site with the solutions, in build/instructor-site/
	@sh graders/literate/site.sh $(DICELAB) $(BUILD) --solutions

handout: $(DICELAB) ## make the students' kit, in build/handout/
	@sh graders/literate/handout.sh $(DICELAB) $(BUILD)
endif
