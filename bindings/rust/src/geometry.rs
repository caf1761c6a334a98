//! Spaces, poses and lenses, and the conversions between `mint`'s types and C's.

use crate::error::known;
use crate::{sys, Axis, Projection, ScreenSide};
use mint::{Point2, Point3, Quaternion, Vector2, Vector3};

macro_rules! same_members {
    ($ours:ty, $raw:ty, $($member:ident),*) => {
        impl From<$ours> for $raw {
            fn from(value: $ours) -> Self {
                Self { $($member: value.$member.into()),* }
            }
        }

        impl From<$raw> for $ours {
            fn from(value: $raw) -> Self {
                Self { $($member: value.$member.into()),* }
            }
        }
    };
}
pub(crate) use same_members;

same_members!(Vector2<f32>, sys::dg_vec2, x, y);
same_members!(Point2<f32>, sys::dg_vec2, x, y);
same_members!(Vector3<f32>, sys::dg_vec3, x, y, z);
same_members!(Vector3<f64>, sys::dg_dvec3, x, y, z);
same_members!(Point3<f64>, sys::dg_dvec3, x, y, z);
same_members!(Pose, sys::dg_pose, position, rotation);
same_members!(Ray, sys::dg_ray, origin, direction);
same_members!(Viewport, sys::dg_viewport, x, y, width, height);

impl From<Quaternion<f32>> for sys::dg_quat {
    fn from(Quaternion { v, s: w }: Quaternion<f32>) -> Self {
        let Vector3 { x, y, z } = v;
        Self { x, y, z, w }
    }
}

impl From<sys::dg_quat> for Quaternion<f32> {
    fn from(q: sys::dg_quat) -> Self {
        [q.x, q.y, q.z, q.w].into()
    }
}

/// The game's axes and units. The default is right-handed, with +Y up and -Z forward, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// The axis to an unrotated camera's right.
    pub right: Axis,
    /// The axis against gravity.
    pub up: Axis,
    /// The axis that an unrotated camera looks along.
    pub forward: Axis,
    /// From 1e-6 to 1e6.
    pub units_per_meter: f32,
}

impl Default for Space {
    fn default() -> Self {
        // SAFETY: It has no requirements.
        Self::from_raw(unsafe { sys::dg_space_default() })
    }
}

impl Space {
    pub(crate) fn from_raw(raw: sys::dg_space) -> Self {
        Self {
            right: known(Axis::from_raw(raw.right)),
            up: known(Axis::from_raw(raw.up)),
            forward: known(Axis::from_raw(raw.forward)),
            units_per_meter: raw.units_per_meter,
        }
    }
}

impl From<Space> for sys::dg_space {
    fn from(space: Space) -> Self {
        Self {
            right: space.right.into(),
            up: space.up.into(),
            forward: space.forward.into(),
            units_per_meter: space.units_per_meter,
        }
    }
}

/// A rigid placement, or a transform that rotates and then translates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In the world.
    pub position: Point3<f64>,
    /// Its length must be within 1% of 1.
    pub rotation: Quaternion<f32>,
}

impl Pose {
    /// A position and a rotation.
    pub fn new(position: impl Into<Point3<f64>>, rotation: impl Into<Quaternion<f32>>) -> Self {
        Self {
            position: position.into(),
            rotation: rotation.into(),
        }
    }

    /// A position, with no rotation.
    pub fn at(position: impl Into<Point3<f64>>) -> Self {
        Self::new(position, [0.0, 0.0, 0.0, 1.0])
    }
}

/// The drawn rectangle, in pixels from the top left of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Viewport {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Viewport {
    /// A whole window.
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            x: 0.0,
            y: 0.0,
            width,
            height,
        }
    }
}

/// How much a camera shows. Its aspect is the viewport's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// Perspective or orthographic.
    pub projection: Projection,
    /// The whole vertical field of view of a perspective lens.
    pub fov_y: f32,
    /// The whole visible height of an orthographic lens.
    pub height: f32,
    /// The distance to the near plane.
    pub near_clip: f32,
    /// The distance to the far plane. An infinite lens ignores it.
    pub far_clip: f32,
}

impl Lens {
    pub(crate) fn from_raw(raw: sys::dg_lens) -> Self {
        Self {
            projection: known(Projection::from_raw(raw.projection)),
            fov_y: raw.fov_y,
            height: raw.height,
            near_clip: raw.near_clip,
            far_clip: raw.far_clip,
        }
    }
}

impl From<Lens> for sys::dg_lens {
    fn from(lens: Lens) -> Self {
        Self {
            projection: lens.projection.into(),
            fov_y: lens.fov_y,
            height: lens.height,
            near_clip: lens.near_clip,
            far_clip: lens.far_clip,
        }
    }
}

/// A half-line in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Point3<f64>,
    /// Of length 1.
    pub direction: Vector3<f32>,
}

/// Where a point of the world is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenPoint {
    /// From the top left of the window. Behind the eye, it lies on the side that the point is on.
    pub pixel: Point2<f32>,
    /// The distance in front of the eye, along the view direction.
    pub depth: f32,
    /// Whether it is in the picture.
    pub side: ScreenSide,
}
