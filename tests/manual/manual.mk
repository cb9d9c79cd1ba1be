# make manual writes the reference in sandglass-blueprints(5) afresh from the field tables.

BLUEPRINT_MANUAL := man/sandglass-blueprints.5

$(BUILD)/tests/manual/reference: %: %.o $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,libxml-2.0)

$(BUILD)/$(BLUEPRINT_MANUAL): $(BUILD)/tests/manual/reference $(BLUEPRINT_MANUAL)
	@mkdir -p $(@D)
	@{ sed '/^\.\\" Begin what/q' $(BLUEPRINT_MANUAL) && $< && \
		sed -n '/^\.\\" End what/,$$p' $(BLUEPRINT_MANUAL); } >$@

.PHONY: manual check-manual
check: check-manual

manual: $(BUILD)/$(BLUEPRINT_MANUAL)
	cp $< $(BLUEPRINT_MANUAL)

check-manual: $(BUILD)/$(BLUEPRINT_MANUAL)
	@diff $(BLUEPRINT_MANUAL) $< || { echo 'The manual is behind the tables: run "make manual".'; false; }

# make picture draws the README's picture afresh from a run of the game.
$(BUILD)/tests/manual/picture: %: %.o $(FRONT) $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,ncursesw libxml-2.0)

.PHONY: picture
picture: $(BUILD)/tests/manual/picture
	$< >$(BUILD)/screen.svg
	cp $(BUILD)/screen.svg man/screen.svg
