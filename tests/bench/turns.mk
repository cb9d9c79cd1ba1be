.PHONY: bench-turns
bench: bench-turns
bench-turns: $(BUILD)/tests/bench/turns.run

$(BUILD)/tests/bench/turns: %: %.o $(FRONT) $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,libxml-2.0)
