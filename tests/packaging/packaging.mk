# make check-install and check-shared-object are part of make check. make check-python runs the
# manual's Python example. make distcheck tries the tarball as a stranger would.

.PHONY: check-install check-shared-object check-python distcheck

check: check-install check-shared-object

check-shared-object: $(LIBRARY)
	@LINK='$(LINK)' PKG_CONFIG='$(PKG_CONFIG)' sh tests/packaging/test_shared_object.sh $<

check-python: $(GAME)
	@sh tests/packaging/test_python_example.sh "$(abspath $(BUILD))"

check-install: installables
	@MAKE='$(MAKE)' LINK='$(LINK)' PKG_CONFIG='$(PKG_CONFIG)' sh tests/packaging/test_install.sh

DISTCHECK_GOALS ?= check

distcheck: all dist
	@MAKE='$(MAKE)' sh tests/packaging/distcheck.sh $(BUILD) $(RELEASE) $(DISTCHECK_GOALS)
