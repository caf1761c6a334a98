use crate::*;
use dollygrip::*;
use std::cell::Cell;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};

const WALL: u64 = 9;
const WALL_Z: f64 = 2.0;

/// A wall behind the hero.
fn level() -> Result<World> {
    let mut level = World::new()?;
    let wall = Body::new(WALL).position([0.0, 0.0, WALL_Z]);
    level.add_plane(wall, [0.0, 0.0, -1.0])?;
    Ok(level)
}

fn camera() -> Director {
    Director::new(&Rig::new(Preset::ThirdPerson)).unwrap()
}

fn play(camera: &mut Director, scene: &dyn Scene, ignore: &[u64]) -> Result<Sample> {
    let hero = [Target::new([0.0; 3]).ignore(ignore)];
    camera.update(frame().targets(&hero).scene(scene))
}

/// A world that C can reach only by callbacks, each of which first calls the closure.
struct Relay<'a>(&'a World, &'a dyn Fn() -> Option<Answer>);

impl Scene for Relay<'_> {
    fn sweep(&self, query: &Query) -> Answer {
        self.1().unwrap_or_else(|| self.0.sweep(query))
    }

    fn overlap(&self, query: &Query) -> Answer {
        self.1().unwrap_or_else(|| self.0.overlap(query))
    }
}

#[track_caller]
fn hit_of(answer: Answer) -> Hit {
    match answer {
        Answer::Hit(hit) => hit,
        other => panic!("{other:?} is no hit"),
    }
}

#[test]
fn a_sweep_stops_a_radius_from_each_shape() -> Result<()> {
    let body = Body::new(1).position([0.0, 0.0, 5.0]);
    let corners = [[-1.0, -1.0, -1.0], [1.0, -1.0, -1.0], [0.0, 1.0, -1.0]];
    type Add<'a> = &'a dyn Fn(&mut World) -> Result<()>;
    let shapes: [Add; 4] = [
        &|level| level.add_sphere(body, 1.0),
        &|level| level.add_capsule(body, 1.0, 3.0),
        &|level| level.add_box(body, [3.0, 2.0, 1.0]),
        &|level| level.add_mesh(body, &corners, &[[0, 1, 2]]),
    ];
    let query = Query::new([0.0; 3], [0.0, 0.0, 10.0], 0.5);
    for add in shapes {
        let mut level = World::new()?;
        add(&mut level)?;
        let hit = hit_of(level.sweep(&query));
        assert_near(hit.fraction, 0.35);
        assert_at(hit.point, [0.0, 0.0, 4.0]);

        level.add_instance(Body::new(2).layers(0b10), 1)?;
        level.set_pose(2, Pose::at([0.0, 0.0, 7.0]))?;
        let filter = Filter {
            mask: 0b10,
            ignore: &[],
        };
        assert_near(
            hit_of(level.sweep(&Query { filter, ..query })).fraction,
            0.55,
        );
        level.remove(2)?;
        assert_eq!(level.sweep(&Query { filter, ..query }), Answer::Clear);
    }
    Ok(())
}

#[test]
fn a_world_refuses_bad_shapes() -> Result<()> {
    let (mut level, body, corners) = (level()?, Body::new(1), [[0.0; 3]; 3]);
    let revision = level.revision();
    for (result, kind) in [
        (
            level.add_mesh(body, &corners, &[[0, 1, 3]]),
            ErrorKind::Argument,
        ),
        (
            level.add_mesh(body, &corners[..0], &[[0; 3]]),
            ErrorKind::Argument,
        ),
        (level.add_mesh(body, &corners, &[]), ErrorKind::Argument),
        (level.add_sphere(Body::new(WALL), 1.0), ErrorKind::Duplicate),
        (level.set_layers(1, 1), ErrorKind::NotFound),
    ] {
        assert_eq!(result.unwrap_err().kind(), kind);
    }
    assert_eq!(level.revision(), revision);
    Ok(())
}

#[test]
fn callbacks_and_the_world_give_the_same_safe_pose() -> Result<()> {
    let (level, calls) = (level()?, Cell::new(0));
    let direct = play(&mut camera(), &level, &[])?;
    assert!(direct.position().z < WALL_Z && direct.quality().contains(Quality::COMPRESSED));
    let counted = || {
        calls.set(calls.get() + 1);
        None
    };
    let relayed = play(&mut camera(), &Relay(&level, &counted), &[])?;
    assert_eq!(relayed, direct);
    assert_eq!(calls.get(), relayed.as_raw().queries);
    Ok(())
}

#[test]
fn a_targets_own_bodies_reach_the_callbacks_filter() -> Result<()> {
    let shot = play(&mut camera(), &Relay(&level()?, &|| None), &[3, WALL])?;
    assert_near(shot.distance(), BOOM);
    Ok(())
}

#[test]
fn a_raycast_alone_keeps_the_eye_from_a_wall() -> Result<()> {
    let level = level()?;
    let rays = Raycaster::new(Space::default(), |query| level.segment(query));
    let query = Query::new([0.0; 3], [0.0, 0.0, 10.0], 0.5);
    assert!((hit_of(rays.sweep(&query)).fraction - 0.15).abs() < 0.01);
    assert!(play(&mut camera(), &rays, &[])?.position().z < WALL_Z);
    Ok(())
}

#[test]
fn a_scene_with_no_usable_answer_fails_the_update() -> Result<()> {
    let nonsense = Answer::Hit(Hit::new(1, [f64::NAN; 3], [0.0; 3]));
    for answer in [
        Answer::Unavailable,
        Answer::Truncated,
        Answer::Invalid,
        nonsense,
    ] {
        let result = play(&mut camera(), &Relay(&level()?, &|| Some(answer)), &[]);
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Scene);
    }
    Ok(())
}

#[test]
fn a_scene_in_another_space_is_refused() {
    let space = Space {
        units_per_meter: 100.0,
        ..Space::default()
    };
    let error = play(
        &mut camera(),
        &Raycaster::new(space, |_| Answer::Clear),
        &[],
    )
    .unwrap_err();
    assert!(error.field().contains("space"), "{error}");
}

#[test]
fn a_panic_in_any_callback_reaches_the_caller_and_leaves_the_director_usable() -> Result<()> {
    let level = level()?;
    let queries = play(&mut camera(), &level, &[])?.as_raw().queries;
    for fatal in 1..=queries {
        let calls = Cell::new(0);
        let fail = || {
            calls.set(calls.get() + 1);
            (calls.get() == fatal).then(|| resume_unwind(Box::new(fatal)))
        };
        let rays = Raycaster::new(Space::default(), |q| {
            fail().unwrap_or_else(|| level.segment(q))
        });
        for scene in [&Relay(&level, &fail) as &dyn Scene, &rays] {
            calls.set(0);
            let mut camera = camera();
            let panic = catch_unwind(AssertUnwindSafe(|| play(&mut camera, scene, &[])));
            assert_eq!(panic.unwrap_err().downcast_ref(), Some(&fatal));
            assert_eq!(calls.get(), fatal);
            assert!(play(&mut camera, &level, &[])?.position().z < WALL_Z);
        }
    }
    Ok(())
}
