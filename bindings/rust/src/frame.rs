//! One frame's input to a director.

use crate::error::count;
use crate::scene::lend;
use crate::{sys, Aim, Flight, Lens, Pose, Result, Sample, Scene, Strategy, Viewer, Viewport};
use mint::{Point3, Quaternion, Vector2, Vector3};
use std::marker::PhantomData;
use std::ptr::null;

/// One subject, in the same interpolated pose that it is drawn in.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
#[must_use]
pub struct Target<'a> {
    pub(crate) raw: sys::dg_target,
    ignore: PhantomData<&'a [u64]>,
}

// SAFETY: Its one pointer is a `&[u64]`.
unsafe impl Send for Target<'_> {}
// SAFETY: As above.
unsafe impl Sync for Target<'_> {}

impl<'a> Target<'a> {
    /// For a character, the position is its feet.
    pub fn new(position: impl Into<Point3<f64>>) -> Self {
        let raw = sys::dg_target {
            position: position.into().into(),
            ..Default::default()
        };
        let ignore = PhantomData;
        Self { raw, ignore }
    }

    /// Units a second. Without it, the velocity is measured from the position.
    pub fn velocity(mut self, velocity: impl Into<Vector3<f32>>) -> Self {
        self.raw.velocity = velocity.into().into();
        self.raw.has_velocity = true;
        self
    }

    /// The ids of the subject's own bodies, which the camera passes through.
    pub fn ignore(mut self, bodies: &'a [u64]) -> Self {
        self.raw.ignore = bodies.as_ptr();
        self.raw.ignore_count = count(bodies);
        self
    }

    setters! {
        /// Unique within a frame. It starts as 0, which a rig follows unless told otherwise.
        id(u64);
        /// How it is turned.
        rotation(into Quaternion<f32>);
        /// The velocity of the lift or vehicle that it rides in.
        carrier_velocity(into Vector3<f32>);
        /// Which way is up here, of any length.
        up(into Vector3<f32>);
        /// The radius of a sphere that holds it.
        radius(f32);
        /// Change it when the subject teleports, and the camera cuts.
        discontinuity(u32);
        /// A group rig frames every target of its request's group.
        group(u64);
        /// How much it counts in its group.
        weight(f32);
        /// It is jumping or falling.
        airborne(bool);
        /// For a 2D rig: negative if it faces the view's left, and positive for the right.
        facing(f32);
        /// The position is its middle and not its feet, so no rig adds a height to it.
        centered(bool) => is_centered;
        /// For a dialogue: from its feet to the top of its head.
        height(f32);
    }
}

/// One frame's input. It borrows what it is given until the update.
#[derive(Debug)]
#[must_use]
pub struct Frame<'a> {
    /// What it points to is borrowed for `'a`.
    raw: sys::dg_frame,
    aim: Option<&'a mut Aim>,
    scene: Option<&'a dyn Scene>,
    external: Option<sys::dg_camera>,
}

impl<'a> Frame<'a> {
    /// `dt` is the seconds of game time since the last update. It is 0 while the game is paused.
    pub fn new(dt: f64, viewport: Viewport) -> Self {
        Self {
            raw: sys::dg_frame {
                dt,
                viewport: viewport.into(),
                ..Default::default()
            },
            aim: None,
            scene: None,
            external: None,
        }
    }

    /// The subjects, in any order.
    pub fn targets(mut self, targets: &'a [Target<'a>]) -> Self {
        self.raw.targets = targets.as_ptr().cast();
        self.raw.target_count = count(targets);
        self
    }

    /// Where the walls are. Without a scene there is no collision.
    pub fn scene(mut self, scene: &'a dyn Scene) -> Self {
        self.scene = Some(scene);
        self
    }

    /// Where the player wants to look. The update gives it the rig's limits and turns.
    pub fn aim(mut self, aim: &'a mut Aim) -> Self {
        self.aim = Some(aim);
        self
    }

    /// The control of a rig with the flight recipe.
    pub fn flight(mut self, flight: &'a Flight) -> Self {
        self.raw.flight = flight.as_raw();
        self
    }

    /// The control of a rig with the strategy recipe.
    pub fn strategy(mut self, strategy: &'a Strategy) -> Self {
        self.raw.strategy = strategy.as_raw();
        self
    }

    /// The control of a rig with the viewer recipe.
    pub fn viewer(mut self, viewer: &'a Viewer) -> Self {
        self.raw.viewer = viewer.as_raw();
        self
    }

    /// The game's own shot, for a rig with the external recipe.
    pub fn external(mut self, pose: Pose, lens: Lens) -> Self {
        let (pose, lens) = (pose.into(), lens.into());
        self.external = Some(sys::dg_camera { pose, lens });
        self
    }

    /// The step of real time, for menus and debug cameras. Without it, it is `dt`.
    pub fn unscaled_dt(mut self, dt: f64) -> Self {
        (self.raw.unscaled_dt, self.raw.has_unscaled_dt) = (dt, true);
        self
    }

    /// The step of a cutscene's time. Without it, it is `dt`.
    pub fn sequence_dt(mut self, dt: f64) -> Self {
        (self.raw.sequence_dt, self.raw.has_sequence_dt) = (dt, true);
        self
    }

    setters! {
        /// Starts afresh from this frame, as after a respawn.
        cut(bool);
        /// The game was suspended until now, so the time steps are ignored.
        resumed(bool);
        /// The frame's number. An update that repeats the last gives the same sample again.
        sequence(u64);
        /// The reticle's offset from the viewport's centre, in pixels right and down.
        reticle(into Vector2<f32>);
        /// How far to widen the lens, in doublings from -8 to 8. Negative narrows it.
        lens_zoom(f32);
        /// For a rig with the mix recipe: how much each part counts.
        weights([f32; sys::DG_MAX_MIXED_RIGS as usize]);
    }

    /// The C struct, for the members that have no method here. What they point to must outlive the
    /// update. Its `aim`, `scene` and `external` are replaced then.
    pub fn as_mut_ptr(&mut self) -> *mut sys::dg_frame {
        &mut self.raw
    }

    /// Runs `call` with a C frame whose pointers are valid until it returns.
    pub(crate) fn play(
        mut self,
        call: impl FnOnce(&sys::dg_frame, &mut sys::dg_sample) -> sys::dg_status,
    ) -> Result<Sample> {
        // The member is const, but the director writes through it.
        self.raw.aim = self.aim.map_or(null(), |aim| aim.as_mut_ptr());
        self.raw.external = self.external.as_ref().map_or(null(), |shot| shot);
        let mut raw = sys::dg_sample::default();
        lend(self.scene, |scene| {
            call(&sys::dg_frame { scene, ..self.raw }, &mut raw)
        })?;
        Ok(Sample { raw })
    }
}
