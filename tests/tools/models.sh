#!/bin/sh
# Every OBJ, glTF, GLB and FBX of assimp's test models loads, or is refused with its reason.
# Usage: models.sh COMMAND FOLDER
set -eu
command=$1

check() {
  status=0
  said=$(printf 't,x,y,z,yaw,pitch\n0,0,0,0,0,0\n' |
    "$command" run --route /dev/stdin --level "$1" 2>&1 >/dev/null) || status=$?
  case $status:$(echo "$said" | wc -l):$said in
    *crashed* | *"s to read") echo "FAILED $said" ;;
    0:*) echo loaded ;;
    "2:1:$1:"?*) echo refused ;;
    *) echo "FAILED $1: status $status: $said" ;;
  esac
}

results=$(find "$2" -type f | grep -iE '\.(obj|gltf|glb|fbx)$' | while read -r model; do
  check "$model"
done)
echo "$results" | sort | uniq -c
echo "$results" | grep -qx loaded && ! echo "$results" | grep -q ^FAILED
