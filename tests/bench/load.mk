# make bench-load: time and memory to load 1, 6 and 36 times the stock blueprints.

.PHONY: bench-load
bench: bench-load
bench-load: $(BUILD)/tests/bench/load.run

$(BUILD)/tests/bench/load: %: %.o $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,libxml-2.0)
