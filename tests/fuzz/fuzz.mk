# make fuzz runs each tests/fuzz/fuzz_NAME.c under libFuzzer, which needs clang; make fuzz-NAME runs
# one. It starts from the files in tests/fuzz/NAME or $(FUZZ_SEEDS_NAME), and keeps what it learns
# and what it finds in $(BUILD)/fuzz.

FUZZ_SECONDS ?= 600
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

$(FUZZERS:%=$(BUILD)/tests/fuzz/fuzz_%): %: %.o $(BUILD)/support.a $(FRONT) $(LIBRARY)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(call libs_of,cmocka ncursesw libxml-2.0)

.PHONY: fuzz fuzzers $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%)

fuzzers:
	@$(MAKE) -s BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' \
		$(FUZZERS:%=$(BUILD)/fuzz/tests/fuzz/fuzz_%)

$(FUZZERS:%=fuzz-%): fuzz-%: fuzzers
	@mkdir -p $(BUILD)/fuzz/corpus/$*
	$(BUILD)/fuzz/tests/fuzz/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=60 -len_control=0 \
		-artifact_prefix=$(BUILD)/fuzz/ $(BUILD)/fuzz/corpus/$* \
		$(wildcard tests/fuzz/$*) $(FUZZ_SEEDS_$*)
