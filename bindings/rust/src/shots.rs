//! Many shots on one director: its rigs, the requests for them, and the changes between them.

use crate::error::{c_name, c_string, check, count, output};
use crate::{sys, BlendPath, Clock, Director, Easing, Handover, Result, Rig};
use std::ptr::{null, null_mut};

/// A rig of one director.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RigId(pub(crate) sys::dg_rig_id);

impl RigId {
    /// The rig that the director was created with.
    pub const FIRST: Self = Self(0);
}

/// A rig with the targets that it is to use. The default is the first rig, on target 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Request {
    pub(crate) raw: sys::dg_request,
}

impl Request {
    /// That rig on target 0, at priority 0.
    pub fn new(rig: RigId) -> Self {
        let mut request = Self::default();
        request.raw.rig = rig.0;
        request
    }

    setters! {
        /// The id of the target to follow.
        follow(u64) => roles.follow;
        /// The id of the target to look at.
        look_at(u64) => roles.look_at;
        /// The group of the targets to frame together.
        group(u64) => roles.group;
        /// Among overrides, the highest wins. On a tie the live one stays, or else the oldest wins.
        priority(i32);
        /// The game's name for whoever asked, for [`Director::revoke`].
        owner(u64);
    }
}

/// The right to change or release one override. Dropping it does not release the override.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "without its token, an override ends only when its owner is revoked"]
pub struct Token(sys::dg_token);

/// How one shot gives way to another. The default is a cut.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Transition {
    raw: sys::dg_transition,
}

impl Transition {
    /// A smooth blend of that many seconds, which keeps the subject in the picture.
    pub fn new(duration: f32) -> Self {
        let mut transition = Self::default();
        transition.raw.duration = duration;
        transition
    }

    setters! {
        /// How progress is spread over the duration.
        easing(Easing);
        /// The way that the eye takes.
        path(BlendPath);
        /// The time that it lives by.
        clock(Clock);
        /// The aim to start the new shot with. Adopt it with [`crate::Aim::take_advice`].
        handover(Handover);
        /// When it interrupts another blend, the camera coasts for longer.
        keep_velocity(bool);
    }
}

impl From<Transition> for sys::dg_transition {
    fn from(transition: Transition) -> Self {
        transition.raw
    }
}

/// Each of these takes effect at the next update.
impl Director {
    /// Adds a copy of a rig, in the director's space. Its name must be new, "" or a preset's.
    pub fn add_rig(&mut self, rig: &Rig) -> Result<RigId> {
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_director_add_rig(self.raw, &rig.raw, out, null_mut()) })
            .map(RigId)
    }

    /// Finds a rig by its name.
    pub fn find_rig(&self, name: &str) -> Result<RigId> {
        let name = c_string("name", name)?;
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_director_find_rig(self.raw, name.as_ptr(), out) }).map(RigId)
    }

    /// A copy of a rig.
    pub fn rig(&self, id: RigId) -> Result<Rig> {
        // SAFETY: The pointers are to live values.
        let raw = output(|out| unsafe { sys::dg_director_get_rig(self.raw, id.0, out) })?;
        Ok(Rig { raw })
    }

    /// Replaces a rig. If it is live the camera blends to it or, with no transition, takes the new
    /// values at once and keeps its smoothing.
    pub fn edit_rig(&mut self, id: RigId, rig: &Rig, transition: Option<Transition>) -> Result<()> {
        let transition = transition.as_ref().map_or(null(), |given| &given.raw);
        // SAFETY: The pointers are to live values, and the transition may be null.
        check(unsafe {
            sys::dg_director_edit_rig(self.raw, id.0, &rig.raw, transition, null_mut())
        })
    }

    /// Sets the shot for when there is no override.
    pub fn set_base(&mut self, request: Request) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_director_set_base(self.raw, &request.raw) })
    }

    /// Sets the shot for when neither an override nor the base has its targets.
    pub fn set_fallback(&mut self, request: Option<Request>) -> Result<()> {
        let request = request.as_ref().map_or(null(), |given| &given.raw);
        // SAFETY: The request is live or null.
        check(unsafe { sys::dg_director_set_fallback(self.raw, request) })
    }

    /// Adds an override, which beats the base for as long as its targets are in the frame.
    pub fn acquire(&mut self, request: Request) -> Result<Token> {
        // SAFETY: The pointers are to live values.
        output(|out| unsafe { sys::dg_director_acquire(self.raw, &request.raw, out) }).map(Token)
    }

    /// Changes what an override asks for.
    pub fn amend(&mut self, token: Token, request: Request) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_director_amend(self.raw, &token.0, &request.raw) })
    }

    /// Ends an override. Its token is stale afterwards.
    pub fn release(&mut self, token: Token) -> Result<()> {
        // SAFETY: The pointers are to live values.
        check(unsafe { sys::dg_director_release(self.raw, &token.0) })
    }

    /// Ends every override of one owner.
    pub fn revoke(&mut self, owner: u64) -> Result<()> {
        // SAFETY: The director is live.
        check(unsafe { sys::dg_director_revoke(self.raw, owner) })
    }

    /// Replaces the table of transitions. Each row is from one rig's name to another's, and "*" is
    /// any. The row that names both wins, then one that names the second, then the first.
    pub fn set_transitions(&mut self, rows: &[(&str, &str, Transition)]) -> Result<()> {
        let rules = rows.iter().map(|&(from, to, transition)| {
            Ok(sys::dg_transition_rule {
                from: c_name("from", from)?,
                to: c_name("to", to)?,
                transition: transition.raw,
            })
        });
        let rules = rules.collect::<Result<Vec<_>>>()?;
        // SAFETY: The count is the list's.
        check(unsafe {
            sys::dg_director_set_transitions(self.raw, rules.as_ptr(), count(&rules), null_mut())
        })
    }

    /// Overrides the table once, if the next successful update changes shot.
    pub fn set_next_transition(&mut self, transition: Option<Transition>) -> Result<()> {
        let transition = transition.as_ref().map_or(null(), |given| &given.raw);
        // SAFETY: The transition is live or null.
        check(unsafe { sys::dg_director_set_next_transition(self.raw, transition) })
    }
}
