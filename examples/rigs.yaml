# Four shots for one game. docs/rig-files.md describes the format, and `dollygrip fields` lists
# every field.
version: 1
rigs:
  # Walking about: a lazier pivot, and a boom that shortens as the player looks up.
  explore:
    preset: third-person
    follow:
      half_life: 80ms
    orbit:
      distance: 4.5m
      distance_by_pitch: [[-60deg, 1.3], [0deg, 1], [60deg, 0.5]]
    aim:
      recenter: true
      recenter_delay: 2s

  # The same shot for small rooms.
  indoors:
    extends: explore
    orbit.distance: 2.5m
    lens.fov_y: 70deg

  # Over the left shoulder, with a narrow lens and a slower stick.
  aiming:
    preset: shoulder
    orbit.shoulder: -45cm
    lens.fov_y: 40deg
    aim.stick_yaw_speed: 110deg/s

  # A camera on a wall that turns to watch the player, and collides with layers 0 and 1 only.
  security:
    recipe: fixed
    fixed:
      position: [6m, 3m, 6m]
      track_target: true
    collision.mask: 0x3

# How one shot gives way to another. The row that is most specific wins.
transitions:
  - {from: "*", to: "*", duration: 0.6s}
  - {from: "*", to: aiming, duration: 150ms, easing: out, handover: aim-point}
  - {from: "*", to: security, duration: 0} # a cut
  - {from: security, to: "*", duration: 0, handover: heading}
