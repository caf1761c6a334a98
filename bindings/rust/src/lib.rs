//! The camera for a game: smooth, never inside a wall, and explainable.
//!
//! Make a [`Rig`] from a [`Preset`], and a [`Director`] from the rig. In each frame, advance a
//! control such as an [`Aim`], give the director a [`Frame`], and draw from the [`Sample`] that it
//! returns. Walls come from a [`World`], or from your own [`Scene`].
//!
//! Angles are radians, times are seconds, and lengths are the units of your [`Space`]. Positions in
//! the world are `f64`, and the rest is `f32`. Whatever has no safe form here is in [`sys`].
#![warn(missing_docs, missing_debug_implementations, unsafe_op_in_unsafe_fn)]
// C's structs may gain floats.
#![allow(clippy::derive_partial_eq_without_eq)]

#[macro_use]
mod macros;

mod aim;
mod director;
mod error;
mod flight;
mod frame;
mod geometry;
mod rig;
mod sample;
mod scene;
mod shots;
pub mod sys;
mod vantage;
mod world;

#[allow(missing_docs)]
mod enums {
    include!("generated/enums.rs");
}

pub use aim::{Aim, AimInput, AimSettings};
pub use director::{Director, DirectorConfig, Impulse};
pub use enums::*;
pub use error::{Error, Result};
pub use flight::{Flight, FlightInput, FlightSettings};
pub use frame::{Frame, Target};
pub use geometry::{Lens, Pose, Ray, ScreenPoint, Space, Viewport};
pub use mint;
pub use rig::{Field, FieldValue, Rig};
pub use sample::{Sample, View, ViewOptions};
pub use scene::{Answer, Filter, Hit, Query, Raycaster, Scene};
pub use shots::{Request, RigId, Token, Transition};
pub use vantage::{Strategy, StrategyInput, StrategySettings, Vantage};
pub use vantage::{Viewer, ViewerInput, ViewerSettings};
pub use world::{Body, World};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct Manual;

/// What the borrow checker must refuse. A scene cannot change while a frame holds it:
///
/// ```compile_fail,E0502
/// # use dollygrip::*;
/// fn play(camera: &mut Director, level: &mut World, frame: Frame) {
///     let frame = frame.scene(level);
///     level.remove(1);
///     camera.update(frame);
/// }
/// ```
///
/// The bodies that a target ignores must outlive it:
///
/// ```compile_fail,E0515
/// fn hero() -> dollygrip::Target<'static> {
///     let bodies = vec![1];
///     dollygrip::Target::new([0.0; 3]).ignore(&bodies)
/// }
/// ```
///
/// A callback cannot keep what it was lent:
///
/// ```compile_fail,E0521
/// # use dollygrip::*;
/// let kept = std::cell::Cell::new(None);
/// Raycaster::new(Space::default(), |query| {
///     kept.set(Some(query.filter));
///     Answer::Clear
/// });
/// ```
#[cfg(doctest)]
struct Refusals;
