# A version 1 file that states its space, with every value that a change of space touches. Every
# later release must read it to the same values, so never edit it.
version: 1
space: {right: y, up: +z, forward: X, units_per_meter: 100}
rigs:
  hero:
    preset: shoulder
    orbit.distance: 250
    follow.pivot_offset: [100, 25cm, 0.5m]
    bounds: {min: [-100, -200, -300], max: [400, 500, 600]}
transitions:
  - {to: hero, duration: 0.25}
paths:
  crane:
    kind: bezier
    up: [0.25, 0.5, 1]
    points:
      - {position: [100, 200, 300], handle_out: [50, 0, 25]}
      - {position: [9m, -400, 500], handle_in: [0, 100, -50], roll: 20deg}
sequences:
  flight:
    position:
      interpolation: smooth
      keys: [[0, 100, 200, 300, 0, 0, 0, 50, -100, 2m/s], [2, 700, 0, 100, 10, 20, 30, 0, 0, 0]]
    rotation:
      interpolation: smooth
      keys:
        - {time: 0, value: [30deg, -10deg], tangent_out: [1rad/s, 2rad/s, 3rad/s]}
        - {time: 1, value: [0.1, 0.5, 0.5, 0.7], winding: 1, winding_axis: [1, 2, 3]}
        - {time: 1.5, value: [-60deg, 0deg], winding: -1}
        - [2, 0deg, 20deg]
    roll: [[0, 0deg], [2, 15deg]]
    height: [[0, 900], [2, 12m]]
    focus_distance: {interpolation: smooth, keys: [[0, 300, 0, 150], [2, 500]]}
    value_1: [[0, 100]]
  ride:
    path: crane
    distance: [[0, 0], [2, 650]]
