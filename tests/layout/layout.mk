.PHONY: check-layers check-symbols
check: check-layers check-symbols

check-layers:
	@sh tests/layout/test_layers.sh $(CORE_LAYERS)

check-symbols: $(LIBRARY)
	@sh tests/layout/test_symbols.sh $<
