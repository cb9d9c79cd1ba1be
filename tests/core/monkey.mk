# make monkey: a million turns of random commands under ASan and UBSan, in two halves, which -j2
# plays at once. A failure names its seed; MONKEY_SEED=N starts test_monkey there.

MONKEY := $(BUILD)/monkey/tests/core/test_monkey

.PHONY: monkey
monkey: monkey-from-1 monkey-from-100001

monkey-from-%: $(MONKEY)
	@MONKEY_TURNS=500000 MONKEY_SEED=$* $<

$(MONKEY): FORCE
	@$(MAKE) -s BUILD=$(BUILD)/monkey $@ \
		CFLAGS='-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
