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
