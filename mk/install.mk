# Installing dicelab, and packing its source.

PREFIX ?= /usr/local
VERSION = $(shell sed -n 's/.*DICELAB_VERSION "\(.*\)"/\1/p' graders/base/version.h)

# One word for the shell, whatever spaces and quotes are in it.
shell-word = '$(subst ','\'',$(1))'
PLACE = $(call shell-word,$(DESTDIR)) $(call shell-word,$(PREFIX))

.PHONY: install uninstall dist

install: $(DICELAB) ## install dicelab in PREFIX (default: /usr/local), under DESTDIR if given
	@sh mk/install.sh install $(PLACE) $(DICELAB)

uninstall: ## remove what make install put in PREFIX
	@sh mk/install.sh uninstall $(PLACE)

# Only what is named here goes in, so that a class left in the checkout can't come along.
DIST_NAME = dicelab-$(VERSION)
DIST_FILES = Makefile pyproject.toml requirements.txt .ci .clang-format .clang-tidy .gitattributes \
             .github .gitignore assignments common docs golden graders mk tests \
             $(wildcard README.md CHANGELOG.md DEVELOPERS.md LICENSE*)

# Without COPYFILE_DISABLE, the tar of macOS adds a ._ file for each file's attributes.
dist: ## pack the source, solutions included, as build/dicelab-VERSION.tar.gz
	@rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(DIST_NAME)
	@cp -R $(DIST_FILES) $(BUILD)/dist/$(DIST_NAME)
	@cd $(BUILD)/dist && chmod -R u=rwX,go=rX . && \
	    find . \( -name __pycache__ -o -name .DS_Store -o -name '*~' \) -prune -exec rm -rf {} + && \
	    COPYFILE_DISABLE=1 tar -czf packed $(DIST_NAME)
	@mv $(BUILD)/dist/packed $(BUILD)/$(DIST_NAME).tar.gz && rm -rf $(BUILD)/dist
	@echo "The source is $(BUILD)/$(DIST_NAME).tar.gz"
