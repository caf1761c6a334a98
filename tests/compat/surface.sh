#!/bin/sh
# Lists all that a release promises to keep, as lines of "KIND NAME: ITEM; ITEM;".
# Usage, from the project's root: surface.sh COMMAND
set -eu
export LC_ALL=C

list_fields() {
  "$1" fields | awk -F '; default' '/^[a-z]/ {
    line = $1
    # A choice is stored as its index, so their order counts. Ranges and defaults are left out.
    if (line ~ /\(choice\)/) gsub(/,/, ";", line)
    else sub(/\).*/, ")", line)
    sub(/ \(/, ": ", line)
    sub(/\):?/, ";", line)
    sub(/;?$/, ";", line)
    print "field", line
  }'
}

list_flags() {
  for name in $("$1" --help | awk '/^  [a-z]/ { print $1 }'); do
    "$1" "$name" --help | awk -v name="$name" '/^  --/ {
      takes_value = $0 ~ /^  --[^ ]+ [^ ]/ && $2 !~ /^[A-Z][a-z]/
      print "flag", name, $1 ": " (takes_value ? "value" : "alone") ";"
    }'
  done
}

list_tags() {
  # The rows of each table, and then the tags that are constants.
  awk -F '[(,)] *' '
    /^(static )?DG_[A-Z_]*TABLE\(/ { printf "\ntable %s:", $2 }
    /^const dg_frame_part / { printf "\ntable frame parts:" }
    /^ *[{]DG_(VALUE|STRUCT|ARRAY|LIST)\(/ { printf " %s %s;", $3, $4 }
    /^ *FRAME_PART\(/ { printf " %s %s;", $2, $3 }
    END { print "" }' src/trace/*.c src/director/*.c
  grep -ohE '\b([A-Z_]+_TAG|DG_SECTION|DG_CHUNK|DG_PART)_[A-Z_]+ = [0-9]+' \
    src/trace/*.[ch] src/director/*.[ch] | sed -E 's/(.*) = (.*)/tag \1: \2;/'
}

declarations=$(cd include && awk -f ../tests/compat/declarations.awk dollygrip/*.h)
{
  echo "$declarations"
  list_fields "$1"
  "$1" presets | awk '/^[a-z]/ { names = names " " $1 ";" } END { print "preset names:" names }'
  list_flags "$1"
  list_tags
} | grep . | sort -u
