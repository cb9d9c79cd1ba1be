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
bench-search: $(RELEASE_1)/search $(BUILD)/tests/bench/search
	@echo $$($<) $$($(lastword $^)) | awk '{ \
		row = "%-28s %9.1f %7.1f %s %6.1f times faster\n"; \
		printf "%-28s %9s %7s\n", "", "release 1", "now"; \
		printf row, "A copy", $$1, $$5, "us", $$1 / $$5; \
		printf row, "A step, view not read", $$2, $$6, "us", $$2 / $$6; \
		printf row, "3 plies, " $$4 " and " $$8 " nodes", $$3, $$7, "ms", $$3 / $$7 }'
