# A folder of src/ includes only itself and the folders before it. Everything that stands in for a
# user of the library includes only its public headers.
set -eu

layers=$(cat tests/project/layers.txt)

scripts/sources | xargs awk -v layers="$(echo $layers)" '
  function fault(why) { print FILENAME ":" FNR ": " why; failed = 1 }
  function exists(file,  line, found) { found = (getline line < file) >= 0; close(file); return found }

  BEGIN { for (i = split(layers, names); i > 0; i--) rank[names[i]] = i }

  FNR == 1 {
    split(FILENAME, place, "/")
    top = place[2]
    layer = top == "src" ? place[3] : ""
    if (top == "src" && !(layer in rank)) fault("src/" layer " has no place in the order of layers")
  }

  top != "tests" && /^[ \t]*#[ \t]*include[ \t]*["<]/ {
    split($0, quoted, /["<>]/)
    header = quoted[2]
    split(header, parts, "/")
    internal = header ~ /(^|\/)src\// || exists("src/" header)
    if (top == "src") {
      checked++
      if (header ~ /\.\.\//) fault(header " must be named from src/")
      else if (internal && (layer in rank) && rank[parts[1]] > rank[layer])
        fault(header " comes after src/" layer)
    } else if (internal && top != "bench") {
      fault(header " is not a public header")
    }
  }

  END { if (!checked) fault("no includes were found in src/"); exit failed }
'
