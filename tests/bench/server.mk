# make bench-server: 2,000 players at once; it needs 5 GB of memory. PLAYERS= and DURATION= change that.
# make bench-sshd: 100 through a real sshd, with the same settings.
# make bench-lobby: 10,000 ACCOUNTS= and 200,000 SCORES=, and then floods.

SERVER_BENCHES := server sshd lobby

$(BUILD)/tests/bench/sshd.o: LIBRARY_FLAGS = -Itests $(call flags_of,cmocka vterm)

$(SERVER_BENCHES:%=$(BUILD)/tests/bench/%): %: %.o \
		$(call objects_of,tests/bench/crowd.c tests/terminal/pty.c tests/terminal/sshd.c) \
		$(BUILD)/support.a $(FRONT) $(LIBRARY) | $(GAME)
	$(LINK) -o $@ $^ -lutil $(call libs_of,cmocka vterm libxml-2.0)

.PHONY: $(SERVER_BENCHES:%=bench-%)
bench: $(SERVER_BENCHES:%=bench-%)
$(SERVER_BENCHES:%=bench-%): bench-%: $(BUILD)/tests/bench/%.run
