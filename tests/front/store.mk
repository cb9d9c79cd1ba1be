# make check-kills: the test of kill -9, a thousand times.

$(BUILD)/tests/front/test_recovery: TEST_LDFLAGS = -Wl,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=unlink
$(BUILD)/tests/front/test_power_cut: TEST_LDFLAGS = -Wl,--wrap=fsync,--wrap=rename

MOCK_CLOCK := -Wl,--wrap=clock_ms,--wrap=clock_now,--wrap=clock_sleep
$(BUILD)/tests/front/test_limits $(BUILD)/tests/front/test_race: TEST_LDFLAGS = $(MOCK_CLOCK)

# These sync thousands of files, and what they check does not need a real disk.
STORING_TESTS := accounts limits race commands power_cut recovery release_1 release_2 \
	scores script sharing store
$(STORING_TESTS:%=$(BUILD)/tests/front/test_%.run): export TMPDIR ?= \
	$(shell test -w /dev/shm && echo /dev/shm || echo /tmp)

.PHONY: check-kills
check-kills: export KILLS = 1000
check-kills: $(BUILD)/tests/front/test_recovery.run

FUZZ_SEEDS_journal = tests/format-1/state/players/winner/runs tests/format-2/state/players/ada/runs
FUZZ_SEEDS_state = tests/format-2/state
FUZZ_SEEDS_snapshot = tests/format-1/state/players/fighter
