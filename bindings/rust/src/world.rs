//! The built-in scene.

use crate::error::{check, count};
use crate::{sys, Answer, Pose, Query, Result, Scene, Space};
use mint::{Point3, Quaternion, Vector3};
use std::ptr::null_mut;

/// What every body of a [`World`] has. It starts at the origin, on the first layer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Body {
    raw: sys::dg_body,
}

impl Body {
    /// The id is unique within the world. Hits report it, and filters ignore it.
    pub fn new(id: u64) -> Self {
        let raw = sys::dg_body {
            id,
            ..Default::default()
        };
        Self { raw }
    }

    setters! {
        /// Where it is.
        position(into Point3<f64>) => pose.position;
        /// How it is turned.
        rotation(into Quaternion<f32>) => pose.rotation;
        /// The layers that it is on, a bit each.
        layers(u32);
    }
}

/// A set of bodies, for a game with no physics engine or none that sweeps spheres quickly.
///
/// Triangles are solid from both sides and have no inside; the other shapes are solid throughout.
/// Its [`Scene`] methods are also for the game's own use.
#[derive(Debug)]
pub struct World {
    raw: *mut sys::dg_world,
}

// SAFETY: It owns all that it points to, and no thread is special.
unsafe impl Send for World {}
// SAFETY: Any number of threads may query a world that none is changing, and changes take `&mut`.
unsafe impl Sync for World {}

impl World {
    /// An empty world in the default space.
    pub fn new() -> Result<Self> {
        Self::in_space(Space::default())
    }

    /// An empty world in the game's axes and units.
    pub fn in_space(space: Space) -> Result<Self> {
        let mut raw = null_mut();
        // SAFETY: The pointers are to live values.
        check(unsafe {
            let config = sys::dg_world_config_default(&space.into());
            sys::dg_world_create(&mut raw, &config, null_mut())
        })?;
        Ok(Self { raw })
    }

    /// Adds a copy of some triangles, whose vertices are in the body's own frame.
    pub fn add_mesh<V: Copy + Into<Point3<f32>>>(
        &mut self,
        body: Body,
        vertices: &[V],
        triangles: &[[u32; 3]],
    ) -> Result<()> {
        let points = vertices.iter().map(|&vertex| vertex.into());
        let vertices: Vec<_> = points.map(|Point3 { x, y, z }| [x, y, z]).collect();
        let mesh = sys::dg_mesh {
            vertices: vertices.as_ptr().cast(),
            vertex_count: count(&vertices),
            vertex_stride: 0,
            indices: triangles.as_ptr().cast(),
            triangle_count: count(triangles),
        };
        // SAFETY: The counts are the slices', and the library checks each index.
        check(unsafe { sys::dg_world_add_mesh(self.raw, &body.raw, &mesh, null_mut()) })
    }

    /// Adds a body with the shape of the body `source`. A mesh is shared, not copied.
    pub fn add_instance(&mut self, body: Body, source: u64) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_world_add_instance(self.raw, &body.raw, source, null_mut()) })
    }

    /// Adds a sphere.
    pub fn add_sphere(&mut self, body: Body, radius: f32) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_world_add_sphere(self.raw, &body.raw, radius, null_mut()) })
    }

    /// Adds a capsule along the body's up axis, with its caps' centres `half_length` from its own.
    pub fn add_capsule(&mut self, body: Body, radius: f32, half_length: f32) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe {
            sys::dg_world_add_capsule(self.raw, &body.raw, radius, half_length, null_mut())
        })
    }

    /// Adds a box. `half_size` is from its centre to its faces.
    pub fn add_box(&mut self, body: Body, half_size: impl Into<Vector3<f32>>) -> Result<()> {
        let half_size = half_size.into().into();
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_world_add_box(self.raw, &body.raw, &half_size, null_mut()) })
    }

    /// Adds an endless plane through the body's position, solid on the side away from `normal`.
    pub fn add_plane(&mut self, body: Body, normal: impl Into<Vector3<f32>>) -> Result<()> {
        let normal = normal.into().into();
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_world_add_plane(self.raw, &body.raw, &normal, null_mut()) })
    }

    /// Moves a body.
    pub fn set_pose(&mut self, id: u64, pose: Pose) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_world_move(self.raw, id, &pose.into()) })
    }

    /// Puts a body on other layers.
    pub fn set_layers(&mut self, id: u64, layers: u32) -> Result<()> {
        // SAFETY: The world is live.
        check(unsafe { sys::dg_world_set_layers(self.raw, id, layers) })
    }

    /// Removes a body.
    pub fn remove(&mut self, id: u64) -> Result<()> {
        // SAFETY: The world is live.
        check(unsafe { sys::dg_world_remove(self.raw, id) })
    }

    /// The C object, for the functions of [`sys`] that read it.
    pub fn as_ptr(&self) -> *const sys::dg_world {
        self.raw
    }

    /// The same, for those that change it.
    pub fn as_mut_ptr(&mut self) -> *mut sys::dg_world {
        self.raw
    }

    pub(crate) fn raw_scene(&self) -> &sys::dg_scene {
        // SAFETY: It is a part of the world, and changes only with it.
        unsafe { &*sys::dg_world_scene(self.raw) }
    }
}

impl Scene for World {
    fn sweep(&self, query: &Query) -> Answer {
        // SAFETY: The pointers are to live values.
        query.ask(|query, hit| unsafe { sys::dg_world_sweep(self.raw, query, hit) })
    }

    fn overlap(&self, query: &Query) -> Answer {
        // SAFETY: The pointers are to live values.
        query.ask(|query, hit| unsafe { sys::dg_world_overlap(self.raw, query, hit) })
    }

    fn segment(&self, query: &Query) -> Answer {
        // SAFETY: The pointers are to live values.
        query.ask(|query, hit| unsafe { sys::dg_world_segment(self.raw, query, hit) })
    }

    fn revision(&self) -> u64 {
        self.raw_scene().revision
    }

    fn space(&self) -> Option<Space> {
        let space = self.raw_scene().space;
        (space != Default::default()).then(|| Space::from_raw(space))
    }

    fn as_world(&self) -> Option<&World> {
        Some(self)
    }
}

impl Drop for World {
    fn drop(&mut self) {
        // SAFETY: Nothing borrows it any more.
        unsafe { sys::dg_world_destroy(self.raw) }
    }
}
