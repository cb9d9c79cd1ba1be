# make relic-sets: a million turns with random sets of relics, under ASan and UBSan. A failure
# names its seed; RELIC_SEED=N starts test_relic_sets there.

RELIC_SETS := $(BUILD)/monkey/tests/core/test_relic_sets
RELIC_TURNS ?= 1000000

.PHONY: relic-sets
relic-sets:
	@$(MAKE) -s BUILD=$(BUILD)/monkey $(RELIC_SETS) \
		CFLAGS='-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
	@RELIC_TURNS=$(RELIC_TURNS) $(RELIC_SETS)
