//! Follows a hero, blends to a fixed camera for one second, and blends back.

use dollygrip::{Director, Events, Frame, Preset, Request, Rig, Target, Viewport};

fn main() -> dollygrip::Result<()> {
    let mut camera = Director::new(&Rig::new(Preset::ThirdPerson))?;
    let mut balcony = Rig::new(Preset::Follow);
    balcony.set_text("recipe", "fixed")?;
    balcony.set_numbers("fixed.position", &[8.0, 6.0, -5.0])?;
    balcony.set("fixed.track_target", true)?;
    let balcony = camera.add_rig(&balcony)?;

    let mut token = None;
    for tick in 0..240 {
        if tick == 60 {
            token = Some(camera.acquire(Request::new(balcony).priority(1))?);
        }
        if let (120, Some(token)) = (tick, token) {
            camera.release(token)?;
        }
        let hero = [Target::new([0.0, 0.0, -f64::from(tick) / 20.0])];
        let frame = Frame::new(1.0 / 60.0, Viewport::new(1920.0, 1080.0));
        let shot = camera.update(frame.targets(&hero))?;
        if shot.events().contains(Events::BLEND_FINISHED) {
            println!("tick {tick}: {:?} is at {:?}", shot.rig(), shot.position());
        }
    }
    Ok(())
}
