# make relic-balance: holds the relics to their targets. At full size it takes about seven CPU-hours;
# BALANCE='--runs 30 --policy careful families' is a quick look at one part.

.PHONY: relic-balance
relic-balance: $(GAME)
	@python3 tests/balance/relics.py $(GAME) $(BALANCE)
