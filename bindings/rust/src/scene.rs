//! The contract with whatever knows where the walls are, and the callbacks that C is given.

use crate::error::{check, count, output};
use crate::{sys, Result, Space, World};
use mint::{Point3, Vector3};
use std::any::Any;
use std::cell::Cell;
use std::os::raw::c_void;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::ptr::{null, null_mut};
use std::{fmt, slice};

/// Which bodies a query sees. The default sees them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter<'a> {
    /// The layers to search, a bit each. 0 is every layer, and a director never sends it.
    pub mask: u32,
    /// The ids of bodies to pass through.
    pub ignore: &'a [u64],
}

impl Filter<'_> {
    /// Whether it sees a body that is on these layers.
    pub fn sees(&self, body: u64, layers: u32) -> bool {
        (self.mask == 0 || self.mask & layers != 0) && !self.ignore.contains(&body)
    }

    pub(crate) fn to_raw(self) -> sys::dg_filter {
        sys::dg_filter {
            mask: self.mask,
            ignore_count: count(self.ignore),
            ignore: self.ignore.as_ptr(),
        }
    }
}

/// A sphere that moves from one point to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query<'a> {
    /// Where its centre starts.
    pub from: Point3<f64>,
    /// Where it ends. For an overlap this equals `from`.
    pub to: Point3<f64>,
    /// 0 for a segment.
    pub radius: f32,
    /// The bodies that count.
    pub filter: Filter<'a>,
}

impl Query<'_> {
    /// A query that sees every body.
    pub fn new(from: impl Into<Point3<f64>>, to: impl Into<Point3<f64>>, radius: f32) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            radius,
            filter: Filter::default(),
        }
    }

    /// Puts the query to one of C's functions.
    pub(crate) fn ask(
        &self,
        call: impl FnOnce(&sys::dg_query, &mut sys::dg_hit) -> sys::dg_query_result,
    ) -> Answer {
        let query = sys::dg_query {
            from: self.from.into(),
            to: self.to.into(),
            radius: self.radius,
            filter: self.filter.to_raw(),
        };
        let mut hit = sys::dg_hit::default();
        match call(&query, &mut hit) {
            sys::DG_QUERY_CLEAR => Answer::Clear,
            sys::DG_QUERY_HIT => Answer::Hit(hit.into()),
            sys::DG_QUERY_STARTED_OVERLAPPING => Answer::StartedOverlapping { body: hit.body },
            sys::DG_QUERY_UNAVAILABLE => Answer::Unavailable,
            sys::DG_QUERY_TRUNCATED => Answer::Truncated,
            _ => Answer::Invalid,
        }
    }
}

/// The first contact of a sweep or segment, or the deepest of an overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The contact on the body's surface, and not the sphere's centre.
    pub point: Point3<f64>,
    /// The unit direction from the surface to the free side. At an edge it points at the centre.
    pub normal: Vector3<f32>,
    /// Sweeps and segments: how far the centre got, from 0 at `from` to 1 at `to`.
    pub fraction: f32,
    /// Overlaps: how far to push the sphere along `normal` to free it.
    pub depth: f32,
    /// The body's id.
    pub body: u64,
}

crate::geometry::same_members!(Hit, sys::dg_hit, point, normal, fraction, depth, body);

impl Hit {
    /// A contact with a `fraction` and a `depth` of 0.
    pub fn new(body: u64, point: impl Into<Point3<f64>>, normal: impl Into<Vector3<f32>>) -> Self {
        Self {
            point: point.into(),
            normal: normal.into(),
            fraction: 0.0,
            depth: 0.0,
            body,
        }
    }
}

/// A scene's answer to a query.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// The whole query was searched, and nothing is in the way.
    Clear,
    /// A sweep or segment met something, or an overlap found something.
    Hit(Hit),
    /// A sweep overlapped something before it moved, whichever way it was going.
    StartedOverlapping {
        /// Its id.
        body: u64,
    },
    /// The scene cannot answer now, as while a level streams in.
    Unavailable,
    /// The scene stopped early, as when its buffer of hits filled. Never taken as clear.
    Truncated,
    /// The query was malformed.
    Invalid,
}

/// Whatever knows where the walls are: the game's physics, a [`Raycaster`] or a [`World`].
///
/// Its methods run on the thread of the call that it was lent to, and must all see the same
/// geometry. If one panics, no more are called, and the panic carries on from that call once C has
/// returned. The director or control is then as after a scene that was unavailable.
pub trait Scene {
    /// The first contact of a moving sphere. The radius may be 0 unless `segment` is implemented.
    fn sweep(&self, query: &Query) -> Answer;

    /// The deepest contact of a sphere at `query.from`.
    fn overlap(&self, query: &Query) -> Answer;

    /// A cheaper sweep of radius 0: a raycast.
    fn segment(&self, query: &Query) -> Answer {
        self.sweep(query)
    }

    /// Change it whenever geometry is added, moved or removed. Safety is checked in every frame
    /// regardless; this tells moving geometry from still, and expires cached choices.
    fn revision(&self) -> u64 {
        0
    }

    /// The space that it answers in, so that a camera in another refuses it.
    fn space(&self) -> Option<Space> {
        None
    }

    /// Lets C ask a world directly.
    #[doc(hidden)]
    fn as_world(&self) -> Option<&World> {
        None
    }
}

impl fmt::Debug for dyn Scene + '_ {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Scene")
    }
}

/// What a callback's `user` points to, for the length of one call into C.
struct Loan<'a> {
    scene: &'a dyn Scene,
    panic: Cell<Option<Box<dyn Any + Send>>>,
}

/// Runs `call` with the `user` for [`callback`], and then carries on any panic that it held back.
fn with_loan<T>(scene: &dyn Scene, call: impl FnOnce(*mut c_void) -> T) -> T {
    let panic = Cell::new(None);
    let loan = Loan { scene, panic };
    let result = call(&loan as *const Loan as *mut c_void);
    match loan.panic.into_inner() {
        Some(panic) => resume_unwind(panic),
        None => result,
    }
}

const SWEEP: u8 = 0;
const OVERLAP: u8 = 1;
const SEGMENT: u8 = 2;

/// # Safety
/// `user` is from a [`with_loan`] that has not returned, and the rest is as scene.h says.
unsafe extern "C" fn callback<const KIND: u8>(
    user: *mut c_void,
    query: *const sys::dg_query,
    hit: *mut sys::dg_hit,
) -> sys::dg_query_result {
    // SAFETY: The caller's promise.
    let (loan, query, hit) = unsafe { (&*user.cast::<Loan>(), &*query, &mut *hit) };
    let ignore = match query.filter.ignore_count {
        0 => &[],
        // SAFETY: A list that is not empty is not null, and lasts until the callback returns.
        count => unsafe { slice::from_raw_parts(query.filter.ignore, count as usize) },
    };
    let mask = query.filter.mask;
    let query = Query {
        filter: Filter { mask, ignore },
        ..Query::new(query.from, query.to, query.radius)
    };
    // No code sees the scene again before the panic resumes.
    let ask = AssertUnwindSafe(|| match KIND {
        SWEEP => loan.scene.sweep(&query),
        OVERLAP => loan.scene.overlap(&query),
        _ => loan.scene.segment(&query),
    });
    let answer = loan.panic.take().map_or_else(|| catch_unwind(ask), Err);
    match answer {
        Ok(Answer::Clear) => sys::DG_QUERY_CLEAR,
        Ok(Answer::Hit(found)) => {
            *hit = found.into();
            sys::DG_QUERY_HIT
        }
        Ok(Answer::StartedOverlapping { body }) => {
            hit.body = body;
            sys::DG_QUERY_STARTED_OVERLAPPING
        }
        Ok(Answer::Unavailable) => sys::DG_QUERY_UNAVAILABLE,
        Ok(Answer::Truncated) => sys::DG_QUERY_TRUNCATED,
        Ok(Answer::Invalid) => sys::DG_QUERY_INVALID,
        Err(panic) => {
            loan.panic.set(Some(panic));
            sys::DG_QUERY_UNAVAILABLE
        }
    }
}

/// Runs `call` with a C scene that is valid until it returns, or with null for none.
pub(crate) fn lend(
    scene: Option<&dyn Scene>,
    call: impl FnOnce(*const sys::dg_scene) -> sys::dg_status,
) -> Result<()> {
    let scene = match scene {
        Some(scene) => scene,
        None => return check(call(null())),
    };
    if let Some(world) = scene.as_world() {
        return check(call(world.raw_scene()));
    }
    with_loan(scene, |user| {
        check(call(&sys::dg_scene {
            sweep: Some(callback::<SWEEP>),
            overlap: Some(callback::<OVERLAP>),
            segment: Some(callback::<SEGMENT>),
            user,
            revision: scene.revision(),
            space: scene.space().map(Into::into).unwrap_or_default(),
            ..Default::default()
        }))
    })
}

/// A scene for an engine that has only a raycast. The library makes each sphere from up to 80
/// rays, so something thinner than the gaps between them can be missed.
#[derive(Clone, Copy, Debug)]
pub struct Raycaster<F> {
    space: Space,
    cast: F,
    /// See [`Scene::revision`].
    pub revision: u64,
}

impl<F: Fn(&Query) -> Answer> Raycaster<F> {
    /// `cast` finds the first surface between `from` and `to`, and must obey the filter. Only a
    /// hit's `fraction`, `normal` and `body` are read.
    pub fn new(space: Space, cast: F) -> Self {
        Self {
            space,
            cast,
            revision: 0,
        }
    }

    fn ask_by_rays(&self, query: &Query, pick: fn(&sys::dg_scene) -> sys::dg_query_fn) -> Answer {
        with_loan(&BareRays(&self.cast), |user| {
            let engine = sys::dg_engine {
                ray: Some(callback::<SEGMENT>),
                user,
                space: self.space.into(),
                ..Default::default()
            };
            // SAFETY: The pointers are to live values.
            let made = output(|out| unsafe { sys::dg_scene_from_engine(&engine, out, null_mut()) });
            match made.map(|scene| (pick(&scene), scene.user)) {
                // SAFETY: The engine and the loan outlive the call.
                Ok((Some(ask), user)) => query.ask(|query, hit| unsafe { ask(user, query, hit) }),
                _ => Answer::Invalid,
            }
        })
    }
}

impl<F: Fn(&Query) -> Answer> Scene for Raycaster<F> {
    fn sweep(&self, query: &Query) -> Answer {
        self.ask_by_rays(query, |scene| scene.sweep)
    }

    fn overlap(&self, query: &Query) -> Answer {
        self.ask_by_rays(query, |scene| scene.overlap)
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn space(&self) -> Option<Space> {
        Some(self.space)
    }
}

/// A raycast in the form that [`callback`] takes. It is asked only for segments.
struct BareRays<'a>(&'a dyn Fn(&Query) -> Answer);

impl Scene for BareRays<'_> {
    fn sweep(&self, query: &Query) -> Answer {
        self.0(query)
    }

    fn overlap(&self, _: &Query) -> Answer {
        Answer::Invalid
    }
}
