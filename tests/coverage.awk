# Sums gcov's report by layer, lists the files with most left to test, and fails below the goal.
BEGIN { goal = 90 }

/^File / { file = substr($2, 2, length($2) - 2) }

/^Lines executed/ && file ~ /^src\/.*\.c$/ {
    split($2, percent, /[:%]/)
    split(file, path, "/")
    covered = int(percent[2] * $4 / 100 + 0.5)
    if (!(path[2] in lines))
        layers[++count] = path[2]
    lines[path[2]] += $4
    run[path[2]] += covered
    all_lines += $4
    all_run += covered
    if ($4 - covered >= 15)
        printf "%s: %d of %d lines are never run\n", file, $4 - covered, $4
}

/^Lines executed/ { file = "" }

function report(name, some, all) {
    printf "%-10s %5.1f%% of %5d lines\n", name, 100 * some / all, all
}

END {
    for (i = 1; i <= count; i++)
        report(layers[i], run[layers[i]], lines[layers[i]])
    report("the core", all_run, all_lines)
    exit 100 * all_run < goal * all_lines
}
