# The fields and keys that the examples lack.
version: 1
rigs:
  rooms:
    preset: platformer
    region.enabled: true
    region.rooms: [[-30, -20, 0, 9], [0, -16, 12, 9]]
    region.polygon: [[-9, 2], [30, 2], [30, 14], [9, 14], [9, 30], [-9, 30]]
  watchful:
    visibility.mode: recover
    visibility.points: [[0, 0, 0, 1], [0, -1, 0, 0.5]]
  ride: {recipe: rail, rail: {path: bend, drive: track, look: track}, sequence.name: move}
paths:
  bend:
    kind: bezier
    frame: upright
    up: [0, 1, 0]
    points:
      - {position: [0, 1, 0], handle_out: [1, 0, 0]}
      - {position: [4, 2, -4], handle_in: [0, 0, 1], roll: 20deg}
sequences:
  move:
    path: bend
    loop: true
    duration: 1.5s
    distance: [[0s, 0], [1s, 5, 1, 1]]
    rotation:
      - [0s, 0, 0, 0, 1]
      - {time: 1s, value: [0, 1, 0, 0], interpolation: smooth, winding_axis: [1, 0, 0]}
    roll: [{time: 0, value: 0deg, interpolation: step}, {time: 1, value: 9deg, tangent_in: 3deg/s}]
    exposure: [[0, 1]]
