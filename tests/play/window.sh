#!/bin/sh
# Plays the game under a virtual display. Each step waits for its result in the window's title.
# usage: window.sh DOLLYGRIP
set -eu
dollygrip=$1
folder=$(mktemp -d)
server='' game=
trap 'kill $game $server 2>/dev/null || :; wait; rm -rf "$folder"' EXIT
trap 'exit 1' INT TERM
cd "$folder"
# Mesa and Xlib keep memory until the process ends.
export ASAN_OPTIONS=detect_leaks=0 SDL_VIDEODRIVER=x11

fail() {
  echo "FAILED: $*" >&2
  [ -z "${window:-}" ] || xdotool getwindowname "$window" >&2
  exit 1
}

# await WHAT COMMAND...: the deadline only ends a run that has already gone wrong.
await() {
  what=$1
  shift
  deadline=$(($(date +%s) + 90))
  until "$@"; do
    [ -z "$game" ] || kill -0 "$game" 2>/dev/null || "$@" || fail "the game ended before $what"
    [ "$(date +%s)" -lt "$deadline" ] || fail "$what"
    sleep 0.05
  done
}

find_window() { window=$(xdotool search --name '^dollygrip .* boom '); }
has_quit() { ! find_window 2>/dev/null; }
title_has() { xdotool getwindowname "$window" | grep -qF -- "$1"; }
title_lacks() { ! title_has "$1"; }

# reads NAME TEST: the number after NAME in the title passes a test, such as '< 0'.
reads() {
  xdotool getwindowname "$window" |
    awk -v name="$1" "{ for (i = 1; i < NF; i++) if (\$i == name) ok = \$(i + 1) + 0 $2 } END { exit !ok }"
}

save_rig() {
  printf 'version: 1\nrigs:\n  hero: {preset: third-person, orbit.distance: %s}\n' "$1" >hero.new
  mv hero.new hero.yaml
}

refuses() {
  cause=$1
  shift
  status=0
  "$@" 2>error.txt || status=$?
  [ $status = 2 ] && grep -qF -- "$cause" error.txt || fail "$*: $status: $(cat error.txt)"
}

refuses 'there is no display' env -u DISPLAY "$dollygrip" play
refuses 'there are course, platformer' "$dollygrip" play --scene moon
refuses 'missing.obj' "$dollygrip" play missing.obj

Xvfb -displayfd 3 -screen 0 640x480x24 -nolisten tcp -noreset 3>display 2>server.log &
server=$!
await 'the display' test -s display
DISPLAY=:$(cat display)
export DISPLAY

refuses 'install' env MESA_GL_VERSION_OVERRIDE=3.0 "$dollygrip" play --size 64x64
mkdir broken && : >broken/libGL.so.1 && : >broken/libEGL.so.1
refuses 'install' env LD_LIBRARY_PATH=broken "$dollygrip" play --size 64x64
refuses 'install' env LIBGL_DRIVERS_PATH=broken "$dollygrip" play --size 64x64

# A floor so wide that no delay walks the player off it.
printf 'v -2000 0 -2000\nv -2000 0 2000\nv 2000 0 2000\nv 2000 0 -2000\nf 1 2 3 4\n' >floor.obj
save_rig 3
"$dollygrip" play floor.obj --rig hero.yaml --size 320x180 >report.txt &
game=$!
await 'the window' find_window
xdotool windowfocus --sync "$window"
await 'the first rig' title_has '| level | hero |'
await 'its distance' reads boom '== 3'

xdotool key r
await 'recording' title_has recording
place=$(xdotool getwindowname "$window" | cut -d '|' -f 4)
xdotool keydown w
await 'moving' title_lacks "$place"
xdotool keyup w

yaw=$(xdotool getwindowname "$window" | sed 's/.* yaw \([^ ]*\) .*/\1/')
xdotool mousemove --window "$window" 160 90 click 1
await 'capturing the pointer' title_has looking
xdotool mousemove_relative 100 0
await 'orbiting' reads yaw "!= $yaw"
xdotool key Escape
await 'freeing the pointer' title_lacks looking

xdotool key Tab
await 'the next rig' title_has '| third-person |'
await 'its distance' reads boom '== 4'
xdotool key shift+Tab
await 'the previous rig' title_has '| hero |'

save_rig 6
await 'the edit' reads boom '== 6'
save_rig far
await 'the error' title_has 'bad rig file'
reads boom '== 6' || fail 'the last good rig was lost'
save_rig 2
await 'the mended file' reads boom '== 2'
title_lacks 'bad rig file' || fail 'the error stayed'

xdotool key F12
await 'the screenshot' grep -q screenshot-1.png report.txt
head -c 4 screenshot-1.png | grep -aq PNG || fail 'the screenshot is no PNG'

xdotool key ctrl+q
await 'quitting' has_quit
wait "$game" || fail 'the game ended with an error'
game=

# Quitting delivered the take. In it the player moved, and the view turned to the right.
awk -F, 'NR == 2 { x = $2; z = $4; yaw = $5 }
         END { exit !(($2 - x)^2 + ($4 - z)^2 > 0.0001 && $5 < yaw - 1) }' take-1.csv ||
  fail 'the take does not move and turn right'
"$dollygrip" run --route take-1.csv --level take-1.obj --rig take-1.yaml >poses.csv
[ "$(wc -l <poses.csv)" = "$(wc -l <take-1.csv)" ] || fail 'the replay is of another length'
