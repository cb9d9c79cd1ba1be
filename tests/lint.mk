# make lint: format, static analysis and the manual's markup. make coverage: the core's lines.

C_FILES := $(sort $(wildcard src/*/*.c src/*/*/*.c tests/*/*.c))
HEADERS := $(sort $(wildcard include/*/*.h src/*/*.h src/*/*/*.h tests/*/*.h))

.PHONY: lint lint-format lint-manual coverage
lint: lint-format lint-manual $(C_FILES:%=%.tidy)

lint-format:
	@clang-format --dry-run -Werror $(C_FILES) $(HEADERS)

# Whether the pages that are referred to are installed here says nothing of these.
lint-manual:
	@command -v mandoc >/dev/null
	@! mandoc -Tlint $(MANUALS) 2>&1 | grep -v -e 'referenced manual not found' -e mandoc.db

# `make src/grid/sight.c.tidy` looks at one file. Left to its own limit on the steps through a
# function, the analyser takes six times as long.
%.c.tidy: FORCE
	@clang-tidy --quiet $*.c -- $(DIALECT) -Werror -fno-caret-diagnostics -Itests \
		-Xclang -analyzer-config -Xclang max-nodes=30000 \
		$(filter-out -D_XOPEN%,$(call flags_of,libxml-2.0 ncursesw cmocka))

COVERED := $(BUILD)/coverage

coverage:
	@mkdir -p $(COVERED) && find $(COVERED) -name '*.gcda' -exec rm {} +
	@$(MAKE) -s BUILD=$(COVERED) CC=gcc CFLAGS='$(CFLAGS) -Og --coverage' check
	@gcov -n $(CORE_LAYERS:%=$(COVERED)/src/%/*.gcno) 2>/dev/null | awk -f tests/coverage.awk
