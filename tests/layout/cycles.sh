#!/bin/sh
# Fails, and names the files, if some of these object files use each other's symbols in a circle.
set -eu

uses=$(${NM:-nm} -gPA "$@" | awk '
    { sub(/:$/, "", $1) }
    $3 == "U" { user[++count] = $1; wanted[count] = $2; next }
    { home[$2] = $1 }
    END {
        for (i = 1; i <= count; i++)
            if (wanted[i] in home)
                print user[i], home[wanted[i]]
    }' | sort -u)
test -n "$uses"

# Not every tsort fails on a circle, but each reports it.
if echo "$uses" | tsort 2>&1 >/dev/null | grep . >&2; then
    echo "the files above call each other in a circle" >&2
    exit 1
fi
