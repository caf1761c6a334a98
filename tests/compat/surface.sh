#!/bin/sh
# Lists what the manual shows of the C API and the command, one fact a line. Given the list of a
# release, it fails on each fact that is gone.
# Usage, from the project's root: surface.sh COMMAND [RELEASED]
set -eu
export LC_ALL=C
command=$1

# Programs fill these by position, so the order of their members counts.
positional='^dg_(d?vec[23]|quat|rect|rectangles|viewport|space)$'

list_api() {
  awk -F '`' -v positional="$positional" '
    # A constant, or members such as "float x, y".
    function list(text,    count, members, i) {
      if (text ~ /_(COUNT|ALL) =/) sub(/ =.*/, "", text)
      if (text ~ /^DG_/) print "constant", text
      if (!match(text, /^(const )?[a-z0-9_]+ /)) return
      count = split(substr(text, RLENGTH + 1), members, text ~ /\(/ ? ";" : ", ")
      for (i = 1; i <= count; i++)
        print "member", owner (owner ~ positional ? "[" place++ "]:" : ":"),
          substr(text, 1, RLENGTH) members[i]
    }
    /^## \[[a-z0-9_]*\.h\]/ { split($0, words, /[][]/); print "header", words[2] }
    /^### / { for (i = 2; i < NF; i += 2) print "name", (owner = $i); place = 0 }
    /^\| `/ { list($2) }
    /^`[^`]*`([,;] `[^`]*`)*$/ { for (i = 2; i < NF; i += 2) list($i) }
    /^```/ { in_code = !in_code; next }
    in_code { sub(/ *\/\/.*/, ""); sub(/^ +/, " "); code = code $0 }
    # The names of parameters are no part of the promise.
    code ~ /;$/ {
      gsub(/ ?[a-z0-9_]+,/, ",", code)
      if (code !~ /\(void\);/) sub(/ ?[a-z0-9_]+\);/, ");", code)
      print "declaration", code
      code = ""
    }' docs/api/[a-z0-9]*.md
}

# Ranges and defaults may change.
list_fields() {
  awk -F ' *[|] *' '/^\| `/ {
    gsub(/`/, "")
    print "field", $2 ":", $3 ($4 ? ", " $4 : "")
    if ($3 == "choice") for (i = split($5, choices, ", "); i > 0; i--) print "choice", $2 ":", choices[i]
  }' docs/fields.md
}

list_command() {
  "$command" presets | awk '/^[a-z]/ { print "preset", $1 }'
  for name in $("$command" --help | awk '/^  [a-z]/ { print $1 }'); do
    "$command" "$name" --help | awk -v name="$name" '/^  --/ { print "flag", name, $1 }'
  done
}

list() { { list_api && list_fields && list_command; } | sort -u; }

if [ $# -eq 1 ]; then
  list
else
  test -s "$2"
  ! list | comm -23 "$2" - | sed 's/^/gone: /' | grep .
fi
