//! What a director publishes, and the matrices for drawing it.

use crate::error::{known, output};
use crate::{sys, Cut, DepthOrder, Events, GraphicsApi, Lens, Pose, Quality, Ray, Result, RigId};
use crate::{ScreenPoint, ScreenSide, Viewport};
use mint::{ColumnMatrix4, Point2, Point3, Quaternion, Vector2};
use std::ptr::null;

/// The pose and lens to draw one frame with, and what the camera did to get there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub(crate) raw: sys::dg_sample,
}

impl Sample {
    getters! {
        /// The eye.
        position: Point3<f64>;
        /// An unrotated camera looks along its space's forward axis.
        rotation: Quaternion<f32>;
        /// The frame's viewport.
        viewport: Viewport;
        /// The point on the subject that the boom hangs from, or the eye when there is no boom.
        pivot: Point3<f64>;
        /// From the pivot to the eye.
        distance: f32;
        /// The same as the rig asked for it, before collision.
        requested_distance: f32;
        /// The share of the subject that can be seen.
        visible: f32;
        /// How much to fade the subject because the eye is close: 0 is solid and 1 is gone.
        subject_fade: f32;
        /// The live rig's share of a blend, after easing. 1 when there is none.
        blend_weight: f32 => blend.weight;
        /// No blend is running and, effects aside, the camera has stopped moving.
        at_rest: bool;
        /// Where to hear from: the safe pose, without shake.
        listener: Pose => listener.pose;
        /// The ray through the frame's reticle, without shake.
        reticle_ray: Ray;
    }

    /// The lens.
    pub fn lens(&self) -> Lens {
        Lens::from_raw(self.raw.lens)
    }

    /// Anything but [`Cut::None`] tells a renderer to drop its temporal history.
    pub fn cut(&self) -> Cut {
        known(Cut::from_raw(self.raw.cut))
    }

    /// What the camera had to give up.
    pub fn quality(&self) -> Quality {
        Quality(self.raw.quality)
    }

    /// What happened in this update.
    pub fn events(&self) -> Events {
        Events(self.raw.events)
    }

    /// The live rig; in a blend, the one that it leads to.
    pub fn rig(&self) -> RigId {
        RigId(self.raw.rig)
    }

    /// Where a point of the world is drawn.
    pub fn project(&self, point: impl Into<Point3<f64>>) -> Result<ScreenPoint> {
        let point = point.into().into();
        // SAFETY: The pointers are to live values, and a space may be null.
        let raw = output(|out| unsafe { sys::dg_sample_project(&self.raw, null(), &point, out) })?;
        Ok(ScreenPoint {
            pixel: raw.pixel.into(),
            depth: raw.depth,
            side: known(ScreenSide::from_raw(raw.side)),
        })
    }

    /// The ray through a pixel, starting on the near plane.
    pub fn pick(&self, pixel: impl Into<Point2<f32>>) -> Result<Ray> {
        let pixel = pixel.into().into();
        // SAFETY: The pointers are to live values, and a space may be null.
        output(|out| unsafe { sys::dg_sample_pick(&self.raw, null(), &pixel, out) }).map(Ray::from)
    }

    /// The matrices and the frustum for a renderer.
    pub fn view(&self, options: ViewOptions) -> Result<View> {
        // SAFETY: The pointers are to live values.
        let raw = output(|out| unsafe { sys::dg_view_init(out, &self.raw, &options.raw) })?;
        Ok(View { raw })
    }

    raw_access!(sys::dg_sample);
}

/// What a renderer wants of its matrices.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct ViewOptions {
    raw: sys::dg_view_options,
}

impl ViewOptions {
    /// For one API's clip space. wgpu's is [`GraphicsApi::Webgpu`], on every backend.
    pub fn new(api: GraphicsApi, depth: DepthOrder) -> Self {
        let raw = sys::dg_view_options {
            api: api.into(),
            depth: depth.into(),
            ..Default::default()
        };
        Self { raw }
    }

    setters! {
        /// Subtracted from every position, in doubles, so that floats stay precise far away.
        origin(into Point3<f64>);
        /// Uses the eye as the origin instead.
        origin_at_eye(bool);
        /// Moves the picture right and down by up to a pixel, in the raster matrices only.
        jitter(into Vector2<f32>);
        /// Lens shift: moves what is shown right and up, in viewports.
        shift(into Vector2<f32>);
    }

    raw_access!(sys::dg_view_options);
}

impl From<sys::dg_mat4> for ColumnMatrix4<f32> {
    fn from(matrix: sys::dg_mat4) -> Self {
        matrix.m.into()
    }
}

/// A sample's matrices. View space is +X right, +Y up and -Z forward, whatever the game's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    raw: sys::dg_view,
}

impl View {
    getters! {
        /// From positions relative to the origin, to view space.
        view: ColumnMatrix4<f32>;
        /// And back.
        inverse_view: ColumnMatrix4<f32>;
        /// From view space to clip space.
        projection: ColumnMatrix4<f32>;
        /// Both together.
        view_projection: ColumnMatrix4<f32>;
        /// The projection with jitter.
        raster_projection: ColumnMatrix4<f32>;
        /// Both together, with jitter.
        raster_view_projection: ColumnMatrix4<f32>;
        /// What to clear the depth buffer to.
        clear_depth: f32;
    }

    /// Whether a sphere in the world may be seen. False is certain.
    pub fn may_see(&self, center: impl Into<Point3<f64>>, radius: f64) -> Result<bool> {
        let (frustum, center) = (&self.raw.frustum, center.into().into());
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_frustum_test_sphere(frustum, &center, radius, out) })
    }

    raw_access!(sys::dg_view);
}
