# Fails unless each line of the first file, the released surface, starts a line of the second.
# So items may be appended and lines added. A limit may also rise.
BEGIN { FS = ":" }
FILENAME == ARGV[1] { released[$1] = $0; next }
{ today[$1] = $0; value[$1] = $2 + 0 }
END {
    for (key in released) {
        split(released[key], was, ":")
        if (!(key in today)) today[key] = "nothing"
        else if (key ~ /^limit / ? value[key] >= was[2] + 0 : index(today[key], released[key]) == 1) continue
        print "released: " released[key] "\n   today: " today[key]
        broken = 1
    }
    exit broken
}
