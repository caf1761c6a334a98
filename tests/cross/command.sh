#!/bin/sh
# The Windows command under Wine must print what the Linux one does. tests/cross/run calls it.
# Usage: command.sh FOLDER, which holds the course, its lap and its traces.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
given=$(cd "$1" && pwd)
models=/usr/share/assimp/models
export LC_ALL=C.UTF-8

fail() { echo "$1" >&2 && exit 1; }
linux() { "$root/build/bin/dollygrip" "$@"; }
windows() { wine "$root/build/windows/bin/dollygrip.exe" "$@"; }

for system in linux windows; do
  folder=$given/on-$system
  rm -rf "$folder" && mkdir -p "$folder/Zoë の folder"
  cp "$given/course.obj" "$given/lap.csv" "$given"/traces/*.dgtrace "$root/examples/rigs.yaml" \
    $models/FBX/box.fbx $models/glTF2/BoxTextured-glTF-Binary/BoxTextured.glb \
    $models/glTF2/draco/2CylinderEngine.* "$folder"
  cd "$folder"
  head -n 200 lap.csv >short.csv
  sed 's/$/\r/' short.csv >"Zoë の folder/道.csv"
  head -c 2000 box.fbx >broken.fbx
  printf 'version: 1\nrigs:\n  a: {lens: {fov_y: 200deg}}\n' >wrong.yaml
  # Assimp overflows its stack on this.
  { echo '; FBX 7.4.0 project file' && yes 'a: {' | head -n 300000; } >deep.fbx
  echo precious >old.csv
done

# alike STATUS ARGUMENT...: both end with that status, and print the same bytes.
alike() {
  expected=$1 && shift
  for system in linux windows; do
    status=0
    (cd "$given/on-$system" && $system "$@" >out 2>err) || status=$?
    [ $status = "$expected" ] || fail "$system: $* gave $status: $(cat "$given/on-$system/err")"
  done
  # A report's gzip header names the system that wrote it.
  find "$given"/on-* -name report.html -exec sed -i 's/>H4sIAAAAAAAA../>/' {} +
  diff -rq "$given/on-linux" "$given/on-windows" || fail "$* differs"
  printf 'alike: %s\n' "$*"
}

alike 0 run --level course.obj --route lap.csv --out old.csv --trace new.dgtrace
alike 0 run --level course.obj --route short.csv --rig adventure
alike 0 run --route short.csv --out /dev/null --trace -
alike 0 run --route "Zoë の folder/道.csv" --rig rigs.yaml --out "Zoë の folder/é.csv"
alike 0 run --level 2CylinderEngine.gltf --route short.csv --exclude '[!a-z]at?rial_1[6-8]' --protected 'Lif\ter*1'
for level in box.fbx BoxTextured.glb 2CylinderEngine.gltf; do
  alike 0 run --level $level --route short.csv
done
alike 0 check --level course.obj --route lap.csv --json --map map.svg
for trace in "$given"/traces/*.dgtrace; do alike 0 replay "${trace##*/}"; done
alike 0 replay third-person.dgtrace --level course.obj
alike 0 explain third-person.dgtrace --frame 300
alike 0 report third-person.dgtrace --out report.html
alike 0 validate rigs.yaml

alike 2 validate wrong.yaml
alike 2 run --route short.csv --out ./short.csv
alike 2 run --route short.csv --out missing/poses.csv
alike 2 run --route short.csv --level broken.fbx --out old.csv
alike 2 run --route short.csv --level deep.fbx --out old.csv
alike 2 replay absent.dgtrace

cd "$given/on-windows"
wine "$root/build/windows/bin/paths.exe" rigs.yaml
linux validate "Zoë の.yaml" | head -n 1

! windows run --route short.csv --out é.csv --stats É.CSV 2>err || fail "two outputs shared a file"
grep 'two outputs cannot share one file' err
[ ! -e é.csv ] || fail "one of them was written"
! wine cmd /c 'set TEMP=C:\absent&& set TMP=C:\absent&&' "$(winepath -w "$root/build/windows/bin/dollygrip.exe")" \
  run --route short.csv --level course.obj --out é.csv 2>err || fail "it needed no temporary file"
grep 'absent: cannot make a temporary file' err
! windows render --route short.csv 2>err || fail "render drew with no OpenGL"
grep 'this build cannot draw' err

# A tester's machine has only Windows's own DLLs.
llvm-objdump -p "$root/build/windows/bin/dollygrip.exe" | sed -n 's/.*DLL Name: //p' >imports
[ -s imports ] && ! grep -E '^(lib|zlib)' imports || fail "it needs a DLL that Windows lacks"
