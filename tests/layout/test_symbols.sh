#!/bin/sh
# Every global symbol of the library starts with sg_, and it never prints, exits or reads a clock.
set -eu

# Names that start with two underscores are the compiler's; macOS puts one before every name.
symbols=$(${NM:-nm} -gP "$1" | awk 'NF > 1 && $1 !~ /^__/ { sub(/^_/, "", $1); print $2, $1 }')
echo "$symbols" | grep -q '^T sg_blueprints_load$'

if echo "$symbols" | grep -v -e '^[Uvw] ' -e '^. sg_'; then
    echo "$1: the symbols above lack the prefix sg_" >&2
    exit 1
fi
if echo "$symbols" | grep -E '^U (f?printf|f?puts|fwrite|write|exit|time|clock_gettime|rand)$'; then
    echo "$1: the core must not call the functions above" >&2
    exit 1
fi
