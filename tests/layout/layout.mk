.PHONY: check-layers check-cycles check-symbols
check: check-layers check-cycles check-symbols

check-layers:
	@sh tests/layout/test_layers.sh $(CORE_LAYERS)

check-cycles: $(filter $(foreach layer,cli command os text tui,$(BUILD)/src/$(layer)/%),$(FRONT_OBJECTS))
	@CC='$(CC)' sh tests/layout/test_cycles.sh $^

check-symbols: $(LIBRARY)
	@sh tests/layout/test_symbols.sh $<
