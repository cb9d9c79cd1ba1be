# make mutants: how many of COUNT small changes to the rules the core tests notice. SEED picks the
# sample, and FILES narrows it. It needs Python 3.9 and LeakSanitizer, and changes no source file.

.PHONY: mutants try-mutants
mutants:
	@$(MAKE) -s BUILD=$(BUILD)/mutants try-mutants \
		CFLAGS='-O2 -fPIC -fvisibility=default -fno-semantic-interposition'

SHARED_CORE := $(BUILD)/libcore.so
LINK_SHARED_CORE = $(LINK) -shared -Wl,-Bsymbolic

# A golden hash notices almost any change, but cannot say which rule was broken. The others that
# are left out are slow, and test layers below the rules.
LEFT_OUT := $(addprefix $(BUILD)/tests/core/test_,golden% floors mapgen grid)
RULE_TESTS := $(addsuffix .shared,$(filter-out $(LEFT_OUT),$(CORE_TESTS)))

$(SHARED_CORE): $(CORE_OBJECTS)
	$(LINK_SHARED_CORE) -o $@ $^

$(RULE_TESTS): %.shared: %.o $(SUPPORT) | $(SHARED_CORE)
	$(LINK) -fsanitize=leak -o $@ $^ -L$(BUILD) -lcore $(call libs_of,cmocka libxml-2.0)

try-mutants: SEED = 1
try-mutants: COUNT = 100
try-mutants: FILES = $(call sources_in,src/world src/parts src/game)
try-mutants: $(SHARED_CORE) $(RULE_TESTS)
	python3 -B tests/mutants/mutants.py --seed $(SEED) --count $(COUNT) \
		--compile '$(CC) $(DIALECT) $(CPPFLAGS) $(CFLAGS) -O0' --link '$(LINK_SHARED_CORE)' \
		--library $(SHARED_CORE) --objects $(CORE_OBJECTS) --sources $(FILES) --tests $(RULE_TESTS)
