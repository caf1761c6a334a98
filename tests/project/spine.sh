# The director stays a small spine that knows no feature. No folder uses a symbol of a later one, and
# the director's objects have no cycle among them.
# Usage: spine.sh NM OBJECT...
set -eu
fail() { echo "$1" >&2 && exit 1; }
nm=$1
shift

[ "$(ls src/director | wc -l)" -le 15 ] || fail "src/director has more than 15 files"
[ "$(cat src/director/* | wc -l)" -le 2500 ] || fail "src/director has more than 2,500 lines"
words='DG_RECIPE_|orbit|chase|first.person|flight|lock.on|planar|strategy|viewer|rail|region|2d|cutaway'
if grep -niE "$words" src/director/* | grep -viE 'dg_recipe_(ops|table)'; then
  fail "src/director names a recipe, 2D or the cutaway"
fi

# Each line is an object that uses a symbol, and the one that defines it.
uses=$("$nm" -A -g "$@" | sed -nE 's|.*/([a-z_0-9]+/[a-z_0-9]+)\.c\.o: *[0-9a-f]* (.) (.*)|\1 \2 \3|p' |
  awk '$2 == "U" { user[++n] = $1; name[n] = $3; next } { home[$3] = $1 }
       END { for (i = 1; i <= n; i++) if (name[i] in home) print user[i], home[name[i]] }' | sort -u)
echo "$uses" | grep -q '^director/pipeline director/resolve$' || fail "the objects were not understood"
echo "$uses" | grep '^director/.* director/' | tsort >/dev/null || fail "src/director has a cycle"
echo "$uses" | tr / ' ' | awk -v layers="$(cat tests/project/layers.txt | tr '\n' ' ')" '
  BEGIN { for (i = split(layers, names); i > 0; i--) rank[names[i]] = i }
  rank[$3] > rank[$1] { print $1 "/" $2 ".c uses " $3 "/" $4 ".c, which comes after it"; failed = 1 }
  END { exit failed }'
