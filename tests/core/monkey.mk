# make monkey: a million turns of random commands under ASan and UBSan. It takes some minutes.

.PHONY: monkey
monkey:
	@MONKEY_TURNS=1000000 $(MAKE) -s BUILD=$(BUILD)/monkey $(BUILD)/monkey/tests/core/test_monkey.run \
		CFLAGS='-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
