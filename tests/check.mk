# make check: every tests/core/test_*.c and tests/front/test_*.c is one cmocka program.
# Core tests link without ncurses, so a rule that reaches for the screen fails to build.

tests_in = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard $(1)/test_*.c)))
CORE_TESTS := $(call tests_in,tests/core)
FRONT_TESTS := $(call tests_in,tests/front)
SUPPORT := $(BUILD)/support.a

$(BUILD)/tests/%.o: LIBRARY_FLAGS = -Itests $(call flags_of,cmocka libxml-2.0)

# Optimising the test cases takes longer than it saves. CFLAGS on the command line overrule this.
$(addsuffix .o,$(CORE_TESTS) $(FRONT_TESTS)): private CFLAGS += -O0

$(SUPPORT): $(call objects_of,$(call sources_in,tests/support))

$(CORE_TESTS): %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,cmocka libxml-2.0)

$(FRONT_TESTS): %: %.o $(SUPPORT) $(FRONT) $(LIBRARY) | $(GAME)
	$(LINK) -o $@ $^ $(TEST_LDFLAGS) $(call libs_of,cmocka ncursesw libxml-2.0)

# `make build/tests/core/test_sight.run` runs one. Tests find the game through $SANDGLASS.
%.run: % FORCE
	@SANDGLASS="$(abspath $(GAME))" $<

.PHONY: check
check: $(addsuffix .run,$(CORE_TESTS) $(FRONT_TESTS))
