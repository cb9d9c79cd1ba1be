#!/bin/sh
# Prints C that holds the given files, so that the stock blueprints are compiled in.
set -eu

echo '#include "game/stock.h"'
number=0
for file; do
    echo "static const unsigned char file_${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
    number=$((number + 1))
done

echo 'const struct stock_file sg_stock_files[] = {'
number=0
for file; do
    echo "    {\"$file\", file_$number, sizeof file_$number},"
    number=$((number + 1))
done
echo '    {0},'
echo '};'
