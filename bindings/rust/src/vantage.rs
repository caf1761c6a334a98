//! The two controls that look at a focus: the strategy view and the model viewer.

use crate::error::check;
use crate::scene::lend;
use crate::{sys, Lens, Pose, Result, Sample, Scene, Target, Viewport};
use mint::{Point2, Point3, Vector2, Vector3};

/// A camera, as the point that it looks at and the way that it looks from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vantage {
    /// The point at the centre of the picture.
    pub focus: Point3<f64>,
    /// Radians to the left of forward.
    pub yaw: f64,
    /// Radians above the horizon.
    pub pitch: f64,
    /// From the focus back to the eye.
    pub distance: f64,
}

crate::geometry::same_members!(Vantage, sys::dg_vantage, focus, yaw, pitch, distance);

/// What the inputs of both controls have.
macro_rules! pointer_input {
    ($lifetime:lifetime) => {
        setters! {
            /// Keys or a stick, with x to the right and y up the screen.
            pan(into Vector2<f32>);
            /// Notches of the wheel. Positive moves closer.
            zoom(f32);
            /// While true, the point that was under the cursor stays under it.
            drag(bool);
            /// While true, the mouse turns the view.
            drag_turn(bool);
            /// How far the mouse moved, with x to the right and y down.
            mouse(into Vector2<f32>);
        }

        /// The cursor, over the picture of the last sample.
        pub fn cursor(mut self, sample: &Sample, pixel: impl Into<Point2<f32>>) -> Self {
            let pixel = pixel.into().into();
            // SAFETY: The pointer is to a live value.
            self.raw.cursor = unsafe { sys::dg_cursor_over(&sample.raw, pixel) };
            self
        }

        /// The ground or the model, which the cursor takes hold of.
        pub fn scene(mut self, scene: &$lifetime dyn Scene) -> Self {
            self.scene = Some(scene);
            self
        }
    };
}

/// What both controls do.
macro_rules! vantage_control {
    ($fly_to:ident, $warp:ident) => {
        getters! {
            /// What is drawn.
            view: Vantage;
            /// Where the view is heading.
            goal: Vantage;
        }

        /// Flies there within the limits, covering half the way in `half_life` seconds; 0 jumps.
        pub fn fly_to(&mut self, to: Vantage, half_life: f32) -> Result<()> {
            // SAFETY: The pointers are to live values.
            check(unsafe { sys::$fly_to(&mut self.raw, &to.into(), half_life) })
        }

        /// Carries it through a portal. It stays upright.
        pub fn warp(&mut self, transform: Pose) -> Result<()> {
            // SAFETY: The pointers are to live values.
            check(unsafe { sys::$warp(&mut self.raw, &transform.into()) })
        }
    };
}

/// A strategy view's speeds, limits and ground.
pub type StrategySettings = sys::dg_strategy_settings;

/// What the devices and the game say to a [`Strategy`] for one step. The default is no input.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct StrategyInput<'a> {
    /// What it points to is borrowed for `'a`.
    raw: sys::dg_strategy_input,
    scene: Option<&'a dyn Scene>,
}

impl<'a> StrategyInput<'a> {
    pointer_input!('a);

    setters! {
        /// Keys or a stick, from -1 to 1. Positive turns the view to the right.
        turn(f32);
    }

    /// A unit to keep the focus on.
    pub fn follow(mut self, unit: &'a Target<'a>) -> Self {
        self.raw.follow = &unit.raw;
        self
    }
}

/// A view over a map, which the player pans, zooms, turns and drags.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    raw: sys::dg_strategy,
}

control!(
    Strategy,
    sys::dg_strategy,
    StrategySettings,
    strategy,
    dg_strategy_init
);

impl Strategy {
    vantage_control!(dg_strategy_fly_to, dg_strategy_warp);

    /// Advances it by `dt` seconds of input.
    pub fn apply(&mut self, input: StrategyInput, dt: f64) -> Result<()> {
        lend(input.scene, |scene| {
            let input = sys::dg_strategy_input { scene, ..input.raw };
            // SAFETY: The scene and the unit are borrowed for the call.
            unsafe { sys::dg_strategy_apply(&mut self.raw, &input, dt) }
        })
    }

    /// Saves the goal in a slot below [`sys::DG_STRATEGY_BOOKMARKS`].
    pub fn bookmark(&mut self, slot: u32) -> Result<()> {
        // SAFETY: The pointer is to a live value, and the library checks the slot.
        check(unsafe { sys::dg_strategy_bookmark(&mut self.raw, slot) })
    }

    /// Flies to a bookmark.
    pub fn recall(&mut self, slot: u32, half_life: f32) -> Result<()> {
        // SAFETY: The pointer is to a live value, and the library checks the slot.
        check(unsafe { sys::dg_strategy_recall(&mut self.raw, slot, half_life) })
    }

    /// For when the whole world moves: the bounds and the bookmarks move too.
    pub fn shift_origin(&mut self, offset: impl Into<Vector3<f64>>) -> Result<()> {
        let offset = offset.into().into();
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_strategy_shift_origin(&mut self.raw, &offset) })
    }
}

/// A viewer's speeds and limits.
pub type ViewerSettings = sys::dg_viewer_settings;

/// What the devices say to a [`Viewer`] for one step. The default is no input.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ViewerInput<'a> {
    raw: sys::dg_viewer_input,
    scene: Option<&'a dyn Scene>,
}

impl<'a> ViewerInput<'a> {
    pointer_input!('a);

    setters! {
        /// Keys or a stick for orbiting: the view turns to the right and upwards.
        turn(into Vector2<f32>);
    }
}

/// A model viewer: orbit, pan, zoom to the cursor, and fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewer {
    raw: sys::dg_viewer,
}

control!(
    Viewer,
    sys::dg_viewer,
    ViewerSettings,
    viewer,
    dg_viewer_init
);

impl Viewer {
    vantage_control!(dg_viewer_fly_to, dg_viewer_warp);

    /// Advances it by `dt` seconds of input.
    pub fn apply(&mut self, input: ViewerInput, dt: f64) -> Result<()> {
        lend(input.scene, |scene| {
            let input = sys::dg_viewer_input { scene, ..input.raw };
            // SAFETY: The scene is borrowed for the call.
            unsafe { sys::dg_viewer_apply(&mut self.raw, &input, dt) }
        })
    }

    /// Flies to where a sphere is centred, and fills the settings' share of the picture.
    pub fn fit_sphere(
        &mut self,
        center: impl Into<Point3<f64>>,
        radius: f64,
        lens: Lens,
        viewport: Viewport,
        half_life: f32,
    ) -> Result<()> {
        let (center, lens, viewport) = (center.into().into(), lens.into(), viewport.into());
        // SAFETY: The pointers are to live values.
        check(unsafe {
            sys::dg_viewer_fit_sphere(&mut self.raw, &center, radius, &lens, &viewport, half_life)
        })
    }

    /// The same for a box along the world's axes.
    pub fn fit_box(
        &mut self,
        min: impl Into<Point3<f64>>,
        max: impl Into<Point3<f64>>,
        lens: Lens,
        viewport: Viewport,
        half_life: f32,
    ) -> Result<()> {
        let (min, max) = (min.into().into(), max.into().into());
        let (lens, viewport) = (lens.into(), viewport.into());
        // SAFETY: The pointers are to live values.
        check(unsafe {
            sys::dg_viewer_fit_box(&mut self.raw, &min, &max, &lens, &viewport, half_life)
        })
    }
}
