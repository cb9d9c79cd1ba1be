#!/bin/sh
# No files of the front end call each other in a circle, and the check that says so can fail.
set -eu

cycles=$PWD/tests/layout/cycles.sh
sh "$cycles" "$@"

tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cd "$tree"
for call in a:b b:c c:a; do
    echo "int ${call#*:}(void); int ${call%:*}(void) { return ${call#*:}(); }" >"${call%:*}.c"
done
${CC:-cc} -c a.c b.c c.c
sh "$cycles" a.o b.o
if sh "$cycles" a.o b.o c.o 2>/dev/null; then
    echo "cycles.sh lets a circle of three files pass" >&2
    exit 1
fi
