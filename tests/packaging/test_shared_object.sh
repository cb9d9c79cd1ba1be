#!/bin/sh
# The archive links into a shared object, which exports the functions in include/ and no others.
set -eu

top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT

$LINK -shared -o "$top/libsandglass.so" -Wl,--whole-archive "$1" -Wl,--no-whole-archive \
    $($PKG_CONFIG --libs libxml-2.0)

# Sanitizers and coverage export symbols of their own, but every one of ours starts with sg_.
${NM:-nm} -DP --defined-only "$top/libsandglass.so" | grep -o '^sg_[a-z_0-9]*' | sort >"$top/exported"
cat include/sandglass/*.h | grep -v '^ *\(/\*\|\* \)' | grep -o 'sg_[a-z_0-9]*(' | tr -d '(' |
    sort -u >"$top/declared"

grep -qx sg_game_do "$top/exported"
diff "$top/declared" "$top/exported"
