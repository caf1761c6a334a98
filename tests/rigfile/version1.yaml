# A version 1 file with every form that the version allows. Every later release must read it to the
# same values, so never edit it.
version: 1
rigs:
  nested:
    preset: shoulder
    clock: unscaled
    lens: &wide
      projection: infinite
      fov_y: 1.25rad
      near_clip: 50mm
    follow:
      pivot_offset: [25cm, 0, -1m]
      half_life: 125ms
      damping: spring
    orbit:
      distance: 3
      zoom_half_life: 0.5
      look_half_life: 0.25s
      distance_by_pitch:
        - [-45deg, 1.5]
        - [45deg, 0.5]
    collision: {enabled: false, mask: 0xF0}
    aim:
      stick_yaw_speed: 90deg/s
      stick_pitch_speed: 2rad/s
      invert_pitch: yes
  dotted:
    extends: nested
    orbit.distance: 0.5km
    orbit.distance_by_pitch: []
    collision.mask: 5
  "fixed: one":
    recipe: fixed
    lens: *wide
    fixed.position: [10000000.125, 2, -3e2]
    collision.mask: all
