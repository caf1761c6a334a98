// Generated from bindings/api.json by `make docs`.

enumeration! {
    /// The kind of a failure.
    ErrorKind:
    /// A NULL pointer, a NaN, or a value outside its range.
    Argument = DG_ERROR_ARGUMENT,
    /// The allocator returned NULL.
    Memory = DG_ERROR_MEMORY,
    /// The headers or the file belong to another version.
    Version = DG_ERROR_VERSION,
    /// Nothing has that name or id.
    NotFound = DG_ERROR_NOT_FOUND,
    /// That name or id is taken.
    Duplicate = DG_ERROR_DUPLICATE,
    /// A fixed capacity or a stated limit is used up.
    Capacity = DG_ERROR_CAPACITY,
    /// The frame lacks a target that the rig needs.
    TargetLost = DG_ERROR_TARGET_LOST,
    /// The scene gave no usable answer to a query that safety needs.
    Scene = DG_ERROR_SCENE,
    /// No safe place for the camera was found.
    NoValidPose = DG_ERROR_NO_VALID_POSE,
    /// A file could not be read or written.
    Io = DG_ERROR_IO,
    /// Text could not be parsed, or stored bytes are corrupt.
    Syntax = DG_ERROR_SYNTAX,
    /// A token was released or revoked, or an epoch has passed.
    Stale = DG_ERROR_STALE,
}

enumeration! {
    /// One of the host's axes, and which way along it.
    Axis:
    X = DG_AXIS_X,
    Y = DG_AXIS_Y,
    Z = DG_AXIS_Z,
    NegativeX = DG_AXIS_NEGATIVE_X,
    NegativeY = DG_AXIS_NEGATIVE_Y,
    NegativeZ = DG_AXIS_NEGATIVE_Z,
}

enumeration! {
    /// The kind of lens.
    Projection:
    Perspective = DG_PROJECTION_PERSPECTIVE,
    /// Perspective with no far plane.
    Infinite = DG_PROJECTION_INFINITE,
    Orthographic = DG_PROJECTION_ORTHOGRAPHIC,
}

enumeration! {
    /// Whether a point is in the picture.
    ScreenSide:
    /// In the viewport, and between the near and far planes.
    Inside = DG_SCREEN_INSIDE,
    /// In front of the eye, but not drawn.
    Outside = DG_SCREEN_OUTSIDE,
    /// Level with the eye or behind it.
    Behind = DG_SCREEN_BEHIND,
}

enumeration! {
    /// The ready-made rigs. dg_preset_help describes each.
    Preset:
    ThirdPerson = DG_PRESET_THIRD_PERSON,
    Shoulder = DG_PRESET_SHOULDER,
    FirstPerson = DG_PRESET_FIRST_PERSON,
    Follow = DG_PRESET_FOLLOW,
    Chase = DG_PRESET_CHASE,
    Aircraft = DG_PRESET_AIRCRAFT,
    Mmo = DG_PRESET_MMO,
    Fly = DG_PRESET_FLY,
    Flight = DG_PRESET_FLIGHT,
    Group = DG_PRESET_GROUP,
    LockOn = DG_PRESET_LOCK_ON,
    Platformer = DG_PRESET_PLATFORMER,
    TopDown = DG_PRESET_TOP_DOWN,
    Rts = DG_PRESET_RTS,
    Viewer = DG_PRESET_VIEWER,
    Cutaway = DG_PRESET_CUTAWAY,
    Adventure = DG_PRESET_ADVENTURE,
    Dialogue = DG_PRESET_DIALOGUE,
    Photo = DG_PRESET_PHOTO,
}

enumeration! {
    /// Why a sample does not continue from the one before it.
    Cut:
    None = DG_CUT_NONE,
    FirstFrame = DG_CUT_FIRST_FRAME,
    /// The game asked for it.
    Requested = DG_CUT_REQUESTED,
    /// A target teleported, or a warp left the shot behind.
    Teleport = DG_CUT_TELEPORT,
    /// The previous update failed.
    Failure = DG_CUT_FAILURE,
    /// No continuous path was safe.
    Recovery = DG_CUT_RECOVERY,
    /// The shot changed, by a transition of no duration.
    Transition = DG_CUT_TRANSITION,
    /// The lens changed in a way that could not blend.
    Lens = DG_CUT_LENS,
    /// The live rig was given another recipe, path or sequence.
    Edit = DG_CUT_EDIT,
    /// The world was replaced.
    World = DG_CUT_WORLD,
    /// The game came back from a suspension.
    Resume = DG_CUT_RESUME,
    /// A sequence cut or stepped, or a loop jumped to its start.
    Sequence = DG_CUT_SEQUENCE,
    /// The playhead was moved.
    Seek = DG_CUT_SEEK,
    /// The shot changed, and walls left its blend no way through.
    Blocked = DG_CUT_BLOCKED,
}

enumeration! {
    /// Which of the frame's time steps a rig, a blend or an effect lives by.
    Clock:
    /// Slows and pauses with the game.
    Game = DG_CLOCK_GAME,
    /// Real time, for menus and debug cameras.
    Unscaled = DG_CLOCK_UNSCALED,
    /// The time of a cutscene.
    Sequence = DG_CLOCK_SEQUENCE,
}

enumeration! {
    /// How progress is spread over a duration.
    Easing:
    /// Starts and ends at rest.
    Smooth = DG_EASING_SMOOTH,
    /// The same, with no jump in acceleration either.
    Smoother = DG_EASING_SMOOTHER,
    Linear = DG_EASING_LINEAR,
    /// Starts at rest, and arrives at speed.
    In = DG_EASING_IN,
    /// Starts at speed, and arrives at rest.
    Out = DG_EASING_OUT,
}

enumeration! {
    /// The way that the eye takes. Which side to go round is chosen at the start, and kept.
    BlendPath:
    /// Moves the subject steadily from its place on screen in one shot to its place in the other. Linear, unless both shots have a subject in front of them.
    Framed = DG_BLEND_FRAMED,
    /// A straight line, and the shortest rotation.
    Linear = DG_BLEND_LINEAR,
    /// Around the subject, at a distance between the two shots'. Linear if neither has one.
    Around = DG_BLEND_AROUND,
}

enumeration! {
    /// The aim that the sample suggests when a rig that reads the aim takes over.
    Handover:
    /// The aim stays as it is.
    None = DG_HANDOVER_NONE,
    /// Looks the way that the camera was looking.
    Heading = DG_HANDOVER_HEADING,
    /// Keeps the reticle on what it was on.
    AimPoint = DG_HANDOVER_AIM_POINT,
}

enumeration! {
    /// The ready-made impulses.
    ImpulseKind:
    /// Half a second of rattle. At strength 1, a few degrees.
    Hit = DG_IMPULSE_HIT,
    /// Up and back, then home. At strength 1, two degrees.
    Recoil = DG_IMPULSE_RECOIL,
    /// The view widens and returns. At strength 1, by 15%.
    LensKick = DG_IMPULSE_LENS_KICK,
}

enumeration! {
    /// Whose clip space the matrices are for.
    GraphicsApi:
    /// After glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE).
    OpenglClipControl = DG_GRAPHICS_OPENGL_CLIP_CONTROL,
    /// Clip depth from -1 to 1, as in OpenGL ES and WebGL.
    Opengl = DG_GRAPHICS_OPENGL,
    /// Clip Y points down; use a viewport of positive height.
    Vulkan = DG_GRAPHICS_VULKAN,
    Direct3d = DG_GRAPHICS_DIRECT3D,
    Metal = DG_GRAPHICS_METAL,
    Webgpu = DG_GRAPHICS_WEBGPU,
}

enumeration! {
    /// Which end of the depth range is near.
    DepthOrder:
    /// The near plane stores 1. Clear to 0, and keep the greater.
    Reversed = DG_DEPTH_REVERSED,
    /// The near plane stores 0. Clear to 1, and keep the lesser.
    Conventional = DG_DEPTH_CONVENTIONAL,
}

flags! {
    /// What the camera had to give up. None of these is a failure.
    Quality:
    /// The frame was too long; see `discarded_time`.
    TIME_CLAMPED = DG_QUALITY_TIME_CLAMPED,
    /// The boom is shorter than the rig asked for.
    COMPRESSED = DG_QUALITY_COMPRESSED,
    /// Something lay between the last eye and the wanted one.
    PATH_BLOCKED = DG_QUALITY_PATH_BLOCKED,
    /// The guard does not fit around the pivot.
    PIVOT_CRAMPED = DG_QUALITY_PIVOT_CRAMPED,
    /// The pivot is inside or beyond something.
    PIVOT_BLOCKED = DG_QUALITY_PIVOT_BLOCKED,
    /// The eye was moved to stay inside the rig's bounds.
    BOUNDED = DG_QUALITY_BOUNDED,
    /// The boom gave no valid pose, and another was found.
    FALLBACK = DG_QUALITY_FALLBACK,
    /// The last eye was checked again and reused.
    RETAINED = DG_QUALITY_RETAINED,
    /// The fallback or visibility stage found it hidden.
    TARGET_HIDDEN = DG_QUALITY_TARGET_HIDDEN,
    /// The subject is off screen, or past its hard limit.
    FRAMING_LOST = DG_QUALITY_FRAMING_LOST,
    /// Optional queries went unanswered or over the budget.
    SEARCH_SKIPPED = DG_QUALITY_SEARCH_SKIPPED,
    /// The boom has left the rig's direction.
    BENT = DG_QUALITY_BENT,
    /// A shot that would have won lacks its target.
    TARGET_LOST = DG_QUALITY_TARGET_LOST,
    /// Shake was held back from a wall or a bound.
    EFFECTS_REDUCED = DG_QUALITY_EFFECTS_REDUCED,
    /// A comfort limit slowed the view or the lens.
    RATE_LIMITED = DG_QUALITY_RATE_LIMITED,
    /// A group does not fit within the rig's limits.
    FRAMING_LIMITED = DG_QUALITY_FRAMING_LIMITED,
    /// The view does not fit in its region's room.
    ROOM_TOO_SMALL = DG_QUALITY_ROOM_TOO_SMALL,
    /// A shot that only reports walls has met one.
    COLLIDING = DG_QUALITY_COLLIDING,
    /// The view may show what is outside its rooms.
    OUTSIDE_SHOWN = DG_QUALITY_OUTSIDE_SHOWN,
}

flags! {
    /// What happened in this update.
    Events:
    /// `rig`, or its roles, became the live shot.
    ACTIVATED = DG_EVENT_ACTIVATED,
    /// A blend reached its end.
    BLEND_FINISHED = DG_EVENT_BLEND_FINISHED,
    /// A blend was ended early, by another or by a cut.
    BLEND_INTERRUPTED = DG_EVENT_BLEND_INTERRUPTED,
    CUT = DG_EVENT_CUT,
    /// `at_rest` became true.
    AT_REST = DG_EVENT_AT_REST,
    /// `playback.ended` became true.
    PLAYBACK_ENDED = DG_EVENT_PLAYBACK_ENDED,
}
