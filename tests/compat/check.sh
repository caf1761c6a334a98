#!/bin/sh
# Today's surface holds the released one, and the comparison tells a break from an addition.
# Usage, from the project's root: check.sh COMMAND
set -eu
here=tests/compat
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

test -s $here/released.txt
$here/surface.sh "$1" >"$work/today"
awk -f $here/compare.awk $here/released.txt "$work/today"

cat >"$work/old.h" <<'END'
#define DG_MAX_DOORS 8
enum { DG_OPEN = 0, DG_SHUT = 1, DG_DOOR_COUNT = 2 };
typedef struct dg_door {
    float width, height;
} dg_door;
DG_API int dg_slam(const dg_door *door, float force);
END
list() { awk -f $here/declarations.awk "$work/$1.h" | grep -v '^header' >"$work/$1"; }
list old

# expect VERDICT EDIT: a sed edit of that header is "kept" or "broken".
expect() {
  sed "$2" "$work/old.h" >"$work/new.h"
  list new
  verdict=kept
  awk -f $here/compare.awk "$work/old" "$work/new" >/dev/null || verdict=broken
  [ $verdict = "$1" ] || { echo "$2 should leave the promise $1" && exit 1; }
}
expect kept 's/height;/height; bool locked;/'
expect kept 's/DG_DOOR_COUNT = 2/DG_AJAR = 2, DG_DOOR_COUNT = 3/'
expect kept 's/DOORS 8/DOORS 16/'
expect kept 's/force/strength/'
expect broken 's/DOORS 8/DOORS 4/'
expect broken 's/SHUT = 1/SHUT = 10/'
expect broken 's/width, height/height, width/'
expect broken 's/width, height/width, depth, height/'
expect broken 's/height/height_2/'
expect broken 's/float width/double width/'
expect broken 's/float force/double force/'
expect broken 's/force)/force, bool loud)/'
expect broken 's/const dg_door/dg_door/'
expect broken '/dg_slam/d'
