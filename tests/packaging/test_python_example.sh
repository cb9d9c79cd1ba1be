#!/bin/sh
# Runs the Python program in sandglass(6) against the game in the given folder.
set -eu

top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT

sed -n '/^import json/,/^\.Ed/{ /^\.Ed/d; p; }' man/sandglass.6 >"$top/bot.py"
HOME=$top XDG_DATA_HOME=$top PATH=$1:$PATH ${PYTHON:-python3} "$top/bot.py" >"$top/output"
grep -Eqx '[1-9][0-9]+ turns, [1-9][0-9]* damage dealt' "$top/output" || {
    echo "The bot of sandglass(6) did not explore and fight: $(cat "$top/output")" >&2
    exit 1
}
