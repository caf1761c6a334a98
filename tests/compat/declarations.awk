# Lists what C headers declare, for surface.sh. It reads only the plain style of include/dollygrip.
function trimmed(text) {
    gsub(/[ \t]+/, " ", text)
    gsub(/^ | $/, "", text)
    return text
}

# A parameter's name is no part of the promise.
function print_function(kind, text,    name, parameters) {
    match(text, /dg_[a-z0-9_]+\)?\(/)
    name = substr(text, RSTART, RLENGTH)
    parameters = substr(text, RSTART + RLENGTH)
    text = substr(text, 1, RSTART - 1)
    gsub(/[()]/, "", name)
    gsub(/DG_API |static inline |typedef |\(\*/, "", text)
    if (parameters != "void)") gsub(/ ?[a-z0-9_]+,/, ",", parameters)
    if (parameters != "void)") sub(/ ?[a-z0-9_]+\)/, ")", parameters)
    print kind, name ": " text "(" parameters ";"
}

# `float a, b;` is listed as two members, so that it may be split or added to.
function print_struct(name, body,    rows, row_count, names, name_count, type, line, i, j) {
    row_count = split(body, rows, ";")
    for (i = 1; i < row_count; i++) {
        rows[i] = trimmed(rows[i])
        match(rows[i], /^(const )?[a-z0-9_]+ /)
        type = substr(rows[i], 1, RLENGTH)
        name_count = rows[i] ~ /\(/ ? 0 : split(substr(rows[i], RLENGTH + 1), names, ", ")
        if (name_count == 0) line = line " " rows[i] ";"
        for (j = 1; j <= name_count; j++) line = line " " type names[j] ";"
    }
    print "struct", name ":" line
}

function print_enum(body,    rows, count, pair, first, line, i) {
    count = split(body, rows, ",")
    for (i = 1; i <= count; i++) {
        if (!split(trimmed(rows[i]), pair, " = ")) continue
        if (!first) first = pair[1]
        if (pair[1] ~ /_COUNT$/) print "limit", pair[1] ": " pair[2] ";"
        else if (pair[1] ~ /_ALL$/) print "macro", pair[1] ":"
        else line = line " " pair[1] " = " pair[2] ";"
    }
    print "enum", first ":" line
}

function print_macro(name, value) {
    if (name ~ /^DG_VERSION_|^DG_API$|_DECLS$/) print "macro", name ":"
    else if (name ~ /_MAX_|_(SIZE|VERSION|ALGORITHM|QUERIES|BOOKMARKS)$/ && name !~ /_MIN_/)
        print "limit", name ": " value ";"
    else print "macro", name ": " value ";"
}

function print_declaration(text,    body, words) {
    body = text
    gsub(/^[^{]*[{]|[}][^}]*$/, "", body)
    split(text, words, /[ ;]/)
    if (text ~ /^static inline/) print_function("function", substr(text, 1, index(text, ")")))
    else if (text ~ /^typedef struct [a-z0-9_]+ [{]/) print_struct(words[3], body)
    else if (text ~ /^typedef struct/) print "type", words[3] ":"
    else if (text ~ /^enum [{]/) print_enum(body)
    else if (text ~ /^typedef.*\(/) print_function("type", substr(text, 1, length(text) - 1))
    else if (text ~ /^typedef/) print "type", words[3] ": " words[2] ";"
    else if (text ~ /^DG_API/) print_function("function", substr(text, 1, length(text) - 1))
    else {
        print FILENAME ": cannot list " text > "/dev/stderr"
        exit 1
    }
}

FNR == 1 { print "header", FILENAME ":" }
{ sub(/\/\/.*/, "") }
/^#define DG_/ { print_macro($2, $3) }
/^#|^DG_(BEGIN|END)_DECLS/ { next }
{
    pending = trimmed(pending " " $0)
    depth += gsub(/[{]/, "&") - gsub(/[}]/, "&")
    if (depth == 0 && pending ~ /[;}]$/) {
        print_declaration(pending)
        pending = ""
    }
}
