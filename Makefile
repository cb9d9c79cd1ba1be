# GNU make. The targets, and where each is defined:
#   all run clean                       here
#   deps install uninstall dist deb     src/packaging/*.mk
#   check check-terminal check-portable coverage distcheck lint manual picture bench fuzz mutants
#                                       tests/*.mk and tests/*/*.mk

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# The everyday targets use every core, unless -j says otherwise.
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter-out all run deps check,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN || echo 1) --no-print-directory
ifeq ($(filter run,$(MAKECMDGOALS))$(filter output-sync,$(.FEATURES)),output-sync)
MAKEFLAGS += --output-sync=target
endif
endif

CORE_LAYERS := base grid ecs mapgen blueprint events world parts game
FRONT_LAYERS := os store server command bot text tui cli

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2
flags_of = $(shell $(PKG_CONFIG) --cflags $(1) | sed 's/-I/-isystem /g')
libs_of = $(shell $(PKG_CONFIG) --libs $(1))
DIALECT := -std=c11 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -Iinclude -Isrc $(WARNINGS)
# Where the sources and the build lie must not show in what is built.
PLACELESS := -ffile-prefix-map="$$PWD"=. -ffile-prefix-map=$(BUILD)/=build/
COMPILE = $(CC) $(DIALECT) $(PLACELESS) $(LIBRARY_FLAGS) $(CODE_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

sources_in = $(sort $(wildcard $(patsubst %,%/*.c,$(1)) $(patsubst %,%/*/*.c,$(1))))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

BLUEPRINTS := $(sort $(wildcard blueprints/*.xml))
FROZEN_BLUEPRINTS := $(sort $(wildcard src/frozen/rules-*/*.xml))
CORE_OBJECTS := $(call objects_of,$(call sources_in,$(CORE_LAYERS:%=src/%))) $(BUILD)/stock.o
FRONT_OBJECTS := $(call objects_of,$(filter-out %/main.c,$(call sources_in,$(FRONT_LAYERS:%=src/%))))
LIBRARY := $(BUILD)/libsandglass.a
FRONT := $(BUILD)/front.a
GAME := $(BUILD)/sandglass

.PHONY: all run clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(GAME) $(LIBRARY)

run: $(GAME)
	@$(GAME)

clean:
	rm -rf $(BUILD)

$(GAME): $(BUILD)/src/cli/main.o $(FRONT) $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,ncursesw libxml-2.0)

$(LIBRARY): $(CORE_OBJECTS)
$(FRONT): $(FRONT_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	$(AR) qcs $@ $^

# The archive can go into a shared object, which then exports only what include/ declares.
SHAREABLE := -fPIC -fvisibility=hidden
$(CORE_OBJECTS): CODE_FLAGS = $(SHAREABLE)
$(BUILD)/src/blueprint/xml.o: LIBRARY_FLAGS = $(call flags_of,libxml-2.0)
$(BUILD)/src/tui/%.o: LIBRARY_FLAGS = $(filter-out -D_XOPEN%,$(call flags_of,ncursesw))

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/embed: $(call objects_of,src/packaging/embed.c $(call sources_in,src/base) \
		$(addprefix src/blueprint/,source.c xml.c xml_pack.c))
	$(LINK) -o $@ $^ $(call libs_of,libxml-2.0)

$(BUILD)/stock.c: $(BUILD)/embed $(BLUEPRINTS) $(FROZEN_BLUEPRINTS) $(wildcard blueprints)
	$< $(BLUEPRINTS) $(FROZEN_BLUEPRINTS) >$@

$(BUILD)/stock.o: $(BUILD)/stock.c $(BUILD)/flags
	$(COMPILE) -c -o $@ $<

# Touched only when the flags change, so that everything is rebuilt just then.
SETTINGS = '$(subst ',,$(CC) $(SHAREABLE) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(PKG_CONFIG_PATH))'
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@echo $(SETTINGS) | cmp -s - $@ || echo $(SETTINGS) >$@

include $(sort $(wildcard tests/*.mk tests/*/*.mk src/packaging/*.mk))
-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/tests/*/*.d)
