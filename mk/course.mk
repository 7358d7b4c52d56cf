# The assignments and their library. A new folder of assignments/ is found unaided.

COMMON_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard common/*.c))
COMMON_HEADERS := $(wildcard common/*.h)
COMMON_LIBRARY := $(BUILD)/libdice.a

.PHONY: $(ASSIGNMENTS)
$(ASSIGNMENTS): %: $(BUILD)/bin/%

# A program is every C file in its folder. The second expansion lets the folder's name be used.
.SECONDEXPANSION:
$(ASSIGNMENTS:%=$(BUILD)/bin/%): $(BUILD)/bin/%: $$(wildcard assignments/$$*/*.[ch]) \
                                                 $(COMMON_HEADERS) $(COMMON_LIBRARY)
	@mkdir -p $(@D)
	@echo "  cc   $(filter %.c,$^)"
	@$(COMPILE) -Icommon $(LDFLAGS) -o $@ $(or $(filter %.c,$^),assignments/$*/$*.c) \
	    $(COMMON_LIBRARY) -lm

$(COMMON_LIBRARY): $(COMMON_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/obj/common/%.o: common/%.c $(COMMON_HEADERS)
	@mkdir -p $(@D)
	@echo "  cc   $<"
	@$(COMPILE) -c -o $@ $<

# The tests reach the library through a small program of their own.
ifneq ($(wildcard tests/course),)
drivers: $(BUILD)/drivers/library_probe
$(BUILD)/drivers/library_probe: tests/course/library_probe.c $(COMMON_HEADERS) $(COMMON_LIBRARY)
	@mkdir -p $(@D)
	@echo "  link $@"
	@$(COMPILE) -Icommon $(LDFLAGS) -o $@ $< $(COMMON_LIBRARY)
endif
