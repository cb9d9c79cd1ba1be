# make check-terminal: every tests/terminal/test_*.c plays the real game on a pty, and reads its
# screen through libvterm. `make build/tests/terminal/test_keys.run` runs one.

TERMINAL_TESTS = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/terminal/test_*.c)))
TERMINAL_BENCHES = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/terminal/bench_*.c)))
TERMINAL_SUPPORT = $(call objects_of,$(filter-out tests/terminal/test_% tests/terminal/bench_%, \
	$(call sources_in,tests/terminal)))

$(BUILD)/tests/terminal/%.o: LIBRARY_FLAGS = -Itests $(call flags_of,cmocka vterm)

$(TERMINAL_TESTS) $(TERMINAL_BENCHES): %: %.o $(TERMINAL_SUPPORT) $(SUPPORT) $(FRONT) $(LIBRARY) | $(GAME)
	$(LINK) -o $@ $^ $(call libs_of,cmocka vterm ncursesw libxml-2.0) -lutil

.PHONY: check-terminal bench bench-bytes
check-terminal: $(TERMINAL_TESTS:%=%.run)
bench: bench-bytes
bench-bytes: $(BUILD)/tests/terminal/bench_bytes.run
