//! The flight control.

use crate::error::check;
use crate::scene::lend;
use crate::{sys, Filter, Pose, Result, Sample, Scene};
use mint::{Point3, Quaternion, Vector2, Vector3};

/// A flight's speeds, inertia and limits.
pub type FlightSettings = sys::dg_flight_settings;

/// What the devices and the game say to a [`Flight`] for one step. The default is no input.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct FlightInput<'a> {
    /// What it points to is borrowed for `'a`.
    raw: sys::dg_flight_input,
    scene: Option<&'a dyn Scene>,
}

impl<'a> FlightInput<'a> {
    setters! {
        /// Movement, with x to the right and y forward.
        movement(into Vector2<f32>) => r#move;
        /// Movement upwards.
        rise(f32);
        /// How far the mouse moved, with x to the right and y down.
        mouse(into Vector2<f32>);
        /// Where the look stick is held, with x to the right and y up.
        stick(into Vector2<f32>);
        /// From -1 to 1. Positive lowers the right side.
        roll(f32);
        /// From 0 to 1.
        boost(f32);
        /// Notches of the wheel. Positive is faster.
        speed_steps(f32);
        /// From -1 to 1, and held like a stick. Positive narrows the lens.
        zoom(f32);
    }

    /// The walls to slide along. Without them it passes through.
    pub fn scene(mut self, scene: &'a dyn Scene) -> Self {
        self.scene = Some(scene);
        self
    }

    /// The bodies of the scene that stop it.
    pub fn filter(mut self, filter: Filter<'a>) -> Self {
        self.raw.filter = filter.to_raw();
        self
    }
}

/// A viewpoint that the player flies, for debug, spectator, photo and space cameras.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    raw: sys::dg_flight,
}

control!(
    Flight,
    sys::dg_flight,
    FlightSettings,
    flight,
    dg_flight_init
);

impl Flight {
    getters! {
        /// Where it is.
        position: Point3<f64>;
        /// How it is turned.
        rotation: Quaternion<f32>;
        /// Units a second, in the world.
        velocity: Vector3<f32>;
    }

    /// Advances it by `dt` seconds of input.
    pub fn apply(&mut self, input: FlightInput, dt: f64) -> Result<()> {
        lend(input.scene, |scene| {
            let input = sys::dg_flight_input { scene, ..input.raw };
            // SAFETY: The scene and the filter are borrowed for the call.
            unsafe { sys::dg_flight_apply(&mut self.raw, &input, dt) }
        })
    }

    /// Puts it at rest at a pose.
    pub fn set_pose(&mut self, pose: Pose) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_flight_set_pose(&mut self.raw, &pose.into()) })
    }

    /// Puts it where a sample's camera is, with its lens. This is how photo mode starts.
    pub fn take_over(&mut self, sample: &Sample) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_flight_take_over(&mut self.raw, &sample.raw) })
    }

    /// Carries it through a portal.
    pub fn warp(&mut self, transform: Pose) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_flight_warp(&mut self.raw, &transform.into()) })
    }
}
