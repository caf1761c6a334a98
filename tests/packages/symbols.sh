# The core drops into any program: it takes little from the C library, holds no mutable globals but
# two, and gives every external symbol our prefix.
# Usage: symbols.sh NM LIBRARY
set -eu

memory='malloc free memchr memcmp memcpy memmove memset'
strings='strchr strcmp strlen strncmp strrchr strstr'
# IEEE 754 defines each of these exactly, so every libm gives the same bits.
exact_math='ceil ceilf copysign copysignf fabs fabsf floor floorf fmod frexp ldexp nextafter
            nextafterf round sqrt sqrtf trunc'
# What compilers add for linking, hardening and asking the CPU what it supports.
toolchain='_GLOBAL_OFFSET_TABLE_ __stack_chk_fail __stack_chk_guard __memcpy_chk __memmove_chk
           __memset_chk __cpu_model __cpu_indicator_init __tls_get_addr __aarch64_ldadd4_acq_rel'

"$1" --format=sysv "$2" | awk -F '|' -v allowed="$(echo $memory $strings $exact_math $toolchain)" '
  function fault(why) { print why; failed = 1 }

  BEGIN {
    for (i = split(allowed, names, " "); i > 0; i--) available[names[i]] = 1
    # One belongs to its thread, and the other is an atomic counter.
    globals = "^(last_error|directors_made[.0-9]*|new_identity.directors_made)$"
  }

  /^Symbols from/ { object = $0; gsub(/.*\[|\].*/, "", object) }

  NF == 7 {
    gsub(/ /, "")
    name = $1; class = $3; section = $7
    if (section == "*UND*") { user[name] = object; next }
    if (class ~ /[A-Z]/) {
      available[name] = 1
      if (name !~ /^dg_/) fault(object " defines " name ", which lacks the prefix dg_")
    }
    # Constant tables of pointers lie in .data.rel.ro, which only the loader writes.
    if (class ~ /[BbCDdGgSsVv]/ && section !~ /^\.data\.rel\.ro/ && name !~ globals)
      fault(object " holds the mutable global " name)
  }

  END {
    if (!("dg_version" in available)) fault("the symbols of the core were not found")
    for (name in user) if (!(name in available)) fault(user[name] " uses " name)
    exit failed
  }
'
