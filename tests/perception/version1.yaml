# An affordance file of version 1, with every key. Every later release must read it: never edit it.
version: 1
cells:
  - {id: 1, position: [0, 2, 0], half_size: [5, 2, 5], cap_material: 3}
  - id: 2
    surface: protected
    sections:
      - {center: [0, 1.5, -5], half_width: 1, half_height: 1.5}
      - {center: [0, 1.5, -15], half_width: 80cm, half_height: 1.25, up: [0, 1, 0]}
  - {id: 18446744073709551615, surface: concealed, position: [8, 1, 0], rotation: [0, 1, 0, 0], half_size: [1, 1, 1]}
portals:
  - {id: 10, cells: [1, 2], center: [0, 1.5, -5], normal: [0, 0, -1], radius: 2, closed: true}
regions:
  - id: 20
    position: [0, 2, 0]
    half_size: [5, 2, 5]
    surface: cuttable
    priority: -2
    passage: flight
    clearance: 2
    distance_min: 1
    distance_max: 6m
    pitch_min: -40deg
    pitch_max: 0.5rad
    yaw_min: -90deg
    yaw_max: 120deg
    shoulder: left
    cap_material: 3
    hysteresis: 0.75
    transition_time: 250ms
    surface_id: 0xCAFE
    feature_id: 9007199254740993
    epoch: 4
    delta_epoch: 5
    profile_version: 6
    algorithm_version: 7
    stale: true
    dependencies: [1, 500]
  - id: 21
    derive: true
    shoulder: right
    sections:
      - {center: [0, 1.5, -5], half_width: 1, half_height: 1.5}
      - {center: [0, 1.5, -15], half_width: 0.75, half_height: 1.25}
