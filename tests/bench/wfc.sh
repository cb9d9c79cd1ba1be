#!/bin/sh
# Usage: wfc.sh PROGRAM. Counts the instructions that a room takes, beside those of fast-wfc
# (commit 0edfccf, g++ 12 -O3, x86-64) on the same samples.
set -eu
program=$1
samples=$(dirname "$0")/samples

compare() {
    result=$(valgrind -q --tool=callgrind --toggle-collect='solve_room*' \
        --callgrind-out-file="$program.out" "$program" <"$samples/$1.txt")
    awk -v sample="$1" -v peer="$2" -v patterns="${result% *}" -v rooms="${result#* }" '
        /^summary:/ {
            printf "  %-8s %8d %10d %10d %6.1fx\n", sample, patterns, $2 / rooms, peer,
                peer * rooms / $2
        }' "$program.out"
}

echo "WFC, instructions a room:"
echo "  sample   patterns  Sandglass   fast-wfc   fewer"
compare hall 1644000
compare niches 10403000
compare garden 13785000
