# An affordance file of version 1 that states its space. Every later release must read it to the
# same values, so never edit it.
version: 1
space: {right: y, up: z, forward: x, units_per_meter: 100}
cells:
  - {id: 1, position: [100, 200, 300], rotation: [0.1, 0.5, 0.5, 0.7], half_size: [400, 500, 6m]}
portals:
  - {id: 10, cells: [1, 2], center: [500, 0, 150], normal: [1, 0, 0], radius: 200}
regions:
  - {id: 20, rotation: [0.1, 0.5, 0.5, 0.7], half_size: [200, 400, 600], distance_max: 600, yaw_max: 1rad}
  - id: 21
    derive: true
    surface: protected
    sections:
      - {center: [900, 0, 150], half_width: 100, half_height: 150}
      - {center: [1500, 0, 150], half_width: 75, half_height: 125, up: [0, 0.25, 1]}
      - {center: [1900, -500, 150], half_width: 100, half_height: 150}
