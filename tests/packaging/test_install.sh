#!/bin/sh
# Stages an install and copies it into place, uses each thing in it, and takes it out again.
set -eu

top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
prefix=$top/prefix
export HOME="$top" XDG_DATA_HOME="$top" XDG_STATE_HOME="$top" XDG_CONFIG_HOME="$top"

fail() {
    echo "test_install.sh: $*" >&2
    exit 1
}

completions() {
    bash -c '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
             _sandglass sandglass "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"' \
        "$prefix/bash/sandglass" sandglass "$@"
}

# Every folder is set here, so that one given to `make check` cannot lead outside the stage.
staged() {
    $MAKE -s "$1" DESTDIR="$top/st age" bindir="$prefix/bin" libdir="$prefix/lib" \
        includedir="$prefix/include" datadir="$prefix/share" mandir="$prefix/share/man" \
        bashdir="$prefix/bash" zshdir="$prefix/zsh"
}

staged install
[ ! -e "$prefix" ] || fail "DESTDIR was ignored"
cp -R "$top/st age$prefix" "$prefix"
! grep -rl "st age" "$prefix" || fail "the staging path was installed"

# Loaded as a mod, each installed blueprint draws a warning that it replaces itself.
(cd / && "$prefix/bin/sandglass" check "$prefix/share/sandglass/blueprints" >"$top/check" 2>&1) ||
    fail "the installed blueprints do not load: $(cat "$top/check")"
grep -q '</xs:schema>' "$prefix/share/sandglass/blueprints.xsd" || fail "the schema is not whole"
for page in man/*.[1-9]; do
    cmp "$page" "$prefix/share/man/man${page##*.}/${page#man/}"
done

newest_rules=$(sed -n 's/.*SG_NEWEST_RULES = \([0-9]*\).*/\1/p' include/sandglass/blueprints.h)
if command -v bash >/dev/null; then
    [ "$(completions sho)" = show ] || fail "bash does not complete commands"
    [ "$(completions map --js)" = --json ] || fail "bash does not complete options"
    [ "$(completions schema --js)" = "" ] || fail "bash offers another command's option"
    [ "$(completions map --ru)" = --rules ] || fail "bash does not complete the common options"
    [ "$(completions --rules '')" = "$(seq -s ' ' "$newest_rules")" ] ||
        fail "bash does not complete rules"
    [ "$(completions --color n)" = never ] || fail "bash does not complete values"
fi
if command -v zsh >/dev/null; then
    zsh -n "$prefix/zsh/_sandglass"
fi

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
for header in "$prefix"/include/sandglass/*.h; do
    echo "#include <sandglass/${header##*/}>" >"$top/${header##*/}.c"
done
# In the scratch folder, since with --coverage even this leaves files where it runs.
(cd "$top" && $LINK -std=c99 -Wall -Wextra -Werror -fsyntax-only \
    -Wno-unused-command-line-argument ./*.h.c $($PKG_CONFIG --cflags sandglass))

sed -n '/^#include <stdio.h>/,/^\.Ed/{ /^\.Ed/d; s/\\e/\\/g; p; }' \
    "$prefix/share/man/man3/libsandglass.3" >"$top/bot.c"
$LINK -Wall -Wextra -Werror -o "$top/bot" "$top/bot.c" $($PKG_CONFIG --cflags --libs sandglass)
"$top/bot" | grep -Eq '^(Won|Lost) on floor [0-9]+ after [1-9][0-9]+ turns' ||
    fail "the bot of libsandglass(3) did not play a run to its end"

staged uninstall
! find "$top/st age" ! -type d -o -name '*sandglass*' | grep . || fail "uninstall left these"
