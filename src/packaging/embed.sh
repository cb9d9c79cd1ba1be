#!/bin/sh
# Prints C that holds the given files, so that the stock blueprints are compiled in. A file in a
# folder rules-N belongs to rules N, and keeps the path that it had when those were the newest.
set -eu

echo '#include <sandglass/blueprints.h>'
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
    case ${file%/*} in
    */rules-*) rules=${file%/*} rules=${rules##*-} ;;
    *) rules=SG_NEWEST_RULES ;;
    esac
    echo "    {$rules, \"blueprints/${file##*/}\", file_$number, sizeof file_$number},"
    number=$((number + 1))
done
echo '    {0},'
echo '};'
