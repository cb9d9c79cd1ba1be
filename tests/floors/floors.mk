# make check-floors: under rules 1, every floor is still the one that release 1 made.

.PHONY: check-floors
check: check-floors

check-floors: $(GAME)
	@sh tests/floors/golden.sh $(GAME) --rules 1 | diff tests/floors/golden.txt - || \
		{ echo 'Floors of rules 1 have changed. Put the change behind a switch in <rules>.'; false; }
