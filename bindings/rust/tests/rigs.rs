use crate::{assert_near, BOOM};
use dollygrip::*;

#[test]
fn the_crate_has_the_cores_versions() {
    assert_eq!(env!("CARGO_PKG_VERSION"), sys::DG_VERSION_STRING);
    assert_eq!(unsafe { sys::dg_layout_version() }, sys::DG_LAYOUT_VERSION);
}

#[test]
fn every_preset_is_valid_and_found_by_its_name() -> Result<()> {
    assert_eq!(Preset::ALL.len() as i32, unsafe { sys::dg_preset_count() });
    for &preset in Preset::ALL {
        assert_eq!(preset.name().parse(), Ok(preset));
        assert_eq!(Rig::new(preset).name(), preset.name());
        Rig::new(preset).validate()?;
    }
    Ok(())
}

#[test]
fn a_field_set_by_name_is_the_structs_member() -> Result<()> {
    let mut rig = Rig::new(Preset::ThirdPerson);
    rig.set("orbit.distance", 7)?;
    rig.set("collision.enabled", false)?;
    rig.set_numbers("fixed.position", &[1.0, 2.0, 3.0])?;
    rig.set_text("lens.projection", "orthographic")?;
    rig.set_text("mix.fourth", "é")?;
    let raw = rig.as_raw();
    assert_eq!((raw.orbit.distance, raw.collision.enabled), (7.0, false));
    assert_eq!(
        mint::Point3::from(raw.fixed.position),
        [1.0, 2.0, 3.0].into()
    );
    assert_eq!(rig.lens().projection, Projection::Orthographic);
    assert_eq!(rig.get_numbers("mix.fourth")?, [195.0, 169.0]);
    Ok(())
}

#[test]
fn every_field_has_its_words_and_takes_its_own_value() -> Result<()> {
    let mut rig = Rig::new(Preset::ThirdPerson);
    assert_eq!(Field::all().count() as u32, unsafe {
        sys::dg_field_count()
    });
    for field in Field::all() {
        assert!(!field.help().is_empty() && !field.choices().contains(&""));
        rig.set_numbers(field.name(), &rig.get_numbers(field.name())?)?;
    }
    assert_eq!(rig, Rig::new(Preset::ThirdPerson));
    let distance = Field::find("orbit.distance")?;
    assert!(distance.range().contains(&BOOM) && rig.reads(distance));
    assert!(!Rig::new(Preset::Chase).reads(distance));
    Ok(())
}

#[test]
fn a_refusal_gives_the_reason_and_changes_nothing() {
    let mut rig = Rig::new(Preset::ThirdPerson);
    let error = rig.set("orbit.distanse", 1).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotFound);
    assert!(error.to_string().contains("did you mean 'orbit.distance'"));
    for (result, field) in [
        (rig.set("orbit.distance", f64::NAN), "orbit.distance"),
        (rig.set("orbit\0distance", 1), "field"),
        (rig.set_numbers("fixed.position", &[]), "fixed.position"),
        (
            rig.set_numbers("fixed.position", &[0.0; 999]),
            "fixed.position",
        ),
        (
            rig.set_text("lens.projection", "fisheye"),
            "lens.projection",
        ),
        (rig.set_name(&"x".repeat(48)), "name"),
        (rig.set_name("a\0b"), "name"),
    ] {
        let error = result.unwrap_err();
        assert_eq!((error.kind(), error.field()), (ErrorKind::Argument, field));
    }
    assert_eq!(rig, Rig::new(Preset::ThirdPerson));
}

#[test]
fn lengths_follow_the_space() -> Result<()> {
    let mut space = Space {
        right: Axis::Y,
        up: Axis::Z,
        forward: Axis::X,
        units_per_meter: 100.0,
    };
    let mut rig = Rig::in_space(Preset::ThirdPerson, space)?;
    assert_eq!(rig.space(), space);
    assert_near(rig.get("orbit.distance")?, 100.0 * BOOM);
    rig.convert(Space::default())?;
    assert_near(rig.get("orbit.distance")?, BOOM);
    space.up = Axis::NegativeY;
    assert!(Rig::in_space(Preset::ThirdPerson, space).is_err());
    Ok(())
}
