use crate::*;
use dollygrip::*;
use std::f64::consts::{FRAC_PI_2, FRAC_PI_6};

fn third_person() -> Result<Director> {
    Director::new(&Rig::new(Preset::ThirdPerson))
}

fn fixed(name: &str, x: f64) -> Result<Rig> {
    let mut rig = Rig::new(Preset::ThirdPerson);
    rig.set_name(name)?;
    rig.set_text("recipe", "fixed")?;
    rig.set_numbers("fixed.position", &[x, 0.0, 0.0])?;
    Ok(rig)
}

#[test]
fn the_eye_is_on_a_boom_behind_the_aim() -> Result<()> {
    let (yaw, pitch) = (0.5_f64, -0.25_f64);
    let mut aim = Aim::new(&Rig::new(Preset::ThirdPerson))?;
    aim.turn_to(yaw, pitch, 0.0)?;
    let hero = [Target::new([1e5, 0.0, 0.0])];
    let shot = third_person()?.update(frame().targets(&hero).aim(&mut aim))?;
    let (level, rise) = (BOOM * pitch.cos(), -BOOM * pitch.sin());
    let eye = [1e5 + level * yaw.sin(), HEIGHT + rise, level * yaw.cos()];
    assert_at(shot.position(), eye);
    let q = shot.rotation();
    assert_near(q.v.y / q.s, (yaw / 2.0).tan());
    assert_near(q.v.x / q.s, (pitch / 2.0).tan());
    assert_eq!(shot.cut(), Cut::FirstFrame);
    Ok(())
}

#[test]
fn a_request_binds_its_target_by_id() -> Result<()> {
    let mut camera = third_person()?;
    camera.set_base(Request::default().follow(7))?;
    let targets = [Target::new([0.0; 3]), Target::new([9.0, 0.0, 0.0]).id(7)];
    let shot = camera.update(frame().targets(&targets))?;
    assert_at(shot.pivot(), [9.0, HEIGHT, 0.0]);
    Ok(())
}

#[test]
fn a_failed_update_gives_its_reason_and_keeps_the_last_sample() -> Result<()> {
    let mut camera = third_person()?;
    assert_eq!(camera.sample(), None);
    let good = camera.update(frame().targets(&[Target::new([0.0; 3])]))?;
    let lost = [Target::new([f64::NAN, 0.0, 0.0])];
    let error = camera.update(frame().targets(&lost)).unwrap_err();
    assert_eq!(error.field(), "targets[0].position.x");
    assert_eq!(camera.sample(), Some(good));
    Ok(())
}

#[test]
fn the_highest_priority_wins_until_it_is_released() -> Result<()> {
    let mut camera = Director::new(&fixed("base", 0.0)?)?;
    camera.set_transitions(&[("*", "*", Transition::default())])?;
    let low = camera.add_rig(&fixed("low", 1.0)?)?;
    let high = camera.add_rig(&fixed("high", 2.0)?)?;
    assert_eq!(camera.find_rig("high"), Ok(high));

    let token = camera.acquire(Request::new(high).priority(2))?;
    let _ = camera.acquire(Request::new(low).priority(1).owner(5))?;
    assert_at(camera.update(frame())?.position(), [2.0, 0.0, 0.0]);
    camera.release(token)?;
    assert_eq!(camera.release(token).unwrap_err().kind(), ErrorKind::Stale);
    assert_eq!(camera.update(frame())?.rig(), low);
    camera.revoke(5)?;
    assert_eq!(camera.update(frame())?.rig(), RigId::FIRST);
    let preview = camera.preview(Request::new(high), frame())?;
    assert_at(preview.position(), [2.0, 0.0, 0.0]);

    let mut other = third_person()?;
    assert!(other.release(token).is_err() && other.rig(high).is_err());
    Ok(())
}

#[test]
fn a_linear_blend_covers_equal_distances_in_equal_times() -> Result<()> {
    let blend = Transition::new(1.0)
        .easing(Easing::Linear)
        .path(BlendPath::Linear);
    let config = DirectorConfig::default().transition(blend);
    let mut camera = Director::with_config(&fixed("a", 0.0)?, config)?;
    camera.update(frame())?;
    camera.edit_rig(RigId::FIRST, &fixed("a", 6.0)?, Some(blend))?;
    let first = camera.update(frame())?.position().x;
    for tick in 1..50 {
        let x = camera.update(frame())?.position().x;
        assert_near(x - first, 6.0 * DT * f64::from(tick));
    }
    Ok(())
}

#[test]
fn capacities_are_the_configs() -> Result<()> {
    let (rig, config) = (fixed("", 0.0)?, DirectorConfig::default());
    let mut camera = Director::with_config(&rig, config.max_rigs(1))?;
    assert_eq!(
        camera.add_rig(&rig).unwrap_err().kind(),
        ErrorKind::Capacity
    );
    assert!(Director::with_config(&rig, config.max_rigs(u32::MAX)).is_err());
    Ok(())
}

#[test]
fn an_external_shot_is_published_as_given() -> Result<()> {
    let mut rig = Rig::new(Preset::ThirdPerson);
    rig.set_text("recipe", "external")?;
    let lens = Lens {
        fov_y: 0.5,
        ..rig.lens()
    };
    let frame = frame().external(Pose::at([1.0, 2.0, 3.0]), lens);
    let shot = Director::new(&rig)?.update(frame)?;
    assert_at(shot.position(), [1.0, 2.0, 3.0]);
    assert_near(shot.lens().fov_y, 0.5);
    Ok(())
}

#[test]
fn matrices_are_in_columns_and_agree_with_projecting() -> Result<()> {
    let shot = Director::new(&fixed("a", 3.0)?)?.update(frame())?;
    let options = ViewOptions::new(GraphicsApi::Opengl, DepthOrder::Conventional);
    let view = shot.view(options)?;
    let focal = 1.0 / FRAC_PI_6.tan();
    assert_near(view.view().w.x, -3.0);
    assert_near(view.projection().x.x, focal * 9.0 / 16.0);
    assert_near(view.projection().y.y, focal);
    assert_near(view.projection().z.w, -1.0);
    assert_near(shot.view(options.origin_at_eye(true))?.view().w.x, 0.0);

    let point = shot.project([3.0, 1.0, -10.0])?;
    assert_eq!(point.side, ScreenSide::Inside);
    assert_near(point.pixel.y / 450.0, 1.0 - focal / 10.0);
    let ray = shot.pick(point.pixel)?;
    assert_near(ray.direction.y / ray.direction.z, -0.1);
    assert!(view.may_see([3.0, 0.0, -5.0], 1.0)? && !view.may_see([3.0, 0.0, 5.0], 1.0)?);
    Ok(())
}

#[test]
fn a_warp_carries_the_eye_without_a_cut() -> Result<()> {
    let (mut camera, half) = (third_person()?, (FRAC_PI_2 / 2.0).sin() as f32);
    let mut aim = Aim::new(&Rig::new(Preset::ThirdPerson))?;
    aim.turn_to(0.0, 0.0, 0.0)?;
    camera.update(frame().targets(&[Target::new([0.0; 3])]).aim(&mut aim))?;
    let portal = Pose::new([50.0, 0.0, 0.0], [0.0, half, 0.0, half]);
    camera.warp(portal)?;
    aim.warp(portal.rotation)?;
    let hero = [Target::new(portal.position)];
    let shot = camera.update(frame().targets(&hero).aim(&mut aim))?;
    assert_at(shot.position(), [50.0 + BOOM, HEIGHT, 0.0]);
    assert_eq!(shot.cut(), Cut::None);
    Ok(())
}

#[test]
fn an_impulse_shakes_the_view_only_within_its_radius() -> Result<()> {
    for (x, is_felt) in [(1.0, true), (99.0, false)] {
        let mut camera = Director::new(&fixed("a", 0.0)?)?;
        let still = camera.update(frame())?.rotation();
        let kick = Impulse::new(ImpulseKind::Recoil, 1.0, Space::default())?;
        camera.add_impulse(kick.position([x, 0.0, 0.0]).outer_radius(10.0))?;
        assert_eq!(camera.update(frame())?.rotation() != still, is_felt);
    }
    Ok(())
}

#[test]
fn directors_on_other_threads_share_a_world_and_give_the_same_bits() -> Result<()> {
    fn is_shared<T: Send + Sync>() {}
    is_shared::<(Director, World, Rig, Sample, Error, Target, Field)>();
    is_shared::<(Aim, Flight, Strategy, Viewer, DirectorConfig)>();

    let mut level = World::new()?;
    level.add_sphere(Body::new(1).position([0.0, 1.0, 3.0]), 1.0)?;
    let hero = [Target::new([0.0; 3])];
    let play = |mut camera: Director| camera.update(frame().targets(&hero).scene(&level));
    let (moved, kept) = (third_person()?, third_person()?);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| play(moved));
        assert_eq!(play(kept)?, other.join().unwrap()?);
        Ok(())
    })
}
