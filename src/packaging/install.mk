# make install, uninstall, dist and deb.

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
bindir ?= $(prefix)/bin
libdir ?= $(prefix)/lib
includedir ?= $(prefix)/include
datadir ?= $(prefix)/share
mandir ?= $(datadir)/man
bashdir ?= $(datadir)/bash-completion/completions
zshdir ?= $(datadir)/zsh/site-functions
INSTALL ?= install

VERSION := $(shell sed -n 's/.*SG_VERSION "\(.*\)"/\1/p' include/sandglass/basics.h)
SHARE := $(BUILD)/share
MANUALS := $(sort $(wildcard man/*.[1-9]))

# Calls $(1) with a folder, a mode and files, for everything that is installed.
define each_installed
$(call $(1),$(bindir),755,$(GAME))
$(call $(1),$(libdir),644,$(LIBRARY))
$(call $(1),$(libdir)/pkgconfig,644,$(SHARE)/sandglass.pc)
$(call $(1),$(includedir)/sandglass,644,$(wildcard include/sandglass/*.h))
$(call $(1),$(datadir)/sandglass,644,$(SHARE)/blueprints.xsd)
$(call $(1),$(datadir)/sandglass/blueprints,644,$(BLUEPRINTS))
$(call $(1),$(bashdir),644,$(SHARE)/sandglass)
$(call $(1),$(zshdir),644,$(SHARE)/_sandglass)
$(foreach page,$(MANUALS),
$(call $(1),$(mandir)/man$(subst .,,$(suffix $(page))),644,$(page)))
endef

put = umask 022 && mkdir -p "$(DESTDIR)$(1)" && $(INSTALL) -m $(2) $(3) "$(DESTDIR)$(1)"
take = rm -f $(foreach file,$(notdir $(3)),"$(DESTDIR)$(1)/$(file)")

.PHONY: install installables uninstall dist deb
installables: all $(addprefix $(SHARE)/,blueprints.xsd sandglass _sandglass)

install: installables $(SHARE)/sandglass.pc
	$(call each_installed,put)

uninstall:
	$(call each_installed,take)
	@rmdir "$(DESTDIR)$(includedir)/sandglass" "$(DESTDIR)$(datadir)/sandglass/blueprints" \
		"$(DESTDIR)$(datadir)/sandglass" 2>/dev/null || true

$(SHARE)/blueprints.xsd: $(GAME)
	@mkdir -p $(@D)
	$< schema >$@

$(BUILD)/completion: $(BUILD)/src/packaging/completion.o $(FRONT) $(LIBRARY)
	$(LINK) -o $@ $^ $(call libs_of,ncursesw libxml-2.0)

$(SHARE)/sandglass $(SHARE)/_sandglass: $(BUILD)/completion
	@mkdir -p $(@D)
	$< $(if $(filter _%,$(@F)),zsh,bash) >$@

# After `sudo make install` the old file belongs to root, so it is removed and not overwritten.
$(SHARE)/sandglass.pc: src/packaging/sandglass.pc.in $(SHARE)/blueprints.xsd FORCE
	@rm -f $@
	sed -e 's|@libdir@|$(libdir)|' -e 's|@includedir@|$(includedir)|' \
		-e 's|@version@|$(VERSION)|' $< >$@

# Archives are dated by the last commit; in a tarball, every file bears that date.
SOURCE_DATE_EPOCH ?= $(shell test -e .git && git log -1 --format=%ct || date -r Makefile +%s)
RELEASE := sandglass-$(VERSION)
TARBALL := $(BUILD)/$(RELEASE).tar.gz

dist:
	@mkdir -p $(BUILD)
	if test -e .git; then git ls-files; else find .ci .clang-* .gitignore Makefile README.md \
		blueprints include man src tests -type f; fi | LC_ALL=C sort >$(BUILD)/manifest
	tar -cf $(TARBALL) -I 'gzip -9n' --transform 's|^|$(RELEASE)/|' --mtime=@$(SOURCE_DATE_EPOCH) \
		--owner=0 --group=0 --numeric-owner --mode=u+w,go=rX -T $(BUILD)/manifest

DEB_MAINTAINER ?= Sandglass maintainers <sandglass@example.org>

deb: installables
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb/debian/sandglass prefix=/usr bindir=/usr/games \
		libdir=/usr/lib/$(shell $(CC) -print-multiarch) zshdir=/usr/share/zsh/vendor-completions
	SOURCE_DATE_EPOCH=$(SOURCE_DATE_EPOCH) sh src/packaging/deb.sh $(BUILD)/deb $(VERSION) \
		'$(DEB_MAINTAINER)'
