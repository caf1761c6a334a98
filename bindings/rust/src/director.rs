//! The director's life, its update and its effects. Its shots are in shots.rs.

use crate::error::{check, output};
use crate::{sys, Frame, ImpulseKind, Pose, Request, Result, Rig, Sample, Space, Transition};
use mint::{Point3, Vector3};
use std::ptr::null_mut;

/// What is fixed for a director's life.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct DirectorConfig {
    raw: sys::dg_director_config,
}

// SAFETY: Its only pointers are the allocator's, which stay null.
unsafe impl Send for DirectorConfig {}
// SAFETY: As above.
unsafe impl Sync for DirectorConfig {}

impl Default for DirectorConfig {
    fn default() -> Self {
        // SAFETY: It has no requirements.
        let raw = unsafe { sys::dg_director_config_default() };
        Self { raw }
    }
}

impl DirectorConfig {
    setters! {
        /// The game's name for this view.
        view_id(u64);
        /// The longest step that the camera takes, in seconds. The rest of a hitch is discarded.
        max_dt(f64);
        /// The most scene queries in one update: at least [`sys::DG_RESERVED_QUERIES`].
        query_budget(u32);
        /// The most bodies that the followed targets may ignore, together.
        max_ignored_bodies(u32);
        /// How many updates to keep records of.
        max_records(u32);
        /// The most rigs.
        max_rigs(u32);
        /// The most overrides at once.
        max_overrides(u32);
        /// The most rows of the table of transitions.
        max_transition_rules(u32);
        /// The most impulses at once.
        max_impulses(u32);
        /// For a change of shot that the table does not cover.
        transition(Transition);
        /// Chooses the handheld noise.
        noise_seed(u32);
    }
}

/// The camera of one view, with its rigs, requests and history. Its updates never allocate, unless
/// they fail.
#[derive(Debug)]
pub struct Director {
    pub(crate) raw: *mut sys::dg_director,
}

// SAFETY: It owns all that it points to, and no thread is special.
unsafe impl Send for Director {}
// SAFETY: Through `&self` it is only read, which any number of threads may do.
unsafe impl Sync for Director {}

impl Director {
    /// A director in the space of `rig`, which it keeps as [`RigId::FIRST`](crate::RigId::FIRST).
    pub fn new(rig: &Rig) -> Result<Self> {
        Self::with_config(rig, DirectorConfig::default())
    }

    /// The same, with other capacities.
    pub fn with_config(rig: &Rig, config: DirectorConfig) -> Result<Self> {
        let mut raw = null_mut();
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_director_create(&mut raw, &rig.raw, &config.raw, null_mut()) })?;
        Ok(Self { raw })
    }

    /// Advances the camera by one frame. After a failure, draw from the last [`sample`] again; the
    /// next success is a cut.
    ///
    /// [`sample`]: Self::sample
    pub fn update(&mut self, frame: Frame) -> Result<Sample> {
        // SAFETY: The frame is valid for the call, and no callback can reach `&mut self`.
        frame.play(|frame, out| unsafe { sys::dg_director_update(self.raw, frame, out) })
    }

    /// The sample that a shot would give if the camera cut to it. The live camera is untouched.
    pub fn preview(&mut self, request: Request, frame: Frame) -> Result<Sample> {
        let request = &request.raw;
        // SAFETY: As for an update.
        frame.play(|frame, out| unsafe { sys::dg_director_preview(self.raw, request, frame, out) })
    }

    /// The result of the last update that succeeded.
    pub fn sample(&self) -> Option<Sample> {
        // SAFETY: The pointers are to live values.
        let raw = output(|out| unsafe { sys::dg_director_get_sample(self.raw, out) }).ok()?;
        Some(Sample { raw })
    }

    /// Makes the next update start afresh, and clears every impulse.
    pub fn cut(&mut self) -> Result<()> {
        // SAFETY: The director is live.
        check(unsafe { sys::dg_director_cut(self.raw) })
    }

    /// The same, and revokes every override, for when the level is swapped.
    pub fn replace_world(&mut self) -> Result<()> {
        // SAFETY: The director is live.
        check(unsafe { sys::dg_director_replace_world(self.raw) })
    }

    /// Carries the camera through a portal, with no cut. Warp its control too.
    pub fn warp(&mut self, transform: Pose) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_director_warp(self.raw, &transform.into()) })
    }

    /// A warp for when the whole world moves: the rigs' own positions and bounds move too.
    pub fn shift_origin(&mut self, offset: impl Into<Vector3<f64>>) -> Result<()> {
        let offset = offset.into().into();
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_director_shift_origin(self.raw, &offset) })
    }

    /// Starts a camera shake.
    pub fn add_impulse(&mut self, impulse: Impulse) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_director_add_impulse(self.raw, &impulse.raw) })
    }

    /// The C object, for the functions of [`sys`] that read it.
    pub fn as_ptr(&self) -> *const sys::dg_director {
        self.raw
    }

    /// The same, for those that change it.
    pub fn as_mut_ptr(&mut self) -> *mut sys::dg_director {
        self.raw
    }
}

impl Drop for Director {
    fn drop(&mut self) {
        // SAFETY: Nothing borrows it any more.
        unsafe { sys::dg_director_destroy(self.raw) }
    }
}

/// A shake, kick or recoil that starts with an event and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Impulse {
    raw: sys::dg_impulse,
}

impl Impulse {
    /// A ready-made impulse. `strength` is from 0 to 32, and 1 is strong.
    pub fn new(kind: ImpulseKind, strength: f32, space: Space) -> Result<Self> {
        let (kind, space) = (kind.into(), space.into());
        // SAFETY: The pointers are to live values.
        let raw = output(|out| unsafe { sys::dg_impulse_init(out, kind, strength, &space) })?;
        Ok(Self { raw })
    }

    setters! {
        /// The game's name for the event, so that a tick that runs twice shakes once.
        event_id(u64);
        /// Where it happens.
        position(into Point3<f64>);
        /// It is at full strength this near to its position.
        inner_radius(f32);
        /// It has faded to nothing this far away. With both radii at 0 it is felt everywhere.
        outer_radius(f32);
    }

    raw_access!(sys::dg_impulse);
}
