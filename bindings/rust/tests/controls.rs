use crate::*;
use dollygrip::*;

#[test]
fn the_mouse_turns_the_aim_by_its_sensitivity() -> Result<()> {
    let mut aim = Aim::new(&Rig::new(Preset::ThirdPerson))?;
    aim.settings_mut().mouse_sensitivity = 0.01;
    aim.gather(AimInput::default().mouse([-30.0, 0.0]), DT)?;
    assert_near(aim.yaw(), 0.0);
    assert_near(aim.preview(DT)?.yaw(), 0.3);
    aim.tick(DT)?;
    let forward = aim.movement([0.0, 1.0])?;
    assert_near(forward.x, -f64::sin(0.3));
    assert_near(forward.z, -f64::cos(0.3));
    assert_near(aim.direction()?.y, aim.pitch().sin());
    Ok(())
}

#[test]
fn an_update_gives_the_aim_its_rigs_limits() -> Result<()> {
    let mut rig = Rig::new(Preset::ThirdPerson);
    let mut aim = Aim::new(&rig)?;
    aim.turn_to(0.0, 0.5, 0.0)?;
    rig.set("aim.pitch_max", 0.25)?;
    Director::new(&rig)?.update(frame().targets(&[Target::new([0.0; 3])]).aim(&mut aim))?;
    assert_near(aim.pitch(), 0.25);
    Ok(())
}

#[test]
fn bad_settings_and_input_are_refused() -> Result<()> {
    let mut aim = Aim::new(&Rig::new(Preset::ThirdPerson))?;
    assert!(aim.apply(AimInput::default().zoom(f32::NAN), DT).is_err());
    aim.settings_mut().stick_curve = f32::NAN;
    let error = aim.apply(AimInput::default(), DT).unwrap_err();
    assert!(error.field().ends_with("stick_curve"), "{error}");
    assert!(Strategy::new(&Rig::new(Preset::Rts))?
        .bookmark(u32::MAX)
        .is_err());
    Ok(())
}

#[test]
fn a_flight_moves_at_its_speed_and_stops_at_walls_that_it_sees() -> Result<()> {
    let mut rig = Rig::new(Preset::Fly);
    for (field, value) in [("speed", 6.0), ("move_half_life", 0.0), ("radius", 0.5)] {
        rig.set(&format!("flight.{field}"), value)?;
    }
    let mut level = World::new()?;
    level.add_plane(Body::new(1).position([0.0, 0.0, -3.0]), [0.0, 0.0, 1.0])?;
    for (ignore, z) in [(&[1][..], -6.0), (&[], -2.5)] {
        let mut flight = Flight::new(&rig)?;
        let input = FlightInput::default().movement([0.0, 1.0]).scene(&level);
        for _ in 0..60 {
            flight.apply(input.filter(Filter { mask: 0, ignore }), DT)?;
        }
        let shot = Director::new(&rig)?.update(frame().flight(&flight))?;
        assert!((shot.position().z - z).abs() < 0.01, "{flight:?}");
    }
    Ok(())
}

#[test]
fn a_strategy_view_follows_a_unit_and_returns_to_a_bookmark() -> Result<()> {
    let rig = Rig::new(Preset::Rts);
    let mut map = Strategy::new(&rig)?;
    map.bookmark(0)?;
    let unit = Target::new([20.0, 0.0, -10.0]);
    map.apply(StrategyInput::default().follow(&unit), DT)?;
    assert_near(map.goal().focus.x, 20.0);
    map.recall(0, 0.0)?;
    assert_near(map.view().focus.x, 0.0);

    let shot = Director::new(&rig)?.update(frame().strategy(&map))?;
    let Vantage {
        focus,
        pitch,
        distance,
        ..
    } = map.view();
    let (up, back) = (-distance * pitch.sin(), distance * pitch.cos());
    assert_at(shot.position(), [0.0, focus.y + up, back]);
    Ok(())
}

#[test]
fn a_viewer_fits_a_sphere_and_zooms_by_its_ratio() -> Result<()> {
    let rig = Rig::new(Preset::Viewer);
    let mut viewer = Viewer::new(&rig)?;
    viewer.settings_mut().fill = 1.0;
    viewer.fit_sphere([1.0, 2.0, 3.0], 2.0, rig.lens(), viewport(), 0.0)?;
    let distance = 2.0 / f64::from(rig.lens().fov_y / 2.0).sin();
    assert_near(viewer.view().distance, distance);
    let shot = Director::new(&rig)?.update(frame().viewer(&viewer))?;
    assert_near(shot.project([1.0, 2.0, 3.0])?.depth, distance);

    let input = ViewerInput::default().cursor(&shot, [800.0, 450.0]);
    viewer.apply(input.zoom(1.0), DT)?;
    let ratio = f64::from(viewer.settings().zoom_ratio);
    assert_near(viewer.goal().distance, distance / ratio);
    Ok(())
}
