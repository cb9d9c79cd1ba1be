# make deps installs what is missing. Nothing else does: a build only says what it lacks.

lacking = $(firstword $(shell command -v $(PKG_CONFIG) >/dev/null || echo pkg-config; \
	for library in $(1); do $(PKG_CONFIG) --exists $$library 2>/dev/null || echo $$library; done))
refuse = $(if $(1),$(error $(1) was not found; run "make deps" to get it))

# Under -j, `make deps check` must not start to compile before the libraries are there.
DEPS_FIRST := $(filter deps,$(MAKECMDGOALS))

.PHONY: deps have-libraries have-cmocka
deps:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh src/packaging/deps.sh

have-libraries: $(DEPS_FIRST)
	@:$(call refuse,$(call lacking,ncursesw libxml-2.0))

have-cmocka: have-libraries
	@:$(call refuse,$(call lacking,cmocka))

$(BUILD)/flags: have-libraries $(if $(filter check check-terminal,$(MAKECMDGOALS)),have-cmocka)
