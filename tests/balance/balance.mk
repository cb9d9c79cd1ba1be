# make relic-balance and wing-balance hold the relics and the wings to their targets. The first takes
# about five CPU-hours; BALANCE='--runs 30 --policy careful families' is a quick look at one part.
# Run `given` and `families` with --curse 10: without one, the bot wins too often for a gift to show.

.PHONY: relic-balance wing-balance
relic-balance wing-balance: %-balance: $(GAME)
	@python3 -B tests/balance/$*s.py $(GAME) $(BALANCE)
