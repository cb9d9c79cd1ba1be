# make bench-search: copies, steps and a search, beside release 1, which is built from git.

RELEASE_1_COMMIT := 12ba8af
RELEASE_1 := $(BUILD)/release-1

$(RELEASE_1)/build/libsandglass.a:
	@mkdir -p $(RELEASE_1)
	git archive $(RELEASE_1_COMMIT) | tar -x -C $(RELEASE_1)
	$(MAKE) -s -C $(RELEASE_1) BUILD=build build/libsandglass.a

$(RELEASE_1)/search: tests/bench/search.c $(RELEASE_1)/build/libsandglass.a
	$(LINK) -DRELEASE_1 -I$(RELEASE_1)/include -Itests -o $@ $^ $(call libs_of,libxml-2.0)

$(BUILD)/tests/bench/search: %: %.o $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,libxml-2.0)

.PHONY: bench-search
bench: bench-search
# The two take turns, and the best time of each counts, since other work only ever adds.
bench-search: $(RELEASE_1)/search $(BUILD)/tests/bench/search
	@for round in 1 2 3 4 5; do echo $$($<) $$($(lastword $^)); done | awk ' \
		{ for (i = 1; i <= NF; i++) if (NR == 1 || $$i < best[i]) best[i] = $$i } \
		function row(name, i, unit) { printf "%-28s %9.1f %7.1f %s %6.1f times faster\n", \
			name, best[i], best[i + 4], unit, best[i] / best[i + 4] } \
		END { printf "%-28s %9s %7s\n", "", "release 1", "now"; row("A copy", 1, "us"); \
			row("A step, view not read", 2, "us"); \
			row("3 plies, " best[4] " and " best[8] " nodes", 3, "ms") }'
