# Every public header compiles alone as C17 and as C++17, also after the macros of <windows.h> and Qt.
# Usage: headers.sh C_COMPILER CXX_COMPILER
set -eu

flags='-Iinclude -fsyntax-only -Wall -Wextra -Wconversion -Wshadow -Wundef -pedantic -Werror'
windows='#define near
#define far
#define small char
#define interface struct
#define signals public
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))'

for header in include/dollygrip/*.h; do
  # Included twice, to try its guard.
  include="#include <${header#include/}>"
  for prelude in '' "$windows"; do
    printf '%s\n' "$prelude" "$include" "$include" | "$1" -x c -std=c17 $flags -
    printf '%s\n' "$prelude" "$include" "$include" | "$2" -x c++ -std=c++17 $flags -
  done
done

# A member or parameter with one of these names would vanish without an error.
if sed 's|//.*||' include/dollygrip/*.h | grep -wE 'near|far|slots|emit'; then
  echo "<windows.h> defines near and far as nothing, and Qt slots and emit"
  exit 1
fi
