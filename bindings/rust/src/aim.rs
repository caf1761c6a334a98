//! The aim control.

use crate::error::{check, output};
use crate::{sys, Result, Sample};
use mint::{Quaternion, Vector2, Vector3};

/// An aim's sensitivity, limits and recentring.
pub type AimSettings = sys::dg_aim_settings;

/// What the devices and the game say to an [`Aim`] for one step. The default is no input.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct AimInput {
    raw: sys::dg_aim_input,
}

impl AimInput {
    setters! {
        /// How far the mouse moved, with x to the right and y down.
        mouse(into Vector2<f32>);
        /// Where the stick is held, with x to the right and y up.
        stick(into Vector2<f32>);
        /// Notches of the wheel. Positive moves closer.
        zoom(f32);
        /// What recentring turns to: the subject's velocity, or a direction of length 1.
        heading(into Vector3<f32>);
        /// A new up in the world, of any length.
        up(into Vector3<f32>);
        /// The player is holding the aim, as with a raised weapon, so recentring waits.
        hold(bool);
    }
}

/// Where the player wants to look. Smoothing, collision and shake never change it.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    raw: sys::dg_aim,
}

control!(Aim, sys::dg_aim, AimSettings, aim, dg_aim_init);

impl Aim {
    getters! {
        /// Radians to the left of forward. It does not wrap.
        yaw: f64;
        /// Radians above the horizon.
        pitch: f64;
        /// The distance that the player chose to add to the rig's own.
        zoom: f32;
    }

    /// Advances it by `dt` seconds of input. A game without fixed ticks needs only this.
    pub fn apply(&mut self, input: AimInput, dt: f64) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_aim_apply(&mut self.raw, &input.raw, dt) })
    }

    /// Adds a frame's input to what the next tick consumes.
    pub fn gather(&mut self, input: AimInput, dt: f64) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_aim_gather(&mut self.raw, &input.raw, dt) })
    }

    /// Consumes the gathered input, and advances a turn or recentring.
    pub fn tick(&mut self, dt: f64) -> Result<()> {
        // SAFETY: The pointer is to a live value.
        check(unsafe { sys::dg_aim_tick(&mut self.raw, dt) })
    }

    /// The aim to draw with, `elapsed` seconds after the last tick. It consumes nothing.
    pub fn preview(&self, elapsed: f64) -> Result<Self> {
        // SAFETY: The pointers are to live values.
        let raw = output(|out| unsafe { sys::dg_aim_preview(&self.raw, elapsed, out) })?;
        Ok(Self { raw })
    }

    /// Turns over the following ticks, covering half the way in `half_life` seconds; 0 is at once.
    pub fn turn_to(&mut self, yaw: f64, pitch: f64, half_life: f32) -> Result<()> {
        // SAFETY: The pointer is to a live value.
        check(unsafe { sys::dg_aim_turn_to(&mut self.raw, yaw, pitch, half_life) })
    }

    /// The same for a direction in the world.
    pub fn turn_towards(&mut self, to: impl Into<Vector3<f32>>, half_life: f32) -> Result<()> {
        let to = to.into().into();
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_aim_turn_towards(&mut self.raw, &to, half_life) })
    }

    /// Carries it through a portal's rotation.
    pub fn warp(&mut self, rotation: impl Into<Quaternion<f32>>) -> Result<()> {
        let rotation = rotation.into().into();
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_aim_warp(&mut self.raw, &rotation) })
    }

    /// Obeys a shot's limits, sensitivity and handover. Call it after every update.
    pub fn take_advice(&mut self, sample: &Sample) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_aim_take_advice(&mut self.raw, &sample.raw.aim_advice) })
    }

    /// Whether the advice turns it with a shot that it does not steer, such as a lock-on.
    pub fn set_follows_view(&mut self, follows: bool) {
        self.raw.follows_view = follows;
    }

    /// Its unit direction in the world.
    pub fn direction(&self) -> Result<Vector3<f32>> {
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_aim_direction(&self.raw, out) }).map(Into::into)
    }

    /// The rotation of an upright character that faces its yaw.
    pub fn body_rotation(&self) -> Result<Quaternion<f32>> {
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_aim_body_rotation(&self.raw, out) }).map(Into::into)
    }

    /// Where a movement stick, with y forward, points in the world: level, and at most 1 long.
    pub fn movement(&self, stick: impl Into<Vector2<f32>>) -> Result<Vector3<f32>> {
        let stick = stick.into().into();
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_aim_movement(&self.raw, &stick, out) }).map(Into::into)
    }
}
