.PHONY: bench-rules
bench: bench-rules
bench-rules: $(BUILD)/tests/bench/rules.run

$(BUILD)/tests/bench/rules: %: %.o $(BUILD)/support.a $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,cmocka libxml-2.0)
