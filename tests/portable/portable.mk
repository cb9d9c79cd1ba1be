# make check-portable: the golden floors and games, built in ways that must not change them.
# The two whole builds between them cover both compilers, -O0 and -O2, and both signs of char.

PORTABLE_gcc := CC=gcc CFLAGS='-O0 -funsigned-char'
PORTABLE_clang := CC=clang CFLAGS='-O2 -fsigned-char'
PORTABLE_32 := CC=gcc CFLAGS='-O2 -m32'

GOLDEN_FLOORS := tests/portable/golden_floors
GOLDEN_GAMES := tests/core/test_golden_games

$(BUILD)/$(GOLDEN_FLOORS): $(call objects_of,$(GOLDEN_FLOORS).c tests/support/plan_hash.c \
		tests/support/floor_specs.c $(call sources_in,src/base src/grid src/mapgen))
	$(LINK) -o $@ $^

.PHONY: check-portable
check-portable: portable-gcc portable-clang portable-32

portable-%: FORCE
	@$(MAKE) -s BUILD=$(BUILD)/$@ $(PORTABLE_$*) $(BUILD)/$@/$(GOLDEN_FLOORS).run \
		$(if $(filter 32,$*),,$(BUILD)/$@/$(GOLDEN_GAMES).run)
	@echo "The golden hashes hold with $(PORTABLE_$*)"
