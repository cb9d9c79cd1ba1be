# make bench: every benchmark, each beside its peer. Others join with a line `bench: bench-name`.
# These need valgrind and libtcod. make sweep: FLOORS stock floors against every rule.

BENCH := $(BUILD)/tests/bench

.PHONY: bench bench-wfc bench-floors bench-sight sweep
bench: bench-wfc bench-floors bench-sight

$(BENCH)/sight: BENCH_LIBS = -ltcod
$(addprefix $(BENCH)/,wfc floors sight sweep): %: %.o $(BUILD)/support.a $(LIBRARY)
	$(LINK) -o $@ $^ $(BENCH_LIBS) $(call libs_of,libxml-2.0)

bench-wfc: $(BENCH)/wfc
	@sh tests/bench/wfc.sh $<

bench-floors: $(BENCH)/floors.run
bench-sight: $(BENCH)/sight.run

FLOORS ?= 100000
sweep: $(BENCH)/sweep
	@$< $(FLOORS)
