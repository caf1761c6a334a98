# A cutscene in two shots, and a rail. docs/rig-files.md describes the format. To play them:
#   dollygrip run --rig examples/flyover.yaml --fps 24 --out flyover.gltf
#   dollygrip run --rig examples/flyover.yaml --rig-name patrol
version: 1
rigs:
  arrival:
    recipe: sequence
    sequence.name: arrival
  patrol:
    recipe: rail
    rail: {path: walls, speed: 8m/s}

sequences:
  # Down towards the gate, then a cut to a camera that turns right round as it zooms in.
  arrival:
    cuts: [4s]
    position:
      interpolation: smooth
      keys:
        - [0s, 0, 30, 60]
        - [2s, 10, 12, 30]
        - [4s, 0, 3, 12] # Of two keys at a cut, the first ends a shot and the second starts one.
        - [4s, -4, 2, 0]
        - [7s, -4, 4, 0]
    rotation:
      - [0s, 0deg, -25deg]
      - [4s, 0deg, -5deg]
      - {time: 4s, value: [-90deg, 0deg], winding: 1}
      - [7s, -90deg, 0deg]
    fov_y:
      - [4s, 60deg]
      - [7s, 35deg]

paths:
  walls:
    closed: true
    points:
      - [-20, 8, -20]
      - {position: [20, 8, -20], roll: -10deg}
      - [20, 10, 20]
      - [-20, 8, 20]
