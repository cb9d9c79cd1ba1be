# make check-install is part of make check. make distcheck tries the tarball as a stranger would.

.PHONY: check-install distcheck

check: check-install

check-install: installables
	@MAKE='$(MAKE)' LINK='$(LINK)' PKG_CONFIG='$(PKG_CONFIG)' sh tests/packaging/test_install.sh

DISTCHECK_GOALS ?= check

distcheck: all dist
	@MAKE='$(MAKE)' sh tests/packaging/distcheck.sh $(BUILD) $(RELEASE) $(DISTCHECK_GOALS)
