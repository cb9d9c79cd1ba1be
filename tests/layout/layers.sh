#!/bin/sh
# Prints each #include under the current folder that goes up or across the layers, and fails if
# there is one. The arguments are the layers of the core, from the bottom up.
set -eu

grep -rn --include='*.[ch]' '^ *# *include' include src | awk -F: -v core="$*" '
    BEGIN {
        top = split(core, names, " ")
        for (i = 1; i <= top; i++)
            level[names[i]] = i
        level["os"] = top + 1
        level["store"] = level["command"] = top + 2
        level["server"] = top + 3
        level["bot"] = level["text"] = level["tui"] = top + 4
        level["cli"] = top + 5
        level["packaging"] = top + 6
    }

    function allowed(file, from, header, to) {
        if (header ~ /\.\./)
            return 0
        if (header ~ /(curses|^term)\.h$/)
            return from == "tui"
        if (to == "libxml")
            return file == "src/blueprint/xml.c"
        if (from == "sandglass")
            return !(to in level)
        if (!(from in level))
            return 0
        if (to == "sandglass" && header !~ /\/(basics|faults)\.h$/)
            return level[from] >= level[header ~ /\/game\.h$/ ? "game" : "events"]
        if (!(to in level) || to == from)
            return 1
        if (level[from] > top && level[from] < level["cli"] && level[to] <= top)
            return to == "base" || to == "grid" || header == "blueprint/xml.h"
        return level[to] < level[from]
    }

    {
        split($1, path, "/")
        split($3, quoted, /["<>]/)
        split(quoted[2], included, "/")
        if (!allowed($1, path[2], quoted[2], included[1])) {
            print $1 ":" $2 ": " path[2] " may not include " quoted[2]
            failed = 1
        }
    }

    END { exit failed }'
