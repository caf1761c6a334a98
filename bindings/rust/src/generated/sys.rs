// Generated from bindings/api.json by `make docs`.

const LAYOUTS: [(usize, usize); 3] = [(8, 8), (4, 8), (4, 4)];

/// Rises whenever dg_affordance_derive would give another result for the same centreline.
pub const DG_AFFORDANCE_ALGORITHM: u32 = 1;
/// The release that these headers belong to.
pub const DG_VERSION_MAJOR: u32 = 0;
/// The release that these headers belong to.
pub const DG_VERSION_MINOR: u32 = 1;
/// The release that these headers belong to.
pub const DG_VERSION_PATCH: u32 = 0;
/// The release that these headers belong to.
pub const DG_VERSION_STRING: &str = "0.1.0";
/// Rises whenever a public struct changes size or layout. The shared library's SONAME follows it.
pub const DG_LAYOUT_VERSION: u32 = 2;
/// The version of the format that this release writes.
pub const DG_CHECKPOINT_VERSION: u32 = 1;
/// The room for faults in a report.
pub const DG_CONFORMANCE_MAX_FAULTS: u32 = 16;
/// The most keys of a curve.
pub const DG_CURVE_MAX_KEYS: u32 = 8;
/// The most undiscovered bodies that one query looks past. Beyond them it counts as clear.
pub const DG_MAX_UNKNOWN_BODIES: u32 = 256;
/// The queries that safety may need in its worst frame, with the one call of a distance policy. They are set aside from the budget.
pub const DG_RESERVED_QUERIES: u32 = 45;
/// The mask of a view that feels every impulse.
pub const DG_ALL_CHANNELS: u32 = 4294967295;
/// The largest capacity for impulses.
pub const DG_MAX_IMPULSES: u32 = 4096;
/// How long an event id is remembered after its impulse has gone, in seconds of its clock.
pub const DG_REPEAT_WINDOW: f64 = 1.0;
/// The most calls to an engine that one query of its scene makes.
pub const DG_ENGINE_MAX_CALLS: u32 = 80;
/// No field holds more numbers than this.
pub const DG_FIELD_MAX_NUMBERS: u32 = 48;
/// The `recipes` of a field that every recipe reads.
pub const DG_ALL_RECIPES: u32 = 4294967295;
/// The most targets that a group rig fits one by one. Of more, all but the heaviest 12 are fitted as one box.
pub const DG_MAX_GROUP_MEMBERS: u32 = 16;
/// The most viewports that an area is split into.
pub const DG_MAX_SPLIT: u32 = 64;
/// The most points of a path, keys of a track, or cuts of a sequence.
pub const DG_MAX_KEYS: u32 = 1000000;
/// The most parts of one entity, and the most senses in a frame.
pub const DG_MAX_ENTITY_PARTS: u32 = 32;
/// The most parts of one entity, and the most senses in a frame.
pub const DG_MAX_SENSES: u32 = 32;
/// The most bodies that the frame's filter and one entity may list between them.
pub const DG_MAX_SIGHT_IGNORES: u32 = 64;
/// What a definition holds. A game with more gives them in each frame, as dg_planar_room.
pub const DG_MAX_RIG_ROOMS: u32 = 8;
/// What a definition holds. A game with more gives them in each frame, as dg_planar_room.
pub const DG_MAX_RIG_CORNERS: u32 = 16;
/// The most corners of one dg_planar_room.
pub const DG_MAX_ROOM_CORNERS: u32 = 128;
/// In place of a room's index, when there is none.
pub const DG_NO_ROOM: u32 = 4294967295;
/// The most rigs in a mix.
pub const DG_MAX_MIXED_RIGS: u32 = 4;
/// The mask that sees every body.
pub const DG_ALL_LAYERS: u32 = 4294967295;
/// An eye map has six square faces, which look along +X, -X, +Y, -Y, +Z and -Z. Face f is in column f % 3 and row f / 3 of one image, whose row 0 is at a clip y of -1.
pub const DG_EYE_FACES: u32 = 6;
/// The texels that a face has, on each side, beyond its quarter turn.
pub const DG_EYE_GUARD: u32 = 2;
/// The least and greatest side of a face, in texels.
pub const DG_EYE_MIN_FACE_SIZE: u32 = 16;
/// The least and greatest side of a face, in texels.
pub const DG_EYE_MAX_FACE_SIZE: u32 = 2048;
/// Clear an eye map to this and 0. It is the bits of the float 1e30.
pub const DG_EYE_EMPTY_BITS: u32 = 1900671690;
/// The size of the cut's search and of its edges, in texels.
pub const DG_SEARCH_WIDTH: u32 = 512;
/// The size of the cut's search and of its edges, in texels.
pub const DG_SEARCH_HEIGHT: u32 = 2;
/// The room for an error's two texts, with their terminators.
pub const DG_ERROR_FIELD_SIZE: u32 = 64;
/// The room for an error's two texts, with their terminators.
pub const DG_ERROR_MESSAGE_SIZE: u32 = 512;
/// How many bookmarks a control holds.
pub const DG_STRATEGY_BOOKMARKS: u32 = 10;
/// The room for a rig's name, with its terminator.
pub const DG_NAME_SIZE: u32 = 48;
/// Half a turn, in radians.
pub const DG_PI: f64 = 3.141592653589793;
/// The largest magnitude accepted for a coordinate, a length or a speed, in the host's units.
pub const DG_MAX_COORDINATE: f64 = 1000000000000.0;
/// The most points of a subject that are tested, and the most occluders that a sample lists.
pub const DG_MAX_WEIGHTED_POINTS: u32 = 8;
/// The most points of a subject that are tested, and the most occluders that a sample lists.
pub const DG_MAX_OCCLUDERS: u32 = 8;

/// A rig of one director. The rig that it was created with is 0.
pub type dg_rig_id = u32;

/// What every fallible call returns. Success is 0, so calls can be chained with `||`.
pub type dg_status = i32;
pub const DG_OK: dg_status = 0;
/// A NULL pointer, a NaN, or a value outside its range.
pub const DG_ERROR_ARGUMENT: dg_status = 1;
/// The allocator returned NULL.
pub const DG_ERROR_MEMORY: dg_status = 2;
/// The headers or the file belong to another version.
pub const DG_ERROR_VERSION: dg_status = 3;
/// Nothing has that name or id.
pub const DG_ERROR_NOT_FOUND: dg_status = 4;
/// That name or id is taken.
pub const DG_ERROR_DUPLICATE: dg_status = 5;
/// A fixed capacity or a stated limit is used up.
pub const DG_ERROR_CAPACITY: dg_status = 6;
/// The frame lacks a target that the rig needs.
pub const DG_ERROR_TARGET_LOST: dg_status = 7;
/// The scene gave no usable answer to a query that safety needs.
pub const DG_ERROR_SCENE: dg_status = 8;
/// No safe place for the camera was found.
pub const DG_ERROR_NO_VALID_POSE: dg_status = 9;
/// A file could not be read or written.
pub const DG_ERROR_IO: dg_status = 10;
/// Text could not be parsed, or stored bytes are corrupt.
pub const DG_ERROR_SYNTAX: dg_status = 11;
/// A token was released or revoked, or an epoch has passed.
pub const DG_ERROR_STALE: dg_status = 12;

/// What the interest hull holds beside the subject.
pub type dg_interest = i32;
/// Nothing.
pub const DG_INTEREST_EXPLORING: dg_interest = 0;
/// What is seen of one opponent.
pub const DG_INTEREST_DUEL: dg_interest = 1;
/// What is seen of several.
pub const DG_INTEREST_MELEE: dg_interest = 2;
/// The course ahead.
pub const DG_INTEREST_FLIGHT: dg_interest = 3;
pub const DG_INTEREST_COUNT: dg_interest = 4;

/// The solver's fallbacks, in the order that it prefers them.
pub type dg_rung = i32;
/// The cutaway is not in use.
pub const DG_RUNG_NONE: dg_rung = 0;
/// Where the rig wants the camera.
pub const DG_RUNG_PREFERRED: dg_rung = 1;
/// Round the subject, at the rig's distance.
pub const DG_RUNG_SLIDE: dg_rung = 2;
/// A larger aperture, for a hull that is more than the body.
pub const DG_RUNG_ENLARGE: dg_rung = 3;
/// A little nearer, or a little wider.
pub const DG_RUNG_DOLLY: dg_rung = 4;
/// Along the region's centreline.
pub const DG_RUNG_AXIAL: dg_rung = 5;
/// As near as it takes.
pub const DG_RUNG_COMPRESS: dg_rung = 6;
/// A region's authored transition, or a cut by safety.
pub const DG_RUNG_TRANSITION: dg_rung = 7;
pub const DG_RUNG_COUNT: dg_rung = 8;

/// Why a candidate was turned down.
pub type dg_constraint = i32;
pub const DG_CONSTRAINT_NONE: dg_constraint = 0;
/// A protected surface is in the way.
pub const DG_CONSTRAINT_PROTECTED: dg_constraint = 1;
/// One will be within `cutaway.lead`.
pub const DG_CONSTRAINT_PREDICTED: dg_constraint = 2;
/// One lies between the camera and the candidate.
pub const DG_CONSTRAINT_UNREACHABLE: dg_constraint = 3;
/// It is outside the region's limits.
pub const DG_CONSTRAINT_REGION: dg_constraint = 4;
/// A wall is in the way, and may not be cut here.
pub const DG_CONSTRAINT_UNCUTTABLE: dg_constraint = 5;
/// The scene or the affordances had no answer.
pub const DG_CONSTRAINT_MISSING_DATA: dg_constraint = 6;
/// It hides an opponent that the character sees.
pub const DG_CONSTRAINT_THREAT_HIDDEN: dg_constraint = 7;
pub const DG_CONSTRAINT_COUNT: dg_constraint = 8;

/// One of the host's axes, and which way along it.
pub type dg_axis = i32;
pub const DG_AXIS_X: dg_axis = 1;
pub const DG_AXIS_Y: dg_axis = 2;
pub const DG_AXIS_Z: dg_axis = 3;
pub const DG_AXIS_NEGATIVE_X: dg_axis = -1;
pub const DG_AXIS_NEGATIVE_Y: dg_axis = -2;
pub const DG_AXIS_NEGATIVE_Z: dg_axis = -3;

/// The kind of lens.
pub type dg_projection = i32;
pub const DG_PROJECTION_PERSPECTIVE: dg_projection = 0;
/// Perspective with no far plane.
pub const DG_PROJECTION_INFINITE: dg_projection = 1;
pub const DG_PROJECTION_ORTHOGRAPHIC: dg_projection = 2;

/// Whether a point is in the picture.
pub type dg_screen_side = i32;
/// In the viewport, and between the near and far planes.
pub const DG_SCREEN_INSIDE: dg_screen_side = 0;
/// In front of the eye, but not drawn.
pub const DG_SCREEN_OUTSIDE: dg_screen_side = 1;
/// Level with the eye or behind it.
pub const DG_SCREEN_BEHIND: dg_screen_side = 2;

/// What to do when the view does not fit in its room.
pub type dg_region_fit = i32;
/// Stays centred on the tight axis, and shows the outside.
pub const DG_REGION_FIT_CENTER: dg_region_fit = 0;
/// Zooms in until it fits.
pub const DG_REGION_FIT_ZOOM: dg_region_fit = 1;
/// Keeps its scale, and shrinks the sample's viewport.
pub const DG_REGION_FIT_LETTERBOX: dg_region_fit = 2;

/// How much the visibility stage does.
pub type dg_visibility_mode = i32;
/// No queries.
pub const DG_VISIBILITY_OFF: dg_visibility_mode = 0;
/// Measures what is seen, and lists the occluders for fading.
pub const DG_VISIBILITY_REPORT: dg_visibility_mode = 1;
/// Also moves to a better viewpoint.
pub const DG_VISIBILITY_RECOVER: dg_visibility_mode = 2;

/// The candidates of the search, in the order that they are tried. The earlier wins a tie.
pub type dg_viewpoint = i32;
/// Where the rig wants the camera.
pub const DG_VIEWPOINT_RIG: dg_viewpoint = 0;
pub const DG_VIEWPOINT_COMPRESSED: dg_viewpoint = 1;
/// The rig's own side, or the right if it has none.
pub const DG_VIEWPOINT_SHOULDER: dg_viewpoint = 2;
pub const DG_VIEWPOINT_OTHER_SHOULDER: dg_viewpoint = 3;
pub const DG_VIEWPOINT_LEFT: dg_viewpoint = 4;
pub const DG_VIEWPOINT_RIGHT: dg_viewpoint = 5;
pub const DG_VIEWPOINT_HIGH: dg_viewpoint = 6;
pub const DG_VIEWPOINT_LOW: dg_viewpoint = 7;
pub const DG_VIEWPOINT_FALLBACK: dg_viewpoint = 8;
pub const DG_VIEWPOINT_COUNT: dg_viewpoint = 9;

/// Why a sample does not continue from the one before it.
pub type dg_cut = i32;
pub const DG_CUT_NONE: dg_cut = 0;
pub const DG_CUT_FIRST_FRAME: dg_cut = 1;
/// The game asked for it.
pub const DG_CUT_REQUESTED: dg_cut = 2;
/// A target teleported, or a warp left the shot behind.
pub const DG_CUT_TELEPORT: dg_cut = 3;
/// The previous update failed.
pub const DG_CUT_FAILURE: dg_cut = 4;
/// No continuous path was safe.
pub const DG_CUT_RECOVERY: dg_cut = 5;
/// The shot changed, by a transition of no duration.
pub const DG_CUT_TRANSITION: dg_cut = 6;
/// The lens changed in a way that could not blend.
pub const DG_CUT_LENS: dg_cut = 7;
/// The live rig was given another recipe, path or sequence.
pub const DG_CUT_EDIT: dg_cut = 8;
/// The world was replaced.
pub const DG_CUT_WORLD: dg_cut = 9;
/// The game came back from a suspension.
pub const DG_CUT_RESUME: dg_cut = 10;
/// A sequence cut or stepped, or a loop jumped to its start.
pub const DG_CUT_SEQUENCE: dg_cut = 11;
/// The playhead was moved.
pub const DG_CUT_SEEK: dg_cut = 12;
/// The shot changed, and walls left its blend no way through.
pub const DG_CUT_BLOCKED: dg_cut = 13;

/// The shots of a conversation between the `follow` target and the `look_at` target.
pub type dg_dialogue_shot = i32;
/// Of `look_at`, over the shoulder of `follow`.
pub const DG_DIALOGUE_OVER_SHOULDER: dg_dialogue_shot = 0;
/// Of `follow`, over the shoulder of `look_at`.
pub const DG_DIALOGUE_REVERSE: dg_dialogue_shot = 1;
/// Of both, from the side.
pub const DG_DIALOGUE_TWO_SHOT: dg_dialogue_shot = 2;
/// Of the face of `look_at`.
pub const DG_DIALOGUE_CLOSE_UP: dg_dialogue_shot = 3;

/// A scene's answer to a query.
pub type dg_query_result = i32;
/// The provider cannot answer now, as while a level streams in.
pub const DG_QUERY_UNAVAILABLE: dg_query_result = 0;
/// The whole query was searched, and nothing is in the way.
pub const DG_QUERY_CLEAR: dg_query_result = 1;
/// A sweep or segment met something, or an overlap found something.
pub const DG_QUERY_HIT: dg_query_result = 2;
/// A sweep overlapped something before it moved, whichever way it was going.
pub const DG_QUERY_STARTED_OVERLAPPING: dg_query_result = 3;
/// The provider stopped early, as when its hit buffer filled. Never taken as clear.
pub const DG_QUERY_TRUNCATED: dg_query_result = 4;
/// The query was malformed. A director also records a malformed answer as this.
pub const DG_QUERY_INVALID: dg_query_result = 5;

/// How a smoothed value approaches its goal.
pub type dg_damping = i32;
/// Halves the gap in every half-life. Responds at once.
pub const DG_DAMPING_EXPONENTIAL: dg_damping = 0;
/// A critically damped spring, which halves the gap in one half-life from rest. Its velocity is continuous, so it starts gently.
pub const DG_DAMPING_SPRING: dg_damping = 1;

/// What the camera does when its target teleports.
pub type dg_teleport_policy = i32;
/// Starts afresh, settled on the target.
pub const DG_TELEPORT_SNAP: dg_teleport_policy = 0;
/// Jumps with the target, keeping its lag and any blend.
pub const DG_TELEPORT_KEEP_OFFSET: dg_teleport_policy = 1;

/// The axes that a camera follows in. Up is the target's `up` or, without one, the aim's.
pub type dg_follow_frame = i32;
/// Never turns with the target.
pub const DG_FOLLOW_WORLD: dg_follow_frame = 0;
/// Turns about up, to face as the target does.
pub const DG_FOLLOW_HEADING: dg_follow_frame = 1;
/// Turns and tilts with the target, and rolls back to a level horizon.
pub const DG_FOLLOW_NO_ROLL: dg_follow_frame = 2;
/// Turns, tilts and rolls with the target.
pub const DG_FOLLOW_FULL: dg_follow_frame = 3;
/// Turns only as far as the target drags it, like a trailer.
pub const DG_FOLLOW_LEASH: dg_follow_frame = 4;
/// Turns about up to the line of travel, whichever way the body tumbles.
pub const DG_FOLLOW_TRAVEL: dg_follow_frame = 5;

/// The axis along which look-ahead does not lead.
pub type dg_ignored_axis = i32;
pub const DG_IGNORE_NONE: dg_ignored_axis = 0;
/// The target's up, so that a jump does not nod the view.
pub const DG_IGNORE_VERTICAL: dg_ignored_axis = 1;
/// The space's right axis.
pub const DG_IGNORE_SIDEWAYS: dg_ignored_axis = 2;
/// The space's forward axis.
pub const DG_IGNORE_FORWARD: dg_ignored_axis = 3;

/// How a group rig makes room for its members.
pub type dg_group_fit = i32;
/// Moves the eye, and leaves the lens alone.
pub const DG_GROUP_FIT_DOLLY: dg_group_fit = 0;
/// Changes the lens, and stays at `distance`.
pub const DG_GROUP_FIT_ZOOM: dg_group_fit = 1;
/// Moves the eye, and widens the lens once it is at `distance_max`.
pub const DG_GROUP_FIT_BOTH: dg_group_fit = 2;

/// Which of the frame's time steps a rig, a blend or an effect lives by.
pub type dg_clock = i32;
/// Slows and pauses with the game.
pub const DG_CLOCK_GAME: dg_clock = 0;
/// Real time, for menus and debug cameras.
pub const DG_CLOCK_UNSCALED: dg_clock = 1;
/// The time of a cutscene.
pub const DG_CLOCK_SEQUENCE: dg_clock = 2;
pub const DG_CLOCK_COUNT: dg_clock = 3;

/// How progress is spread over a duration.
pub type dg_easing = i32;
/// Starts and ends at rest.
pub const DG_EASING_SMOOTH: dg_easing = 0;
/// The same, with no jump in acceleration either.
pub const DG_EASING_SMOOTHER: dg_easing = 1;
pub const DG_EASING_LINEAR: dg_easing = 2;
/// Starts at rest, and arrives at speed.
pub const DG_EASING_IN: dg_easing = 3;
/// Starts at speed, and arrives at rest.
pub const DG_EASING_OUT: dg_easing = 4;
pub const DG_EASING_COUNT: dg_easing = 5;

/// The way that the eye takes. Which side to go round is chosen at the start, and kept.
pub type dg_blend_path = i32;
/// Moves the subject steadily from its place on screen in one shot to its place in the other. Linear, unless both shots have a subject in front of them.
pub const DG_BLEND_FRAMED: dg_blend_path = 0;
/// A straight line, and the shortest rotation.
pub const DG_BLEND_LINEAR: dg_blend_path = 1;
/// Around the subject, at a distance between the two shots'. Linear if neither has one.
pub const DG_BLEND_AROUND: dg_blend_path = 2;
/// Around the subject, at a distance between the two shots'. Linear if neither has one.
pub const DG_BLEND_PATH_COUNT: dg_blend_path = 3;

/// The aim that the sample suggests when a rig that reads the aim takes over.
pub type dg_handover = i32;
/// The aim stays as it is.
pub const DG_HANDOVER_NONE: dg_handover = 0;
/// Looks the way that the camera was looking.
pub const DG_HANDOVER_HEADING: dg_handover = 1;
/// Keeps the reticle on what it was on.
pub const DG_HANDOVER_AIM_POINT: dg_handover = 2;
pub const DG_HANDOVER_COUNT: dg_handover = 3;

/// How a path goes from point to point.
pub type dg_path_kind = i32;
/// Smoothly through every point. Centripetal, so it ties no knots.
pub const DG_PATH_CATMULL_ROM: dg_path_kind = 0;
/// Straight from point to point.
pub const DG_PATH_POLYLINE: dg_path_kind = 1;
/// Through every point, shaped by its handles.
pub const DG_PATH_BEZIER: dg_path_kind = 2;

/// How a path's frame is turned about the tangent, before roll.
pub type dg_path_frame = i32;
/// Starts upright and never twists, as a roller coaster's.
pub const DG_PATH_FRAME_TRANSPORTED: dg_path_frame = 0;
/// Keeps level, except where the path is steep.
pub const DG_PATH_FRAME_UPRIGHT: dg_path_frame = 1;

/// What a track moves. Its keys hold one number, unless it says otherwise.
pub type dg_track_id = i32;
/// x, y, z.
pub const DG_TRACK_POSITION: dg_track_id = 0;
/// Along a path, in place of a position.
pub const DG_TRACK_DISTANCE: dg_track_id = 1;
/// x, y, z, w of a quaternion.
pub const DG_TRACK_ROTATION: dg_track_id = 2;
/// Added to the rotation, left side down. It may be more than a turn.
pub const DG_TRACK_ROLL: dg_track_id = 3;
pub const DG_TRACK_FOV_Y: dg_track_id = 4;
/// Of an orthographic lens.
pub const DG_TRACK_HEIGHT: dg_track_id = 5;
pub const DG_TRACK_EXPOSURE: dg_track_id = 6;
pub const DG_TRACK_FOCUS_DISTANCE: dg_track_id = 7;
pub const DG_TRACK_VALUE_1: dg_track_id = 8;
pub const DG_TRACK_VALUE_2: dg_track_id = 9;
pub const DG_TRACK_VALUE_3: dg_track_id = 10;
pub const DG_TRACK_VALUE_4: dg_track_id = 11;
pub const DG_TRACK_COUNT: dg_track_id = 12;

/// How a track goes from one key to the next.
pub type dg_interpolation = i32;
/// At a constant rate; a rotation takes the shortest arc.
pub const DG_INTERPOLATION_LINEAR: dg_interpolation = 0;
/// Holds, then jumps. A jump of the pose is reported as a cut.
pub const DG_INTERPOLATION_STEP: dg_interpolation = 1;
/// A cubic, with a continuous rate unless the tangents differ.
pub const DG_INTERPOLATION_SMOOTH: dg_interpolation = 2;

/// What an authored move does about walls, given a scene and `collision.enabled`.
pub type dg_collision_response = i32;
/// Keeps out of them, as any other shot does.
pub const DG_COLLISION_PREVENT: dg_collision_response = 0;
/// Goes through, and sets DG_QUALITY_COLLIDING.
pub const DG_COLLISION_REPORT: dg_collision_response = 1;
pub const DG_COLLISION_IGNORE: dg_collision_response = 2;

/// What moves a camera along its rail.
pub type dg_rail_drive = i32;
/// It covers `speed` each second.
pub const DG_RAIL_DRIVE_DISTANCE: dg_rail_drive = 0;
/// It takes `duration`, with `easing`.
pub const DG_RAIL_DRIVE_TIME: dg_rail_drive = 1;
/// The distance track of the sequence `sequence.name`.
pub const DG_RAIL_DRIVE_TRACK: dg_rail_drive = 2;
/// It keeps to the place nearest the `follow` target.
pub const DG_RAIL_DRIVE_NEAREST: dg_rail_drive = 3;

/// Where a camera on a rail looks.
pub type dg_rail_look = i32;
/// Along the path, in its frame.
pub const DG_RAIL_LOOK_TANGENT: dg_rail_look = 0;
/// At the `look_at` target, through the rig's framing.
pub const DG_RAIL_LOOK_TARGET: dg_rail_look = 1;
/// By the rotation track of the sequence `sequence.name`.
pub const DG_RAIL_LOOK_TRACK: dg_rail_look = 2;

/// What a rail that is driven by distance or time does at the end of its path.
pub type dg_rail_end = i32;
pub const DG_RAIL_END_STOP: dg_rail_end = 0;
/// Starts again, which is a cut on an open path.
pub const DG_RAIL_END_LOOP: dg_rail_end = 1;
/// Goes back and forth, without turning round.
pub const DG_RAIL_END_REVERSE: dg_rail_end = 2;

/// How a rig places and aims the camera.
pub type dg_recipe = i32;
/// On a boom around a target, steered by the frame's aim.
pub const DG_RECIPE_ORBIT: dg_recipe = 0;
/// At an authored place, optionally turning to watch a target.
pub const DG_RECIPE_FIXED: dg_recipe = 1;
/// Wherever the frame's `external` says, for a host's own timeline.
pub const DG_RECIPE_EXTERNAL: dg_recipe = 2;
/// At an offset from a target, turning to watch it.
pub const DG_RECIPE_FOLLOW: dg_recipe = 3;
/// Behind a vehicle, further and wider as it speeds up.
pub const DG_RECIPE_CHASE: dg_recipe = 4;
/// At a target's eye, looking exactly along the aim.
pub const DG_RECIPE_FIRST_PERSON: dg_recipe = 5;
/// Wherever the frame's flight control is.
pub const DG_RECIPE_FLIGHT: dg_recipe = 6;
/// Holds every target of a group in view.
pub const DG_RECIPE_GROUP: dg_recipe = 7;
/// Holds two targets, each at its own place on screen.
pub const DG_RECIPE_LOCK_ON: dg_recipe = 8;
/// Facing a plane and sliding over it, for 2D games.
pub const DG_RECIPE_PLANAR: dg_recipe = 9;
/// Over a map, as the frame's strategy control says.
pub const DG_RECIPE_STRATEGY: dg_recipe = 10;
/// Around a model, as the frame's viewer says.
pub const DG_RECIPE_VIEWER: dg_recipe = 11;
/// Rides a path.
pub const DG_RECIPE_RAIL: dg_recipe = 12;
/// Plays the tracks of a sequence.
pub const DG_RECIPE_SEQUENCE: dg_recipe = 13;
/// Two actors, from one side of the line between them.
pub const DG_RECIPE_DIALOGUE: dg_recipe = 14;
/// Other rigs of the director, mixed by the frame's weights.
pub const DG_RECIPE_MIX: dg_recipe = 15;
pub const DG_RECIPE_COUNT: dg_recipe = 16;

/// The ready-made rigs. dg_preset_help describes each.
pub type dg_preset = i32;
pub const DG_PRESET_THIRD_PERSON: dg_preset = 0;
pub const DG_PRESET_SHOULDER: dg_preset = 1;
pub const DG_PRESET_FIRST_PERSON: dg_preset = 2;
pub const DG_PRESET_FOLLOW: dg_preset = 3;
pub const DG_PRESET_CHASE: dg_preset = 4;
pub const DG_PRESET_AIRCRAFT: dg_preset = 5;
pub const DG_PRESET_MMO: dg_preset = 6;
pub const DG_PRESET_FLY: dg_preset = 7;
pub const DG_PRESET_FLIGHT: dg_preset = 8;
pub const DG_PRESET_GROUP: dg_preset = 9;
pub const DG_PRESET_LOCK_ON: dg_preset = 10;
pub const DG_PRESET_PLATFORMER: dg_preset = 11;
pub const DG_PRESET_TOP_DOWN: dg_preset = 12;
pub const DG_PRESET_RTS: dg_preset = 13;
pub const DG_PRESET_VIEWER: dg_preset = 14;
pub const DG_PRESET_CUTAWAY: dg_preset = 15;
pub const DG_PRESET_ADVENTURE: dg_preset = 16;
pub const DG_PRESET_DIALOGUE: dg_preset = 17;
pub const DG_PRESET_PHOTO: dg_preset = 18;

/// What a field's numbers stand for.
pub type dg_field_type = i32;
/// One number.
pub const DG_FIELD_FLOAT: dg_field_type = 0;
/// 0 or 1.
pub const DG_FIELD_BOOL: dg_field_type = 1;
/// An index into `choices`.
pub const DG_FIELD_CHOICE: dg_field_type = 2;
/// 32 bits, as a whole number.
pub const DG_FIELD_MASK: dg_field_type = 3;
/// x, y, z of a local offset.
pub const DG_FIELD_VECTOR: dg_field_type = 4;
/// x, y, z of a position in the world.
pub const DG_FIELD_POINT: dg_field_type = 5;
/// x, y of each key in turn.
pub const DG_FIELD_CURVE: dg_field_type = 6;
/// x, y, z and weight of each local offset in turn.
pub const DG_FIELD_WEIGHTED_POINTS: dg_field_type = 7;
/// Least x and y, then greatest x and y, of each in turn.
pub const DG_FIELD_RECTANGLES: dg_field_type = 8;
/// x, y of each corner in turn.
pub const DG_FIELD_POLYGON: dg_field_type = 9;
/// Each byte of UTF-8 text that has no control characters.
pub const DG_FIELD_NAME: dg_field_type = 10;

/// What a field's numbers are measured in.
pub type dg_unit = i32;
pub const DG_UNIT_NONE: dg_unit = 0;
/// The host's units.
pub const DG_UNIT_LENGTH: dg_unit = 1;
/// The host's units a second.
pub const DG_UNIT_SPEED: dg_unit = 2;
/// Seconds.
pub const DG_UNIT_TIME: dg_unit = 3;
/// Radians.
pub const DG_UNIT_ANGLE: dg_unit = 4;
/// Radians a second.
pub const DG_UNIT_ANGULAR_SPEED: dg_unit = 5;
/// Times a second.
pub const DG_UNIT_FREQUENCY: dg_unit = 6;

/// Ready-made comfort settings.
pub type dg_comfort_profile = i32;
/// Everything as authored, with no limits.
pub const DG_COMFORT_FULL_MOTION: dg_comfort_profile = 0;
/// No effects or blur, and slow turns, zooms and recentring.
pub const DG_COMFORT_REDUCED_MOTION: dg_comfort_profile = 1;

/// What the cutaway may do to the walls of a cell or region.
pub type dg_surface_class = i32;
/// The camera passes through them, and the aperture opens them.
pub const DG_SURFACE_CUTTABLE: dg_surface_class = 0;
/// They are never cut or entered.
pub const DG_SURFACE_PROTECTED: dg_surface_class = 1;
/// A secret, which counts as solid rock until it is republished.
pub const DG_SURFACE_CONCEALED: dg_surface_class = 2;

/// The kind of camera that suits a region.
pub type dg_passage = i32;
pub const DG_PASSAGE_CHAMBER: dg_passage = 0;
/// The camera may line up with the centreline.
pub const DG_PASSAGE_TUNNEL: dg_passage = 1;
/// A volume to fly in, with no floor to spare.
pub const DG_PASSAGE_FLIGHT: dg_passage = 2;
/// Where no continuous view is left, a declared transition.
pub const DG_PASSAGE_AUTHORED: dg_passage = 3;

/// The side of the subject that a region would rather have the camera on.
pub type dg_shoulder_side = i32;
pub const DG_SHOULDER_EITHER: dg_shoulder_side = 0;
pub const DG_SHOULDER_LEFT: dg_shoulder_side = 1;
pub const DG_SHOULDER_RIGHT: dg_shoulder_side = 2;

/// What the game may present of an entity. Each allows all that those before it do.
pub type dg_grant = i32;
/// Only that it is there.
pub const DG_GRANT_PRESENCE: dg_grant = 0;
/// Which way it lies.
pub const DG_GRANT_DIRECTION: dg_grant = 1;
/// A marker, but no body.
pub const DG_GRANT_POSITION: dg_grant = 2;
/// The parts of its body in `parts`.
pub const DG_GRANT_BODY: dg_grant = 3;

/// How a sense gets from an entity to the character.
pub type dg_sense_reach = i32;
/// Through open portals, as sound does; where cells are missing, a line.
pub const DG_REACH_PORTALS: dg_sense_reach = 0;
/// Along a clear line, whichever way the character faces.
pub const DG_REACH_LINE: dg_sense_reach = 1;
/// Through anything, except into a concealed cell.
pub const DG_REACH_WALLS: dg_sense_reach = 2;
/// Through anything at all.
pub const DG_REACH_SECRETS: dg_sense_reach = 3;

/// How the character knows of an entity.
pub type dg_percept_source = i32;
/// Never in a result.
pub const DG_PERCEIVED_NOT: dg_percept_source = 0;
pub const DG_PERCEIVED_BY_SIGHT: dg_percept_source = 1;
pub const DG_PERCEIVED_BY_SENSE: dg_percept_source = 2;
/// Where it last was. Never more than DG_GRANT_POSITION.
pub const DG_PERCEIVED_BY_MEMORY: dg_percept_source = 3;

/// What an impulse's amplitudes are multiplied by, besides its envelope.
pub type dg_wave = i32;
/// Smooth noise between -1 and 1, different for each amplitude.
pub const DG_WAVE_NOISE: dg_wave = 0;
/// One sine for them all, so the camera swings along one line.
pub const DG_WAVE_SWING: dg_wave = 1;
/// 1, so the camera goes out and comes back.
pub const DG_WAVE_PUSH: dg_wave = 2;
/// An authored clip takes the place of the amplitudes.
pub const DG_WAVE_SEQUENCE: dg_wave = 3;
pub const DG_WAVE_COUNT: dg_wave = 4;

/// The ready-made impulses.
pub type dg_impulse_kind = i32;
/// Half a second of rattle. At strength 1, a few degrees.
pub const DG_IMPULSE_HIT: dg_impulse_kind = 0;
/// Up and back, then home. At strength 1, two degrees.
pub const DG_IMPULSE_RECOIL: dg_impulse_kind = 1;
/// The view widens and returns. At strength 1, by 15%.
pub const DG_IMPULSE_LENS_KICK: dg_impulse_kind = 2;

/// The pipeline, in the order that it runs.
pub type dg_stage = i32;
/// Check the frame, choose the shot, notice cuts.
pub const DG_STAGE_RESOLVE: dg_stage = 0;
/// Where the rig wants the eye.
pub const DG_STAGE_PLACE: dg_stage = 1;
/// Where it wants to look, and through what lens.
pub const DG_STAGE_FRAME: dg_stage = 2;
/// The same, smoothed.
pub const DG_STAGE_DAMP: dg_stage = 3;
/// One shot from the live rigs, and a guard sized for its lens.
pub const DG_STAGE_TRANSITION: dg_stage = 4;
/// The eye, moved clear of the scene and inside the bounds.
pub const DG_STAGE_CONSTRAIN: dg_stage = 5;
/// The view, turned once for the corrected eye.
pub const DG_STAGE_REAIM: dg_stage = 6;
/// Shake and its kin, on top of the safe pose.
pub const DG_STAGE_EFFECTS: dg_stage = 7;
/// The last check of the pose that will be drawn.
pub const DG_STAGE_VALIDATE: dg_stage = 8;
/// The sample.
pub const DG_STAGE_PUBLISH: dg_stage = 9;
pub const DG_STAGE_COUNT: dg_stage = 10;

/// Which of the scene's callbacks was asked.
pub type dg_query_kind = i32;
pub const DG_QUERY_KIND_SWEEP: dg_query_kind = 0;
pub const DG_QUERY_KIND_OVERLAP: dg_query_kind = 1;
pub const DG_QUERY_KIND_SEGMENT: dg_query_kind = 2;
/// The distance policy, asked from the pivot to the wanted eye. Its answer is `hit.depth`, and the share of the way that is left after clamping is `hit.fraction`.
pub const DG_QUERY_KIND_POLICY: dg_query_kind = 3;

/// Why a query was made.
pub type dg_query_purpose = i32;
/// The room around the pivot.
pub const DG_PURPOSE_PIVOT: dg_query_purpose = 0;
/// From the body to the shoulder.
pub const DG_PURPOSE_SHOULDER: dg_query_purpose = 1;
pub const DG_PURPOSE_BOOM: dg_query_purpose = 2;
/// From the last eye to the next.
pub const DG_PURPOSE_PATH: dg_query_purpose = 3;
/// The room around the eye.
pub const DG_PURPOSE_GUARD: dg_query_purpose = 4;
pub const DG_PURPOSE_FALLBACK: dg_query_purpose = 5;
/// How far the pivot can go on as it is going.
pub const DG_PURPOSE_TRAVEL: dg_query_purpose = 6;
pub const DG_PURPOSE_ANTICIPATION: dg_query_purpose = 7;
pub const DG_PURPOSE_STEERING: dg_query_purpose = 8;
pub const DG_PURPOSE_BEND: dg_query_purpose = 9;
/// From the eye to a point on the subject.
pub const DG_PURPOSE_VISIBILITY: dg_query_purpose = 10;
/// Scoring a candidate of the visibility search.
pub const DG_PURPOSE_VIEWPOINT: dg_query_purpose = 11;
/// To the shaken eye, from the safe one or from the last.
pub const DG_PURPOSE_EFFECTS: dg_query_purpose = 12;
/// What the reticle is on, for a handover. Optional.
pub const DG_PURPOSE_AIM_POINT: dg_query_purpose = 13;
/// The game's own limit on the boom.
pub const DG_PURPOSE_POLICY: dg_query_purpose = 14;
/// A candidate of the cutaway's solver. Optional.
pub const DG_PURPOSE_LADDER: dg_query_purpose = 15;
/// Whether the aperture must open, and its floor. Optional.
pub const DG_PURPOSE_APERTURE: dg_query_purpose = 16;
/// A blend's way, and ways round what blocks it. Optional.
pub const DG_PURPOSE_DETOUR: dg_query_purpose = 17;
/// A rig's look at what it must rise over or fit between. Optional.
pub const DG_PURPOSE_FRAMING: dg_query_purpose = 18;

/// The kinds of request, in the order that they win.
pub type dg_request_kind = i32;
pub const DG_REQUEST_OVERRIDE: dg_request_kind = 0;
pub const DG_REQUEST_BASE: dg_request_kind = 1;
pub const DG_REQUEST_FALLBACK: dg_request_kind = 2;

/// How a request fared in one update.
pub type dg_verdict = i32;
pub const DG_VERDICT_WON: dg_verdict = 0;
/// The winner is of an earlier kind, or has a higher priority.
pub const DG_VERDICT_OUTRANKED: dg_verdict = 1;
/// The winner has the same priority, and was live or is older.
pub const DG_VERDICT_TIED: dg_verdict = 2;
/// The frame lacks a target, a path or a pose that it needs.
pub const DG_VERDICT_TARGET_LOST: dg_verdict = 3;

/// Which way the game's Y points on screen.
pub type dg_2d_y_axis = i32;
pub const DG_2D_Y_DOWN: dg_2d_y_axis = 0;
pub const DG_2D_Y_UP: dg_2d_y_axis = 1;

/// What a zone's volume is.
pub type dg_zone_shape = i32;
pub const DG_ZONE_BOX: dg_zone_shape = 0;
pub const DG_ZONE_SPHERE: dg_zone_shape = 1;

/// What a part of the kit is.
pub type dg_conformance_shape = i32;
pub const DG_CONFORMANCE_BOX: dg_conformance_shape = 0;
pub const DG_CONFORMANCE_SPHERE: dg_conformance_shape = 1;
/// Build it as a triangle mesh, as a level would be.
pub const DG_CONFORMANCE_TRIANGLE: dg_conformance_shape = 2;

/// The rules that the kit checks, the most basic first.
pub type dg_conformance_rule = i32;
/// A sweep gives its contact, and is clear without one.
pub const DG_CONFORMANCE_SWEEP: dg_conformance_rule = 0;
/// An overlap gives the way out, and is clear without one.
pub const DG_CONFORMANCE_OVERLAP: dg_conformance_rule = 1;
/// Radius 0 is a ray.
pub const DG_CONFORMANCE_RAY: dg_conformance_rule = 2;
/// A sweep gives the first of several contacts.
pub const DG_CONFORMANCE_NEAREST: dg_conformance_rule = 3;
/// An overlap gives the deepest of several.
pub const DG_CONFORMANCE_DEEPEST: dg_conformance_rule = 4;
/// At an edge, the normal points at the sphere's centre.
pub const DG_CONFORMANCE_EDGE: dg_conformance_rule = 5;
/// Triangles are solid from both sides.
pub const DG_CONFORMANCE_TWO_SIDED: dg_conformance_rule = 6;
/// A sweep may have no length.
pub const DG_CONFORMANCE_ZERO_LENGTH: dg_conformance_rule = 7;
/// A sweep that starts in something says so.
pub const DG_CONFORMANCE_START_OVERLAP: dg_conformance_rule = 8;
/// Sensors are skipped.
pub const DG_CONFORMANCE_SENSORS: dg_conformance_rule = 9;
/// Every child of every ignored body is skipped.
pub const DG_CONFORMANCE_IGNORE: dg_conformance_rule = 10;
/// A body is seen if any of its layers is in the mask.
pub const DG_CONFORMANCE_LAYERS: dg_conformance_rule = 11;

/// What a fault does to the camera.
pub type dg_conformance_severity = i32;
/// It may clip or tunnel, or its update fails: a contact was missed, late or malformed.
pub const DG_SEVERITY_UNSAFE: dg_conformance_severity = 0;
/// It stays out of walls, but may be nearer or less smooth than it need be.
pub const DG_SEVERITY_ROUGH: dg_conformance_severity = 1;

/// Whose clip space the matrices are for.
pub type dg_graphics_api = i32;
/// After glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE).
pub const DG_GRAPHICS_OPENGL_CLIP_CONTROL: dg_graphics_api = 0;
/// Clip depth from -1 to 1, as in OpenGL ES and WebGL.
pub const DG_GRAPHICS_OPENGL: dg_graphics_api = 1;
/// Clip Y points down; use a viewport of positive height.
pub const DG_GRAPHICS_VULKAN: dg_graphics_api = 2;
pub const DG_GRAPHICS_DIRECT3D: dg_graphics_api = 3;
pub const DG_GRAPHICS_METAL: dg_graphics_api = 4;
pub const DG_GRAPHICS_WEBGPU: dg_graphics_api = 5;

/// Which end of the depth range is near.
pub type dg_depth_order = i32;
/// The near plane stores 1. Clear to 0, and keep the greater.
pub const DG_DEPTH_REVERSED: dg_depth_order = 0;
/// The near plane stores 0. Clear to 1, and keep the lesser.
pub const DG_DEPTH_CONVENTIONAL: dg_depth_order = 1;

/// The order of a triangle's corners as it is seen in the picture.
pub type dg_winding = i32;
pub const DG_WINDING_COUNTER_CLOCKWISE: dg_winding = 0;
pub const DG_WINDING_CLOCKWISE: dg_winding = 1;

/// Which of a sample's poses to draw from.
pub type dg_view_source = i32;
pub const DG_VIEW_SOURCE_FINAL: dg_view_source = 0;
/// At `planar.snapped_position`, for pixel art.
pub const DG_VIEW_SOURCE_SNAPPED: dg_view_source = 1;
/// The pose without effects, for a body under a tracked head.
pub const DG_VIEW_SOURCE_STEADY: dg_view_source = 2;

/// Why the last frame's images cannot be used. The first that applies is given.
pub type dg_rejection = i32;
pub const DG_REJECTION_NONE: dg_rejection = 0;
/// Nothing has been committed.
pub const DG_REJECTION_EMPTY: dg_rejection = 1;
/// The history is that of another view.
pub const DG_REJECTION_OTHER_VIEW: dg_rejection = 2;
/// The options' `generation` changed.
pub const DG_REJECTION_GENERATION: dg_rejection = 3;
/// A cut, perhaps in a frame not drawn, or an earlier sample.
pub const DG_REJECTION_CUT: dg_rejection = 4;
/// The viewport has another size.
pub const DG_REJECTION_RESIZE: dg_rejection = 5;
/// The kind of lens changed, or the view became mirrored.
pub const DG_REJECTION_LENS: dg_rejection = 6;
/// The graphics API, the depth order or the space changed.
pub const DG_REJECTION_CONVENTION: dg_rejection = 7;
/// The origin moved by more than its range.
pub const DG_REJECTION_ORIGIN: dg_rejection = 8;

/// How the viewports of a split screen are arranged.
pub type dg_split = i32;
/// Row by row. The players of a short last row share its whole width.
pub const DG_SPLIT_GRID: dg_split = 0;
/// Side by side.
pub const DG_SPLIT_COLUMNS: dg_split = 1;
/// One above another.
pub const DG_SPLIT_ROWS: dg_split = 2;

/// A call that changed the director, named for its function, with the members that it sets.
pub type dg_call_kind = i32;
pub const DG_CALL_CUT: dg_call_kind = 0;
pub const DG_CALL_REPLACE_WORLD: dg_call_kind = 1;
/// `transform`
pub const DG_CALL_WARP: dg_call_kind = 2;
/// `transform.position`
pub const DG_CALL_SHIFT_ORIGIN: dg_call_kind = 3;
/// `impulse`
pub const DG_CALL_ADD_IMPULSE: dg_call_kind = 4;
/// `mask`
pub const DG_CALL_SET_CHANNELS: dg_call_kind = 5;
/// `comfort`
pub const DG_CALL_SET_COMFORT: dg_call_kind = 6;
/// `fov_y`
pub const DG_CALL_SET_REFERENCE_FOV: dg_call_kind = 7;
/// `request.rig`
pub const DG_CALL_ADD_RIG: dg_call_kind = 8;
/// `request.rig`, and `transition` if `has_value`
pub const DG_CALL_EDIT_RIG: dg_call_kind = 9;
/// `request`
pub const DG_CALL_SET_BASE: dg_call_kind = 10;
/// `request` if `has_value`
pub const DG_CALL_SET_FALLBACK: dg_call_kind = 11;
/// `request`
pub const DG_CALL_ACQUIRE: dg_call_kind = 12;
/// `slot`, and the new `request`
pub const DG_CALL_AMEND: dg_call_kind = 13;
/// `slot`, and the `request` that it held
pub const DG_CALL_RELEASE: dg_call_kind = 14;
/// `request.owner`
pub const DG_CALL_REVOKE: dg_call_kind = 15;
/// None.
pub const DG_CALL_SET_TRANSITIONS: dg_call_kind = 16;
/// `transition` if `has_value`
pub const DG_CALL_SET_NEXT_TRANSITION: dg_call_kind = 17;
/// A checkpoint was restored.
pub const DG_CALL_RESTORE: dg_call_kind = 18;
/// An update with no frame or no output. `has_value` if its frame asked for a cut.
pub const DG_CALL_EMPTY_UPDATE: dg_call_kind = 19;

/// The instructions that search meshes. Every choice gives the same bits, at a different speed.
pub type dg_simd = i32;
/// The fastest that this build and this processor have.
pub const DG_SIMD_BEST: dg_simd = 0;
pub const DG_SIMD_SCALAR: dg_simd = 1;
pub const DG_SIMD_SSE2: dg_simd = 2;
pub const DG_SIMD_AVX2: dg_simd = 3;
pub const DG_SIMD_NEON: dg_simd = 4;
pub const DG_SIMD_WASM: dg_simd = 5;

/// The frame was too long; see `discarded_time`.
pub const DG_QUALITY_TIME_CLAMPED: u32 = 1;
/// The boom is shorter than the rig asked for.
pub const DG_QUALITY_COMPRESSED: u32 = 2;
/// Something lay between the last eye and the wanted one.
pub const DG_QUALITY_PATH_BLOCKED: u32 = 4;
/// The guard does not fit around the pivot.
pub const DG_QUALITY_PIVOT_CRAMPED: u32 = 8;
/// The pivot is inside or beyond something.
pub const DG_QUALITY_PIVOT_BLOCKED: u32 = 16;
/// The eye was moved to stay inside the rig's bounds.
pub const DG_QUALITY_BOUNDED: u32 = 32;
/// The boom gave no valid pose, and another was found.
pub const DG_QUALITY_FALLBACK: u32 = 64;
/// The last eye was checked again and reused.
pub const DG_QUALITY_RETAINED: u32 = 128;
/// The fallback or visibility stage found it hidden.
pub const DG_QUALITY_TARGET_HIDDEN: u32 = 256;
/// The subject is off screen, or past its hard limit.
pub const DG_QUALITY_FRAMING_LOST: u32 = 512;
/// Optional queries went unanswered or over the budget.
pub const DG_QUALITY_SEARCH_SKIPPED: u32 = 1024;
/// The boom has left the rig's direction.
pub const DG_QUALITY_BENT: u32 = 2048;
/// A shot that would have won lacks its target.
pub const DG_QUALITY_TARGET_LOST: u32 = 4096;
/// Shake was held back from a wall or a bound.
pub const DG_QUALITY_EFFECTS_REDUCED: u32 = 8192;
/// A comfort limit slowed the view or the lens.
pub const DG_QUALITY_RATE_LIMITED: u32 = 16384;
/// A group does not fit within the rig's limits.
pub const DG_QUALITY_FRAMING_LIMITED: u32 = 32768;
/// The view does not fit in its region's room.
pub const DG_QUALITY_ROOM_TOO_SMALL: u32 = 65536;
/// A shot that only reports walls has met one.
pub const DG_QUALITY_COLLIDING: u32 = 131072;
/// The view may show what is outside its rooms.
pub const DG_QUALITY_OUTSIDE_SHOWN: u32 = 262144;

pub const DG_LOST_LEFT: u32 = 1;
pub const DG_LOST_RIGHT: u32 = 2;
pub const DG_LOST_TOP: u32 = 4;
pub const DG_LOST_BOTTOM: u32 = 8;
/// It is nearer than the near plane, or behind the eye.
pub const DG_LOST_NEAR: u32 = 16;
/// Beyond the far plane; never said of the shot's own pivot.
pub const DG_LOST_FAR: u32 = 32;
/// It is on screen, and the edges are those of the hard limit.
pub const DG_LOST_LIMIT: u32 = 64;
/// It is no target, but a group's centre or a control's focus.
pub const DG_LOST_FOCUS: u32 = 128;

/// `rig`, or its roles, became the live shot.
pub const DG_EVENT_ACTIVATED: u32 = 1;
/// A blend reached its end.
pub const DG_EVENT_BLEND_FINISHED: u32 = 2;
/// A blend was ended early, by another or by a cut.
pub const DG_EVENT_BLEND_INTERRUPTED: u32 = 4;
pub const DG_EVENT_CUT: u32 = 8;
/// `at_rest` became true.
pub const DG_EVENT_AT_REST: u32 = 16;
/// `playback.ended` became true.
pub const DG_EVENT_PLAYBACK_ENDED: u32 = 32;

/// The record; without one, only outside a blend.
pub const DG_DRAW_DESIRED_EYE: u32 = 1;
/// With its guard.
pub const DG_DRAW_EYE: u32 = 2;
pub const DG_DRAW_BOOM: u32 = 4;
/// The record.
pub const DG_DRAW_PROBES: u32 = 8;
/// The record.
pub const DG_DRAW_CONTACTS: u32 = 16;
pub const DG_DRAW_NEAR_RECTANGLE: u32 = 32;
pub const DG_DRAW_FRUSTUM: u32 = 64;
/// The rig.
pub const DG_DRAW_FRAMING: u32 = 128;
/// The rig: its box, and its 2D region.
pub const DG_DRAW_BOUNDS: u32 = 256;
/// The path.
pub const DG_DRAW_RAIL: u32 = 512;
/// The targets.
pub const DG_DRAW_TARGETS: u32 = 1024;
/// The record of an update that made a visibility search.
pub const DG_DRAW_VIEWPOINTS: u32 = 2048;
/// The strategy control: its focus, ground, hold and bounds.
pub const DG_DRAW_GROUND: u32 = 4096;
pub const DG_DRAW_APERTURE: u32 = 8192;
/// The affordances. Concealed cells are drawn too.
pub const DG_DRAW_CELLS: u32 = 16384;
/// The affordances.
pub const DG_DRAW_PORTALS: u32 = 32768;
/// The affordances.
pub const DG_DRAW_REGIONS: u32 = 65536;

/// Each dg_frame, the game's calls between them, and checkpoints. Replay needs these.
pub const DG_TRACE_INPUTS: u32 = 1;
/// Each dg_frame, the game's calls between them, and checkpoints. Replay needs these.
pub const DG_TRACE_CONTENDERS: u32 = 2;
/// The pose after each stage.
pub const DG_TRACE_STAGES: u32 = 4;
/// Every query and its answer. Replay needs these, unless it is given a scene.
pub const DG_TRACE_QUERIES: u32 = 8;
/// The published sample.
pub const DG_TRACE_SAMPLES: u32 = 16;
/// The time in each stage, if the config has a timer.
pub const DG_TRACE_TIMES: u32 = 32;
/// The time in each stage, if the config has a timer.
pub const DG_TRACE_ALL: u32 = 63;

/// A prepared path.
#[repr(C)]
pub struct dg_path(Opaque);

/// A prepared sequence.
#[repr(C)]
pub struct dg_sequence(Opaque);

/// A part of the camera that a program may leave out; see dg_director_create_from.
#[repr(C)]
pub struct dg_feature(Opaque);

/// A store of cells, portals and regions.
#[repr(C)]
pub struct dg_affordances(Opaque);

/// One character's sight, senses and memory.
#[repr(C)]
pub struct dg_perception(Opaque);

/// The camera of one view, with its rigs, requests and history.
#[repr(C)]
pub struct dg_director(Opaque);

/// The impulses, noise and bob of one camera.
#[repr(C)]
pub struct dg_shake(Opaque);

/// A ring that records one director.
#[repr(C)]
pub struct dg_trace(Opaque);

/// An index of a trace file's bytes.
#[repr(C)]
pub struct dg_trace_reader(Opaque);

/// A replay in progress.
#[repr(C)]
pub struct dg_replay(Opaque);

/// A set of bodies that answers a scene's queries.
#[repr(C)]
pub struct dg_world(Opaque);

/// Answers a sweep, an overlap or a segment. `user` is the scene's.
pub type dg_query_fn = Option<unsafe extern "C" fn(user: *mut c_void, query: *const dg_query, hit: *mut dg_hit) -> dg_query_result>;

/// Returns how far from the pivot the eye may be.
pub type dg_distance_fn = Option<unsafe extern "C" fn(user: *mut c_void, query: *const dg_distance_query) -> f32>;

pub type dg_allocator_allocate = Option<unsafe extern "C" fn(user: *mut c_void, size: usize) -> *mut c_void>;

pub type dg_allocator_release = Option<unsafe extern "C" fn(user: *mut c_void, memory: *mut c_void, size: usize)>;

pub type dg_debug_drawer_line = Option<unsafe extern "C" fn(user: *mut c_void, line: *const dg_debug_line)>;

/// Reads a clock that never goes back, in nanoseconds.
pub type dg_timer_fn = Option<unsafe extern "C" fn(user: *mut c_void) -> u64>;

/// Takes the next bytes of a trace file. Returns false if it could not.
pub type dg_write_fn = Option<unsafe extern "C" fn(user: *mut c_void, bytes: *const c_void, size: usize) -> bool>;

/// May change a rig, which is in the trace's space. Any status but DG_OK fails the step.
pub type dg_tune_fn = Option<unsafe extern "C" fn(user: *mut c_void, id: dg_rig_id, rig: *mut dg_rig_def, error: *mut dg_error) -> dg_status>;

/// Why a call failed. Calls that take one accept NULL, and write it only on failure.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_error {
    pub status: dg_status,
    /// The place in a file, counted from 1; 0 when the cause is not in a file.
    pub line: u32,
    /// The place in a file, counted from 1; 0 when the cause is not in a file.
    pub column: u32,
    /// The argument or member at fault, such as "half_life" or "targets\[1].position.x". It is "" only when no one value is, as when memory runs out.
    pub field: [c_char; 64],
    /// One line for a person, complete in itself.
    pub message: [c_char; 512],
}
plain!(dg_error, [588, 588, 588]);

/// A place or a movement on screen, or the position of a stick.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_vec2 {
    pub x: f32,
    pub y: f32,
}
plain!(dg_vec2, [8, 8, 8]);

/// A direction, a velocity or a local offset.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}
plain!(dg_vec3, [12, 12, 12]);

/// A position in the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_dvec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}
plain!(dg_dvec3, [24, 24, 24]);

/// A rotation. As an input, all zeros means no rotation; any other value must have a length within 1% of 1, and is normalised. q and -q give the same results.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_quat {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}
plain!(dg_quat, [16, 16, 16]);

/// A rigid placement. An unrotated camera looks along its space's forward axis.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_pose {
    pub position: dg_dvec3,
    pub rotation: dg_quat,
}
plain!(dg_pose, [40, 40, 40]);

/// While it is enabled, its two masks take the place of `collision.mask`. A layer in neither, such as the inside of a concealed cell, is never queried.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cutaway_def {
    /// Needs `collision.enabled` too.
    pub enabled: bool,
    /// The layers that the camera passes through, and that the aperture removes.
    pub cuttable_mask: u32,
    /// The layers that are never entered or cut, once in sight or in a known cell. A body in both masks is protected.
    pub protected_mask: u32,
    /// The upright capsule, standing on the target's position, that is kept in view.
    pub body_height: f32,
    /// The upright capsule, standing on the target's position, that is kept in view.
    pub body_radius: f32,
    /// Seconds to look ahead. Larger is earlier, with more false alarms.
    pub lead: f32,
    /// The gap that a view must have to spare before the camera goes back to it.
    pub clearance: f32,
    /// The least seconds before the camera goes back to an earlier rung.
    pub dwell: f32,
    /// How far the camera slides round the subject, and over or under it. 0 never slides.
    pub slide_yaw: f32,
    /// How far the camera slides round the subject, and over or under it. 0 never slides.
    pub slide_pitch: f32,
    /// The share of the distance that counts as a modest loss, and the most that the view widens, as a share of its height.
    pub dolly: f32,
    /// The share of the distance that counts as a modest loss, and the most that the view widens, as a share of its height.
    pub widening: f32,
    /// The fastest that the solver moves the eye, and turns the view.
    pub max_speed: f32,
    /// The fastest that the solver moves the eye, and turns the view.
    pub max_turn_rate: f32,
    /// Its acceleration is at most the top speed over the first of these, and its jerk at most that over the second. Larger is gentler, and leaves more to the boom.
    pub acceleration_time: f32,
    /// Its acceleration is at most the top speed over the first of these, and its jerk at most that over the second. Larger is gentler, and leaves more to the boom.
    pub jerk_time: f32,
    /// The fastest that it changes the lens, in doublings of the view a second.
    pub max_zoom_rate: f32,
    /// The fastest that the input frame follows the solver's turns. At 0 it keeps to the rig.
    pub input_turn_rate: f32,
    /// The camera also slides to show the nearest opponent that the character sees.
    pub show_threats: bool,
}
plain!(dg_cutaway_def, [76, 76, 76]);

/// The `aperture` group of fields: the size of the cutaway's opening, and its pace.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aperture_def {
    /// The radius around the eye. It grows if it must, to hold the near plane.
    pub eye_radius: f32,
    /// How much wider than the interest hull the opening is.
    pub padding: f32,
    /// The most that weapons, opponents and a flight's course enlarge the hull's radius to.
    pub max_hull_radius: f32,
    /// Opponents further from the subject than this are left out of the hull.
    pub threat_range: f32,
    /// Seconds of a flight's course that the hull takes in.
    pub braking_time: f32,
    /// How far beyond the subject's middle it cuts, and how far above the feet it starts.
    pub depth: f32,
    /// How far beyond the subject's middle it cuts, and how far above the feet it starts.
    pub floor_height: f32,
    /// The width of the rounded edge at its far end.
    pub fillet: f32,
    /// Seconds to open, to stay open after the last obstruction, and to close.
    pub open_time: f32,
    /// Seconds to open, to stay open after the last obstruction, and to close.
    pub hold_time: f32,
    /// Seconds to open, to stay open after the last obstruction, and to close.
    pub close_time: f32,
    /// The fastest that the hull grows or shifts on the subject.
    pub max_speed: f32,
    /// How much wider than the body the window is.
    pub window: f32,
}
plain!(dg_aperture_def, [52, 52, 52]);

/// The tunnel through the rock, on whose surface the caps lie: a round cone from `eye` to `hull`, less what is under the floor plane or beyond the far plane. All zeros while it is shut.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aperture {
    /// From 0, which is shut, to 1. The radii are already scaled by it.
    pub openness: f32,
    pub eye: dg_dvec3,
    pub hull: dg_dvec3,
    pub eye_radius: f32,
    pub hull_radius: f32,
    /// A point on each plane, and its unit normal. The floor's points up, into the volume; the far plane's points away from the eye, out of it.
    pub floor_point: dg_dvec3,
    /// A point on each plane, and its unit normal. The floor's points up, into the volume; the far plane's points away from the eye, out of it.
    pub far_point: dg_dvec3,
    pub floor_normal: dg_vec3,
    pub far_normal: dg_vec3,
    /// The width of the smooth join between the cone and the far plane.
    pub fillet: f32,
    /// What the cut shows: the `cap_material` of the subject's region, mixed with a share of the one before, which falls from 1 to 0 over the region's `transition_time`.
    pub cap_material: u32,
    /// What the cut shows: the `cap_material` of the subject's region, mixed with a share of the one before, which falls from 1 to 0 over the region's `transition_time`.
    pub previous_cap_material: u32,
    pub previous_cap_share: f32,
}
plain!(dg_aperture, [152, 152, 148]);

/// The part of the picture that is cut. All zeros while the aperture is shut.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_window {
    /// A capsule round the subject. Whatever hides it is cut, and has a rim this wide.
    pub low: dg_dvec3,
    /// A capsule round the subject. Whatever hides it is cut, and has a rim this wide.
    pub high: dg_dvec3,
    pub radius: f32,
    pub rim: f32,
    /// The part of the radius that the body takes. Beyond it, what stands beside the body is kept.
    pub body_radius: f32,
    /// 0 while the camera is in air that it came to from the subject, and 1 once it is in a wall or beyond one. It rises shortly before that.
    pub immersion: f32,
    /// Within the first of these from the capsule's axis, the picture starts in what the subject can see. Beyond the second, a ray that meets none of that shows a cap. As the immersion rises, one opens and the other closes, until both hold for the whole picture.
    pub immersed_radius: f32,
    /// Within the first of these from the capsule's axis, the picture starts in what the subject can see. Beyond the second, a ray that meets none of that shows a cap. As the immersion rises, one opens and the other closes, until both hold for the whole picture.
    pub cap_radius: f32,
}
plain!(dg_window, [72, 72, 72]);

/// A view, as a change to the rig's.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cutaway_candidate {
    /// The turn of the view about the subject: to the left, and upwards.
    pub yaw: f32,
    /// The turn of the view about the subject: to the left, and upwards.
    pub pitch: f32,
    /// The share of the rig's distance that is given up.
    pub compression: f32,
}
plain!(dg_cutaway_candidate, [12, 12, 12]);

/// What the solver did in one update, and why. All zeros when the cutaway is not in use.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cutaway_receipt {
    pub rung: dg_rung,
    /// Where the camera is heading.
    pub candidate: dg_cutaway_candidate,
    /// What was wrong with the rig's own view, and with the last candidate that was turned down.
    pub first_failure: dg_constraint,
    /// What was wrong with the rig's own view, and with the last candidate that was turned down.
    pub rejected: dg_constraint,
    pub interest: dg_interest,
    /// A cuttable surface is in the way, or soon will be.
    pub obstructed: bool,
    /// One came unforeseen, and the aperture opened faster than `aperture.open_time`.
    pub hurried: bool,
    /// The frame had a perception, and how many of its entities the hull took in.
    pub has_perception: bool,
    pub threat_count: u32,
    /// The region that guided the camera, if any, and its epoch.
    pub region: u64,
    /// The region that guided the camera, if any, and its epoch.
    pub region_epoch: u64,
    /// Since the last update, an event has replaced the region that guided the camera, or left it stale, so the choice was made afresh. This is its id.
    pub invalidated: bool,
    pub invalidated_region: u64,
    /// How the hull's entities are perceived: bit `1 << source` for each dg_percept_source.
    pub threat_sources: u32,
    /// With `cutaway.show_threats`: the level hides some of the nearest opponent in sight.
    pub threat_hidden: bool,
    /// On an authored transition, the region's `shot`.
    pub shot: u32,
}
plain!(dg_cutaway_receipt, [88, 88, 76]);

/// A sample's part. All zeros when the cutaway is not in use.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cutaway_report {
    pub aperture: dg_aperture,
    /// Level unit axes for camera-relative movement. They turn with the rig at once, and with the solver only at `cutaway.input_turn_rate`.
    pub input_forward: dg_vec3,
    /// Level unit axes for camera-relative movement. They turn with the rig at once, and with the solver only at `cutaway.input_turn_rate`.
    pub input_right: dg_vec3,
    pub receipt: dg_cutaway_receipt,
    pub window: dg_window,
    /// Where the subject sees from: its eyes, or lower under a low roof.
    pub sight: dg_dvec3,
}
plain!(dg_cutaway_report, [360, 360, 344]);

/// Three different axes, of either handedness. Z up in centimetres, as in Unreal, is `{DG_AXIS_Y, DG_AXIS_Z, DG_AXIS_X, 100}`. In every space, positive yaw turns left, positive pitch looks up, and positive roll lowers the camera's left side.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_space {
    pub right: dg_axis,
    pub up: dg_axis,
    pub forward: dg_axis,
    /// How many of the host's units make a metre, from 1e-6 to 1e6.
    pub units_per_meter: f32,
}
plain!(dg_space, [16, 16, 16]);

/// How much a camera shows. Its aspect is the viewport's.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_lens {
    pub projection: dg_projection,
    /// The whole vertical field of view of a perspective lens. Larger shows more.
    pub fov_y: f32,
    /// The whole visible height of an orthographic lens. Larger shows more.
    pub height: f32,
    /// The distance to the near plane. Larger keeps the camera further from walls.
    pub near_clip: f32,
    /// The distance to the far plane. An infinite lens ignores it.
    pub far_clip: f32,
}
plain!(dg_lens, [20, 20, 20]);

/// The drawn rectangle, in pixels from the top left of the window.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_viewport {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}
plain!(dg_viewport, [16, 16, 16]);

/// Where a point of the world is drawn.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_screen_point {
    /// Pixels from the top left of the window. For a point behind a perspective eye it lies on the side that the point is on, which suits an off-screen marker.
    pub pixel: dg_vec2,
    /// The distance in front of the eye, along the view direction.
    pub depth: f32,
    pub side: dg_screen_side,
}
plain!(dg_screen_point, [16, 16, 16]);

/// A half-line in the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_ray {
    pub origin: dg_dvec3,
    /// Of length 1.
    pub direction: dg_vec3,
}
plain!(dg_ray, [40, 40, 36]);

/// A position on a plane.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_dvec2 {
    pub x: f64,
    pub y: f64,
}
plain!(dg_dvec2, [16, 16, 16]);

/// An upright rectangle on a plane.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_rect {
    pub min: dg_dvec2,
    pub max: dg_dvec2,
}
plain!(dg_rect, [32, 32, 32]);

/// A list of rectangles that fits inside a definition.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_rectangles {
    pub count: u32,
    pub rects: [dg_rect; 8],
}
plain!(dg_rectangles, [264, 264, 260]);

/// Convex or not, and in either winding.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_polygon {
    pub count: u32,
    pub corners: [dg_dvec2; 16],
}
plain!(dg_polygon, [264, 264, 260]);

/// A room that the game owns: a polygon if it has corners, and otherwise `rect`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_planar_room {
    pub rect: dg_rect,
    pub corners: *const dg_dvec2,
    pub corner_count: u32,
}
plain!(dg_planar_room, [48, 40, 40]);

/// The planar recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_planar_def {
    /// Where plane coordinates, and the grid of pixels, start.
    pub origin: dg_dvec3,
    /// The direction that the plane is seen in. A pitch of -90 degrees looks straight down.
    pub yaw: f32,
    /// The direction that the plane is seen in. A pitch of -90 degrees looks straight down.
    pub pitch: f32,
    /// The view's turn within the plane.
    pub roll: f32,
    /// How far the eye is in front of the subject.
    pub distance: f32,
    /// The view grows until it shows at least this width, on any viewport.
    pub min_width: f32,
    /// How far the view leads the subject on the side that it is heading for. 0 is off.
    pub focus_distance: f32,
    /// How far the subject must go back before the focus changes sides.
    pub focus_threshold: f32,
    /// Seconds for the focus to get half way across.
    pub focus_half_life: f32,
    /// How far an airborne subject may rise, and fall, before the view goes with it.
    pub jump_height: f32,
    /// How far an airborne subject may rise, and fall, before the view goes with it.
    pub fall_depth: f32,
    /// Seconds for the view to get half way to the height at which the subject landed.
    pub landing_half_life: f32,
    /// In a long fall, the view leads to where the subject will be after this many seconds.
    pub fall_lead: f32,
    /// The sample's snapped position moves in steps of this many viewport pixels. 0 is off.
    pub snap_pixels: f32,
}
plain!(dg_planar_def, [80, 80, 76]);

/// Keeps all that the view shows inside a room. It serves any recipe whose view faces the plane.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_region_def {
    pub enabled: bool,
    /// The view keeps to the room that its subject is in. One room is plain rectangular bounds.
    pub rooms: dg_rectangles,
    /// One more room, which comes after those.
    pub polygon: dg_polygon,
    pub too_small: dg_region_fit,
    /// The view starts to slow this far before an edge. 0 stops it dead.
    pub softness: f32,
    /// How far the subject must be out of its room before another takes over.
    pub room_margin: f32,
    /// Seconds for the view to slide to another room.
    pub room_time: f32,
    /// Slides there even if that shows what is outside the rooms. Otherwise such a slide is a cut.
    pub slide_may_cross: bool,
    /// Seconds for the view to get half way round an inner corner of a polygon.
    pub corner_half_life: f32,
}
plain!(dg_region_def, [560, 560, 548]);

/// A sample's part for 2D.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_planar_report {
    /// The sample's position, moved to the grid of pixels if `planar.snap_pixels` is set.
    pub snapped_position: dg_dvec3,
    /// From there to the true position, in viewport pixels right and down: under one step.
    pub screen_remainder: dg_vec2,
    /// The index of the live rig's room, or DG_NO_ROOM.
    pub room: u32,
}
plain!(dg_planar_report, [40, 40, 36]);

/// A place on the subject to keep in view.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_weighted_point {
    /// From the pivot, in the host's axes, turning with the target.
    pub offset: dg_vec3,
    /// From 0 to 1. Only the ratios between weights matter.
    pub weight: f32,
}
plain!(dg_weighted_point, [16, 16, 16]);

/// A list of them that fits inside a definition.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_weighted_points {
    pub count: u32,
    pub points: [dg_weighted_point; 8],
}
plain!(dg_weighted_points, [132, 132, 132]);

/// The `visibility` group of fields.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_visibility_def {
    pub mode: dg_visibility_mode,
    /// The layers that cannot be seen through, in any mode. A layer in `collision.mask` but not here, such as glass, keeps the eye out but may pass between the eye and the subject. One that is only here, such as leaves, hides the subject but does not stop the boom.
    pub mask: u32,
    /// The places to keep in view. With none, the pivot alone or, with `framing.fit_radius`, five points across the target's sphere.
    pub points: dg_weighted_points,
    /// The subject counts as hidden when a smaller share of its points is seen.
    pub enough: f32,
    /// Seconds that the subject may stay hidden before the camera moves.
    pub tolerance: f32,
    /// The least seconds that a chosen viewpoint is kept.
    pub dwell: f32,
    /// How much better a viewpoint must score than the present one to replace it.
    pub margin: f32,
    /// Seconds to get halfway to a new viewpoint.
    pub half_life: f32,
    /// The share of the boom that the compressed viewpoint keeps.
    pub compression: f32,
    /// The sideways offset of the two shoulder viewpoints.
    pub shoulder: f32,
    /// The turn of the left and right viewpoints, and the tilt of the high and low ones.
    pub yaw: f32,
    /// The turn of the left and right viewpoints, and the tilt of the high and low ones.
    pub pitch: f32,
    /// The viewpoint of last resort: the boom's length, and how much higher it is on its arc.
    pub fallback_distance: f32,
    /// The viewpoint of last resort: the boom's length, and how much higher it is on its arc.
    pub fallback_pitch: f32,
    /// The weights of the terms of dg_viewpoint_score. Larger makes that fault matter more.
    pub composition_cost: f32,
    /// The weights of the terms of dg_viewpoint_score. Larger makes that fault matter more.
    pub deviation_cost: f32,
    /// The weights of the terms of dg_viewpoint_score. Larger makes that fault matter more.
    pub travel_cost: f32,
    /// The weights of the terms of dg_viewpoint_score. Larger makes that fault matter more.
    pub switching_cost: f32,
}
plain!(dg_visibility_def, [200, 200, 200]);

/// What the sample tells a renderer to fade.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_fade_def {
    /// The distances from the eye at which the subject starts to fade, and is gone.
    pub subject_start: f32,
    /// The distances from the eye at which the subject starts to fade, and is gone.
    pub subject_end: f32,
    /// Seconds for an occluder to fade out, and to fade back in.
    pub occluder_out_time: f32,
    /// Seconds for an occluder to fade out, and to fade back in.
    pub occluder_in_time: f32,
}
plain!(dg_fade_def, [16, 16, 16]);

/// A body that hides the subject, or has just stopped hiding it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_occluder {
    pub body: u64,
    /// How much to fade it: 0 is solid and 1 is gone.
    pub fade: f32,
    /// The share of the subject's points that it hides now, by weight.
    pub coverage: f32,
}
plain!(dg_occluder, [16, 16, 16]);

/// Why a candidate won or lost. `total` is `visible` less the four costs, each already weighted.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_viewpoint_score {
    /// False when the eye could not get there, or it is out of bounds.
    pub allowed: bool,
    pub eye: dg_dvec3,
    pub visible: f32,
    pub composition: f32,
    pub deviation: f32,
    pub travel: f32,
    pub switching: f32,
    pub total: f32,
}
plain!(dg_viewpoint_score, [56, 56, 52]);

/// Numbers that blend with the shot. The camera does nothing else with them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_user_values {
    pub exposure: f32,
    pub focus_distance: f32,
    pub value_1: f32,
    pub value_2: f32,
    pub value_3: f32,
    pub value_4: f32,
}
plain!(dg_user_values, [24, 24, 24]);

/// A pose and its lens.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_camera {
    pub pose: dg_pose,
    pub lens: dg_lens,
}
plain!(dg_camera, [64, 64, 60]);

/// A blend in progress. Its two ends are as their rigs want them, before collision.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_blend_report {
    pub active: bool,
    /// The share of `to`, after easing. 1 when there is no blend, and both ends are the live rig's.
    pub weight: f32,
    pub from_rig: dg_rig_id,
    pub from: dg_camera,
    pub to: dg_camera,
}
plain!(dg_blend_report, [144, 144, 132]);

/// Where to hear from: the safe pose, without effects or the standing back of an isometric view.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_listener {
    pub pose: dg_pose,
    /// Units a second. Zero at a cut, and untouched by a warp.
    pub velocity: dg_vec3,
}
plain!(dg_listener, [56, 56, 52]);

/// What the shot would like of the aim. dg_aim_take_advice obeys all of it, and an aim with `follows_rig` gets the limits and the turn without that.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim_advice {
    /// True in the one update in which a transition with a handover starts.
    pub has_suggestion: bool,
    /// The suggested aim, inside the new rig's limits.
    pub yaw: f64,
    /// The suggested aim, inside the new rig's limits.
    pub pitch: f64,
    /// The rigs' `aim` limits, blended. Both zoom limits are 0 for a shot that has no use for zoom.
    pub limit_yaw: bool,
    pub yaw_min: f32,
    pub yaw_max: f32,
    pub pitch_min: f32,
    pub pitch_max: f32,
    pub zoom_min: f32,
    pub zoom_max: f32,
    /// A factor on look input that moves the picture as fast as at the director's reference field of view: below 1 when zoomed in. See dg_director_set_reference_fov.
    pub sensitivity_scale: f32,
    /// The aim does not steer this shot, so it should keep the yaw and pitch limits that it has.
    pub keep_angle_limits: bool,
    /// The radians that the camera has turned by itself in this update, which the aim should too; and how far the movement basis should then be behind the yaw, to stay as the player knows it.
    pub turn_yaw: f64,
    /// The radians that the camera has turned by itself in this update, which the aim should too; and how far the movement basis should then be behind the yaw, to stay as the player knows it.
    pub turn_pitch: f64,
    /// The radians that the camera has turned by itself in this update, which the aim should too; and how far the movement basis should then be behind the yaw, to stay as the player knows it.
    pub basis_lag: f64,
    /// The sample's, so that a turn is taken only once.
    pub sequence: u64,
}
plain!(dg_aim_advice, [96, 96, 88]);

/// Where the live rail or sequence is. All zeros for any other shot.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_playback_report {
    pub active: bool,
    /// It has played to its end, or backwards to its start, and holds there. A loop never ends.
    pub ended: bool,
    /// Rises at each of the sequence's cuts.
    pub segment: u32,
    /// Seconds into the present lap, and of a whole one.
    pub time: f64,
    /// Seconds into the present lap, and of a whole one.
    pub duration: f64,
    /// Along the path, if there is one.
    pub distance: f64,
}
plain!(dg_playback_report, [32, 32, 32]);

/// The pose and lens to draw one frame with, and what the camera did to get there.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_sample {
    pub position: dg_dvec3,
    pub rotation: dg_quat,
    pub lens: dg_lens,
    /// The frame's viewport, which the lens was checked with.
    pub viewport: dg_viewport,
    /// Not DG_CUT_NONE when a renderer should drop its temporal history.
    pub cut: dg_cut,
    /// Rises with every cut, so that a consumer that skips samples still notices one.
    pub discontinuity: u64,
    /// DG_QUALITY_ bits.
    pub quality: u32,
    /// The point on the subject that the boom hangs from; the eye itself when there is no boom.
    pub pivot: dg_dvec3,
    /// From the pivot to the eye: as the rig asked for it, and as safety left it.
    pub requested_distance: f32,
    /// From the pivot to the eye: as the rig asked for it, and as safety left it.
    pub distance: f32,
    /// The sphere that holds the eye and the near plane, and is kept clear: its radius, and how far in front of the eye its centre is.
    pub guard_radius: f32,
    /// The sphere that holds the eye and the near plane, and is kept clear: its radius, and how far in front of the eye its centre is.
    pub guard_lead: f32,
    /// The share of the subject's visibility points that can be seen, by weight. With `visibility.mode` off it is 1, or 0 under DG_QUALITY_TARGET_HIDDEN.
    pub visible: f32,
    /// Where the visibility search has sent the camera.
    pub viewpoint: dg_viewpoint,
    /// How much to fade the subject because the eye is close: 0 is solid and 1 is gone.
    pub subject_fade: f32,
    /// What stands in front of the subject, or did a moment ago and is fading back.
    pub occluder_count: u32,
    pub occluders: [dg_occluder; 8],
    /// The director's `view_id`.
    pub view_id: u64,
    /// The frame's sequence number, or a count of updates when frames carry none.
    pub sequence: u64,
    /// Copied from the frame.
    pub previous_tick: u64,
    /// Copied from the frame.
    pub current_tick: u64,
    pub alpha: f32,
    /// Seconds of the frame beyond the director's `max_dt`, which the camera did not live through.
    pub discarded_time: f64,
    /// How many scene queries the update made.
    pub queries: u32,
    /// The live rig; in a blend, the one that it leads to.
    pub rig: dg_rig_id,
    pub blend: dg_blend_report,
    /// DG_EVENT_ bits.
    pub events: u32,
    /// No blend is running and, effects aside, the camera has stopped moving.
    pub at_rest: bool,
    pub listener: dg_listener,
    /// Through the frame's reticle, from the safe pose without effects, starting on the near plane.
    pub reticle_ray: dg_ray,
    pub aim_advice: dg_aim_advice,
    pub user: dg_user_values,
    /// The comfort setting, for the renderer's motion blur. 0 at a cut.
    pub motion_blur: f32,
    pub planar: dg_planar_report,
    pub playback: dg_playback_report,
    pub cutaway: dg_cutaway_report,
    /// Under DG_QUALITY_FRAMING_LOST, the id of the first target that is lost, and DG_LOST_ bits. Otherwise both are 0.
    pub lost_target: u64,
    pub lost_edges: u32,
    /// The director's. A call that takes both a sample and a space uses this one, and refuses another.
    pub space: dg_space,
    /// The pivot of the target in the `follow` role, even under a shot with no boom. It is `pivot` if there is no such target, or if a flight, strategy or viewer control places the camera.
    pub followed: dg_dvec3,
}
plain!(dg_sample, [1200, 1200, 1136]);

/// The `aim` group of fields. A rig carries a copy, so that it can be tuned in a rig file. Its limits reach an aim that follows the rig; for the rest, see dg_aim_from_settings.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim_settings {
    /// Radians for each unit of mouse movement.
    pub mouse_sensitivity: f32,
    /// Radians a second with the stick fully over.
    pub stick_yaw_speed: f32,
    /// Radians a second with the stick fully over.
    pub stick_pitch_speed: f32,
    /// The share of the stick's radius that does nothing.
    pub stick_dead_zone: f32,
    /// The exponent of the stick's response. Larger is finer near the centre; 1 is linear.
    pub stick_curve: f32,
    /// Seconds for the stick to go from rest to full speed. Slowing down is immediate.
    pub stick_ramp_time: f32,
    pub invert_yaw: bool,
    pub invert_pitch: bool,
    /// Keeps yaw between `yaw_min` and `yaw_max`.
    pub limit_yaw: bool,
    /// Turns back to the input's `heading` and to `rest_pitch` when the player stops looking.
    pub recenter: bool,
    pub yaw_min: f32,
    pub yaw_max: f32,
    pub pitch_min: f32,
    pub pitch_max: f32,
    /// The pitch that a new aim starts with, and that recentring returns to.
    pub rest_pitch: f32,
    /// The distance that one notch of zoom adds or removes.
    pub zoom_step: f32,
    /// The least and most that zoom may add to the rig's distance. With both at 0 the zoom is out of use: it ignores input, and keeps its value for later.
    pub zoom_min: f32,
    /// The least and most that zoom may add to the rig's distance. With both at 0 the zoom is out of use: it ignores input, and keeps its value for later.
    pub zoom_max: f32,
    /// Seconds without look input before recentring starts.
    pub recenter_delay: f32,
    /// Seconds for recentring to close half its gap.
    pub recenter_half_life: f32,
    /// The most radians a second at which recentring changes the yaw, and the pitch. Smaller is more comfortable; 0 is unlimited.
    pub recenter_max_speed: f32,
    /// The yaw recentres at its full rate for a `heading` that is a velocity of this speed, and in proportion below it. 0 is the full rate at any speed.
    pub recenter_full_speed: f32,
}
plain!(dg_aim_settings, [76, 76, 76]);

/// What the devices and the game say for one step. Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim_input {
    /// How far the mouse moved, with x to the right and y down. It is never scaled by time.
    pub mouse: dg_vec2,
    /// Where the stick is held, with x to the right and y up. Beyond a radius of 1 counts as 1.
    pub stick: dg_vec2,
    /// Notches of the wheel, which may be fractions. Positive moves closer.
    pub zoom: f32,
    /// What recentring turns to, in the world: the subject's velocity, or a direction of length 1. With zero, or one along up, only the pitch recentres.
    pub heading: dg_vec3,
    /// A new up in the world, of any length. `level` follows it by the least rotation, and an exact reversal rolls it about the line of sight's heading. Zero keeps the last up.
    pub up: dg_vec3,
    /// The player is holding the aim, as with a raised weapon, so recentring waits.
    pub hold: bool,
}
plain!(dg_aim_input, [48, 48, 48]);

/// Input that has been gathered and that no tick has consumed yet.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim_pending {
    /// What the next tick adds to the aim.
    pub yaw: f64,
    /// What the next tick adds to the aim.
    pub pitch: f64,
    /// What the next tick adds to the aim.
    pub zoom: f64,
    /// The latest of each. The heading and `hold` last until more input is gathered.
    pub heading: dg_vec3,
    /// The latest of each. The heading and `hold` last until more input is gathered.
    pub up: dg_vec3,
    pub hold: bool,
    /// The player has looked since the last tick.
    pub looked: bool,
}
plain!(dg_aim_pending, [56, 56, 52]);

/// A smooth turn that the game asked for.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim_turn {
    /// Where it ends, and its speeds in radians a second.
    pub yaw: f64,
    /// Where it ends, and its speeds in radians a second.
    pub pitch: f64,
    /// Where it ends, and its speeds in radians a second.
    pub yaw_speed: f64,
    /// Where it ends, and its speeds in radians a second.
    pub pitch_speed: f64,
    pub half_life: f32,
    /// False once the turn has arrived, or the player has taken over.
    pub active: bool,
}
plain!(dg_aim_turn, [40, 40, 40]);

/// What the stick's ramp and recentring remember between steps.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim_history {
    /// The share of full speed that the stick has reached on each axis.
    pub stick_x: f64,
    /// The share of full speed that the stick has reached on each axis.
    pub stick_y: f64,
    /// Seconds since the player last looked or held the aim.
    pub idle_time: f64,
    /// The yaw of the last tick's heading, if it had one.
    pub heading_yaw: f64,
    pub has_heading: bool,
    /// The stick is outside its dead zone.
    pub steering: bool,
    /// How far recentring turned the yaw in the last tick.
    pub recentred: f64,
    /// The subject has turned to come at the camera, and was not left there by the player's look.
    pub is_approached: bool,
    /// The player's look, less all that has returned since. A chase rig glances by it.
    pub glance_yaw: f64,
    /// The player's look, less all that has returned since. A chase rig glances by it.
    pub glance_pitch: f64,
    /// How far the movement basis is behind the yaw, and the last advice whose turn was taken.
    pub basis_lag: f64,
    pub advised: u64,
}
plain!(dg_aim_history, [88, 88, 80]);

/// The limits among an aim's settings.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim_limits {
    pub limit_yaw: bool,
    pub yaw_min: f32,
    pub yaw_max: f32,
    pub pitch_min: f32,
    pub pitch_max: f32,
    pub zoom_min: f32,
    pub zoom_max: f32,
}
plain!(dg_aim_limits, [28, 28, 28]);

/// Copy it freely. The game may write the members down to `settings`; the next step brings the aim inside any new limits.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_aim {
    /// Radians to the left of `level`'s forward. It does not wrap: two left turns are 4 pi.
    pub yaw: f64,
    /// Radians above the horizon.
    pub pitch: f64,
    /// The distance that the player chose to add to the rig's own. Negative is closer. A rig with a narrower range shows as much of it as it can, and leaves it for the next.
    pub zoom: f32,
    /// The rotation that yaw and pitch are measured in; its up axis is the aim's up.
    pub level: dg_quat,
    /// A positive factor on the mouse and the stick, on top of the player's settings. It starts at 1, and dg_aim_take_advice replaces it.
    pub sensitivity_scale: f32,
    pub settings: dg_aim_settings,
    pub space: dg_space,
    pub pending: dg_aim_pending,
    pub turn: dg_aim_turn,
    pub history: dg_aim_history,
    /// Rises when the aim is set at once. If that is a jump, a rig that is blending out skips it.
    pub discontinuity: u32,
    /// dg_director_update writes the limits of the shot that the aim steers into `settings`, and brings the aim inside them. Limits that the game has changed stay the game's. It starts on, and the game may change it.
    pub follows_rig: bool,
    /// The limits that last came from a rig, which tells them from the game's own.
    pub rig_limits: dg_aim_limits,
    /// Under a shot that it does not steer, such as a lock-on, a fixed camera or a dialogue, it is advised to turn with the view. Movement then goes by the picture, and the next shot starts from there. It starts off, and needs dg_feature_assist.
    pub follows_view: bool,
}
plain!(dg_aim, [360, 360, 344]);

/// Unit vectors in the world for moving relative to the camera.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_movement_basis {
    pub right: dg_vec3,
    pub up: dg_vec3,
    pub forward: dg_vec3,
}
plain!(dg_movement_basis, [36, 36, 36]);

/// The `assist` group of fields. A behaviour is off at 0, and the adventure preset has them all.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_assist_def {
    /// The least boom that is put up with. Where a wall leaves less, or too little to show the whole character, the camera rises over the head or slides along the wall.
    pub room: f32,
    /// The most radians that it slides round, and the steepest that it then looks down.
    pub max_slide: f32,
    /// The most radians that it slides round, and the steepest that it then looks down.
    pub max_rise: f32,
    /// The most radians a second at which the view comes round behind a run.
    pub drift: f32,
    /// The share of the slope ahead that the view tilts by.
    pub slope: f32,
    /// The radians that it looks down over a ledge.
    pub ledge: f32,
    /// How high a jump may go before the eye goes with it.
    pub jump_height: f32,
    /// How far the eye draws back at `run_speed`.
    pub pull_back: f32,
    /// The speed of a full run. Slower, the drift and the pulling back are less.
    pub run_speed: f32,
    /// Seconds after the player's look before the view turns by itself again.
    pub delay: f32,
    /// A factor on the weights of the frame's points of interest.
    pub interest: f32,
}
plain!(dg_assist_def, [44, 44, 44]);

/// A point of interest: something that draws the view while the subject is near and can see it. A wall within a tenth of the radius of it is taken for the thing itself, and does not hide it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_point_of_interest {
    pub position: dg_dvec3,
    /// It starts to draw from this far away, and draws fully from half as far.
    pub radius: f32,
    /// The share of the way that it draws the view. At 0 it draws nothing.
    pub weight: f32,
}
plain!(dg_point_of_interest, [32, 32, 32]);

/// What keeps the camera safe. The other groups only make its snaps rare.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_collision_def {
    pub enabled: bool,
    /// The layers that the camera may not enter.
    pub mask: u32,
    /// The least radius of the guard, which is then around the eye, and holds the near plane however the game turns the view. At 0 it is as small as the lens allows.
    pub radius: f32,
    /// The gap kept beyond the guard. It must exceed the error of the scene's queries.
    pub margin: f32,
    /// The room beyond the guard that the boom's start keeps from walls. With none, a boom that turns towards a near wall loses all its length at once.
    pub pivot_clearance: f32,
    /// The height of a point that is always inside the subject. When a low ceiling comes between it and the pivot, the boom hangs from below the ceiling.
    pub body_height: f32,
    /// Seconds for a compressed boom to recover half its length. Larger is lazier.
    pub release_half_life: f32,
    /// Seconds that the boom waits after a contact before it grows again.
    pub release_delay: f32,
    /// When safety moves the eye sideways, how much the view turns to keep the subject in its place. At 0 the view never leaves the rig's direction.
    pub reaim: f32,
    /// When a distance policy allows more, the boom grows as it does after a wall, not at once.
    pub ease_policy: bool,
}
plain!(dg_collision_def, [40, 40, 40]);

/// Shortening the boom for a wall that it is about to meet.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_anticipation_def {
    /// Seconds to look ahead. Larger is earlier, with more false alarms; 0 only reacts.
    pub time: f32,
    /// How much further than its present rate a turn is expected to go. Larger is readier for flicks.
    pub turn_gain: f32,
    /// Seconds for the boom to get halfway in when a wall is still some way off. It hurries when the wall is near.
    pub half_life: f32,
    /// The least seconds in which the boom comes in by 4 m, or by as much in proportion for a giant or a mouse, unless it must hurry to avoid a snap.
    pub retract_time: f32,
    /// The boom is never made shorter than this for a wall that it has not touched.
    pub min_distance: f32,
}
plain!(dg_anticipation_def, [20, 20, 20]);

/// Letting the boom give way sideways at a contact, while it shortens in its own time.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_bend_def {
    /// How far the boom may leave the rig's direction. With no re-aiming, it also keeps the subject on screen. 0 neither bends nor steers.
    pub limit: f32,
    /// Seconds for a bend to straighten halfway. Larger is calmer, and stays off the aim longer.
    pub half_life: f32,
    /// Seconds before a contact that the bend starts. At 0 it starts within one frame.
    pub lead: f32,
    /// The gap beyond the guard at which a wall starts to push the boom aside.
    pub cushion: f32,
}
plain!(dg_bend_def, [16, 16, 16]);

/// Leaning a blocked boom towards where there is room.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_steering_def {
    /// The lean of a boom that is blocked at its very start, within the bend's limit.
    pub angle: f32,
    /// Seconds to look ahead.
    pub lead: f32,
    /// The gap beyond the guard at which a wall counts as blocking.
    pub clearance: f32,
}
plain!(dg_steering_def, [12, 12, 12]);

/// Passes smoothly through its keys without overshooting, and is flat beyond the first and last.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_curve {
    pub count: u32,
    /// In order of increasing x.
    pub keys: [dg_vec2; 8],
}
plain!(dg_curve, [68, 68, 68]);

/// The dialogue recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_dialogue_def {
    pub shot: dg_dialogue_shot,
    /// A factor on how far the eye stands from the actors.
    pub distance: f32,
    /// Seconds for the shot to close half its gap to actors who move. Larger is calmer.
    pub half_life: f32,
}
plain!(dg_dialogue_def, [12, 12, 12]);

/// Which bodies a query sees: those on a layer in `mask`, other than those in `ignore`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_filter {
    /// 0 means every layer, so that a zeroed filter sees everything. A director never sends 0.
    pub mask: u32,
    pub ignore_count: u32,
    pub ignore: *const u64,
}
plain!(dg_filter, [16, 12, 12]);

/// A sphere that moves from one point to another. For an overlap `to` equals `from`, and for a segment `radius` is 0.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_query {
    pub from: dg_dvec3,
    pub to: dg_dvec3,
    pub radius: f32,
    pub filter: dg_filter,
}
plain!(dg_query, [72, 64, 64]);

/// The first contact of a sweep or segment, or the deepest of an overlap. It arrives zeroed, and is read only after DG_QUERY_HIT; after DG_QUERY_STARTED_OVERLAPPING only `body` is.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_hit {
    /// The contact, on the body's surface. A sweep that gives the sphere's centre is refused.
    pub point: dg_dvec3,
    /// The unit direction from the surface towards the free side. For a sphere that meets an edge or a corner it points at the sphere's centre, and is not the face's normal.
    pub normal: dg_vec3,
    /// Sweeps and segments: how far the centre got, from 0 at `from` to 1 at `to`.
    pub fraction: f32,
    /// Overlaps: how far to push the sphere along `normal` to free it from this contact.
    pub depth: f32,
    /// The body's id.
    pub body: u64,
}
plain!(dg_hit, [56, 56, 52]);

/// What a distance policy is asked.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_distance_query {
    pub pivot: dg_dvec3,
    /// The unit direction from the pivot to where the rig wants the eye, and how far that is.
    pub direction: dg_vec3,
    pub requested: f32,
    /// The radius of the sphere around the eye that holds the near plane.
    pub guard_radius: f32,
    /// The rig's collision mask and the targets' bodies, for a policy that makes queries of its own.
    pub filter: dg_filter,
}
plain!(dg_distance_query, [64, 56, 56]);

/// The callbacks run inside dg_director_update, on its thread, and must all see the same geometry.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_scene {
    /// Required, except in a scene that is only a policy. Must accept a radius of 0 unless `segment` is given.
    pub sweep: dg_query_fn,
    /// Required with `sweep`.
    pub overlap: dg_query_fn,
    /// Optional: a cheaper sweep of radius 0.
    pub segment: dg_query_fn,
    pub user: *mut c_void,
    /// Change it whenever geometry is added, moved or removed. Safety is checked afresh in every frame regardless; the revision tells moving geometry from still, and expires cached choices.
    pub revision: u64,
    /// Optional: the game's own limit on the boom, asked once in each update of a colliding shot that has one. The answer is clamped to \[0, requested], and the eye is then kept out of the geometry as usual. A NaN fails the update with DG_ERROR_SCENE.
    pub distance_policy: dg_distance_fn,
    /// The policy's own `user`, so that one can be added to a copy of any scene.
    pub policy_user: *mut c_void,
    /// Optional: the space that it answers in, so that a camera in another refuses it. A world in the default space states it only once it holds a capsule, the one shape that has an up.
    pub space: dg_space,
}
plain!(dg_scene, [72, 48, 48]);

/// The `flight` group of fields. A rig carries a copy as a suggestion, so that it can be tuned in a rig file; it takes effect when the game assigns it to its dg_flight.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_flight_settings {
    /// Keeps the horizon level: yaw and rising go by the flight's `up`, and there is no roll. Without it, every turn and movement is along the view's own axes.
    pub fixed_up: bool,
    /// With a fixed up, flying forward keeps its height wherever the view is tilted.
    pub level_movement: bool,
    pub invert_yaw: bool,
    pub invert_pitch: bool,
    /// With a fixed up, the most radians that the view tilts either way.
    pub pitch_limit: f32,
    /// Units a second at full input.
    pub speed: f32,
    /// The factor on the speed at full boost.
    pub boost: f32,
    /// The factor on the speed for each notch. Larger is coarser.
    pub speed_ratio: f32,
    /// The least and greatest factor that notches can reach.
    pub speed_scale_min: f32,
    /// The least and greatest factor that notches can reach.
    pub speed_scale_max: f32,
    /// Seconds for the velocity to close half its gap to the input. Larger is heavier; 0 has no inertia.
    pub move_half_life: f32,
    /// Seconds for the velocity to halve without movement input. Larger drifts further.
    pub coast_half_life: f32,
    /// Radians for each unit of mouse movement. The mouse never has inertia.
    pub mouse_sensitivity: f32,
    /// Radians a second with the stick, or the roll input, fully over.
    pub turn_speed: f32,
    /// Radians a second with the stick, or the roll input, fully over.
    pub roll_speed: f32,
    /// Seconds for those two rates to close half their gap to the input. Larger is heavier.
    pub turn_half_life: f32,
    /// The share of the look stick's radius that does nothing.
    pub stick_dead_zone: f32,
    /// The exponent of its response. Larger is finer near the centre; 1 is linear.
    pub stick_curve: f32,
    /// The distance kept from walls, when a step is given a scene. Below the director's guard and margin, the picture stops at a wall before the flight does.
    pub radius: f32,
    /// The furthest that it goes from its `anchor`. 0 is no limit.
    pub tether: f32,
    /// With a fixed up, the most radians that the picture may be rolled either way.
    pub roll_limit: f32,
    /// The most doublings by which the lens may be narrowed, and widened.
    pub zoom_in: f32,
    /// The most doublings by which the lens may be narrowed, and widened.
    pub zoom_out: f32,
    /// Doublings a second with the zoom input fully over.
    pub zoom_speed: f32,
}
plain!(dg_flight_settings, [84, 84, 84]);

/// What the devices and the game say for one step. Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_flight_input {
    /// Movement, with x to the right and y forward.
    pub r#move: dg_vec2,
    /// Movement upwards. Together with `move` it counts as at most 1, so a diagonal is no faster.
    pub rise: f32,
    /// How far the mouse moved, with x to the right and y down. It is never scaled by time.
    pub mouse: dg_vec2,
    /// Where the look stick is held, with x to the right and y up. Beyond 1 counts as 1.
    pub stick: dg_vec2,
    /// From -1 to 1. Positive lowers the right side.
    pub roll: f32,
    /// From 0 to 1: a key, or a trigger.
    pub boost: f32,
    /// Notches of the wheel, which may be fractions. Positive is faster.
    pub speed_steps: f32,
    /// The walls that the flight slides along. With NULL it passes through them.
    pub scene: *const dg_scene,
    /// The bodies of the scene that stop the flight.
    pub filter: dg_filter,
    /// From -1 to 1, and held like a stick. Positive narrows the lens.
    pub zoom: f32,
}
plain!(dg_flight_input, [72, 60, 60]);

/// Copy it freely. The game may write every member; the next step brings the flight inside any new limits.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_flight {
    pub position: dg_dvec3,
    pub rotation: dg_quat,
    /// The fixed up in the world, of any length but zero.
    pub up: dg_vec3,
    /// Units a second, in the world.
    pub velocity: dg_vec3,
    /// What the stick and the roll input have built up, in radians a second: to the left, upwards, and left side down.
    pub yaw_rate: f32,
    /// What the stick and the roll input have built up, in radians a second: to the left, upwards, and left side down.
    pub pitch_rate: f32,
    /// What the stick and the roll input have built up, in radians a second: to the left, upwards, and left side down.
    pub roll_rate: f32,
    /// The factor on the speed that notches have reached.
    pub speed_scale: f32,
    pub settings: dg_flight_settings,
    pub space: dg_space,
    /// Rises when the pose is set at once. A live rig then cuts, and one that is blending out keeps the pose it had.
    pub discontinuity: u32,
    /// What the tether is tied to.
    pub anchor: dg_dvec3,
    /// What the rig adds to the picture: with a fixed up, a roll in radians, left side down; and the doublings by which it narrows the lens.
    pub roll: f32,
    /// What the rig adds to the picture: with a fixed up, a roll in radians, left side down; and the doublings by which it narrows the lens.
    pub zoom: f32,
    /// The vertical field of view, in radians, that the zoom starts from. 0 is the rig's.
    pub fov_y: f32,
}
plain!(dg_flight, [224, 224, 220]);

/// One smoothed number. Start it settled: `{.value = x, .goal = x}`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_damped {
    pub value: f64,
    /// The rate of change of `value`, a second.
    pub velocity: f64,
    /// The goal of the previous step.
    pub goal: f64,
}
plain!(dg_damped, [24, 24, 24]);

/// How the pivot keeps up with the target.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_follow_def {
    /// The pivot's height above the target's position, along the target's up.
    pub pivot_height: f32,
    /// A further offset of the pivot that turns with the target, in the host's axes.
    pub pivot_offset: dg_vec3,
    /// Seconds for the pivot to close half its gap to the target. Larger is lazier; 0 is rigid.
    pub half_life: f32,
    pub damping: dg_damping,
    /// The axes of the three factors below, and of a follow or chase camera's place.
    pub frame: dg_follow_frame,
    /// Factors on `half_life` along each axis. 0 makes that axis rigid.
    pub lag_sideways: f32,
    /// Factors on `half_life` along each axis. 0 makes that axis rigid.
    pub lag_vertical: f32,
    /// Factors on `half_life` along each axis. 0 makes that axis rigid.
    pub lag_forward: f32,
    /// The furthest that the pivot may trail the target. 0 is no limit.
    pub max_lag: f32,
    /// Seconds for the axes to close half their angle to the target's. 0 is rigid.
    pub turn_half_life: f32,
    /// Holds the pivot at `lock_point` along the space's right, up or forward axis.
    pub lock_sideways: bool,
    /// Holds the pivot at `lock_point` along the space's right, up or forward axis.
    pub lock_vertical: bool,
    /// Holds the pivot at `lock_point` along the space's right, up or forward axis.
    pub lock_forward: bool,
    pub lock_point: dg_dvec3,
    /// A target that lands this far from where it was heading has teleported, and the camera cuts. 0 leaves it to the target's discontinuity counter.
    pub teleport_distance: f32,
    pub on_teleport: dg_teleport_policy,
}
plain!(dg_follow_def, [88, 88, 84]);

/// Where the subject sits on screen, in shares of the viewport from its top left. The three zones are rectangles around the composition point.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_framing_def {
    /// The composition point.
    pub x: f32,
    /// The composition point.
    pub y: f32,
    /// Inside the dead zone, the subject moves and the view does not.
    pub dead_width: f32,
    /// Inside the dead zone, the subject moves and the view does not.
    pub dead_height: f32,
    /// Inside the soft zone the view catches up at `half_life`. Beyond it the view tries ever harder, so that the subject never passes the hard limit.
    pub soft_width: f32,
    /// Inside the soft zone the view catches up at `half_life`. Beyond it the view tries ever harder, so that the subject never passes the hard limit.
    pub soft_height: f32,
    /// 0 leaves the limit at the viewport's edge or, when the soft zone is 0 too, sets none.
    pub hard_width: f32,
    /// 0 leaves the limit at the viewport's edge or, when the soft zone is 0 too, sets none.
    pub hard_height: f32,
    /// Seconds for the view to bring the subject half way back to the dead zone. 0 is rigid.
    pub half_life: f32,
    /// Keeps the whole sphere of the target's `radius` around the pivot on screen, and inside the soft and hard limits, instead of the pivot alone.
    pub fit_radius: bool,
}
plain!(dg_framing_def, [40, 40, 40]);

/// How a rig takes the frame's `lens_zoom`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_lens_zoom_def {
    /// How much of it applies. 0 ignores it, as a cutscene may want to.
    pub share: f32,
    /// Seconds for the lens to close half its gap, in doublings. Larger is lazier; 0 is exact.
    pub half_life: f32,
}
plain!(dg_lens_zoom_def, [8, 8, 8]);

/// How a perspective lens, whose field of view is vertical, is fitted to an unusual viewport.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_screen_def {
    /// A narrower viewport, as on an upright phone, shows as much from side to side as one of this aspect. 0 is off.
    pub aspect_min: f32,
    /// The most radians that a viewport wider than 21:9 shows from side to side, unless the lens shows more at 21:9. 0 is off.
    pub fov_x_max: f32,
}
plain!(dg_screen_def, [8, 8, 8]);

/// Frames where the subject is about to be, to show more of what it is heading into.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_look_ahead_def {
    /// How many seconds ahead. 0 is off.
    pub time: f32,
    /// The longest lead.
    pub max_distance: f32,
    /// Smooths the velocity. Larger is steadier, and later to react.
    pub half_life: f32,
    pub ignore: dg_ignored_axis,
}
plain!(dg_look_ahead_def, [16, 16, 16]);

/// The follow recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_trail_def {
    /// From the pivot to the eye, in the host's axes, turned by `follow.frame`.
    pub offset: dg_vec3,
    /// Looks at the `look_at` target instead of the one that it follows.
    pub watch_look_at: bool,
}
plain!(dg_trail_def, [16, 16, 16]);

/// The chase recipe. Its horizon is level, or the body's when `follow.frame` is DG_FOLLOW_FULL.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_chase_def {
    /// How far behind and above the pivot the eye is, at rest.
    pub distance: f32,
    /// How far behind and above the pivot the eye is, at rest.
    pub height: f32,
    /// The view is aimed this far in front of the pivot.
    pub look_distance: f32,
    /// The speed at which the three gains are added in full.
    pub top_speed: f32,
    pub distance_gain: f32,
    pub height_gain: f32,
    pub fov_gain: f32,
    /// Seconds for the speed that drives the gains and the prediction to close half its gap.
    pub speed_half_life: f32,
    /// Follows where the target will be in this many seconds, which takes up lag at steady speed.
    pub prediction: f32,
}
plain!(dg_chase_def, [36, 36, 36]);

/// The first-person recipe. The eye is at the pivot of the `follow` fields.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_first_person_def {
    /// Fixes the eye rigidly to the target, as in a cockpit: the pivot's height is along the body, and the aim turns the head from where the body faces.
    pub socket: bool,
}
plain!(dg_first_person_def, [1, 1, 1]);

/// Each member is a sphere about its pivot. Their weighted centre is drawn at `framing.x` and `y`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_group_def {
    pub fit: dg_group_fit,
    /// The direction of view, unless `use_aim` takes it from the frame's aim.
    pub yaw: f32,
    /// The direction of view, unless `use_aim` takes it from the frame's aim.
    pub pitch: f32,
    pub use_aim: bool,
    /// The share of the viewport that is kept empty at each edge.
    pub padding: f32,
    /// A member with a smaller radius counts as having this one.
    pub min_radius: f32,
    /// How far the eye is behind the centre, along the view, when it does not dolly.
    pub distance: f32,
    /// The limits of the dolly.
    pub distance_min: f32,
    /// The limits of the dolly.
    pub distance_max: f32,
    /// The limits of the zoom: for a perspective lens, and for an orthographic one.
    pub fov_y_min: f32,
    /// The limits of the zoom: for a perspective lens, and for an orthographic one.
    pub fov_y_max: f32,
    pub height_min: f32,
    pub height_max: f32,
    /// Seconds for the view to get halfway to a wider fit, and to a tighter one. Larger is lazier.
    pub widen_half_life: f32,
    /// Seconds for the view to get halfway to a wider fit, and to a tighter one. Larger is lazier.
    pub tighten_half_life: f32,
    /// Seconds for a member to lose its influence on leaving. Joining takes at most 0.25 of them.
    pub fade_time: f32,
}
plain!(dg_group_def, [64, 64, 64]);

/// The `follow` target is drawn at `framing.x` and `y`, from `orbit.distance` behind it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_lock_on_def {
    /// Where the `look_at` target is drawn, from 0 to 1 rightwards and downwards.
    pub target_x: f32,
    /// Where the `look_at` target is drawn, from 0 to 1 rightwards and downwards.
    pub target_y: f32,
    /// The height above its position of the point that is drawn there.
    pub target_height: f32,
    /// Seconds for the view to get halfway to where it belongs. Larger is lazier.
    pub half_life: f32,
    /// The fastest that the view swings round, in radians a second. 0 is unlimited.
    pub max_yaw_speed: f32,
    pub pitch_min: f32,
    pub pitch_max: f32,
    /// Nearer than this over the ground, the target steers less and less. Larger is calmer in a clinch.
    pub close_distance: f32,
}
plain!(dg_lock_on_def, [32, 32, 32]);

/// By default there is no handheld noise and no bob.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_noise_def {
    /// The furthest that a handheld camera drifts along each of its axes.
    pub translation: f32,
    /// The furthest that it yaws, and pitches.
    pub rotation: f32,
    /// The furthest that it rolls.
    pub roll: f32,
    /// About how many times a second it wanders to and fro. Larger is more nervous.
    pub frequency: f32,
    /// How far the eye rises and falls with each step.
    pub bob_height: f32,
    /// How far it sways, and rolls, to each side over two steps.
    pub bob_sway: f32,
    /// How far it sways, and rolls, to each side over two steps.
    pub bob_roll: f32,
    /// The ground that one step covers. Larger is a slower bob.
    pub bob_stride: f32,
    /// The speed at which the bob reaches its full size.
    pub bob_full_speed: f32,
    /// The most steps in a second, however fast the subject goes.
    pub bob_max_frequency: f32,
    /// Seconds for the bob's size to get halfway after a change of speed.
    pub bob_half_life: f32,
    /// A factor on every impulse. A scoped shot wants less than 1.
    pub impulse_scale: f32,
    /// The furthest that impulses and handheld noise together may move the eye, and turn the view.
    pub max_translation: f32,
    /// The furthest that impulses and handheld noise together may move the eye, and turn the view.
    pub max_rotation: f32,
    /// The most that lens kicks together may widen or narrow the view, as a factor.
    pub max_zoom: f32,
}
plain!(dg_noise_def, [60, 60, 60]);

/// Give both functions, or neither for malloc and free.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_allocator {
    /// Returns `size` bytes aligned as malloc aligns them, or NULL. `size` is never 0.
    pub allocate: dg_allocator_allocate,
    /// Takes back a block, with the size that it was allocated with. `memory` is never NULL.
    pub release: dg_allocator_release,
    pub user: *mut c_void,
}
plain!(dg_allocator, [24, 12, 12]);

/// Zero is neutral, so `{.duration = 1}` is a smooth, framed blend, and `{0}` is a cut.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_transition {
    /// Seconds, up to 3600.
    pub duration: f32,
    pub easing: dg_easing,
    pub path: dg_blend_path,
    pub clock: dg_clock,
    /// With one, the new rig takes the suggested aim for its first frame, so the game must adopt it. There is none when the game cuts in the same update.
    pub handover: dg_handover,
    /// When this interrupts another blend, the camera carries on at its speed. With this it coasts for longer, in a wider curve.
    pub keep_velocity: bool,
}
plain!(dg_transition, [24, 24, 24]);

/// A row of a table of transitions. The row that names both rigs wins, then one that names `to`, then one that names `from`; among equals, the first.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_transition_rule {
    /// The name of a rig, or "*" for any.
    pub from: [c_char; 48],
    /// The name of a rig, or "*" for any.
    pub to: [c_char; 48],
    pub transition: dg_transition,
}
plain!(dg_transition_rule, [120, 120, 120]);

/// A point that a path passes through.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_path_point {
    pub position: dg_dvec3,
    /// A Bezier path's control points before and after this one, as offsets from it.
    pub handle_in: dg_dvec3,
    /// A Bezier path's control points before and after this one, as offsets from it.
    pub handle_out: dg_dvec3,
    /// The frame's roll here, left side down. It may be more than a turn.
    pub roll: f64,
}
plain!(dg_path_point, [80, 80, 80]);

/// Zero is the default of every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_path_def {
    /// What rigs and sequences call this path: UTF-8, with no control characters.
    pub name: [c_char; 48],
    /// The space that the values below are in. All zeros is the default space.
    pub space: dg_space,
    pub kind: dg_path_kind,
    /// Joins the last point to the first, which need not be repeated.
    pub closed: bool,
    pub frame: dg_path_frame,
    /// What the frame takes for upright. Zero is the space's up.
    pub up: dg_vec3,
    /// At least two.
    pub points: *const dg_path_point,
    pub point_count: u32,
}
plain!(dg_path_def, [104, 96, 96]);

/// A place on a path, in the path's space.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_path_sample {
    /// Faces along the path, with its roll.
    pub pose: dg_pose,
    /// The direction of travel, of length 1.
    pub tangent: dg_vec3,
    /// From the first point, between 0 and the path's length.
    pub distance: f64,
}
plain!(dg_path_sample, [64, 64, 60]);

/// A track's value at one time.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_key {
    /// Seconds, not negative. Keys are in order, and two that differ share a time only at a cut.
    pub time: f64,
    pub value: [f64; 4],
    /// From this key to the next.
    pub interpolation: dg_interpolation,
    /// Without tangents, a smooth track takes its rate from the keys on either side.
    pub has_tangents: bool,
    /// The rate a second on arriving and on leaving. For a rotation q it is the angular velocity in the world's axes: x, y, z of 2 (dq/dt) q^-1.
    pub tangent_in: [f64; 3],
    /// The rate a second on arriving and on leaving. For a rotation q it is the angular velocity in the world's axes: x, y, z of 2 (dq/dt) q^-1.
    pub tangent_out: [f64; 3],
    /// For a rotation: whole turns to add on the way to the next key, about `winding_axis`, or up when that is zero. Positive turns about it as yaw does about up.
    pub winding: i32,
    pub winding_axis: dg_vec3,
}
plain!(dg_key, [112, 112, 112]);

/// A track holds its first and last values beyond its keys. With no keys it leaves the rig's own.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_track {
    pub keys: *const dg_key,
    pub key_count: u32,
}
plain!(dg_track, [16, 8, 8]);

/// Zero is the default of every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_sequence_def {
    /// What rigs call this sequence: UTF-8, with no control characters.
    pub name: [c_char; 48],
    /// The space that the values below are in. All zeros is the default space.
    pub space: dg_space,
    /// The name of a path to follow in place of a position track: by the distance track or, without one, from end to end at constant speed. Without a rotation track the view is its frame.
    pub path: [c_char; 48],
    /// Seconds. 0 ends at the last key.
    pub duration: f64,
    pub r#loop: bool,
    /// Rising times that divide every track into independent segments. Of two keys at a cut's time, the first ends one segment and the second starts the next; a lone key starts the next.
    pub cuts: *const f64,
    pub cut_count: u32,
    /// By dg_track_id.
    pub tracks: [dg_track; 12],
}
plain!(dg_sequence_def, [336, 232, 228]);

/// A sequence at one time, in its space.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_sequence_sample {
    /// Between 0 and the duration.
    pub time: f64,
    /// Rises at each cut, and at each step of the pose.
    pub segment: u32,
    /// Bit `1 << id` is set for each track that has keys.
    pub tracks: u32,
    /// From the position or the path, the rotation or the path's frame, and the roll.
    pub pose: dg_pose,
    /// The tracks of one number, by dg_track_id; 0 for the others.
    pub values: [f64; 12],
}
plain!(dg_sequence_sample, [152, 152, 152]);

/// Where a sequence or a timed rail is. The game owns it, and may set `speed` and `paused` freely.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_playhead {
    /// Seconds from the start. It keeps counting through loops and past the end.
    pub time: f64,
    /// Seconds of `time` for each second of dg_playhead_advance. Negative plays backwards.
    pub speed: f64,
    pub paused: bool,
    /// Rises with every seek, which makes the camera cut.
    pub discontinuity: u32,
}
plain!(dg_playhead, [24, 24, 24]);

/// The rail recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_rail_def {
    pub path: [c_char; 48],
    /// Where the path's origin lies in the world.
    pub origin: dg_dvec3,
    pub drive: dg_rail_drive,
    /// Units a second. Negative starts at the far end and backs along the path.
    pub speed: f32,
    /// Seconds from end to end.
    pub duration: f32,
    pub easing: dg_easing,
    pub at_end: dg_rail_end,
    /// Added to the distance that the drive gives. Negative trails a target.
    pub lead: f32,
    /// Seconds for the camera to close half its gap to the nearest place, along the path.
    pub half_life: f32,
    pub look: dg_rail_look,
    /// The length of path that the tangent is averaged over. Larger rounds corners more.
    pub look_span: f32,
    pub collision: dg_collision_response,
}
plain!(dg_rail_def, [112, 112, 112]);

/// The sequence recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_sequence_shot_def {
    /// The sequence to play. A rail may name one too, for its roll, lens and user values.
    pub name: [c_char; 48],
    /// Where the sequence's origin lies in the world.
    pub origin: dg_dvec3,
    /// Watches the `look_at` target through the rig's framing, in place of the rotation track.
    pub track_target: bool,
    pub collision: dg_collision_response,
}
plain!(dg_sequence_shot_def, [80, 80, 80]);

/// A snapshot of one subject, in the same interpolated pose that it is drawn in. Zero is neutral in every field, so `{.position = hero}` is a whole target.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_target {
    /// Chosen by the game, and unique within a frame. A rig follows id 0 unless told otherwise.
    pub id: u64,
    /// For a character, its feet.
    pub position: dg_dvec3,
    pub rotation: dg_quat,
    /// Units a second. Without it, the velocity is measured from `position`.
    pub velocity: dg_vec3,
    pub has_velocity: bool,
    /// The velocity of the lift or vehicle that the subject rides in, so that the boom does not expect to run into walls that are moving along with it.
    pub carrier_velocity: dg_vec3,
    /// Which way is up here, of any length. Zero takes the aim's up, which starts as the space's.
    pub up: dg_vec3,
    /// The radius of a sphere that holds the subject, for groups, the cutaway and `framing.fit_radius`.
    pub radius: f32,
    /// Change it when the subject teleports, and the camera cuts.
    pub discontinuity: u32,
    /// The ids of the subject's own bodies, which the camera passes through.
    pub ignore: *const u64,
    pub ignore_count: u32,
    /// A group rig frames every target whose `group` is its role's.
    pub group: u64,
    /// How much it counts in its group. Zero counts as 1.
    pub weight: f32,
    /// It is jumping or falling.
    pub airborne: bool,
    /// For the planar recipe: negative if it faces the view's left, and positive for the right.
    pub facing: f32,
    /// `position` is its middle and not its feet, so no rig adds a height to it.
    pub is_centered: bool,
    /// For the dialogue recipe: from its feet to the top of its head. At 0 its eyes are at the rig's pivot.
    pub height: f32,
}
plain!(dg_target, [144, 136, 132]);

/// A camera, as the point that it looks at and the way that it looks from.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_vantage {
    /// The point at the centre of the picture.
    pub focus: dg_dvec3,
    /// Radians to the left of the space's forward, and above the horizon.
    pub yaw: f64,
    /// Radians to the left of the space's forward, and above the horizon.
    pub pitch: f64,
    /// From the focus back to the eye; above 0. An orthographic lens shows the height that its `fov_y` would show at this distance, so changing projection keeps the focus's size.
    pub distance: f64,
}
plain!(dg_vantage, [48, 48, 48]);

/// How a vantage is moving towards its goal. The speeds are those of a flight.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_vantage_motion {
    /// Units a second.
    pub velocity: dg_dvec3,
    /// Rates of the angles, and of the distance's logarithm.
    pub yaw_speed: f64,
    /// Rates of the angles, and of the distance's logarithm.
    pub pitch_speed: f64,
    /// Rates of the angles, and of the distance's logarithm.
    pub zoom_speed: f64,
    /// The goal's yaw as it was left. Another, written by the game, is reached by the shortest turn.
    pub goal_yaw: f64,
    /// Above 0 during a flight that the game asked for, until it arrives or the player takes over.
    pub flight_half_life: f32,
}
plain!(dg_vantage_motion, [64, 64, 60]);

/// A cursor, and the picture that it is over. With a zero viewport there is no cursor.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cursor {
    /// Pixels from the top left of the window.
    pub pixel: dg_vec2,
    pub viewport: dg_viewport,
    /// The rig's lens. Only its projection and `fov_y` count.
    pub lens: dg_lens,
}
plain!(dg_cursor, [44, 44, 44]);

/// A line of sight that the cursor chose: how far right of the focus and above it the line passes, as shares of the distance.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_sight_line {
    pub x: f64,
    pub y: f64,
    /// It was chosen through an orthographic lens.
    pub parallel: bool,
}
plain!(dg_sight_line, [24, 24, 20]);

/// One of several views that compete for the cursor.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cursor_view {
    pub viewport: dg_viewport,
    /// Where views overlap the highest wins, and of equals the last.
    pub order: i32,
    pub disabled: bool,
}
plain!(dg_cursor_view, [24, 24, 24]);

/// The `strategy` group of fields. A rig carries a copy as a suggestion, so that it can be tuned in a rig file; it takes effect when the game assigns it to its dg_strategy.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_strategy_settings {
    /// The distance that a new control starts with, and the limits of zoom.
    pub distance: f32,
    /// The distance that a new control starts with, and the limits of zoom.
    pub distance_min: f32,
    /// The distance that a new control starts with, and the limits of zoom.
    pub distance_max: f32,
    /// The factor on the distance for each notch of the wheel. Larger zooms faster.
    pub zoom_ratio: f32,
    /// The pitch at the least and the greatest distance. More negative looks further down.
    pub pitch_near: f32,
    /// The pitch at the least and the greatest distance. More negative looks further down.
    pub pitch_far: f32,
    /// Units a second at the least and the greatest distance.
    pub pan_speed_near: f32,
    /// Units a second at the least and the greatest distance.
    pub pan_speed_far: f32,
    /// The width in pixels of the border in which the cursor pans. 0 turns edge pan off.
    pub edge_width: f32,
    /// The share of the pan speed with the cursor on the very edge.
    pub edge_speed: f32,
    /// Radians a second with `turn` at 1.
    pub turn_speed: f32,
    /// Radians for each unit of mouse movement in a turning drag.
    pub mouse_sensitivity: f32,
    /// Seconds for each to close half its gap. Larger is lazier; 0 snaps.
    pub pan_half_life: f32,
    /// Seconds for each to close half its gap. Larger is lazier; 0 snaps.
    pub turn_half_life: f32,
    /// Seconds for each to close half its gap. Larger is lazier; 0 snaps.
    pub zoom_half_life: f32,
    /// Seconds for each to close half its gap. Larger is lazier; 0 snaps.
    pub ground_half_life: f32,
    /// Zooming and turning keep the ground under the cursor in place, instead of the focus.
    pub zoom_to_cursor: bool,
    /// Zooming and turning keep the ground under the cursor in place, instead of the focus.
    pub turn_about_cursor: bool,
    /// Keeps the focus on the ground of the input's scene.
    pub follow_ground: bool,
    /// Where there is no ground, keeps the last height instead of returning to `base_height`.
    pub remember_height: bool,
    /// The layers that are ground, for the focus and the cursor.
    pub ground_mask: u32,
    /// How far above and below the focus to look for ground.
    pub ground_reach: f32,
    /// The focus's height above the ground.
    pub ground_clearance: f32,
    /// The height of the ground until some is found.
    pub base_height: f32,
    /// Where the line of sight is kept over the ground, as a share of the way from the focus to the eye. The eye rises to do so.
    pub boom_start: f32,
    /// Keeps the focus between `bounds_min` and `bounds_max`, whose heights do not count.
    pub bounded: bool,
    /// The width of the border in which panning outwards slows down. 0 is a hard stop.
    pub bounds_softness: f32,
    pub bounds_min: dg_dvec3,
    pub bounds_max: dg_dvec3,
}
plain!(dg_strategy_settings, [144, 144, 144]);

/// What the devices and the game say for one step. Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_strategy_input {
    /// Keys or a stick, with x to the right and y up the screen. Beyond a radius of 1 counts as 1.
    pub pan: dg_vec2,
    /// Keys or a stick, from -1 to 1. Positive turns the view to the right.
    pub turn: f32,
    /// Notches of the wheel, which may be fractions. Positive moves closer.
    pub zoom: f32,
    pub cursor: dg_cursor,
    /// While true, the ground that was under the cursor stays under it.
    pub drag: bool,
    /// While true, `mouse` turns the view about where the cursor was at first.
    pub drag_turn: bool,
    /// How far the mouse moved, with x to the right. It is never scaled by time.
    pub mouse: dg_vec2,
    /// A unit to keep the focus on, at `follow_offset`. Its bodies are not ground. May be NULL.
    pub follow: *const dg_target,
    /// Where the ground is. With NULL it is level.
    pub scene: *const dg_scene,
}
plain!(dg_strategy_input, [88, 80, 80]);

/// The ground that the cursor has hold of.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_strategy_hold {
    /// Where it was when the cursor last took hold.
    pub point: dg_dvec3,
    pub line: dg_sight_line,
    /// What it is being held through. With none of these, nothing is held.
    pub zoom: bool,
    /// What it is being held through. With none of these, nothing is held.
    pub turn: bool,
    /// What it is being held through. With none of these, nothing is held.
    pub drag: bool,
    /// The focus is at a cliff, where the point gives way to changes of height.
    pub slipping: bool,
}
plain!(dg_strategy_hold, [56, 56, 48]);

/// What one step leaves for the next.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_strategy_history {
    /// The unit that was followed, if `following`.
    pub follow_id: u64,
    pub follow_discontinuity: u32,
    pub following: bool,
    /// False until a step has put the focus on the ground, at the start and after a jump.
    pub placed: bool,
    /// `ground` has been found at some time.
    pub knows_ground: bool,
    /// The last step had a turning key, or a turning drag.
    pub turning: bool,
    /// The last step had a turning key, or a turning drag.
    pub drag_turning: bool,
    /// Where the ground was last looked for, and whether the focus last rose (1) or sank (-1).
    pub probed: dg_dvec3,
    pub climb: i32,
}
plain!(dg_strategy_history, [56, 56, 48]);

/// Copy it freely. The game may write the members down to `settings`; the next step brings the view inside any new limits.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_strategy {
    /// Where the view is heading. Its pitch comes from its distance and, with `follow_ground`, its height from the ground.
    pub goal: dg_vantage,
    /// From the followed unit to the goal. Panning, zooming and the bounds adjust it, and it returns to zero when that unit is no longer followed.
    pub follow_offset: dg_dvec3,
    pub settings: dg_strategy_settings,
    pub space: dg_space,
    /// What is drawn.
    pub view: dg_vantage,
    /// The last ground that was found below the focus, and whether the last step found it.
    pub ground: dg_dvec3,
    pub has_ground: bool,
    /// How far the line of sight must be raised at `boom_start`.
    pub boom_lift: f64,
    pub hold: dg_strategy_hold,
    pub motion: dg_vantage_motion,
    pub history: dg_strategy_history,
    /// An empty slot has a distance of 0.
    pub bookmarks: [dg_vantage; 10],
    /// Rises when the view jumps. A director then cuts, and a rig that is blending out holds still.
    pub discontinuity: u32,
}
plain!(dg_strategy, [984, 984, 956]);

/// The `viewer` group of fields. A rig carries a copy as a suggestion, so that it can be tuned in a rig file; it takes effect when the game assigns it to its dg_viewer.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_viewer_settings {
    /// The distance that a new control starts with, and the limits of zoom.
    pub distance: f32,
    /// The distance that a new control starts with, and the limits of zoom.
    pub distance_min: f32,
    /// The distance that a new control starts with, and the limits of zoom.
    pub distance_max: f32,
    /// The factor on the distance for each notch of the wheel. Larger zooms faster.
    pub zoom_ratio: f32,
    /// The angles that a new control starts with, and the limits of pitch.
    pub yaw: f32,
    /// The angles that a new control starts with, and the limits of pitch.
    pub pitch: f32,
    /// The angles that a new control starts with, and the limits of pitch.
    pub pitch_min: f32,
    /// The angles that a new control starts with, and the limits of pitch.
    pub pitch_max: f32,
    /// Distances a second with `pan` fully over, so that it feels the same at every zoom.
    pub pan_speed: f32,
    /// Radians a second with `turn` fully over.
    pub turn_speed: f32,
    /// Radians for each unit of mouse movement in a turning drag.
    pub mouse_sensitivity: f32,
    /// Seconds for the view to close half its gap to the goal. Larger is lazier; 0 snaps.
    pub half_life: f32,
    /// The share of the picture's width or height that a fitted shape fills.
    pub fill: f32,
    /// Zooming keeps what is under the cursor in place, instead of the focus.
    pub zoom_to_cursor: bool,
    /// The layers that the cursor takes hold of.
    pub mask: u32,
}
plain!(dg_viewer_settings, [60, 60, 60]);

/// What the devices say for one step. Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_viewer_input {
    /// Keys or a stick, with x to the right and y up. Beyond a radius of 1 counts as 1.
    pub pan: dg_vec2,
    /// The same for orbiting: the view turns to the right and upwards.
    pub turn: dg_vec2,
    /// Notches of the wheel, which may be fractions. Positive moves closer.
    pub zoom: f32,
    pub cursor: dg_cursor,
    /// While true, the point that was under the cursor stays under it.
    pub drag: bool,
    /// While true, `mouse` orbits, so that the near side of the model moves with it.
    pub drag_turn: bool,
    /// How far the mouse moved, with x to the right and y down. It is never scaled by time.
    pub mouse: dg_vec2,
    /// The model, so that the cursor holds its surface. With NULL, or beside the model, the cursor holds the point that is as deep as the focus.
    pub scene: *const dg_scene,
}
plain!(dg_viewer_input, [88, 80, 80]);

/// The point that the cursor has hold of.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_viewer_hold {
    pub line: dg_sight_line,
    /// How far it lies beyond the focus, as a share of the distance.
    pub depth: f64,
    /// What it is being held through. With neither, nothing is held.
    pub zoom: bool,
    /// What it is being held through. With neither, nothing is held.
    pub drag: bool,
}
plain!(dg_viewer_hold, [40, 40, 32]);

/// Copy it freely. The game may write the members down to `settings`; the next step brings the view inside any new limits.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_viewer {
    /// Where the view is heading.
    pub goal: dg_vantage,
    /// The radius of the model, which a fit sets. An orthographic eye stands back by twice this beyond the distance, so that zooming in never slices the model.
    pub radius: f64,
    pub settings: dg_viewer_settings,
    pub space: dg_space,
    /// What is drawn.
    pub view: dg_vantage,
    pub hold: dg_viewer_hold,
    pub motion: dg_vantage_motion,
    /// Rises when the view jumps. A director then cuts, and a rig that is blending out holds still.
    pub discontinuity: u32,
}
plain!(dg_viewer, [296, 296, 276]);

/// The orbit recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_orbit_def {
    /// The boom's length, before zoom and collision.
    pub distance: f32,
    /// How far the eye sits to the right of the pivot. Negative is the left shoulder.
    pub shoulder: f32,
    /// How much of the shoulder offset shrinks with the boom. At 1 the subject keeps its place on screen; at 0 the eye slides along the aim ray, so the reticle keeps its mark.
    pub shoulder_shrink: f32,
    /// Seconds for the view to close half its gap to the aim, going around the pivot. 0 is exact.
    pub look_half_life: f32,
    /// Seconds for the distance to close half its gap after a zoom.
    pub zoom_half_life: f32,
    /// Seconds for the eye to make up half of a stair, or of the start or end of a jump. It keeps up with a lift or a long fall. 0 is rigid.
    pub step_half_life: f32,
    /// A factor on the distance for each pitch. An empty curve is 1.
    pub distance_by_pitch: dg_curve,
    /// A factor on the field of view, or the orthographic height, for each pitch.
    pub fov_by_pitch: dg_curve,
}
plain!(dg_orbit_def, [160, 160, 160]);

/// The fixed recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_fixed_def {
    pub position: dg_dvec3,
    /// The orientation. With `track_target`, yaw and pitch hold only until there is a direction to look in.
    pub yaw: f32,
    /// The orientation. With `track_target`, yaw and pitch hold only until there is a direction to look in.
    pub pitch: f32,
    /// The orientation. With `track_target`, yaw and pitch hold only until there is a direction to look in.
    pub roll: f32,
    /// Turns to watch the pivot of the `look_at` target.
    pub track_target: bool,
}
plain!(dg_fixed_def, [40, 40, 40]);

/// The external recipe.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_external_def {
    /// The game's shot is of the `follow` target, and hangs from its pivot on a boom. It then collides, reports visibility and blends as an orbit's does.
    pub follow_target: bool,
}
plain!(dg_external_def, [1, 1, 1]);

/// The mix recipe. Its parts give their shots, their noise and their user values, and all else is the mix's own.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_mix_def {
    /// The names of the parts, in the order of the frame's `weights`. Any but the first may be "".
    pub first: [c_char; 48],
    /// The names of the parts, in the order of the frame's `weights`. Any but the first may be "".
    pub second: [c_char; 48],
    /// The names of the parts, in the order of the frame's `weights`. Any but the first may be "".
    pub third: [c_char; 48],
    /// The names of the parts, in the order of the frame's `weights`. Any but the first may be "".
    pub fourth: [c_char; 48],
    /// Seconds for a weight to get halfway to the frame's. 0 is exact.
    pub half_life: f32,
}
plain!(dg_mix_def, [196, 196, 196]);

/// A box that the eye stays inside, with or without a scene.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_bounds_def {
    pub enabled: bool,
    pub min: dg_dvec3,
    pub max: dg_dvec3,
    /// Lets effects take the eye outside the box, and a 2D view outside its region.
    pub shake_may_cross: bool,
}
plain!(dg_bounds_def, [64, 64, 56]);

/// A whole rig. It holds every group of fields, and its recipe reads those that it needs.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_rig_def {
    /// What files, records and tables of transitions call this rig. It starts as the preset's, which a director's rigs may share. In a rig file each needs its own.
    pub name: [c_char; 48],
    /// The space that the values below are in. Change it with dg_rig_convert.
    pub space: dg_space,
    pub recipe: dg_recipe,
    pub clock: dg_clock,
    pub lens: dg_lens,
    pub follow: dg_follow_def,
    pub framing: dg_framing_def,
    pub look_ahead: dg_look_ahead_def,
    pub orbit: dg_orbit_def,
    pub fixed: dg_fixed_def,
    pub trail: dg_trail_def,
    pub chase: dg_chase_def,
    pub first_person: dg_first_person_def,
    pub group: dg_group_def,
    pub lock_on: dg_lock_on_def,
    pub planar: dg_planar_def,
    pub region: dg_region_def,
    pub rail: dg_rail_def,
    pub sequence: dg_sequence_shot_def,
    pub collision: dg_collision_def,
    pub anticipation: dg_anticipation_def,
    pub bend: dg_bend_def,
    pub steering: dg_steering_def,
    pub visibility: dg_visibility_def,
    pub fade: dg_fade_def,
    pub bounds: dg_bounds_def,
    pub noise: dg_noise_def,
    pub aim: dg_aim_settings,
    pub flight: dg_flight_settings,
    pub strategy: dg_strategy_settings,
    pub viewer: dg_viewer_settings,
    pub user: dg_user_values,
    pub cutaway: dg_cutaway_def,
    pub aperture: dg_aperture_def,
    pub lens_zoom: dg_lens_zoom_def,
    pub external: dg_external_def,
    pub screen: dg_screen_def,
    pub assist: dg_assist_def,
    pub dialogue: dg_dialogue_def,
    pub mix: dg_mix_def,
}
plain!(dg_rig_def, [2648, 2648, 2608]);

/// One row of the table.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_field {
    pub name: *const c_char,
    pub help: *const c_char,
    pub r#type: dg_field_type,
    /// The unit of each number; for a curve, of each y. A weight has none.
    pub unit: dg_unit,
    /// For a curve, the unit of each x.
    pub key_unit: dg_unit,
    /// Where the member lies in dg_rig_def, in bytes.
    pub offset: u32,
    /// The inclusive range of each number (each y of a curve), with lengths in metres. A weight lies between 0 and 1.
    pub min: f64,
    /// The inclusive range of each number (each y of a curve), with lengths in metres. A weight lies between 0 and 1.
    pub max: f64,
    /// In the default space. Only a vector or a point uses all three; a list starts empty.
    pub default_value: [f64; 3],
    /// For a choice, its names in order.
    pub choices: *const *const c_char,
    pub choice_count: u32,
    /// The recipes that read it: bit `1u << recipe` for each, or DG_ALL_RECIPES.
    pub recipes: u32,
}
plain!(dg_field, [88, 80, 76]);

/// Each scale lies between 0, which is off, and 1, which is as authored. A limit of 0 is no limit.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_comfort {
    /// How far impulses and handheld noise move the eye.
    pub translation: f32,
    /// How far they yaw and pitch the view.
    pub rotation: f32,
    /// How far any effect rolls it.
    pub roll: f32,
    pub bob: f32,
    pub zoom_kick: f32,
    /// Passed to the renderer in the sample.
    pub motion_blur: f32,
    /// The fastest that blends and rigs turn the view, in radians a second. The player's own look is never slowed.
    pub max_turn_rate: f32,
    /// The fastest that they change the lens, in doublings or halvings of the view a second.
    pub max_zoom_rate: f32,
    /// The fastest that an aim recentres, in radians a second. See dg_comfort_apply_to_aim.
    pub max_recenter_rate: f32,
    /// The fastest that a cutaway's aperture opens, closes and changes shape, in whole openings a second. It still opens at once for a wall that would hide the subject.
    pub max_aperture_rate: f32,
}
plain!(dg_comfort, [40, 40, 40]);

/// A rectangle across a tunnel, centred on its centreline.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cross_section {
    pub center: dg_dvec3,
    pub half_width: f32,
    pub half_height: f32,
    /// Roughly where the height points, at any length. Zero is the space's up, or in a vertical shaft whatever the section before had.
    pub up: dg_vec3,
}
plain!(dg_cross_section, [48, 48, 44]);

/// A box, or with two or more sections a tunnel with flat ends.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_volume {
    /// The box, which a tunnel ignores.
    pub pose: dg_pose,
    pub half_size: dg_vec3,
    pub section_count: u32,
    pub sections: *const dg_cross_section,
}
plain!(dg_volume, [64, 64, 60]);

/// A room or a stretch of tunnel, which sight leaves only through portals. Its volume must hold all of its air. It may also take in rock, and overlap its neighbours at their portals.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_cell {
    pub id: u64,
    pub volume: dg_volume,
    pub surface: dg_surface_class,
    /// The game's own number for what its walls are made of. The aperture has the region's.
    pub cap_material: u32,
    /// Optional: protected bodies that belong to it, wherever they are touched. The cutaway passes through them until the character knows a cell that lists them. Any other body belongs to the cell that it is touched in.
    pub body_count: u32,
    pub bodies: *const u64,
}
plain!(dg_cell, [96, 88, 84]);

/// An opening between two cells, as a disc that covers it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_portal {
    pub id: u64,
    /// Either may be absent from the store.
    pub cells: [u64; 2],
    pub center: dg_dvec3,
    /// From the first cell towards the second, at any length but 0.
    pub normal: dg_vec3,
    pub radius: f32,
    /// A shut door or a standing wall. Nothing is seen or heard through it.
    pub is_closed: bool,
}
plain!(dg_portal, [72, 72, 68]);

/// What a region was made from. A cached region is good for as long as its key is the one wanted.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_affordance_key {
    /// The host's ids for the terrain or building, and for the cave or room in it.
    pub surface: u64,
    /// The host's ids for the terrain or building, and for the cave or room in it.
    pub feature: u64,
    /// These rise when the feature is represented afresh, and when the game changes it for good.
    pub epoch: u64,
    /// These rise when the feature is represented afresh, and when the game changes it for good.
    pub delta_epoch: u64,
    pub profile_version: u32,
    pub algorithm_version: u32,
}
plain!(dg_affordance_key, [40, 40, 40]);

/// A region, and what it allows the camera while the subject is in it. It may span many cells. Start from dg_affordance_default, which limits nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_affordance {
    pub id: u64,
    pub key: dg_affordance_key,
    pub volume: dg_volume,
    /// Where regions overlap the highest wins, then the one that the point is deepest in.
    pub priority: i32,
    pub passage: dg_passage,
    /// The radius of the largest sphere that can pass all the way through; 0 when not known. It is for the game, as in choosing a rig: the cutaway asks the scene what fits.
    pub clearance: f32,
    /// The boom's length. A `distance_max` of 0 is no limit.
    pub distance_min: f32,
    /// The boom's length. A `distance_max` of 0 is no limit.
    pub distance_max: f32,
    /// The view's pitch, within a quarter turn of level.
    pub pitch_min: f32,
    /// The view's pitch, within a quarter turn of level.
    pub pitch_max: f32,
    /// The view's yaw from the nearer way along the centreline, or from a box's forward axis, within half a turn.
    pub yaw_min: f32,
    /// The view's yaw from the nearer way along the centreline, or from a box's forward axis, within half a turn.
    pub yaw_max: f32,
    pub shoulder: dg_shoulder_side,
    pub surface: dg_surface_class,
    /// The game's number for what a cut shows while the subject is here; see dg_aperture.
    pub cap_material: u32,
    /// How far the subject must go beyond the region to leave it, unless a higher priority takes it.
    pub hysteresis: f32,
    /// Seconds over which its limits take hold.
    pub transition_time: f32,
    /// An event has invalidated it. It is never found until it is published again.
    pub is_stale: bool,
    /// The ids of whatever it was made from: cells, portals, or the host's own walls and doors.
    pub dependency_count: u32,
    pub dependencies: *const u64,
    /// For DG_PASSAGE_AUTHORED: which of the game's shots takes over, counted from 1, or 0 for none; see dg_cutaway_drive. It does so in place of compressing, or `always`.
    pub shot: u32,
    pub always: bool,
}
plain!(dg_affordance, [192, 192, 184]);

/// Cells, portals and regions: a whole store's, or those of one change.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_affordance_set {
    pub cells: *const dg_cell,
    pub portals: *const dg_portal,
    pub regions: *const dg_affordance,
    pub cell_count: u32,
    pub portal_count: u32,
    pub region_count: u32,
}
plain!(dg_affordance_set, [40, 24, 24]);

/// One event. Zero is neutral. Its parts apply in this order.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_affordance_change {
    /// Cells, portals and regions to drop. An id that the store lacks is ignored.
    pub evicted: *const u64,
    pub evicted_count: u32,
    /// What the event altered. Regions that depend on any of these, and whose `key.delta_epoch` is below this one, become stale and take this one.
    pub altered_count: u32,
    pub altered: *const u64,
    pub delta_epoch: u64,
    /// Added, or put in the place of those with the same ids. The store copies everything.
    pub put: dg_affordance_set,
}
plain!(dg_affordance_change, [72, 48, 48]);

/// A whole store. The pointers last until its next change.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_affordance_contents {
    pub space: dg_space,
    /// Each list is in order of id, and each item is as it was given.
    pub set: dg_affordance_set,
    /// The regions that the last change invalidated, whether or not it also replaced them.
    pub invalidated: *const u64,
    pub invalidated_count: u32,
}
plain!(dg_affordance_contents, [72, 48, 48]);

/// The region at a point. It holds no pointers: the lists in `region` are left empty.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_affordance_place {
    /// With no region here, this is dg_affordance_default with an id of 0 and protected walls.
    pub region: dg_affordance,
    /// The cell that the point is deepest in, or 0. Never a concealed one.
    pub cell: u64,
    /// How far inside the region the point is; negative in the band of hysteresis.
    pub depth: f32,
    /// The cross-section through the point, with a unit `up`, and the unit direction of the centreline there. A box's centreline is its forward axis.
    pub section: dg_cross_section,
    pub tangent: dg_vec3,
}
plain!(dg_affordance_place, [272, 272, 252]);

/// A cell that the subject may soon reach.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_prefetch_hint {
    pub cell: u64,
    /// Where the subject would enter it, and after how many seconds at its present speed.
    pub entry: dg_dvec3,
    pub time: f32,
    /// The cell is in the store, and no region that depends on it or covers `entry` is stale.
    pub is_ready: bool,
}
plain!(dg_prefetch_hint, [40, 40, 40]);

/// What is fixed for a store's life. Start from dg_affordances_config_default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_affordances_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    pub layout_version: u32,
    pub allocator: dg_allocator,
    pub space: dg_space,
}
plain!(dg_affordances_config, [48, 32, 32]);

/// A sense other than sight, and what it authorises.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_sense {
    pub grant: dg_grant,
    pub reach: dg_sense_reach,
    /// From the eye: in a straight line, or by way of the portals that the sense goes through.
    pub range: f32,
    /// Positions are rounded to a grid of this size before anything is worked out from them, so that the exact one cannot be recovered. 0 is exact. DG_GRANT_BODY is always exact.
    pub uncertainty: f32,
}
plain!(dg_sense, [16, 16, 16]);

/// A sphere within an entity, such as its head or its weapon's tip, that is seen or hidden alone.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_entity_part {
    /// From the entity's position, along the world's axes.
    pub offset: dg_vec3,
    pub radius: f32,
}
plain!(dg_entity_part, [16, 16, 16]);

/// Something that the character might perceive. Zero is neutral, and order means nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_entity {
    pub id: u64,
    pub position: dg_dvec3,
    /// With no parts, the entity is one sphere of this radius.
    pub radius: f32,
    pub part_count: u32,
    pub parts: *const dg_entity_part,
    /// Its own bodies in the scene, if the frame's filter lets any through: they do not hide it.
    pub bodies: *const u64,
    pub body_count: u32,
    /// Bit i is set while the frame's sense i can pick it up, as when it makes a noise.
    pub signal_mask: u32,
    pub is_lockable: bool,
    /// Sight passes it by, so that only a sense can find it.
    pub is_invisible: bool,
    /// The cutaway shows it as it does a lockable one, as for a trap or a projectile.
    pub is_threat: bool,
}
plain!(dg_entity, [72, 64, 60]);

/// An effect that can be seen while its cause is not: a shadow, dust, a footprint. It names no cause, so it can give none away.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_evidence {
    pub id: u64,
    /// Just off any surface that it lies on.
    pub position: dg_dvec3,
    pub radius: f32,
}
plain!(dg_evidence, [40, 40, 36]);

/// The input of one update. Zero is neutral.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_perception_frame {
    /// Seconds since the last update.
    pub dt: f64,
    /// The character's eye, which looks along its forward axis.
    pub eye: dg_pose,
    /// With no scene nothing blocks a line. A query that goes unanswered counts as blocked.
    pub scene: *const dg_scene,
    /// What blocks sight. Leave out the character's own bodies.
    pub filter: dg_filter,
    /// May be NULL. It must have the perception's space.
    pub affordances: *const dg_affordances,
    pub entities: *const dg_entity,
    pub senses: *const dg_sense,
    pub evidence: *const dg_evidence,
    pub entity_count: u32,
    pub sense_count: u32,
    pub evidence_count: u32,
}
plain!(dg_perception_frame, [120, 96, 92]);

/// What the character knows of one entity. Whatever `grant` does not allow is zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_percept {
    pub id: u64,
    pub source: dg_percept_source,
    pub grant: dg_grant,
    /// Bit i is set when part i may be drawn. An entity with no parts has bit 0.
    pub parts: u32,
    /// The frame's senses that pick it up now, a bit each.
    pub senses: u32,
    /// A sphere round what is perceived of it. Hidden parts have no bearing on it.
    pub position: dg_dvec3,
    pub radius: f32,
    /// The unit direction from the eye. For a memory, a sense's direction if there is one. Under DG_GRANT_DIRECTION, what comes round a corner comes from the last portal on its way.
    pub direction: dg_vec3,
    /// Seconds since its position was last perceived; 0 unless it is remembered.
    pub age: f32,
    /// Every part may be drawn.
    pub is_whole: bool,
    /// A lock may stay on it. A new lock is taken only from the result's `candidates`.
    pub holds_lock: bool,
    /// The entity's, under DG_GRANT_BODY.
    pub is_threat: bool,
}
plain!(dg_percept, [72, 72, 72]);

/// The result of an update: plain data, with no trace of anything unperceived.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_perceived {
    pub eye: dg_dvec3,
    /// The eye's unit forward axis, and the config's field of view and range.
    pub forward: dg_vec3,
    pub fov: f32,
    pub range: f32,
    /// The cell that the eye is in, or 0.
    pub cell: u64,
    /// In order of id.
    pub percepts: *const dg_percept,
    /// The evidence in sight, in order of id.
    pub evidence: *const dg_evidence,
    /// The cells that the character has stood in or seen into, whose bare shells may be drawn, in order of id. Never a concealed one.
    pub known_cells: *const u64,
    /// The lockable entities whose positions are perceived now, nearest to `forward` first.
    pub candidates: *const u64,
    pub percept_count: u32,
    pub evidence_count: u32,
    pub known_cell_count: u32,
    pub candidate_count: u32,
    /// The perception's. A director or a view in another space refuses the result.
    pub space: dg_space,
}
plain!(dg_perceived, [120, 104, 100]);

/// What the last update cost. Unlike the result it depends on hidden things: keep it from players.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_perception_stats {
    pub rays: u32,
    /// Rays that the scene could not answer.
    pub unanswered: u32,
    /// Entities, parts and evidence ruled out with no ray: by range or field of view, and by cells.
    pub out_of_view: u32,
    /// Entities, parts and evidence ruled out with no ray: by range or field of view, and by cells.
    pub out_of_cells: u32,
}
plain!(dg_perception_stats, [16, 16, 16]);

/// How a character sees and remembers.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_eyesight {
    /// The whole angle of the cone of sight, up to a full turn. 200 degrees by default.
    pub fov: f32,
    /// How far it sees. 100 metres by default.
    pub range: f32,
    /// Seconds for which a position is remembered, 5 by default, and for which a lock may stay on that memory, 2 by default.
    pub memory_time: f32,
    /// Seconds for which a position is remembered, 5 by default, and for which a lock may stay on that memory, 2 by default.
    pub lock_time: f32,
}
plain!(dg_eyesight, [16, 16, 16]);

/// Start from dg_perception_config_default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_perception_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    pub layout_version: u32,
    pub allocator: dg_allocator,
    pub space: dg_space,
    pub eyesight: dg_eyesight,
    /// The most that a frame, or its store, may hold: from 1 to 2^20 each, and 256 by default. A result holds twice `max_entities` percepts before the oldest memories go.
    pub max_entities: u32,
    /// The most that a frame, or its store, may hold: from 1 to 2^20 each, and 256 by default. A result holds twice `max_entities` percepts before the oldest memories go.
    pub max_evidence: u32,
    /// The most that a frame, or its store, may hold: from 1 to 2^20 each, and 256 by default. A result holds twice `max_entities` percepts before the oldest memories go.
    pub max_cells: u32,
    /// The most that a frame, or its store, may hold: from 1 to 2^20 each, and 256 by default. A result holds twice `max_entities` percepts before the oldest memories go.
    pub max_portals: u32,
}
plain!(dg_perception_config, [80, 64, 64]);

/// Zero is neutral in every member, but an impulse must last for some time. What it does depends on its age alone, and so not on the frame rate.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_impulse {
    /// The game's name for the event. An impulse is ignored while another with the same id is running or remembered, so a tick that runs twice shakes once. 0 is never ignored.
    pub event_id: u64,
    /// Chooses the noise, together with `event_id`.
    pub seed: u32,
    /// It is felt by listeners whose mask shares a bit with this. 0 is every channel.
    pub channels: u32,
    /// When there is no room, the lowest goes first.
    pub priority: i32,
    pub clock: dg_clock,
    /// Its age at the time of the last update, within 3600 seconds. Negative delays it.
    pub age: f32,
    /// The envelope, in seconds up to 3600 each: a smooth rise, a stay at full strength, and a quadratic fall.
    pub attack: f32,
    /// The envelope, in seconds up to 3600 each: a smooth rise, a stay at full strength, and a quadratic fall.
    pub hold: f32,
    /// The envelope, in seconds up to 3600 each: a smooth rise, a stay at full strength, and a quadratic fall.
    pub decay: f32,
    pub wave: dg_wave,
    /// Swings a second, up to 1000. Noise and a swing need more than 0.
    pub frequency: f32,
    /// How far the eye moves, in the host's axes as they lie on an unrotated camera.
    pub translation: dg_vec3,
    /// `translation` is along the world's axes instead, wherever the camera looks.
    pub in_world: bool,
    /// How far the view turns about its own axes, up to half a turn each. An orthographic view slides instead of yawing or pitching, by its own height for each radian.
    pub yaw: f32,
    /// How far the view turns about its own axes, up to half a turn each. An orthographic view slides instead of yawing or pitching, by its own height for each radian.
    pub pitch: f32,
    /// How far the view turns about its own axes, up to half a turn each. An orthographic view slides instead of yawing or pitching, by its own height for each radian.
    pub roll: f32,
    /// How far the view widens, in doublings, up to 8. Negative narrows it.
    pub zoom: f32,
    /// It is at full strength within `inner_radius` of `position`, and fades smoothly to nothing at `outer_radius`. With both 0 it is felt everywhere.
    pub position: dg_dvec3,
    pub inner_radius: f32,
    pub outer_radius: f32,
    /// For DG_WAVE_SEQUENCE: one of the frame's sequences, which is read at the impulse's age. The camera moves, turns and zooms as the sequence's has since its time 0. Its path is not read.
    pub sequence: [c_char; 48],
    /// The factor on that motion: above 0, and up to 32.
    pub sequence_scale: f32,
    /// Optional: the space that it was made for, so that a listener in another refuses it. A ready-made impulse that moves the eye states it.
    pub space: dg_space,
}
plain!(dg_impulse, [184, 184, 180]);

/// What all the effects together added to one frame, after clamps and comfort scales.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_effects_report {
    /// How far the eye moved, along the world's axes.
    pub translation: dg_vec3,
    /// The turn about the camera's own axes, as one rotation vector.
    pub yaw: f32,
    /// The turn about the camera's own axes, as one rotation vector.
    pub pitch: f32,
    /// The turn about the camera's own axes, as one rotation vector.
    pub roll: f32,
    /// The factor on the height that the lens shows.
    pub zoom: f32,
    /// The impulses that are running or waiting to start.
    pub impulse_count: u32,
    /// How many impulses have been lost, for want of room or in a suspension, and how many ignored for a repeated event id, since creation.
    pub dropped: u64,
    /// How many impulses have been lost, for want of room or in a suspension, and how many ignored for a repeated event id, since creation.
    pub repeated: u64,
    /// The impulses that did nothing because the frame lacked their sequence.
    pub missing_sequences: u32,
    /// The `event_id` of the last that was dropped, and of the last repeat.
    pub last_dropped_event: u64,
    /// The `event_id` of the last that was dropped, and of the last repeat.
    pub last_repeated_event: u64,
}
plain!(dg_effects_report, [72, 72, 68]);

/// One query, and its answer.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_query_record {
    pub kind: dg_query_kind,
    pub purpose: dg_query_purpose,
    pub from: dg_dvec3,
    pub to: dg_dvec3,
    pub radius: f32,
    pub mask: u32,
    pub result: dg_query_result,
    /// As the scene gave it, even when it was malformed.
    pub hit: dg_hit,
}
plain!(dg_query_record, [128, 128, 120]);

/// A request that stood when the shot was chosen.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_contender {
    pub kind: dg_request_kind,
    pub verdict: dg_verdict,
    pub rig: dg_rig_id,
    pub rig_name: [c_char; 48],
    /// Its roles, and the rest of its dg_request.
    pub follow: u64,
    /// Its roles, and the rest of its dg_request.
    pub look_at: u64,
    /// Its roles, and the rest of its dg_request.
    pub group: u64,
    pub priority: i32,
    pub owner: u64,
}
plain!(dg_contender, [104, 104, 96]);

/// How far the live rig's smoothed values are from their goals, and how fast they are moving. Zeros for what its recipe does not smooth.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_damping_record {
    pub pivot_lag: dg_vec3,
    pub pivot_velocity: dg_vec3,
    pub yaw_lag: f32,
    pub pitch_lag: f32,
    pub zoom_lag: f32,
    pub yaw_velocity: f32,
    pub pitch_velocity: f32,
    pub zoom_velocity: f32,
    /// How far framing has moved the view from the subject, at the subject's depth: by its dead zone, by its lag as the limits left it, and by the look-ahead and a planar rig's focus.
    pub framing_slack: dg_vec3,
    /// How far framing has moved the view from the subject, at the subject's depth: by its dead zone, by its lag as the limits left it, and by the look-ahead and a planar rig's focus.
    pub framing_lag: dg_vec3,
    /// How far framing has moved the view from the subject, at the subject's depth: by its dead zone, by its lag as the limits left it, and by the look-ahead and a planar rig's focus.
    pub framing_lead: dg_vec3,
    /// The angle by which the follow axes trail the target's.
    pub turn_lag: f32,
}
plain!(dg_damping_record, [88, 88, 88]);

/// A blend in progress, or all zeros.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_blend_record {
    pub active: bool,
    /// It starts from the pose at which another blend was interrupted.
    pub from_interruption: bool,
    pub from_rig: dg_rig_id,
    pub from_name: [c_char; 48],
    pub transition: dg_transition,
    /// In seconds. A reversal is shorter than its transition.
    pub elapsed: f64,
    /// In seconds. A reversal is shorter than its transition.
    pub duration: f64,
    pub weight: f32,
}
plain!(dg_blend_record, [104, 104, 100]);

/// All that one update decided.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_record {
    pub sequence: u64,
    /// Failed updates are recorded too.
    pub status: dg_status,
    /// The rig's time step, after clamping.
    pub dt: f64,
    pub cut: dg_cut,
    pub quality: u32,
    pub scene_revision: u64,
    /// How many stages finished; the next one is the one that failed.
    pub stage_count: u32,
    /// The pose after each finished stage. DG_STAGE_RESOLVE holds the previous sample's.
    pub stages: [dg_camera; 10],
    /// In the order that they were made. The director owns the array.
    pub queries: *const dg_query_record,
    pub query_count: u32,
    /// The candidates of this update's visibility search, by dg_viewpoint, if it made one.
    pub viewpoint_count: u32,
    pub viewpoints: [dg_viewpoint_score; 9],
    /// What effects added to the published pose, after safety. All zeros in a failed update.
    pub effects: dg_effects_report,
    /// Why the update failed, or "".
    pub error: *const c_char,
    /// By dg_clock: the time that passed, and the step that was taken after clamping.
    pub elapsed: [f64; 3],
    /// By dg_clock: the time that passed, and the step that was taken after clamping.
    pub steps: [f64; 3],
    /// The clock that `dt` is from.
    pub clock: dg_clock,
    /// Every override, then the base, then any fallback. None if the frame itself was refused.
    pub contenders: *const dg_contender,
    pub contender_count: u32,
    /// The live rig; in a blend, the one that it leads to.
    pub rig: dg_rig_id,
    pub rig_name: [c_char; 48],
    /// DG_EVENT_ bits.
    pub events: u32,
    /// With DG_CUT_TELEPORT, how far the target or the control jumped.
    pub jump: dg_vec3,
    pub damping: dg_damping_record,
    pub blend: dg_blend_record,
    /// What safety was given, once DG_STAGE_TRANSITION has finished.
    pub pivot: dg_dvec3,
    pub guard_radius: f32,
    /// How many of `queries` each stage made, the one that failed included.
    pub stage_queries: [u32; 10],
    /// Nanoseconds in each stage. Zeros unless a trace with a timer is attached.
    pub stage_times: [u32; 10],
}
plain!(dg_record, [1728, 1720, 1616]);

/// What is fixed for a director's life. Start from dg_director_config_default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_director_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    pub layout_version: u32,
    pub allocator: dg_allocator,
    /// The game's name for this view. It is copied into every sample.
    pub view_id: u64,
    /// The longest step that the camera takes, in seconds. The rest of a hitch is discarded.
    pub max_dt: f64,
    /// The most scene queries in one update: at least DG_RESERVED_QUERIES. Those with which a cutaway tells whether a body is discovered come on top.
    pub query_budget: u32,
    /// The most bodies that the followed targets may ask the camera to ignore, together.
    pub max_ignored_bodies: u32,
    /// How many updates to keep records of. 0 records nothing.
    pub max_records: u32,
    /// The most rigs, overrides, and rows of the table of transitions.
    pub max_rigs: u32,
    /// The most rigs, overrides, and rows of the table of transitions.
    pub max_overrides: u32,
    /// The most rigs, overrides, and rows of the table of transitions.
    pub max_transition_rules: u32,
    /// For a change of shot that the table does not cover.
    pub transition: dg_transition,
    /// The most impulses at once, up to DG_MAX_IMPULSES.
    pub max_impulses: u32,
    /// Chooses the handheld noise.
    pub noise_seed: u32,
    /// Marks the director's tokens as its own. 0 takes a number that no other director has had.
    pub identity: u64,
}
plain!(dg_director_config, [112, 96, 96]);

/// A game's change to the shot in one frame, after the blend and before collision. Zero changes nothing. It is not smoothed, so ease the values.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_shot_edit {
    /// Moves the eye, along the axes of the camera before it is turned.
    pub offset: dg_vec3,
    /// Turns the view about the eye, in radians: leftwards, upwards, and anticlockwise.
    pub yaw: f32,
    /// Turns the view about the eye, in radians: leftwards, upwards, and anticlockwise.
    pub pitch: f32,
    /// Turns the view about the eye, in radians: leftwards, upwards, and anticlockwise.
    pub roll: f32,
    /// How far to draw back from the subject, and to widen the lens, in doublings from -8 to 8. Equal and opposite values make a dolly zoom.
    pub distance: f32,
    /// How far to draw back from the subject, and to widen the lens, in doublings from -8 to 8. Equal and opposite values make a dolly zoom.
    pub lens: f32,
}
plain!(dg_shot_edit, [32, 32, 32]);

/// One frame's input. Zero is neutral in every field but `viewport`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_frame {
    /// Seconds of game time since the last update: finite, and not negative. At 0 nothing that is smoothed moves, but the pose is still made safe.
    pub dt: f64,
    /// The other clocks' steps. A clock without its flag takes `dt`.
    pub unscaled_dt: f64,
    /// The other clocks' steps. A clock without its flag takes `dt`.
    pub sequence_dt: f64,
    pub has_unscaled_dt: bool,
    pub has_sequence_dt: bool,
    /// Starts afresh from this frame, as after a respawn. If the update fails, the next one does.
    pub cut: bool,
    pub viewport: dg_viewport,
    /// NULL looks along the space's forward axis. An update only reads it, except to give the rig's limits and turns to one with `follows_rig`, as from dg_aim_init. That one must be writable.
    pub aim: *const dg_aim,
    /// NULL makes no queries.
    pub scene: *const dg_scene,
    /// In any order.
    pub targets: *const dg_target,
    pub target_count: u32,
    /// Optional, and rising except at a cut. An update that repeats the last accepted number returns the same sample again, so that a second consumer cannot advance time twice. One that repeats the number of a failed update is a retry, and its time is not counted twice either.
    pub sequence: u64,
    /// The simulation ticks that the targets were interpolated between, and how far, from 0 to 1.
    pub previous_tick: u64,
    /// The simulation ticks that the targets were interpolated between, and how far, from 0 to 1.
    pub current_tick: u64,
    pub alpha: f32,
    /// The pose and lens for the external recipe. Such a shot counts as lost without it.
    pub external: *const dg_camera,
    /// The reticle's offset from the viewport's centre, in pixels right and down.
    pub reticle: dg_vec2,
    /// The game was suspended until now, as in a hidden tab. The time steps are ignored and smoothing starts afresh, but a blend carries on from where it was. Impulses that were added meanwhile are dropped.
    pub resumed: bool,
    /// For the flight recipe, which orbits its target without one.
    pub flight: *const dg_flight,
    /// Optional. They replace the rooms and polygon of every rig with `region.enabled`.
    pub rooms: *const dg_planar_room,
    pub room_count: u32,
    /// For the strategy and viewer recipes. Without its own, each shows its target.
    pub strategy: *const dg_strategy,
    pub viewer: *const dg_viewer,
    /// What rigs and impulses may name, in any order and of any space. NULL entries are skipped.
    pub paths: *const *const dg_path,
    pub sequences: *const *const dg_sequence,
    pub path_count: u32,
    pub sequence_count: u32,
    /// The time of the live rail or sequence. With NULL it plays from its activation.
    pub playhead: *const dg_playhead,
    /// For the cutaway, and both optional: the level's regions, in the rig's space, and what the subject perceives.
    pub affordances: *const dg_affordances,
    pub perceived: *const dg_perceived,
    /// How far to widen the rig's lens, in doublings from -8 to 8; negative narrows it. It may change in every frame, as with a trigger, and is smoothed by the rig's `lens_zoom` fields.
    pub lens_zoom: f32,
    /// Optional, for the external recipe: where its boom hangs from. Without a target to follow, this is the shot's subject too.
    pub external_pivot: *const dg_dvec3,
    /// Optional.
    pub edit: *const dg_shot_edit,
    /// Points of interest, in any order.
    pub interests: *const dg_point_of_interest,
    pub interest_count: u32,
    /// For the mix recipe: how much each part counts. Only their ratios matter, and all zeros leave the mix as it is, which at first is its first part.
    pub weights: [f32; 4],
}
plain!(dg_frame, [280, 192, 188]);

/// Which targets a rig is to use.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_roles {
    /// The ids of the target to follow, and of the one to look at.
    pub follow: u64,
    /// The ids of the target to follow, and of the one to look at.
    pub look_at: u64,
    /// The `group` of the targets that are framed together.
    pub group: u64,
}
plain!(dg_roles, [24, 24, 24]);

/// A rig with its roles bound. Zero is the director's first rig on target 0. A change to any other shot is a transition; asking again for the shot that is live changes nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_request {
    pub rig: dg_rig_id,
    pub roles: dg_roles,
    /// Among overrides, the highest wins. On a tie the live one stays, or else the oldest wins.
    pub priority: i32,
    /// The game's name for whoever asked, for dg_director_revoke.
    pub owner: u64,
}
plain!(dg_request, [48, 48, 40]);

/// The right to change or release one override. A zeroed token is never valid. Nor is one that has outlived its director.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_token {
    pub director: u64,
    pub slot: u32,
    pub generation: u32,
}
plain!(dg_token, [16, 16, 16]);

/// What dg_cutaway_drive remembers. Start it zeroed, and keep a copy beside a checkpoint.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cutaway_driver {
    /// The region whose shot it holds an override for, or 0.
    pub region: u64,
    pub token: dg_token,
}
plain!(dg_cutaway_driver, [24, 24, 24]);

/// Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_2d_target {
    /// For a character, its feet.
    pub position: dg_dvec2,
    /// Pixels a second. Without it, the velocity is measured from `position`.
    pub velocity: dg_vec2,
    pub has_velocity: bool,
    /// The view holds its height during a jump, and recentres when this is false again.
    pub airborne: bool,
    /// Negative faces left and positive right. At 0 movement alone turns the focus.
    pub facing: f32,
    /// Change it when the subject teleports, and the camera cuts.
    pub discontinuity: u32,
}
plain!(dg_2d_target, [40, 40, 36]);

/// One frame's input. Zero is neutral in every member but `viewport`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_2d_frame {
    pub dt: f64,
    pub viewport: dg_viewport,
    /// It has id 0.
    pub target: dg_2d_target,
    /// Optional. They replace the rig's own rooms and polygon.
    pub rooms: *const dg_planar_room,
    pub room_count: u32,
    pub cut: bool,
    /// As in a dg_frame: 1 shows twice the height.
    pub lens_zoom: f32,
    /// Points of interest, whose z is 0.
    pub interests: *const dg_point_of_interest,
    pub interest_count: u32,
    /// For the mix recipe.
    pub weights: [f32; 4],
}
plain!(dg_2d_frame, [120, 104, 100]);

/// A point of the world is drawn at `zoom` times its offset from `center`, turned by -`angle`, from the middle of `viewport`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_2d_view {
    pub center: dg_dvec2,
    /// Viewport pixels for each pixel of the world.
    pub zoom: f32,
    /// The view's turn, in radians from the world's +X towards its +Y.
    pub angle: f32,
    /// The upright box around all that is drawn.
    pub visible: dg_rect,
    /// `center` on the grid of `planar.snap_pixels`, and what is left: the two add up to `center`.
    pub snapped_center: dg_dvec2,
    pub remainder: dg_vec2,
    /// The frame's, less any letterbox.
    pub viewport: dg_viewport,
    /// The index of the target's room, or DG_NO_ROOM.
    pub room: u32,
    pub cut: dg_cut,
    /// DG_QUALITY_ bits.
    pub quality: u32,
    /// The director's.
    pub space: dg_space,
}
plain!(dg_2d_view, [128, 128, 124]);

/// Zero is a free pointer that is captured for as long as the button is held.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_capture {
    /// The one setting: a click captures until `release`, as in a first-person game.
    pub latch: bool,
    pub captured: bool,
    /// The button in the last update, since only a new press captures.
    pub button: bool,
    /// Where the pointer was when it was grabbed.
    pub cursor: dg_vec2,
}
plain!(dg_capture, [12, 12, 12]);

/// The state of the devices, once a frame or after each event. Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_capture_input {
    /// The look button is down.
    pub button: bool,
    /// Frees the pointer, as the Escape key or an opening menu does.
    pub release: bool,
    /// The window does not have the focus, which frees the pointer too.
    pub unfocused: bool,
    /// The pointer is over the game's interface, so a press does not capture.
    pub over_interface: bool,
    /// The pointer's place, and how far the mouse moved since the last update.
    pub cursor: dg_vec2,
    /// The pointer's place, and how far the mouse moved since the last update.
    pub mouse: dg_vec2,
}
plain!(dg_capture_input, [20, 20, 20]);

/// What the host must do now. Grabs and releases alternate, and never come together.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_capture_output {
    /// Hide the pointer and read relative movement.
    pub grab: bool,
    /// Show it again, at `cursor` unless the focus has gone elsewhere.
    pub release: bool,
    pub cursor: dg_vec2,
    /// The part of the mouse's movement that is for looking, for an aim's or a flight's input.
    pub mouse: dg_vec2,
}
plain!(dg_capture_output, [20, 20, 20]);

/// What a shot should show, in the host's space. Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_shot_goal {
    /// The centre and radius of a sphere that the subject fills.
    pub subject: dg_dvec3,
    pub radius: f32,
    /// What can hide the subject. Leave out its own bodies.
    pub filter: dg_filter,
    /// Its best place on screen, right and down from the centre; the edges are at -1 and 1.
    pub place: dg_vec2,
    /// Its best distance from the eye. At 0 any is as good.
    pub distance: f32,
    /// How much each term counts. Only their ratios matter, and all zeros are equal weights.
    pub seen_weight: f32,
    /// How much each term counts. Only their ratios matter, and all zeros are equal weights.
    pub framed_weight: f32,
    /// How much each term counts. Only their ratios matter, and all zeros are equal weights.
    pub distance_weight: f32,
}
plain!(dg_shot_goal, [72, 64, 64]);

/// Each number lies between 0 and 1, and larger is better.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_shot_score {
    /// The share of five points across the subject that nothing hides.
    pub seen: f32,
    /// 1 with the subject in its best place, falling steadily to 0 at the screen's edge.
    pub framed: f32,
    /// The smaller of the actual and the best distance, divided by the larger.
    pub distance: f32,
    /// The weighted mean of the three.
    pub total: f32,
    /// The subject is wholly hidden, or its centre is off screen.
    pub unusable: bool,
}
plain!(dg_shot_score, [20, 20, 20]);

/// One shot that a chooser may take.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_candidate {
    /// The game's name for it, such as a rig's id. Unique within an update.
    pub id: u64,
    /// Finite. Larger is better, and the first wins a tie.
    pub score: f32,
    /// It may not be chosen or kept, whatever its score.
    pub unusable: bool,
}
plain!(dg_candidate, [16, 16, 16]);

/// Fill in the first three members and leave the rest zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_chooser {
    /// A rival must score more than this above the choice. Larger switches less.
    pub margin: f32,
    /// The least seconds that a usable choice is kept.
    pub dwell: f32,
    /// Seconds for which the choice must be beaten without a break. Larger ignores longer lapses.
    pub delay: f32,
    /// The chosen candidate's id. There is none when no candidate is usable.
    pub has_choice: bool,
    pub choice: u64,
    /// The last update changed the choice.
    pub changed: bool,
    /// Seconds for which the choice has been held, and beaten.
    pub held_time: f64,
    /// Seconds for which the choice has been held, and beaten.
    pub beaten_time: f64,
}
plain!(dg_chooser, [48, 48, 44]);

/// What is fixed for a shake's life. Start from dg_shake_config_default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_shake_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    pub layout_version: u32,
    pub allocator: dg_allocator,
    pub space: dg_space,
    /// The most impulses at once, up to DG_MAX_IMPULSES.
    pub max_impulses: u32,
    /// Chooses the handheld noise.
    pub noise_seed: u32,
}
plain!(dg_shake_config, [56, 40, 40]);

/// One frame's input. Zero is neutral in every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_shake_frame {
    /// The clocks' steps, as in a dg_frame, but never clamped. Noise and bob take `dt`.
    pub dt: f64,
    /// The clocks' steps, as in a dg_frame, but never clamped. Noise and bob take `dt`.
    pub unscaled_dt: f64,
    /// The clocks' steps, as in a dg_frame, but never clamped. Noise and bob take `dt`.
    pub sequence_dt: f64,
    pub has_unscaled_dt: bool,
    pub has_sequence_dt: bool,
    /// The camera without shake. Distances to impulses are measured from it.
    pub camera: dg_pose,
    /// The subject's speed over the ground, for the bob.
    pub speed: f32,
    /// The visible height of a 2D or orthographic view, which slides instead of yawing or pitching. 0 is a perspective view.
    pub view_height: f32,
    /// What impulses may name, as in a dg_frame.
    pub sequences: *const *const dg_sequence,
    pub sequence_count: u32,
}
plain!(dg_shake_frame, [96, 88, 84]);

/// One frame's result.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_shake_sample {
    /// The frame's camera, shaken. Draw with it, and never feed it back.
    pub pose: dg_pose,
    /// For 2D: how far the camera moves right and down, in pixels if those are the host's units, and how far it turns anticlockwise on screen.
    pub offset: dg_vec2,
    pub roll: f32,
    /// Multiply the lens's visible height by its `zoom`.
    pub effects: dg_effects_report,
}
plain!(dg_shake_sample, [128, 128, 120]);

/// A value for one field of a rig. Make it with dg_overlay_init.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_overlay {
    /// The field's row, for dg_field_at.
    pub field: u32,
    pub count: u32,
    pub numbers: [f64; 48],
}
plain!(dg_overlay, [392, 392, 392]);

/// Zero is neutral in every member. A zone may move or change between updates.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_zone {
    pub shape: dg_zone_shape,
    pub pose: dg_pose,
    /// A box's half lengths along its own axes, and a sphere's radius.
    pub half_size: dg_vec3,
    pub radius: f32,
    /// How far outside the subject must go to have left. Larger flickers less at the edge.
    pub exit_margin: f32,
    /// Seconds that the subject must stay in before the zone is active, and out before it ends.
    pub enter_delay: f32,
    /// Seconds that the subject must stay in before the zone is active, and out before it ends.
    pub exit_delay: f32,
    /// The least seconds that the zone stays active.
    pub dwell: f32,
    /// Among zones, the highest wins the request and each field.
    pub priority: i32,
    /// The shot to ask for. Its own priority ranks it among the director's other overrides.
    pub has_request: bool,
    pub request: dg_request,
    /// Each for a different field.
    pub overlays: *const dg_overlay,
    pub overlay_count: u32,
    /// Seconds for the overlays to arrive, and to leave.
    pub fade_in: f32,
    /// Seconds for the overlays to arrive, and to leave.
    pub fade_out: f32,
}
plain!(dg_zone, [160, 152, 140]);

/// What one zone remembers. Start it zeroed.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_zone_state {
    pub active: bool,
    /// Seconds for which it has been active, and for which the subject has been on the other side.
    pub active_time: f64,
    /// Seconds for which it has been active, and for which the subject has been on the other side.
    pub crossed_time: f64,
    /// The progress of its overlays from 0 to 1, before easing.
    pub fade: f64,
}
plain!(dg_zone_state, [32, 32, 28]);

/// The zones of one camera. Fill in the first three members and leave the rest zero. Both arrays are the game's; several sets may share `zones`, but not `states`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_zone_set {
    pub zones: *const dg_zone,
    pub states: *mut dg_zone_state,
    pub count: u32,
    /// The index of the active zone whose request wins: the highest priority, then the one that is winning already, then the first.
    pub has_winner: bool,
    pub winner: u32,
    /// It has been updated.
    pub started: bool,
    /// What dg_zones_drive has done to its director: taken an override, and edited a rig.
    pub token: dg_token,
    pub has_token: bool,
    pub has_edited: bool,
}
plain!(dg_zone_set, [56, 48, 44]);

/// What to save or restore. Any member may be NULL. Saving only reads them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_checkpoint_parts {
    /// With its rigs, rules, requests, pending changes, impulses and comfort. Not its config, nor its records.
    pub director: *mut dg_director,
    pub aim: *mut dg_aim,
    pub flight: *mut dg_flight,
    pub strategy: *mut dg_strategy,
    pub viewer: *mut dg_viewer,
    pub playhead: *mut dg_playhead,
    pub capture: *mut dg_capture,
    pub chooser: *mut dg_chooser,
    /// Its states and its token. The zones themselves belong to the level.
    pub zones: *mut dg_zone_set,
    pub shake: *mut dg_shake,
}
plain!(dg_checkpoint_parts, [80, 40, 40]);

/// One static, unrotated shape, in the host's space.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_conformance_part {
    /// From 1 to 255. Parts with the same id follow one another: build them as the children of one body.
    pub body: u64,
    /// The layers that the body is on, among the first eight.
    pub layers: u32,
    /// A trigger volume, which nothing collides with.
    pub is_sensor: bool,
    pub shape: dg_conformance_shape,
    pub position: dg_dvec3,
    /// Of a box, whose edges are sharp.
    pub half_size: dg_vec3,
    /// Of a sphere.
    pub radius: f32,
    /// Of a triangle, from `position`.
    pub corners: [dg_vec3; 3],
}
plain!(dg_conformance_part, [104, 104, 96]);

/// A rule that the scene broke.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_conformance_fault {
    pub rule: dg_conformance_rule,
    /// One line for a person: "unsafe" or "rough", the rule, a query that broke it, its answer, and the right one.
    pub message: [c_char; 512],
    /// The worst among the queries that broke the rule.
    pub severity: dg_conformance_severity,
}
plain!(dg_conformance_fault, [520, 520, 520]);

/// One fault for each broken rule: the unsafe ones and then the rough ones, each with the most basic first. Later ones may follow from earlier ones.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_conformance_report {
    pub query_count: u32,
    pub fault_count: u32,
    pub faults: [dg_conformance_fault; 16],
    /// How many of the faults are unsafe, and how many queries were left out for a missing shape.
    pub unsafe_count: u32,
    /// How many of the faults are unsafe, and how many queries were left out for a missing shape.
    pub skipped_count: u32,
}
plain!(dg_conformance_report, [8336, 8336, 8336]);

/// How to check a scene. Zeros check everything, to 5 mm.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_conformance_options {
    /// As for dg_conformance_check.
    pub tolerance: f32,
    /// The engine lacks this shape, so its parts were not built and are not asked about. Most rules are checked only on boxes.
    pub skip_boxes: bool,
    /// The engine lacks this shape, so its parts were not built and are not asked about. Most rules are checked only on boxes.
    pub skip_spheres: bool,
    /// The engine lacks this shape, so its parts were not built and are not asked about. Most rules are checked only on boxes.
    pub skip_triangles: bool,
}
plain!(dg_conformance_options, [8, 8, 8]);

/// One line to draw, in the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_debug_line {
    pub from: dg_dvec3,
    pub to: dg_dvec3,
    /// One DG_DRAW_ bit.
    pub kind: u32,
    /// A suggestion, as 0xRRGGBB.
    pub color: u32,
}
plain!(dg_debug_line, [56, 56, 56]);

/// Zero is the default of every member but the first.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_debug_drawer {
    pub line: dg_debug_drawer_line,
    pub user: *mut c_void,
    /// DG_DRAW_ bits to leave out.
    pub hidden: u32,
    /// The depth at which a long frustum is cut off. 0 is 10 metres.
    pub frustum_depth: f32,
}
plain!(dg_debug_drawer, [24, 16, 16]);

/// Every pointer but `sample` may be NULL.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_debug_camera {
    pub sample: *const dg_sample,
    pub record: *const dg_record,
    pub rig: *const dg_rig_def,
    /// The space of all of them. NULL is the sample's.
    pub space: *const dg_space,
    /// A rail, and where its origin lies in the world.
    pub path: *const dg_path,
    pub path_origin: dg_dvec3,
    /// The frame's, if a region's letterbox may have cut the sample's down. The framing zones are shares of it. Zero is the sample's.
    pub viewport: dg_viewport,
    /// The frame's, which replace the rig's.
    pub rooms: *const dg_planar_room,
    pub room_count: u32,
    /// The rest are the frame's too. `perceived` only colours the cells.
    pub targets: *const dg_target,
    pub target_count: u32,
    pub strategy: *const dg_strategy,
    pub affordances: *const dg_affordances,
    pub perceived: *const dg_perceived,
}
plain!(dg_debug_camera, [136, 96, 88]);

/// For column vectors, stored column by column as GLSL, HLSL, MSL and WGSL expect: row r of column c is `m[4 * c + r]`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_mat4 {
    pub m: [f32; 16],
}
plain!(dg_mat4, [64, 64, 64]);

/// Zero is the default of every member.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_view_options {
    /// All zeros is the sample's space or, for a view of another camera, the default one.
    pub space: dg_space,
    pub api: dg_graphics_api,
    pub depth: dg_depth_order,
    pub source: dg_view_source,
    /// Subtracted from every position, in doubles, before it becomes a float.
    pub origin: dg_dvec3,
    /// Uses the eye as the origin instead.
    pub origin_at_eye: bool,
    /// How far from the origin, on any axis, a position may be. 0 is 1,000 km.
    pub range: f64,
    /// Moves the picture right and down by up to one pixel, in the raster matrices only.
    pub jitter: dg_vec2,
    /// Lens shift: moves what is shown right and up without turning, by up to 4 viewports. The near plane comes in until its corners are as close as without it, and so inside the guard. An orthographic lens ignores it.
    pub shift: dg_vec2,
    /// Change it when the images of earlier frames are lost, as with the device.
    pub generation: u64,
    /// The renderer can read history images of another size, as under dynamic resolution, so a resize does not reject them.
    pub history_rescales: bool,
}
plain!(dg_view_options, [104, 104, 92]);

/// The edges of the picture in view space: at a depth of 1 for a perspective lens, and at any depth for an orthographic one. In a mirrored view `left` is greater than `right`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_view_window {
    pub left: f64,
    pub right: f64,
    pub bottom: f64,
    pub top: f64,
}
plain!(dg_view_window, [32, 32, 32]);

/// The points p with dot(normal, p) + offset >= 0. The normal has length 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_half_space {
    pub normal: dg_dvec3,
    pub offset: f64,
}
plain!(dg_half_space, [32, 32, 32]);

/// Left, right, bottom, top, near and, unless the lens is infinite, far; relative to `origin`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_frustum {
    pub origin: dg_dvec3,
    pub plane_count: u32,
    pub planes: [dg_half_space; 6],
}
plain!(dg_frustum, [224, 224, 220]);

/// A plain value, to read and copy. To change one, make it again.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_view {
    /// The sample's `view_id`, and a number that tells apart the views derived from it. It is 0 for the sample's own.
    pub view_id: u64,
    /// The sample's `view_id`, and a number that tells apart the views derived from it. It is 0 for the sample's own.
    pub derivation: u64,
    /// Copied from the sample.
    pub sequence: u64,
    /// Copied from the sample.
    pub discontinuity: u64,
    pub cut: dg_cut,
    /// As given, with `space`, `origin` and `range` filled in.
    pub options: dg_view_options,
    pub pose: dg_pose,
    /// Its kind and clip distances apply; `window` says how much it shows.
    pub lens: dg_lens,
    pub window: dg_view_window,
    /// The whole pixels inside the sample's viewport. Trimming moves nothing on screen.
    pub viewport: dg_viewport,
    /// A reflection's mirror, in view space, which takes the place of the near plane.
    pub is_oblique: bool,
    pub oblique_plane: dg_half_space,
    /// From origin-relative positions to view space, and back.
    pub view: dg_mat4,
    /// From origin-relative positions to view space, and back.
    pub inverse_view: dg_mat4,
    /// Without jitter: for motion vectors and overlays.
    pub projection: dg_mat4,
    /// Without jitter: for motion vectors and overlays.
    pub view_projection: dg_mat4,
    /// With jitter: for drawing the scene.
    pub raster_projection: dg_mat4,
    /// With jitter: for drawing the scene.
    pub raster_view_projection: dg_mat4,
    /// What to clear the depth buffer to.
    pub clear_depth: f32,
    /// How a triangle abc is seen from the side that cross(b - a, c - a) points to: clockwise in a left-handed space, and the other way round in a mirrored view.
    pub front_face: dg_winding,
    /// A pixel wider than the viewport on each side, so that it holds any jitter.
    pub frustum: dg_frustum,
}
plain!(dg_view, [912, 912, 884]);

/// A cube map, for dg_view_cube_face.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_cube_def {
    pub index: u32,
    pub position: dg_dvec3,
    /// The side of a face, in pixels.
    pub size: u32,
    /// A `far_clip` of 0 is infinite.
    pub near_clip: f32,
    /// A `far_clip` of 0 is infinite.
    pub far_clip: f32,
}
plain!(dg_cube_def, [48, 48, 40]);

/// A flat mirror, for dg_view_reflection.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_mirror_def {
    pub index: u32,
    pub point: dg_dvec3,
    /// Out of the reflecting side, of any length but 0.
    pub normal: dg_vec3,
}
plain!(dg_mirror_def, [48, 48, 40]);

/// A portal, for dg_view_portal.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_portal_view_def {
    pub index: u32,
    /// On the entrance, and out of the side that is looked into, at any length but 0.
    pub point: dg_dvec3,
    pub normal: dg_vec3,
    /// From the entrance to the exit: rotate, then translate, as for dg_director_warp.
    pub transform: dg_pose,
}
plain!(dg_portal_view_def, [88, 88, 80]);

/// A directional light and one of its cascades, for dg_view_shadow.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_shadow_def {
    pub index: u32,
    /// The way that the light travels, of any length but 0.
    pub direction: dg_vec3,
    /// The depths in the parent's view between which shadows are received: one cascade.
    pub from_depth: f32,
    /// The depths in the parent's view between which shadows are received: one cascade.
    pub to_depth: f32,
    /// How much further towards the light there may be casters.
    pub caster_distance: f32,
    /// The side of the map, in pixels; at least 4.
    pub size: u32,
}
plain!(dg_shadow_def, [32, 32, 32]);

/// A headset's eye, for dg_view_eye.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_eye_def {
    pub index: u32,
    /// The tracked head in the frame of the parent's pose, and the eye in the frame of the head, both in the host's axes and units. They are used exactly as given.
    pub head: dg_pose,
    /// The tracked head in the frame of the parent's pose, and the eye in the frame of the head, both in the host's axes and units. They are used exactly as given.
    pub eye: dg_pose,
    /// From straight ahead to each edge, as in OpenXR: left and down are usually negative.
    pub angle_left: f32,
    /// From straight ahead to each edge, as in OpenXR: left and down are usually negative.
    pub angle_right: f32,
    /// From straight ahead to each edge, as in OpenXR: left and down are usually negative.
    pub angle_down: f32,
    /// From straight ahead to each edge, as in OpenXR: left and down are usually negative.
    pub angle_up: f32,
    pub viewport: dg_viewport,
}
plain!(dg_eye_def, [120, 120, 116]);

/// The queries that an engine has. Give `overlap` with `sweep` or `ray` or both; or `box_trace`, with or without `ray`; or `ray` alone. Each must obey the query's filter, and skip sensors.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_engine {
    /// The first surface on a line that has a length. A hit gives `fraction`, `normal` and `body`. From inside a solid it gives DG_QUERY_STARTED_OVERLAPPING, if the engine can tell.
    pub ray: dg_query_fn,
    /// A sphere's sweep that may be out by `sweep_error`, and may miss a starting overlap. It has a length and a radius, and a hit gives only `fraction`.
    pub sweep: dg_query_fn,
    /// Exactly as in a dg_scene.
    pub overlap: dg_query_fn,
    /// The sweep of a cube along the host's axes, whose half size is the query's `radius`. That and its length may be 0. A hit gives `fraction`, `body` and the face's `normal`; a cube that starts in something gives DG_QUERY_STARTED_OVERLAPPING, whichever way it goes.
    pub box_trace: dg_query_fn,
    pub user: *mut c_void,
    /// How far along its path `sweep` may stop early or late. Larger costs more overlaps.
    pub sweep_error: f32,
    /// The space that it answers in. Zeros are the default space.
    pub space: dg_space,
}
plain!(dg_engine, [64, 40, 40]);

/// All zeros is an empty history.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_history {
    /// How many frames were committed. It suits dg_jitter, and choosing between two images.
    pub frame_count: u64,
    /// The last of them.
    pub last: dg_view,
}
plain!(dg_history, [920, 920, 892]);

/// The last committed frame, as the present view needs it. After a rejection it describes the present view itself, so that the camera adds nothing to motion vectors.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_previous_view {
    pub rejection: dg_rejection,
    /// From positions relative to the present origin to the last frame's clip space: without its jitter, and with it.
    pub view_projection: dg_mat4,
    /// From positions relative to the present origin to the last frame's clip space: without its jitter, and with it.
    pub raster_view_projection: dg_mat4,
    /// From the present clip space to the last, both without jitter, for things that stand still.
    pub reprojection: dg_mat4,
    pub jitter: dg_vec2,
    pub viewport: dg_viewport,
}
plain!(dg_previous_view, [220, 220, 220]);

/// A viewport as a graphics API takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_pixel_rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}
plain!(dg_pixel_rect, [16, 16, 16]);

/// Who may be locked on to. Each is judged at its middle, or if that is hidden or off screen, at its head or its legs: by its `height`, or else as a person.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_lock_query {
    pub candidates: *const dg_target,
    pub candidate_count: u32,
    /// To switch targets: the one that is locked, and which way on screen to go from it, with x to the right and y up. With no flick, the candidate nearest to the middle is chosen.
    pub current: u64,
    pub flick: dg_vec2,
    /// The furthest from the sample's `followed`. 0 is no limit.
    pub range: f32,
    /// What blocks sight. Leave the player's bodies out; a candidate's own `ignore` never hides it.
    pub filter: dg_filter,
}
plain!(dg_lock_query, [56, 40, 40]);

/// Zero is the default of every member.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_trace_config {
    /// Of the ring, in bytes. 0 is 4 MiB.
    pub capacity: usize,
    /// The ring is this many equal parts, from 2 to 1024. Each starts with a checkpoint, and the oldest is dropped whole. 0 is 8.
    pub parts: u32,
    /// DG_TRACE_ bits. 0 is all of them.
    pub channels: u32,
    pub timer: dg_timer_fn,
    pub timer_user: *mut c_void,
}
plain!(dg_trace_config, [32, 20, 20]);

/// How much a trace has recorded, kept and lost.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_trace_stats {
    /// The updates since the trace was created, and how many of them the ring holds now.
    pub frames: u64,
    /// The updates since the trace was created, and how many of them the ring holds now.
    pub kept_frames: u64,
    /// Updates that neither the ring nor a drain has: overwritten, or too large for a part.
    pub lost_frames: u64,
    /// What the ring holds now.
    pub size: usize,
}
plain!(dg_trace_stats, [32, 32, 28]);

/// One such call. The members that its kind does not name are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_call {
    pub kind: dg_call_kind,
    pub has_value: bool,
    pub request: dg_request,
    pub slot: u32,
    pub mask: u32,
    pub fov_y: f32,
    pub transition: dg_transition,
    pub transform: dg_pose,
    pub impulse: dg_impulse,
    pub comfort: dg_comfort,
}
plain!(dg_call, [360, 360, 344]);

/// One update. What its channels left out is zeros. In a trace from a later release, an enum may hold a value above the last that this one knows.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_trace_frame {
    /// How many updates came before it since the trace was created.
    pub number: u64,
    /// Seconds of the unscaled clock from the trace's creation to the end of this frame.
    pub time: f64,
    pub channels: u32,
    /// The game's calls since the update before.
    pub calls: *const dg_call,
    pub call_count: u32,
    /// As the game gave it, NaNs included, but with only the paths and sequences that a request named. Its scene is NULL, and a target's `ignore` is NULL if the game's was.
    pub input: dg_frame,
    /// What the game's scene offered.
    pub has_geometry: bool,
    /// What the game's scene offered.
    pub has_policy: bool,
    pub record: dg_record,
    /// False after a failed update.
    pub has_sample: bool,
    pub sample: dg_sample,
}
plain!(dg_trace_frame, [3264, 3160, 2976]);

/// What a trace file says of itself.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_trace_info {
    pub format_version: u32,
    /// The release that recorded it, such as "1.2.0", and whether that is this one.
    pub library_version: [c_char; 48],
    pub same_solver: bool,
    pub space: dg_space,
    pub view_id: u64,
    /// The frames in the file, and the updates before the last of them that are not in it.
    pub frame_count: u64,
    /// The frames in the file, and the updates before the last of them that are not in it.
    pub missing_frames: u64,
    /// The file ends part of the way through a record. The whole frames before it can be read.
    pub truncated: bool,
}
plain!(dg_trace_info, [104, 104, 100]);

/// Zero replays the trace as it was.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_replay_config {
    /// Answers the queries of every frame afresh, and must outlive the replay. If it has no distance policy, the recorded policy's limits still apply.
    pub scene: *const dg_scene,
    /// Is given every rig of a checkpoint, and every rig that the game adds or edits.
    pub tune: dg_tune_fn,
    pub tune_user: *mut c_void,
}
plain!(dg_replay_config, [24, 12, 12]);

/// One frame, as it was and as it is now. What it points to is valid until the next step, or the reader's next dg_trace_reader_read.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_replay_frame {
    pub original: dg_trace_frame,
    pub record: *const dg_record,
    /// After a failed update, the last good sample, or zeros.
    pub sample: dg_sample,
    /// Some bit of the status, or of a recorded query, pose or sample, is not as it was; and the first stage with one. A query that differs has no recorded answer, and is given none.
    pub differs: bool,
    pub stage: dg_stage,
}
plain!(dg_replay_frame, [4480, 4376, 4124]);

/// A dg_aperture. Each plane holds the points p with dot(normal, p - eye) + offset = 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_shader_aperture {
    pub eye: dg_vec3,
    pub eye_radius: f32,
    pub hull: dg_vec3,
    pub hull_radius: f32,
    pub floor_normal: dg_vec3,
    pub floor_offset: f32,
    pub far_normal: dg_vec3,
    pub far_offset: f32,
    pub fillet: f32,
    pub reserved_1: f32,
    pub reserved_2: f32,
    pub reserved_3: f32,
}
plain!(dg_shader_aperture, [80, 80, 80]);

/// The character's eye, and its map of the nearest static surface in every direction.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_shader_eye {
    pub position: dg_vec3,
    pub range: f32,
    pub forward: dg_vec3,
    pub cos_half_fov: f32,
    /// The side of a face, in texels.
    pub face_size: f32,
    /// Nothing nearer the eye than this, 2 cm, is sure to be in the map.
    pub near_clip: f32,
    /// How far inside its edge the field fades in: in the cosine, and as a share of the range.
    pub fade: f32,
    /// How many texels high a bump must be to hide the surface behind it. Less speckles creases.
    pub tolerance: f32,
}
plain!(dg_shader_eye, [48, 48, 48]);

/// All that shaders/cut.glsl reads.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_shader_cut {
    pub aperture: dg_shader_aperture,
    pub eye: dg_shader_eye,
    /// The sample's dg_window.
    pub low: dg_vec3,
    pub radius: f32,
    pub high: dg_vec3,
    pub rim: f32,
    pub body_radius: f32,
    pub immersed_radius: f32,
    pub cap_radius: f32,
    /// The cut needs nothing in the eye map that is further than this from the eye.
    pub reach: f32,
    /// How far in front of the camera the picture starts, when immersed and in the window. Neither is short of the near plane.
    pub lead: f32,
    /// How far in front of the camera the picture starts, when immersed and in the window. Neither is short of the near plane.
    pub window_lead: f32,
    /// 1 or 0.
    pub is_orthographic: f32,
    /// Sixtieths of a second since the edges were last drawn, which sets how far a cap may have moved. It starts as 1, or 0 at a cut, which lets caps jump.
    pub frames: f32,
    /// The view's `inverse_view`. The rays that are cut must be exactly this camera's.
    pub camera: dg_mat4,
}
plain!(dg_shader_cut, [256, 256, 256]);

/// One texel of an eye map, which is an RG32UI image.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_eye_texel {
    /// Along the face's axis.
    pub depth: f32,
    /// The host's number for the triangle, from 1.
    pub surface: u32,
}
plain!(dg_eye_texel, [8, 8, 8]);

/// A position in clip space, as `gl_Position` takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_clip_position {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}
plain!(dg_clip_position, [16, 16, 16]);

/// The view that a rig asks for, with no smoothing, blend, collision or effects.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_control_view {
    /// For a reticle that is off centre, give this to dg_pick.
    pub camera: dg_camera,
    /// From the eye, through the centre of the view.
    pub ray: dg_ray,
    /// The rig's point on the character; the eye, for a rig without a subject.
    pub pivot: dg_dvec3,
}
plain!(dg_control_view, [128, 128, 120]);

/// A shot to solve: where the player looks, and where the weapon is.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_fire_query {
    /// The control's ray. Its direction may have any length but 0.
    pub view: dg_ray,
    /// A point inside the character, such as the view's pivot. What lies nearer to the camera is ignored.
    pub character: dg_dvec3,
    pub muzzle: dg_dvec3,
    /// How far to look and to shoot. Positive.
    pub range: f32,
    /// For an aim point that is no further than this ahead of the muzzle, the shot goes parallel to the view. Larger keeps the weapon from swinging sideways at a near wall.
    pub min_convergence: f32,
    /// What can be aimed at, and what stops the shot. Leave the character's bodies out of both.
    pub view_filter: dg_filter,
    /// What can be aimed at, and what stops the shot. Leave the character's bodies out of both.
    pub muzzle_filter: dg_filter,
}
plain!(dg_fire_query, [128, 120, 116]);

/// Where a line of sight or of fire stopped.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_fire_hit {
    /// The contact, or the end of the range.
    pub point: dg_dvec3,
    /// The rest is zero without a hit.
    pub hit: bool,
    pub normal: dg_vec3,
    pub body: u64,
}
plain!(dg_fire_hit, [48, 48, 48]);

/// Where a shot goes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_fire_solution {
    /// What the player is aiming at, and what the shot strikes.
    pub aim: dg_fire_hit,
    /// What the player is aiming at, and what the shot strikes.
    pub impact: dg_fire_hit,
    /// From the muzzle, the way that the shot goes.
    pub shot: dg_ray,
    /// Cover stops the shot short of the aim point.
    pub covered: bool,
    /// The muzzle is inside or beyond that cover, so a projectile must not start from it.
    pub muzzle_blocked: bool,
}
plain!(dg_fire_solution, [144, 144, 136]);

/// Where to draw a solution.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_reticle {
    /// The reticle, and a second mark for a shot that lands elsewhere.
    pub aim: dg_screen_point,
    /// The reticle, and a second mark for a shot that lands elsewhere.
    pub impact: dg_screen_point,
}
plain!(dg_reticle, [32, 32, 32]);

/// What is fixed for a world's life. Start from dg_world_config_default.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_world_config {
    /// The caller's DG_LAYOUT_VERSION. Creation fails unless it is the library's.
    pub layout_version: u32,
    pub allocator: dg_allocator,
    pub space: dg_space,
    /// Creation fails unless dg_simd_is_available.
    pub simd: dg_simd,
}
plain!(dg_world_config, [56, 36, 36]);

/// What every body has. Zero is neutral, so `{.id = 1}` stands at the origin on the first layer.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_body {
    /// Unique within the world. Hits report it, and filters ignore it.
    pub id: u64,
    pub pose: dg_pose,
    /// The layers that the body is on, a bit each. 0 means the first layer.
    pub layers: u32,
}
plain!(dg_body, [56, 56, 52]);

/// Triangles in their body's own frame, so that floats stay precise however far away the body is. The world copies what it needs.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct dg_mesh {
    /// x, y, z of each vertex.
    pub vertices: *const f32,
    pub vertex_count: u32,
    /// Bytes from one vertex to the next; 0 when they are tightly packed.
    pub vertex_stride: u32,
    /// Three for each triangle; NULL takes the vertices in order.
    pub indices: *const u32,
    pub triangle_count: u32,
}
plain!(dg_mesh, [32, 20, 20]);

/// What a world holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct dg_world_stats {
    /// Bytes now taken from the allocator.
    pub bytes: u64,
    /// Triangles stored. Those of a shared mesh count once.
    pub triangle_count: u64,
    pub body_count: u32,
    /// The instructions in use; never DG_SIMD_BEST.
    pub simd: dg_simd,
}
plain!(dg_world_stats, [24, 24, 24]);

extern "C" {
    /// The version of the linked library, such as "0.1.0".
    pub fn dg_version() -> *const c_char;
    /// The DG_LAYOUT_VERSION that the linked library was built with. A binding reads it before any other call.
    pub fn dg_layout_version() -> u32;
    /// Why the call that this thread has just made failed. Read it before the thread's next call into the library. Never NULL.
    pub fn dg_last_error() -> *const dg_error;
    /// Sets it, for a library that is built on this one and fails in the same way. NULL clears it.
    pub fn dg_set_last_error(error: *const dg_error);
    /// A few words for a status, such as "no valid pose". Never NULL.
    pub fn dg_status_name(status: dg_status) -> *const c_char;
    /// Convert an angle from degrees, and to them.
    pub fn dg_radians(degrees: f32) -> f32;
    /// Convert an angle from degrees, and to them.
    pub fn dg_degrees(radians: f32) -> f32;
    /// Rotates a vector.
    pub fn dg_quat_rotate(rotation: *const dg_quat, vector: *const dg_vec3, out: *mut dg_vec3) -> dg_status;
    /// Interpolates at constant speed along the shortest arc; `t` lies in \[0, 1]. At exactly half a turn, the axis is the one whose first non-zero coordinate, in `from`'s frame, is positive.
    pub fn dg_quat_slerp(from: *const dg_quat, to: *const dg_quat, t: f32, out: *mut dg_quat) -> dg_status;
    /// The shortest turn from one angle to another, in (-pi, pi]: half a turn is positive.
    pub fn dg_shortest_arc(from: f64, to: f64, out: *mut f64) -> dg_status;
    /// Lower-case words for the constants above, such as "slide". Never NULL.
    pub fn dg_rung_name(rung: dg_rung) -> *const c_char;
    /// Lower-case words for the constants above, such as "slide". Never NULL.
    pub fn dg_constraint_name(constraint: dg_constraint) -> *const c_char;
    /// Lower-case words for the constants above, such as "slide". Never NULL.
    pub fn dg_interest_name(interest: dg_interest) -> *const c_char;
    /// The space that NULL stands for.
    pub fn dg_space_default() -> dg_space;
    /// Finds where a point in the world is drawn.
    pub fn dg_project(camera: *const dg_pose, lens: *const dg_lens, viewport: *const dg_viewport, space: *const dg_space, point: *const dg_dvec3, out: *mut dg_screen_point) -> dg_status;
    /// Finds the ray through a pixel, starting on the near plane. Orthographic rays are parallel.
    pub fn dg_pick(camera: *const dg_pose, lens: *const dg_lens, viewport: *const dg_viewport, space: *const dg_space, pixel: *const dg_vec2, out: *mut dg_ray) -> dg_status;
    /// A sample's position and rotation together.
    pub fn dg_sample_pose(sample: *const dg_sample) -> dg_pose;
    /// dg_project through a sample as it is drawn, effects included. `space` may be NULL.
    pub fn dg_sample_project(sample: *const dg_sample, space: *const dg_space, point: *const dg_dvec3, out: *mut dg_screen_point) -> dg_status;
    /// The ray through a pixel of that same picture.
    pub fn dg_sample_pick(sample: *const dg_sample, space: *const dg_space, pixel: *const dg_vec2, out: *mut dg_ray) -> dg_status;
    /// Starts an aim at yaw 0 and the rest pitch, within its limits. The settings' lengths are in the space's units. NULL settings are those of dg_aim_default, and a NULL space is the default. On failure the aim is zeroed, which every other call refuses.
    pub fn dg_aim_init(out: *mut dg_aim, settings: *const dg_aim_settings, space: *const dg_space, error: *mut dg_error) -> dg_status;
    /// dg_aim_init by value. For a rig's own settings, pass `&rig.aim` and `&rig.space`.
    pub fn dg_aim_from_settings(settings: *const dg_aim_settings, space: *const dg_space) -> dg_aim;
    /// An aim with the third-person preset's settings, which follows the limits of any rig it steers.
    pub fn dg_aim_default(space: *const dg_space) -> dg_aim;
    /// Says why the other calls refuse an aim.
    pub fn dg_aim_validate(aim: *const dg_aim, error: *mut dg_error) -> dg_status;
    /// Advances the aim by `dt` seconds of input: dg_aim_gather, then dg_aim_tick. A game without fixed ticks needs only this. A NULL input is neutral.
    pub fn dg_aim_apply(aim: *mut dg_aim, input: *const dg_aim_input, dt: f64) -> dg_status;
    /// Adds a frame's input, with the stick held for `dt` seconds, to what the next tick consumes. The aim itself does not move. A NULL input is neutral.
    pub fn dg_aim_gather(aim: *mut dg_aim, input: *const dg_aim_input, dt: f64) -> dg_status;
    /// Consumes the gathered input, and advances a turn or recentring by `dt` seconds. A second tick finds nothing left to consume, so catching up never repeats a movement.
    pub fn dg_aim_tick(aim: *mut dg_aim, dt: f64) -> dg_status;
    /// The aim to draw with `elapsed` seconds after the last tick: what a tick that long would give. It consumes nothing, so keep `out` for the frame alone.
    pub fn dg_aim_preview(aim: *const dg_aim, elapsed: f64, out: *mut dg_aim) -> dg_status;
    /// Turns to a yaw and pitch over the following ticks, starting gently and covering half the way in `half_life` seconds; 0 turns at once. It takes the shortest arc that stays inside the limits, so the final yaw may differ from the one given by whole turns. A direction outside the limits goes to the nearest limit. Look input from the player ends the turn.
    pub fn dg_aim_turn_to(aim: *mut dg_aim, yaw: f64, pitch: f64, half_life: f32) -> dg_status;
    /// The same for a non-zero direction in the world. Straight up or down keeps the yaw.
    pub fn dg_aim_turn_towards(aim: *mut dg_aim, direction: *const dg_vec3, half_life: f32) -> dg_status;
    /// Sets the aim at once, and drops any turn and any gathered look input. An engine that owns its view angles may call it in every frame.
    pub fn dg_aim_set(aim: *mut dg_aim, yaw: f64, pitch: f64) -> dg_status;
    /// Carries the aim through a portal's rotation, as dg_director_warp does the camera. It turns `level` and any gathered heading and up. Yaw, pitch and a turn in progress are measured in `level`, so they stay as they are, and there is no discontinuity.
    pub fn dg_aim_warp(aim: *mut dg_aim, rotation: *const dg_quat) -> dg_status;
    /// Obeys a sample's `aim_advice`; call it after every update. The limits replace those in `settings` and apply from the next step, the scale replaces `sensitivity_scale`, a turn is taken once, and a suggestion is taken as by dg_aim_set. The player's other settings are untouched, and so are the yaw and pitch limits under a shot that the aim does not steer.
    pub fn dg_aim_take_advice(aim: *mut dg_aim, advice: *const dg_aim_advice) -> dg_status;
    /// The rotation of a camera that looks along the aim.
    pub fn dg_aim_rotation(aim: *const dg_aim, out: *mut dg_quat) -> dg_status;
    /// The unit direction of the aim in the world.
    pub fn dg_aim_direction(aim: *const dg_aim, out: *mut dg_vec3) -> dg_status;
    /// The rotation of an upright character that faces the aim's yaw.
    pub fn dg_aim_body_rotation(aim: *const dg_aim, out: *mut dg_quat) -> dg_status;
    /// For walking. Pitch has no part in it, so it holds when looking straight up or down. It also holds while the camera turns by itself or changes shot, and catches up as the player steers, looks or stops. See `follows_view` for shots that the aim does not steer.
    pub fn dg_aim_movement_basis(aim: *const dg_aim, out: *mut dg_movement_basis) -> dg_status;
    /// For flying and swimming: forward is the line of sight.
    pub fn dg_aim_flight_basis(aim: *const dg_aim, out: *mut dg_movement_basis) -> dg_status;
    /// Where a movement stick or keys point in the world, with x to the right and y forward. The result is level and at most 1 long, so a diagonal is no faster.
    pub fn dg_aim_movement(aim: *const dg_aim, stick: *const dg_vec2, out: *mut dg_vec3) -> dg_status;
    /// Starts a flight at rest at the origin, looking along the space's forward axis. The settings' lengths are in the space's units. NULL settings are those of the fly preset, and a NULL space is the default. On failure the flight is zeroed, which every other call refuses.
    pub fn dg_flight_init(out: *mut dg_flight, settings: *const dg_flight_settings, space: *const dg_space, error: *mut dg_error) -> dg_status;
    /// dg_flight_init by value. For a rig's own settings, pass `&rig.flight` and `&rig.space`.
    pub fn dg_flight_from_settings(settings: *const dg_flight_settings, space: *const dg_space) -> dg_flight;
    /// A flight with the fly preset's settings.
    pub fn dg_flight_default(space: *const dg_space) -> dg_flight;
    /// Says why the other calls refuse a flight.
    pub fn dg_flight_validate(flight: *const dg_flight, error: *mut dg_error) -> dg_status;
    /// Advances the flight by `dt` seconds of input. A NULL input is neutral. A scene that has no usable answer gives DG_ERROR_SCENE.
    pub fn dg_flight_apply(flight: *mut dg_flight, input: *const dg_flight_input, dt: f64) -> dg_status;
    /// Puts the flight at rest at a pose, such as the last sample's. With a fixed up it keeps the line of sight, within the pitch limit, and drops any roll. It is anchored there, with the rig's lens.
    pub fn dg_flight_set_pose(flight: *mut dg_flight, pose: *const dg_pose) -> dg_status;
    /// The same where a sample's camera is, without its shake, but anchored to its `followed`. It keeps the roll, within `roll_limit`, and a perspective lens. This is how photo mode starts.
    pub fn dg_flight_take_over(flight: *mut dg_flight, sample: *const dg_sample) -> dg_status;
    /// Carries the pose, the velocity and the up through a rigid transform (rotate, then translate), with no cut. Give the director the same transform with dg_director_warp.
    pub fn dg_flight_warp(flight: *mut dg_flight, transform: *const dg_pose) -> dg_status;
    /// Advances by `dt` seconds, exactly for a goal that moved at constant speed from `state->goal` to `goal`, so the frame rate does not change the lag. For a goal that jumped and was then held, set `state->goal = goal` first. A `half_life` of 0 snaps; otherwise a `dt` of 0 moves nothing.
    pub fn dg_damp(state: *mut dg_damped, goal: f64, kind: dg_damping, half_life: f64, dt: f64) -> dg_status;
    /// Fills the group with its defaults, in the host's space, for a dg_shake.
    pub fn dg_noise_init(out: *mut dg_noise_def, space: *const dg_space) -> dg_status;
    /// dg_noise_init by value.
    pub fn dg_noise_default(space: *const dg_space) -> dg_noise_def;
    /// The error's field is the member at fault.
    pub fn dg_transition_validate(transition: *const dg_transition, error: *mut dg_error) -> dg_status;
    /// The weight that an easing gives after a share `t` of the time. Both lie in \[0, 1].
    pub fn dg_ease(easing: dg_easing, t: f32, out: *mut f32) -> dg_status;
    /// The words for the constants above, as rig files spell them, such as "smooth". NULL past the end.
    pub fn dg_easing_name(easing: dg_easing) -> *const c_char;
    /// The words for the constants above, as rig files spell them, such as "smooth". NULL past the end.
    pub fn dg_blend_path_name(path: dg_blend_path) -> *const c_char;
    /// The words for the constants above, as rig files spell them, such as "smooth". NULL past the end.
    pub fn dg_handover_name(handover: dg_handover) -> *const c_char;
    /// The words for the constants above, as rig files spell them, such as "smooth". NULL past the end.
    pub fn dg_clock_name(clock: dg_clock) -> *const c_char;
    /// Checks, copies and prepares a path. An error names the point at fault, such as "points\[3]". `allocator` may be NULL.
    pub fn dg_path_create(out: *mut *mut dg_path, def: *const dg_path_def, allocator: *const dg_allocator, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_path_destroy(path: *mut dg_path);
    /// The definition as it was given, with its space filled in. It lives as long as the path. NULL for NULL.
    pub fn dg_path_definition(path: *const dg_path) -> *const dg_path_def;
    /// A hash of the definition, and 0 only for NULL.
    pub fn dg_path_revision(path: *const dg_path) -> u64;
    /// 0 for NULL.
    pub fn dg_path_length(path: *const dg_path) -> f64;
    /// The distance along the path of one of its points.
    pub fn dg_path_point_distance(path: *const dg_path, index: u32, out: *mut f64) -> dg_status;
    /// Reads the path at a distance, which a closed path wraps and an open one clamps.
    pub fn dg_path_at(path: *const dg_path, distance: f64, out: *mut dg_path_sample) -> dg_status;
    /// Finds the place nearest to `point`. With `from` NULL the whole path is searched. Otherwise the search slides from that distance for as long as it gets nearer, and so does not jump to another part of the path that passes close by.
    pub fn dg_path_nearest(path: *const dg_path, point: *const dg_dvec3, from: *const f64, out: *mut dg_path_sample) -> dg_status;
    /// A track's name, such as "fov_y", and how many numbers its keys hold. NULL and 0 for no track.
    pub fn dg_track_name(track: dg_track_id) -> *const c_char;
    /// A track's name, such as "fov_y", and how many numbers its keys hold. NULL and 0 for no track.
    pub fn dg_track_width(track: dg_track_id) -> u32;
    /// Checks, copies and prepares a sequence. An error names the key at fault, such as "position\[3]" or "cuts\[1]". `allocator` may be NULL.
    pub fn dg_sequence_create(out: *mut *mut dg_sequence, def: *const dg_sequence_def, allocator: *const dg_allocator, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_sequence_destroy(sequence: *mut dg_sequence);
    /// The definition as it was given, with its space filled in. It lives as long as the sequence. NULL for NULL.
    pub fn dg_sequence_definition(sequence: *const dg_sequence) -> *const dg_sequence_def;
    /// A hash of the definition, and 0 only for NULL.
    pub fn dg_sequence_revision(sequence: *const dg_sequence) -> u64;
    /// Seconds. 0 for NULL.
    pub fn dg_sequence_duration(sequence: *const dg_sequence) -> f64;
    /// Reads a sequence at a time, which a loop wraps and any other clamps. `path` is the one that its definition names, and is ignored if that names none.
    pub fn dg_sequence_at(sequence: *const dg_sequence, path: *const dg_path, time: f64, out: *mut dg_sequence_sample) -> dg_status;
    /// At the start, and playing.
    pub fn dg_playhead_default() -> dg_playhead;
    /// Plays on by `dt` seconds at the playhead's speed, unless it is paused.
    pub fn dg_playhead_advance(playhead: *mut dg_playhead, dt: f64) -> dg_status;
    /// Jumps to a time, and the camera cuts.
    pub fn dg_playhead_seek(playhead: *mut dg_playhead, time: f64) -> dg_status;
    /// The cursor over the last sample. A zeroed sample, as before the first frame, gives no cursor.
    pub fn dg_cursor_over(sample: *const dg_sample, pixel: dg_vec2) -> dg_cursor;
    /// Picks the view that gets the cursor. `owner` holds the last answer, or -1, and receives an index into `views`, or -1 when none is under `pixel`. While `button_held`, an enabled owner keeps the cursor wherever it goes and no other view gains it, so a drag never changes hands.
    pub fn dg_cursor_owner(views: *const dg_cursor_view, count: u32, pixel: *const dg_vec2, button_held: bool, owner: *mut i32) -> dg_status;
    /// Starts a view of the origin at yaw 0, within its limits. The settings' lengths are in the space's units. NULL settings are those of the rts preset, and a NULL space is the default. On failure the control is zeroed, which every other call refuses.
    pub fn dg_strategy_init(out: *mut dg_strategy, settings: *const dg_strategy_settings, space: *const dg_space, error: *mut dg_error) -> dg_status;
    /// dg_strategy_init by value. For a rig's own settings, pass `&rig.strategy` and `&rig.space`.
    pub fn dg_strategy_from_settings(settings: *const dg_strategy_settings, space: *const dg_space) -> dg_strategy;
    /// A view with the rts preset's settings.
    pub fn dg_strategy_default(space: *const dg_space) -> dg_strategy;
    /// Says why the other calls refuse a control.
    pub fn dg_strategy_validate(strategy: *const dg_strategy, error: *mut dg_error) -> dg_status;
    /// Advances the view by `dt` seconds of input; NULL is neutral. It makes at most 12 segment queries. A scene that cannot answer now counts as a miss, and a malformed answer gives DG_ERROR_SCENE.
    pub fn dg_strategy_apply(strategy: *mut dg_strategy, input: *const dg_strategy_input, dt: f64) -> dg_status;
    /// Flies to a vantage, within the limits and by the shortest turn, starting gently and covering half the way in `half_life` seconds; 0 jumps. Its pitch is not read. To keep the yaw and the distance, start from a copy of `goal`. Input from the player ends the flight where it is.
    pub fn dg_strategy_fly_to(strategy: *mut dg_strategy, to: *const dg_vantage, half_life: f32) -> dg_status;
    /// Saves the goal in a slot below DG_STRATEGY_BOOKMARKS.
    pub fn dg_strategy_bookmark(strategy: *mut dg_strategy, slot: u32) -> dg_status;
    /// Flies to a bookmark. DG_ERROR_NOT_FOUND for an empty slot.
    pub fn dg_strategy_recall(strategy: *mut dg_strategy, slot: u32, half_life: f32) -> dg_status;
    /// The partner of dg_director_warp. The view stays upright, so it takes only the turn about up.
    pub fn dg_strategy_warp(strategy: *mut dg_strategy, transform: *const dg_pose) -> dg_status;
    /// The partner of dg_director_shift_origin: the bounds, base height and bookmarks move too.
    pub fn dg_strategy_shift_origin(strategy: *mut dg_strategy, offset: *const dg_dvec3) -> dg_status;
    /// Starts a view of the origin. The settings' lengths are in the space's units. NULL settings are those of the viewer preset, and a NULL space is the default. On failure the control is zeroed, which every other call refuses.
    pub fn dg_viewer_init(out: *mut dg_viewer, settings: *const dg_viewer_settings, space: *const dg_space, error: *mut dg_error) -> dg_status;
    /// dg_viewer_init by value. For a rig's own settings, pass `&rig.viewer` and `&rig.space`.
    pub fn dg_viewer_from_settings(settings: *const dg_viewer_settings, space: *const dg_space) -> dg_viewer;
    /// A view with the viewer preset's settings.
    pub fn dg_viewer_default(space: *const dg_space) -> dg_viewer;
    /// Says why the other calls refuse a control.
    pub fn dg_viewer_validate(viewer: *const dg_viewer, error: *mut dg_error) -> dg_status;
    /// Advances the view by `dt` seconds of input; NULL is neutral. It makes at most one segment query, and a malformed answer gives DG_ERROR_SCENE.
    pub fn dg_viewer_apply(viewer: *mut dg_viewer, input: *const dg_viewer_input, dt: f64) -> dg_status;
    /// Flies to a vantage, within the limits and by the shortest turn, starting gently and covering half the way in `half_life` seconds; 0 jumps. Input from the player ends the flight where it is.
    pub fn dg_viewer_fly_to(viewer: *mut dg_viewer, to: *const dg_vantage, half_life: f32) -> dg_status;
    /// Flies to where a sphere is centred and fills the settings' share of the picture, as nearly as the near plane and the limits of zoom allow. The goal's angles stay.
    pub fn dg_viewer_fit_sphere(viewer: *mut dg_viewer, center: *const dg_dvec3, radius: f64, lens: *const dg_lens, viewport: *const dg_viewport, half_life: f32) -> dg_status;
    /// The same for a box along the world's axes, as it is seen from the goal's angles.
    pub fn dg_viewer_fit_box(viewer: *mut dg_viewer, min: *const dg_dvec3, max: *const dg_dvec3, lens: *const dg_lens, viewport: *const dg_viewport, half_life: f32) -> dg_status;
    /// The partner of dg_director_warp and dg_director_shift_origin. The view stays upright, so it takes only the turn about up.
    pub fn dg_viewer_warp(viewer: *mut dg_viewer, transform: *const dg_pose) -> dg_status;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_orbit() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_fixed() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_external() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_follow() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_chase() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_first_person() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_flight() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_group() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_lock_on() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_planar() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_strategy() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_viewer() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_rail() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_sequence() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_dialogue() -> *const dg_feature;
    /// The feature of each recipe. The planar one also brings regions and pixel snapping, for any rig.
    pub fn dg_feature_mix() -> *const dg_feature;
    /// Presets are numbered from 0 up to this count.
    pub fn dg_preset_count() -> i32;
    /// A preset's name, such as "third-person", and one line about it. NULL for an unknown preset.
    pub fn dg_preset_name(preset: dg_preset) -> *const c_char;
    /// A preset's name, such as "third-person", and one line about it. NULL for an unknown preset.
    pub fn dg_preset_help(preset: dg_preset) -> *const c_char;
    /// Finds a preset by name. The error suggests the nearest one.
    pub fn dg_preset_find(name: *const c_char, out: *mut dg_preset, error: *mut dg_error) -> dg_status;
    /// Fills a definition with a preset, in the host's space. On failure it is zeroed.
    pub fn dg_rig_init(out: *mut dg_rig_def, preset: dg_preset, space: *const dg_space) -> dg_status;
    /// dg_rig_init by value. A bad argument gives a definition that fails validation.
    pub fn dg_rig_preset(preset: dg_preset, space: *const dg_space) -> dg_rig_def;
    /// Checks every field against its range, and the fields against each other.
    pub fn dg_rig_validate(rig: *const dg_rig_def, error: *mut dg_error) -> dg_status;
    /// Restates a definition in another space, so that it gives the same picture there.
    pub fn dg_rig_convert(rig: *mut dg_rig_def, space: *const dg_space, error: *mut dg_error) -> dg_status;
    /// Rows are numbered from 0 up to this count.
    pub fn dg_field_count() -> u32;
    /// A row of the table, or NULL past its end. Rows live as long as the program.
    pub fn dg_field_at(index: u32) -> *const dg_field;
    /// Finds a row by name. The error suggests the nearest one.
    pub fn dg_field_find(name: *const c_char, out: *mut *const dg_field, error: *mut dg_error) -> dg_status;
    /// The same, but the suggestion favours the fields that `rig` reads, unless it is NULL.
    pub fn dg_rig_find_field(rig: *const dg_rig_def, name: *const c_char, out: *mut *const dg_field, error: *mut dg_error) -> dg_status;
    /// Whether a rig's recipe, or the control that steers it, reads a field under some setting of the others. A field that it does not read may still be set, and is checked and kept, but cannot affect the camera. False if either is NULL.
    pub fn dg_rig_reads_field(rig: *const dg_rig_def, field: *const dg_field) -> bool;
    /// Reads and writes a field that holds one number. Writing checks the field's own range; rules between fields wait for dg_rig_validate, so that the order of several writes does not matter.
    pub fn dg_rig_get(rig: *const dg_rig_def, name: *const c_char, out: *mut f64, error: *mut dg_error) -> dg_status;
    /// Reads and writes a field that holds one number. Writing checks the field's own range; rules between fields wait for dg_rig_validate, so that the order of several writes does not matter.
    pub fn dg_rig_set(rig: *mut dg_rig_def, name: *const c_char, value: f64, error: *mut dg_error) -> dg_status;
    /// The same for a field of any type. `out` has room for DG_FIELD_MAX_NUMBERS.
    pub fn dg_rig_get_numbers(rig: *const dg_rig_def, name: *const c_char, out: *mut f64, count: *mut u32, error: *mut dg_error) -> dg_status;
    /// The same for a field of any type. `out` has room for DG_FIELD_MAX_NUMBERS.
    pub fn dg_rig_set_numbers(rig: *mut dg_rig_def, name: *const c_char, numbers: *const f64, count: u32, error: *mut dg_error) -> dg_status;
    /// Writes a field that holds a name, such as "rail.path". The rig's own name is no field.
    pub fn dg_rig_set_string(rig: *mut dg_rig_def, name: *const c_char, value: *const c_char, error: *mut dg_error) -> dg_status;
    /// Fills the settings with a profile.
    pub fn dg_comfort_init(out: *mut dg_comfort, profile: dg_comfort_profile) -> dg_status;
    /// dg_comfort_init by value.
    pub fn dg_comfort_preset(profile: dg_comfort_profile) -> dg_comfort;
    /// The error's field is the member at fault.
    pub fn dg_comfort_validate(comfort: *const dg_comfort, error: *mut dg_error) -> dg_status;
    /// Holds an aim's recentring to `max_recenter_rate`, unless it is slower already. The aim is the game's, so a director cannot do this. To loosen it again, start from the rig's own settings.
    pub fn dg_comfort_apply_to_aim(comfort: *const dg_comfort, settings: *mut dg_aim_settings) -> dg_status;
    /// Fills a config with the defaults; see dg_director_config_init for `layout_version`.
    pub fn dg_affordances_config_init(out: *mut dg_affordances_config, space: *const dg_space, layout_version: u32) -> dg_status;
    /// dg_affordances_config_init by value.
    pub fn dg_affordances_config_default(space: *const dg_space) -> dg_affordances_config;
    /// Creates an empty store.
    pub fn dg_affordances_create_with(out: *mut *mut dg_affordances, config: *const dg_affordances_config, error: *mut dg_error) -> dg_status;
    /// The same, where a NULL `config` takes the defaults.
    pub fn dg_affordances_create(out: *mut *mut dg_affordances, config: *const dg_affordances_config, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_affordances_destroy(store: *mut dg_affordances);
    /// Applies all of a change, or none. DG_ERROR_DUPLICATE for an id given twice or held by another kind of item; DG_ERROR_STALE for a region with either epoch below that of the one it replaces.
    pub fn dg_affordances_publish(store: *mut dg_affordances, change: *const dg_affordance_change, error: *mut dg_error) -> dg_status;
    /// A hash of the space and the set: equal for equal contents, however they came about. It is 0 only for NULL.
    pub fn dg_affordances_revision(store: *const dg_affordances) -> u64;
    /// Lists all that a store holds.
    pub fn dg_affordances_get_contents(store: *const dg_affordances, out: *mut dg_affordance_contents) -> dg_status;
    /// The cell or region with an id, until the store's next change, or NULL.
    pub fn dg_affordances_cell(store: *const dg_affordances, id: u64) -> *const dg_cell;
    /// The cell or region with an id, until the store's next change, or NULL.
    pub fn dg_affordances_region(store: *const dg_affordances, id: u64) -> *const dg_affordance;
    /// Finds the region at a point, passing over stale and concealed ones. `current` is the id that the last call found, or 0, and is favoured by its hysteresis. Finding none is not a failure.
    pub fn dg_affordances_locate(store: *const dg_affordances, point: *const dg_dvec3, current: u64, out: *mut dg_affordance_place) -> dg_status;
    /// Lists the cells that a subject could reach within `horizon` seconds, soonest first, starting with its own: through the portals ahead of it, then through any. From no cell, it starts at the portals ahead that lead out of an absent one. At most `capacity` are listed.
    pub fn dg_affordances_prefetch(store: *const dg_affordances, position: *const dg_dvec3, velocity: *const dg_vec3, horizon: f32, hints: *mut dg_prefetch_hint, capacity: u32, count: *mut u32) -> dg_status;
    /// A cuttable chamber with no id, volume or limits, and half a metre of hysteresis.
    pub fn dg_affordance_init(out: *mut dg_affordance, space: *const dg_space) -> dg_status;
    /// dg_affordance_init by value.
    pub fn dg_affordance_default(space: *const dg_space) -> dg_affordance;
    /// Works out a tunnel's passage, clearance, preferred shoulder and hysteresis from the sections of its volume, and for protected walls the boom, pitch and yaw that fit between them. It sets `key.algorithm_version` and leaves the rest.
    pub fn dg_affordance_derive(region: *mut dg_affordance, space: *const dg_space, error: *mut dg_error) -> dg_status;
    /// Whether two keys are equal in every part. False if either is NULL.
    pub fn dg_affordance_keys_match(a: *const dg_affordance_key, b: *const dg_affordance_key) -> bool;
    /// Fills a config with the defaults; see dg_director_config_init for `layout_version`.
    pub fn dg_perception_config_init(out: *mut dg_perception_config, space: *const dg_space, layout_version: u32) -> dg_status;
    /// dg_perception_config_init by value.
    pub fn dg_perception_config_default(space: *const dg_space) -> dg_perception_config;
    /// Creates a perception that knows nothing yet.
    pub fn dg_perception_create_with(out: *mut *mut dg_perception, config: *const dg_perception_config, error: *mut dg_error) -> dg_status;
    /// The same, where a NULL `config` takes the defaults.
    pub fn dg_perception_create(out: *mut *mut dg_perception, config: *const dg_perception_config, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_perception_destroy(perception: *mut dg_perception);
    /// Takes effect at the next update.
    pub fn dg_perception_set_eyesight(perception: *mut dg_perception, eyesight: *const dg_eyesight, error: *mut dg_error) -> dg_status;
    /// DG_ERROR_CAPACITY beyond the config's limits; DG_ERROR_DUPLICATE when two entities, or two pieces of evidence, share an id.
    pub fn dg_perception_update(perception: *mut dg_perception, frame: *const dg_perception_frame, error: *mut dg_error) -> dg_status;
    /// The latest result, which is empty before the first update. The pointer lasts as long as the perception, and the lists in it until the next update or restore.
    pub fn dg_perception_result(perception: *const dg_perception) -> *const dg_perceived;
    /// Reads what the last update cost.
    pub fn dg_perception_get_stats(perception: *const dg_perception, out: *mut dg_perception_stats) -> dg_status;
    /// Replaces what the character knows with the percepts and known cells of a saved result, so that the next update carries on from it. NULL forgets everything. Until that update, the result has only the known cells and the memories.
    pub fn dg_perception_restore(perception: *mut dg_perception, saved: *const dg_perceived, error: *mut dg_error) -> dg_status;
    /// The percept of an entity, or NULL when it is not perceived.
    pub fn dg_perceived_find(perceived: *const dg_perceived, id: u64) -> *const dg_percept;
    /// Whether a cell is among `known_cells`.
    pub fn dg_perceived_knows_cell(perceived: *const dg_perceived, cell: u64) -> bool;
    /// A director's target for a lock on an entity, centred on its perceived or remembered position. DG_ERROR_TARGET_LOST once the lock no longer holds.
    pub fn dg_perceived_lock_target(perceived: *const dg_perceived, id: u64, out: *mut dg_target) -> dg_status;
    /// Fills an impulse with a ready-made one, in the host's space. Its amplitudes are in proportion to `strength`, from 0 to 32, where 1 is strong.
    pub fn dg_impulse_init(out: *mut dg_impulse, kind: dg_impulse_kind, strength: f32, space: *const dg_space) -> dg_status;
    /// dg_impulse_init by value.
    pub fn dg_impulse_preset(kind: dg_impulse_kind, strength: f32, space: *const dg_space) -> dg_impulse;
    /// The error's field is the member at fault.
    pub fn dg_impulse_validate(impulse: *const dg_impulse, error: *mut dg_error) -> dg_status;
    /// Lower-case words for the constants above, such as "constrain". Never NULL.
    pub fn dg_stage_name(stage: dg_stage) -> *const c_char;
    /// Lower-case words for the constants above, such as "constrain". Never NULL.
    pub fn dg_query_purpose_name(purpose: dg_query_purpose) -> *const c_char;
    /// Fills a config with the defaults. `layout_version` is the caller's DG_LAYOUT_VERSION; with any other than the library's, nothing but that member is written.
    pub fn dg_director_config_init(out: *mut dg_director_config, layout_version: u32) -> dg_status;
    /// dg_director_config_init by value.
    pub fn dg_director_config_default() -> dg_director_config;
    /// Creates a director that works in the space of `rig`, and keeps a copy of that as rig 0. It has every feature. Nothing allocates after this.
    pub fn dg_director_create_with(out: *mut *mut dg_director, rig: *const dg_rig_def, config: *const dg_director_config, error: *mut dg_error) -> dg_status;
    /// The same, where a NULL `config` takes the defaults.
    pub fn dg_director_create(out: *mut *mut dg_director, rig: *const dg_rig_def, config: *const dg_director_config, error: *mut dg_error) -> dg_status;
    /// Creates a director that has only the listed features, so that the linker can drop the others. It needs a `config`. A rig, a call or a checkpoint that needs one more feature is refused with DG_ERROR_NOT_FOUND and its name.
    pub fn dg_director_create_from(out: *mut *mut dg_director, rig: *const dg_rig_def, config: *const dg_director_config, features: *const *const dg_feature, feature_count: u32, error: *mut dg_error) -> dg_status;
    /// For `collision.enabled` and `bounds.enabled`, and a scene's distance policy.
    pub fn dg_feature_boom() -> *const dg_feature;
    /// For `visibility.mode`. It needs the boom too.
    pub fn dg_feature_visibility() -> *const dg_feature;
    /// For transitions. Without it, every change of shot is a cut.
    pub fn dg_feature_blends() -> *const dg_feature;
    /// For impulses, handheld noise and bob.
    pub fn dg_feature_shake() -> *const dg_feature;
    /// For the `assist` fields, points of interest, and an aim with `follows_view`.
    pub fn dg_feature_assist() -> *const dg_feature;
    /// For `cutaway.enabled`.
    pub fn dg_feature_cutaway() -> *const dg_feature;
    /// Accepts NULL.
    pub fn dg_director_destroy(director: *mut dg_director);
    /// Advances the camera by one frame. On failure `out` and the camera's state are unchanged, and the next successful update is a cut.
    pub fn dg_director_update(director: *mut dg_director, frame: *const dg_frame, out: *mut dg_sample) -> dg_status;
    /// Makes the next update start afresh, as a new director would with the same requests. It clears every impulse at once, so one that is added after it is kept.
    pub fn dg_director_cut(director: *mut dg_director) -> dg_status;
    /// The same, and revokes every override, for when the level is swapped.
    pub fn dg_director_replace_world(director: *mut dg_director) -> dg_status;
    /// Carries all that the camera remembers through a rigid transform (rotate, then translate), as when its subject goes through a portal. Nothing relative changes, and there is no cut. Give the aim the same rotation with dg_aim_warp. Places in the world stay where they are. If a fixed rig, a rail, a sequence or a locked axis is left behind, the next update is a DG_CUT_TELEPORT; but one that is blending out goes along as a still pose. It is also a cut if bounds would hold the eye differently.
    pub fn dg_director_warp(director: *mut dg_director, transform: *const dg_pose) -> dg_status;
    /// A warp for when the whole world moves by `offset`: the rigs' own positions and bounds move too.
    pub fn dg_director_shift_origin(director: *mut dg_director, offset: *const dg_dvec3) -> dg_status;
    /// Starts an impulse at the time of the last update, even one that failed. A full director drops one by the rule of dg_shake_add_impulse. Neither that nor a repeated event id is an error.
    pub fn dg_director_add_impulse(director: *mut dg_director, impulse: *const dg_impulse) -> dg_status;
    /// Chooses the channels whose impulses this view feels. It starts with all of them.
    pub fn dg_director_set_channels(director: *mut dg_director, mask: u32) -> dg_status;
    /// Takes effect at the next update. A director starts with full motion.
    pub fn dg_director_set_comfort(director: *mut dg_director, comfort: *const dg_comfort) -> dg_status;
    /// Sets the vertical field of view, in radians, at which a sample's `sensitivity_scale` is 1. It starts as that of the rig that the director was created with, and no edit of a rig changes it.
    pub fn dg_director_set_reference_fov(director: *mut dg_director, fov_y: f32) -> dg_status;
    /// What effects added to the last sample, and the counts of impulses as they are now.
    pub fn dg_director_get_effects(director: *const dg_director, out: *mut dg_effects_report) -> dg_status;
    /// The message of dg_last_error from the last call that could change the director, or "" if that succeeded. It stays with the director, for a game that updates it on another thread.
    pub fn dg_director_error(director: *const dg_director) -> *const c_char;
    /// Reads the last published sample again. DG_ERROR_NOT_FOUND before the first.
    pub fn dg_director_get_sample(director: *const dg_director, out: *mut dg_sample) -> dg_status;
    /// The pose and lens that the rig asked for in the last update that got as far as safety, whether or not it passed. After DG_ERROR_NO_VALID_POSE a game may draw it behind a fade. It may be inside a wall. Either output may be NULL.
    pub fn dg_director_get_unchecked_pose(director: *const dg_director, pose: *mut dg_pose, lens: *mut dg_lens) -> dg_status;
    /// The record of the update made `age` updates before the last, or NULL if it is not kept. It is valid until the next update.
    pub fn dg_director_record(director: *const dg_director, age: u32) -> *const dg_record;
    /// Adds a copy of a rig, which must be in the director's space. A name must be new, unless it is "" or a preset's.
    pub fn dg_director_add_rig(director: *mut dg_director, rig: *const dg_rig_def, out: *mut dg_rig_id, error: *mut dg_error) -> dg_status;
    /// The id of the rig with this name, or DG_ERROR_NOT_FOUND.
    pub fn dg_director_find_rig(director: *const dg_director, name: *const c_char, out: *mut dg_rig_id) -> dg_status;
    /// Reads a rig back, in the director's space.
    pub fn dg_director_get_rig(director: *const dg_director, id: dg_rig_id, out: *mut dg_rig_def) -> dg_status;
    /// Replaces a rig. If it is live, the camera blends to the new one or, with a NULL `transition`, takes the new values at once and keeps its smoothing. Another recipe starts afresh, and an edit that changes no field starts nothing. An invalid rig leaves the old one in place, and the error names the field.
    pub fn dg_director_edit_rig(director: *mut dg_director, id: dg_rig_id, rig: *const dg_rig_def, transition: *const dg_transition, error: *mut dg_error) -> dg_status;
    /// Sets the shot for when there is no override.
    pub fn dg_director_set_base(director: *mut dg_director, request: *const dg_request) -> dg_status;
    /// Sets the shot for when neither an override nor the base has its targets. NULL removes it.
    pub fn dg_director_set_fallback(director: *mut dg_director, request: *const dg_request) -> dg_status;
    /// Adds an override, which beats the base for as long as its targets are in the frame.
    pub fn dg_director_acquire(director: *mut dg_director, request: *const dg_request, out: *mut dg_token) -> dg_status;
    /// Changes what an override asks for. A token that was released or revoked is DG_ERROR_STALE, and another director's is DG_ERROR_ARGUMENT.
    pub fn dg_director_amend(director: *mut dg_director, token: *const dg_token, request: *const dg_request) -> dg_status;
    /// Ends an override. The token is checked as by dg_director_amend, and is stale afterwards.
    pub fn dg_director_release(director: *mut dg_director, token: *const dg_token) -> dg_status;
    /// Releases every override of one owner, as when it is destroyed.
    pub fn dg_director_revoke(director: *mut dg_director, owner: u64) -> dg_status;
    /// Plays the cutaway's authored transitions; call it before each update. Once a receipt names shot n, it holds an override for `shots[n - 1]` for as long as `position`, the subject's middle, is in that region. DG_ERROR_NOT_FOUND if n is beyond `count`.
    pub fn dg_cutaway_drive(driver: *mut dg_cutaway_driver, director: *mut dg_director, store: *const dg_affordances, position: *const dg_dvec3, shots: *const dg_request, count: u32, error: *mut dg_error) -> dg_status;
    /// Replaces the table of transitions with a copy of this one. A change that no row matches takes the config's `transition`.
    pub fn dg_director_set_transitions(director: *mut dg_director, rules: *const dg_transition_rule, count: u32, error: *mut dg_error) -> dg_status;
    /// Overrides the table once, if the next successful update changes shot. It lapses either way, so that it cannot surprise a later change. NULL withdraws it.
    pub fn dg_director_set_next_transition(director: *mut dg_director, transition: *const dg_transition) -> dg_status;
    /// The sample that a shot would give in this frame if the camera cut to it: settled, safe, and without effects. The live camera and its records are untouched.
    pub fn dg_director_preview(director: *mut dg_director, request: *const dg_request, frame: *const dg_frame, out: *mut dg_sample) -> dg_status;
    /// The space of a 2D game. Presets take a character to be about 2 metres tall.
    pub fn dg_2d_space(y_axis: dg_2d_y_axis, pixels_per_meter: f32) -> dg_space;
    /// Fills a definition with a planar preset, laid on the XY plane of a dg_2d_space. On failure it is zeroed.
    pub fn dg_2d_rig_init(out: *mut dg_rig_def, preset: dg_preset, space: *const dg_space) -> dg_status;
    /// dg_2d_rig_init by value.
    pub fn dg_2d_rig(preset: dg_preset, space: *const dg_space) -> dg_rig_def;
    /// dg_director_update for one target. A shot that is not orthographic, or does not face the XY plane, fails the update with DG_ERROR_ARGUMENT.
    pub fn dg_2d_update(director: *mut dg_director, frame: *const dg_2d_frame, out: *mut dg_2d_view) -> dg_status;
    /// The 2D view of any such sample, for a game that fills in a whole dg_frame itself.
    pub fn dg_2d_view_of(sample: *const dg_sample, out: *mut dg_2d_view) -> dg_status;
    /// Where a point of the world is drawn, in pixels from the top left of the window, and the point that is drawn at a pixel. Both go by `center`, not `snapped_center`. `space` is the view's own, or NULL.
    pub fn dg_2d_project(view: *const dg_2d_view, space: *const dg_space, point: *const dg_dvec2, out: *mut dg_vec2) -> dg_status;
    /// Where a point of the world is drawn, in pixels from the top left of the window, and the point that is drawn at a pixel. Both go by `center`, not `snapped_center`. `space` is the view's own, or NULL.
    pub fn dg_2d_pick(view: *const dg_2d_view, space: *const dg_space, pixel: *const dg_vec2, out: *mut dg_dvec2) -> dg_status;
    /// A NULL input is neutral. A position or movement that is not finite gives DG_ERROR_ARGUMENT, and changes nothing.
    pub fn dg_capture_update(capture: *mut dg_capture, input: *const dg_capture_input, out: *mut dg_capture_output) -> dg_status;
    /// Frees the pointer, for when the camera goes away. It is harmless to call it twice.
    pub fn dg_capture_end(capture: *mut dg_capture, out: *mut dg_capture_output) -> dg_status;
    /// Scores a sample, usually from dg_director_preview, with at most five segments through `scene`. With a NULL scene, `seen` is the sample's `visible`. DG_ERROR_SCENE if a query goes unanswered.
    pub fn dg_score_shot(sample: *const dg_sample, goal: *const dg_shot_goal, scene: *const dg_scene, space: *const dg_space, out: *mut dg_shot_score) -> dg_status;
    /// Advances the chooser by `dt` seconds. It takes the best candidate at once with `cut`, or when its choice is unusable or missing.
    pub fn dg_chooser_update(chooser: *mut dg_chooser, candidates: *const dg_candidate, count: u32, dt: f64, cut: bool) -> dg_status;
    /// Fills a config with the defaults. `layout_version` is the caller's DG_LAYOUT_VERSION; with any other than the library's, nothing but that member is written.
    pub fn dg_shake_config_init(out: *mut dg_shake_config, space: *const dg_space, layout_version: u32) -> dg_status;
    /// dg_shake_config_init by value.
    pub fn dg_shake_config_default(space: *const dg_space) -> dg_shake_config;
    /// Creates a shake with full motion, every channel and the default noise. Nothing allocates after this.
    pub fn dg_shake_create_with(out: *mut *mut dg_shake, config: *const dg_shake_config, error: *mut dg_error) -> dg_status;
    /// The same, where a NULL `config` takes the defaults.
    pub fn dg_shake_create(out: *mut *mut dg_shake, config: *const dg_shake_config, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_shake_destroy(shake: *mut dg_shake);
    /// Starts an impulse at the time of the last update. With no room, one impulse is dropped, which may be this one: one on a channel that is not felt, else the lowest priority, and among equals the running one with the least time left. Neither that nor a repeated event id is an error.
    pub fn dg_shake_add_impulse(shake: *mut dg_shake, impulse: *const dg_impulse, error: *mut dg_error) -> dg_status;
    /// Each takes effect at the next update. The phases of noise and bob carry on.
    pub fn dg_shake_set_noise(shake: *mut dg_shake, noise: *const dg_noise_def, error: *mut dg_error) -> dg_status;
    /// Each takes effect at the next update. The phases of noise and bob carry on.
    pub fn dg_shake_set_comfort(shake: *mut dg_shake, comfort: *const dg_comfort, error: *mut dg_error) -> dg_status;
    /// Each takes effect at the next update. The phases of noise and bob carry on.
    pub fn dg_shake_set_channels(shake: *mut dg_shake, mask: u32) -> dg_status;
    /// Forgets every impulse and event id, and starts noise and bob afresh.
    pub fn dg_shake_clear(shake: *mut dg_shake) -> dg_status;
    /// Carries the impulses' positions and world directions through a rigid transform (rotate, then translate).
    pub fn dg_shake_warp(shake: *mut dg_shake, transform: *const dg_pose) -> dg_status;
    /// Advances by one frame.
    pub fn dg_shake_update(shake: *mut dg_shake, frame: *const dg_shake_frame, out: *mut dg_shake_sample) -> dg_status;
    /// Finds a field by name and checks a value for it, as dg_rig_set_numbers would for a rig in `space`. On failure the overlay is zeroed, which every other call refuses.
    pub fn dg_overlay_init(out: *mut dg_overlay, name: *const c_char, numbers: *const f64, count: u32, space: *const dg_space, error: *mut dg_error) -> dg_status;
    /// dg_overlay_init by value, for a field that holds one number.
    pub fn dg_overlay_of(name: *const c_char, value: f64, space: *const dg_space) -> dg_overlay;
    /// Advances the zones by `dt` seconds, with the subject at `position`. With `cut`, and in the first update, exactly the zones that hold the subject are active and fully faded in: no margin, delay or dwell applies.
    pub fn dg_zones_update(set: *mut dg_zone_set, position: *const dg_dvec3, dt: f64, cut: bool, error: *mut dg_error) -> dg_status;
    /// `base` with the zones' overlays. A field belongs to the zone of highest priority that names it, or the first of several. While that zone fades, the share that it leaves goes to the next, and the rest to `base`. A value that cannot blend is that of the largest share. It fails if the result breaks a rule between fields.
    pub fn dg_zones_overlay(set: *const dg_zone_set, base: *const dg_rig_def, out: *mut dg_rig_def, error: *mut dg_error) -> dg_status;
    /// Tells a director what the zones want; call it between dg_zones_update and dg_director_update. It holds one override for the winner's request. While any overlay applies, and once more when none does, it replaces `rig` with the overlaid `base`, keeping its name. A NULL `base` applies no overlays.
    pub fn dg_zones_drive(set: *mut dg_zone_set, director: *mut dg_director, rig: dg_rig_id, base: *const dg_rig_def, error: *mut dg_error) -> dg_status;
    /// The bytes that dg_checkpoint_save would write now. It grows during a blend and with impulses.
    pub fn dg_checkpoint_size(parts: *const dg_checkpoint_parts, out: *mut usize, error: *mut dg_error) -> dg_status;
    /// Writes a checkpoint, and sets `size`. A buffer that is too small is left as it was, with DG_ERROR_CAPACITY. An invalid control is refused. The buffer needs no alignment.
    pub fn dg_checkpoint_save(parts: *const dg_checkpoint_parts, buffer: *mut c_void, capacity: usize, size: *mut usize, error: *mut dg_error) -> dg_status;
    /// Restores every part that is given, or on failure none. Bytes after the checkpoint are ignored. The director may be a new one, in the same space and with room for what was saved. It takes on the saved one's tokens as they were at the save; drop any that were acquired since. DG_ERROR_SYNTAX: truncated or corrupt. DG_ERROR_VERSION: a later format. DG_ERROR_NOT_FOUND: a part was not saved. DG_ERROR_CAPACITY: no room. DG_ERROR_ARGUMENT: another space or zone count.
    pub fn dg_checkpoint_restore(parts: *const dg_checkpoint_parts, bytes: *const c_void, size: usize, error: *mut dg_error) -> dg_status;
    /// The kit's parts are numbered from 0 up to this count.
    pub fn dg_conformance_part_count() -> u32;
    /// DG_ERROR_NOT_FOUND past the last part.
    pub fn dg_conformance_get_part(index: u32, space: *const dg_space, out: *mut dg_conformance_part) -> dg_status;
    /// Queries a scene that holds the parts and nothing else. DG_OK means that the report was written; the scene conforms if it has no faults. `tolerance` is how far a distance may be out, up to 5 cm. 0 is 5 mm, a quarter of the default `collision.margin`.
    pub fn dg_conformance_check(scene: *const dg_scene, space: *const dg_space, tolerance: f32, out: *mut dg_conformance_report, error: *mut dg_error) -> dg_status;
    /// The same, for a scene that may lack some of the shapes.
    pub fn dg_conformance_check_with(scene: *const dg_scene, space: *const dg_space, options: *const dg_conformance_options, out: *mut dg_conformance_report, error: *mut dg_error) -> dg_status;
    /// Calls the drawer once for each line. A call that fails draws nothing.
    pub fn dg_debug_draw(camera: *const dg_debug_camera, drawer: *const dg_debug_drawer) -> dg_status;
    /// Makes the view of a sample. `options` may be NULL. An eye that is out of the origin's range gives DG_ERROR_CAPACITY.
    pub fn dg_view_init(out: *mut dg_view, sample: *const dg_sample, options: *const dg_view_options) -> dg_status;
    /// The same for a camera that no director drives. It ignores `options.source`.
    pub fn dg_view_from_camera(out: *mut dg_view, camera: *const dg_camera, viewport: *const dg_viewport, view_id: u64, options: *const dg_view_options) -> dg_status;
    /// A position relative to the view's origin. DG_ERROR_CAPACITY when it is out of range.
    pub fn dg_view_relative(view: *const dg_view, position: *const dg_dvec3, out: *mut dg_vec3) -> dg_status;
    /// dg_project and dg_pick through a view's window, so with its shift or mirror. Without jitter.
    pub fn dg_view_project(view: *const dg_view, point: *const dg_dvec3, out: *mut dg_screen_point) -> dg_status;
    /// dg_project and dg_pick through a view's window, so with its shift or mirror. Without jitter.
    pub fn dg_view_pick(view: *const dg_view, pixel: *const dg_vec2, out: *mut dg_ray) -> dg_status;
    /// Whether a sphere or an upright box, in world positions, may be seen. False is certain.
    pub fn dg_frustum_test_sphere(frustum: *const dg_frustum, center: *const dg_dvec3, radius: f64, out: *mut bool) -> dg_status;
    /// Whether a sphere or an upright box, in world positions, may be seen. False is certain.
    pub fn dg_frustum_test_box(frustum: *const dg_frustum, min: *const dg_dvec3, max: *const dg_dvec3, out: *mut bool) -> dg_status;
    /// The jitter of a frame, within half a pixel: Halton's sequence in bases 2 and 3, which starts again every `period` frames.
    pub fn dg_jitter(frame: u64, period: u32, out: *mut dg_vec2) -> dg_status;
    /// The vertical field of view that gives a horizontal one, at a width over height of `aspect`.
    pub fn dg_fov_from_horizontal(fov_x: f32, aspect: f32, fov_y: *mut f32) -> dg_status;
    /// The inverse of dg_fov_from_horizontal.
    pub fn dg_fov_to_horizontal(fov_y: f32, aspect: f32, fov_x: *mut f32) -> dg_status;
    /// The field of view across one side of a sensor, in the same unit as the focal length. The height of a full-frame sensor, 24 mm, gives `fov_y`.
    pub fn dg_fov_from_focal_length(focal_length: f32, sensor_size: f32, fov: *mut f32) -> dg_status;
    /// The inverse of dg_fov_from_focal_length.
    pub fn dg_fov_to_focal_length(fov: f32, sensor_size: f32, focal_length: *mut f32) -> dg_status;
    /// One face of a cube map that is sampled by directions in the host's axes. Faces 0 to 5 are +X, -X, +Y, -Y, +Z and -Z. It has no jitter, and may be mirrored: obey its `front_face`.
    pub fn dg_view_cube_face(out: *mut dg_view, parent: *const dg_view, cube: *const dg_cube_def, face: u32) -> dg_status;
    /// What a plane reflects, pixel for pixel over the parent's picture, with the plane as its near plane. DG_ERROR_NOT_FOUND when the parent is behind the mirror, and there is nothing to draw.
    pub fn dg_view_reflection(out: *mut dg_view, parent: *const dg_view, mirror: *const dg_mirror_def) -> dg_status;
    /// What lies beyond a portal's exit, pixel for pixel over the parent's picture, with the exit as its near plane. DG_ERROR_NOT_FOUND when the parent is behind the entrance.
    pub fn dg_view_portal(out: *mut dg_view, parent: *const dg_view, portal: *const dg_portal_view_def) -> dg_status;
    /// A directional light's orthographic view. It keeps its size as the parent turns, and moves by whole texels, so that the edges of shadows do not crawl. It has no jitter.
    pub fn dg_view_shadow(out: *mut dg_view, parent: *const dg_view, shadow: *const dg_shadow_def) -> dg_status;
    /// One eye of a headset, above a body whose lens is not orthographic. Nothing keeps a tracked head out of walls.
    pub fn dg_view_eye(out: *mut dg_view, body: *const dg_view, eye: *const dg_eye_def) -> dg_status;
    /// Writes a scene that asks `engine`, which must stay where it is, unchanged, while the scene is used. Its `revision` and distance policy are then yours to set. It keeps no state and allocates nothing. One of its queries counts once against a budget, however many calls it makes.
    pub fn dg_scene_from_engine(engine: *const dg_engine, out: *mut dg_scene, error: *mut dg_error) -> dg_status;
    /// Changes nothing, so a frame that is then dropped leaves no trace.
    pub fn dg_history_compare(history: *const dg_history, view: *const dg_view, out: *mut dg_previous_view) -> dg_status;
    /// Makes `view` the last frame. Call it when its images have replaced the ones before.
    pub fn dg_history_commit(history: *mut dg_history, view: *const dg_view) -> dg_status;
    /// Moves the last frame with the world, when the game rebases its coordinates or the camera goes through a portal: it is rotated about zero, and then moved by `transform.position`. A change of the options' `origin` alone needs no call.
    pub fn dg_history_warp(history: *mut dg_history, transform: *const dg_pose) -> dg_status;
    /// A lower-case word or two, such as "resize". Never NULL.
    pub fn dg_rejection_name(rejection: dg_rejection) -> *const c_char;
    /// The largest viewport of a width over height of `aspect`, in the middle of `area`.
    pub fn dg_layout_letterbox(area: *const dg_viewport, aspect: f32, out: *mut dg_viewport) -> dg_status;
    /// The viewport of player `index` out of `count`, with `gap` pixels between neighbours.
    pub fn dg_layout_split(area: *const dg_viewport, split: dg_split, count: u32, index: u32, gap: u32, out: *mut dg_viewport) -> dg_status;
    /// The pixel under a cursor that the window system gives in points, for picking.
    pub fn dg_layout_pixel(cursor: *const dg_vec2, pixel_ratio: f32, out: *mut dg_vec2) -> dg_status;
    /// A view's viewport and scissor on a target of this height. OpenGL counts from the bottom.
    pub fn dg_view_rect(view: *const dg_view, target_height: i32, out: *mut dg_pixel_rect) -> dg_status;
    /// Gives the id of a candidate that is on screen and in sight. `scene` may be NULL. If there is none, it is DG_ERROR_NOT_FOUND and `out` is unchanged, so a flick at nobody keeps the lock.
    pub fn dg_choose_lock(query: *const dg_lock_query, sample: *const dg_sample, scene: *const dg_scene, out: *mut u64) -> dg_status;
    /// Starts to record a director, which may have one trace at a time. The ring comes from the director's allocator, and nothing allocates after this. `config` may be NULL. Use a trace only on the thread that is using its director.
    pub fn dg_trace_create(out: *mut *mut dg_trace, director: *mut dg_director, config: *const dg_trace_config, error: *mut dg_error) -> dg_status;
    /// Accepts NULL. A trace and its director may be destroyed in either order.
    pub fn dg_trace_destroy(trace: *mut dg_trace);
    /// Chooses the DG_TRACE_ channels from the next update on. Here 0 pauses the trace.
    pub fn dg_trace_set_channels(trace: *mut dg_trace, channels: u32) -> dg_status;
    /// Reads the counts as they are now.
    pub fn dg_trace_get_stats(trace: *const dg_trace, out: *mut dg_trace_stats) -> dg_status;
    /// Writes all that the ring holds as one file, which replays alone. DG_ERROR_IO if `write` fails.
    pub fn dg_trace_save(trace: *const dg_trace, write: dg_write_fn, user: *mut c_void) -> dg_status;
    /// Writes what no earlier drain has, so that all the drains together make one file of the whole run. The ring keeps its contents. After DG_ERROR_IO, the next drain offers the same bytes again.
    pub fn dg_trace_drain(trace: *mut dg_trace, write: dg_write_fn, user: *mut c_void) -> dg_status;
    /// Checks and indexes a trace file's bytes, which must outlive the reader. DG_ERROR_SYNTAX if they are corrupt, and DG_ERROR_VERSION if their format is newer. `allocator` may be NULL.
    pub fn dg_trace_reader_create(out: *mut *mut dg_trace_reader, bytes: *const c_void, size: usize, allocator: *const dg_allocator, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_trace_reader_destroy(reader: *mut dg_trace_reader);
    /// It lives as long as the reader. NULL for NULL.
    pub fn dg_trace_reader_info(reader: *const dg_trace_reader) -> *const dg_trace_info;
    /// The index of the frame that has this `number`, or DG_ERROR_NOT_FOUND.
    pub fn dg_trace_reader_find(reader: *const dg_trace_reader, number: u64, index: *mut u64) -> dg_status;
    /// Reads a frame by its index, from 0 to `frame_count` - 1, in any order. What it points to is valid until the reader's next dg_trace_reader_read.
    pub fn dg_trace_reader_read(reader: *mut dg_trace_reader, index: u64, out: *mut dg_trace_frame) -> dg_status;
    /// A rig as it was in the frame at `index`. DG_ERROR_NOT_FOUND without DG_TRACE_INPUTS.
    pub fn dg_trace_reader_read_rig(reader: *mut dg_trace_reader, index: u64, id: dg_rig_id, out: *mut dg_rig_def) -> dg_status;
    /// `reader` must outlive the replay, which uses its allocator. `config` may be NULL.
    pub fn dg_replay_create(out: *mut *mut dg_replay, reader: *mut dg_trace_reader, config: *const dg_replay_config, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_replay_destroy(replay: *mut dg_replay);
    /// Replays the next frame; there are `frame_count` of them. After a gap it starts again from a checkpoint, which allocates. A frame that lacks a channel that replay needs is passed over with DG_ERROR_NOT_FOUND. After DG_ERROR_MEMORY, the next step tries the same frame again.
    pub fn dg_replay_step(replay: *mut dg_replay, out: *mut dg_replay_frame, error: *mut dg_error) -> dg_status;
    /// A shut aperture gives all zeros, which cuts nothing. This and the next give DG_ERROR_CAPACITY for a position that is out of the view's range.
    pub fn dg_shader_aperture_init(out: *mut dg_shader_aperture, aperture: *const dg_aperture, view: *const dg_view) -> dg_status;
    /// Reads only the eye, its forward axis, field of view and range, and the view's origin and space.
    pub fn dg_shader_eye_init(out: *mut dg_shader_eye, perceived: *const dg_perceived, view: *const dg_view, face_size: u32) -> dg_status;
    /// Fills all three from a sample of the cutaway. With a NULL `perceived`, the eye is at the sample's `sight` and sees all round, as far as the camera does. A perception's eye is lowered to the height of `sight`, which keeps under a low roof, and moved with it off a wall.
    pub fn dg_shader_cut_init(out: *mut dg_shader_cut, sample: *const dg_sample, perceived: *const dg_perceived, view: *const dg_view, face_size: u32) -> dg_status;
    /// Negative inside the aperture, and near its surface about the distance to it.
    pub fn dg_shader_cut_distance(aperture: *const dg_shader_aperture, point: *const dg_vec3, out: *mut f32) -> dg_status;
    /// How far along a unit direction a ray leaves the aperture; 0 if it starts outside.
    pub fn dg_shader_cut_exit(aperture: *const dg_shader_aperture, origin: *const dg_vec3, direction: *const dg_vec3, out: *mut f32) -> dg_status;
    /// The cap's unit normal at a point on the aperture's surface. It points into the aperture.
    pub fn dg_shader_cut_normal(aperture: *const dg_shader_aperture, point: *const dg_vec3, out: *mut dg_vec3) -> dg_status;
    /// Where a vertex is drawn on a face. Keep the lesser depth, whether clip depth starts at 0 or -1.
    pub fn dg_shader_eye_clip(eye: *const dg_shader_eye, face: i32, point: *const dg_vec3, out: *mut dg_clip_position) -> dg_status;
    /// What a fragment of a face stores.
    pub fn dg_shader_eye_texel(eye: *const dg_shader_eye, face: i32, point: *const dg_vec3, surface: u32, out: *mut dg_eye_texel) -> dg_status;
    /// 0 outside the field of view or the range, rising to 1 just inside them.
    pub fn dg_shader_in_field(eye: *const dg_shader_eye, point: *const dg_vec3, out: *mut f32) -> dg_status;
    /// For what is not in the map, such as an entity: whether a point is nearer than all four texels around it. `map` holds DG_EYE_FACES * face_size * face_size texels, row by row.
    pub fn dg_shader_sees_point(eye: *const dg_shader_eye, map: *const dg_eye_texel, point: *const dg_vec3, out: *mut bool) -> dg_status;
    /// For what is in the map: whether a point on a triangle with this unit normal faces the eye, has nothing standing before it, and is within two texels of one that shows the same `surface`. So a surface that no ray from the eye meets is never seen.
    pub fn dg_shader_sees_surface(eye: *const dg_shader_eye, map: *const dg_eye_texel, point: *const dg_vec3, normal: *const dg_vec3, surface: u32, out: *mut bool) -> dg_status;
    /// Evaluates a rig for this tick's aim and a target in every role. The aim must be in the rig's space. The viewport's aspect places a subject that is framed off centre. A recipe that needs more, such as external, group or lock-on, is refused.
    pub fn dg_control_view_of(rig: *const dg_rig_def, aim: *const dg_aim, target: *const dg_target, viewport: *const dg_viewport, out: *mut dg_control_view, error: *mut dg_error) -> dg_status;
    /// Traces along the view to find the aim point, and then from the muzzle to it. Two short segments from `character` first see that neither trace starts beyond a wall. A NULL scene is empty. DG_ERROR_SCENE if a query goes unanswered.
    pub fn dg_solve_fire(query: *const dg_fire_query, scene: *const dg_scene, out: *mut dg_fire_solution, error: *mut dg_error) -> dg_status;
    /// Finds a solution's points in a sample as it is drawn, effects included.
    pub fn dg_place_reticle(sample: *const dg_sample, solution: *const dg_fire_solution, space: *const dg_space, out: *mut dg_reticle) -> dg_status;
    /// Whether this build can use those instructions on this processor.
    pub fn dg_simd_is_available(simd: dg_simd) -> bool;
    /// A word for them, such as "avx2". Never NULL.
    pub fn dg_simd_name(simd: dg_simd) -> *const c_char;
    /// Fills a config with the defaults; see dg_director_config_init for `layout_version`.
    pub fn dg_world_config_init(out: *mut dg_world_config, space: *const dg_space, layout_version: u32) -> dg_status;
    /// dg_world_config_init by value.
    pub fn dg_world_config_default(space: *const dg_space) -> dg_world_config;
    /// Creates an empty world.
    pub fn dg_world_create_with(out: *mut *mut dg_world, config: *const dg_world_config, error: *mut dg_error) -> dg_status;
    /// The same, where a NULL `config` takes the defaults.
    pub fn dg_world_create(out: *mut *mut dg_world, config: *const dg_world_config, error: *mut dg_error) -> dg_status;
    /// Accepts NULL.
    pub fn dg_world_destroy(world: *mut dg_world);
    /// The world as a scene. It stays valid, and its revision current, until the world is destroyed.
    pub fn dg_world_scene(world: *const dg_world) -> *const dg_scene;
    /// Reads what a world holds now.
    pub fn dg_world_get_stats(world: *const dg_world, out: *mut dg_world_stats) -> dg_status;
    /// Every add gives DG_ERROR_DUPLICATE for an id that is taken. A mesh has from 1 to 2^28 triangles; one with no area still blocks, as the line or point that it is.
    pub fn dg_world_add_mesh(world: *mut dg_world, body: *const dg_body, mesh: *const dg_mesh, error: *mut dg_error) -> dg_status;
    /// Adds a body with the shape of the body `source`. A mesh is shared, not copied, and lasts until the last body that has it is removed.
    pub fn dg_world_add_instance(world: *mut dg_world, body: *const dg_body, source: u64, error: *mut dg_error) -> dg_status;
    /// This size and those below may be 0, but not negative.
    pub fn dg_world_add_sphere(world: *mut dg_world, body: *const dg_body, radius: f32, error: *mut dg_error) -> dg_status;
    /// The capsule lies along the body's up axis; its two caps' centres are `half_length` from its own.
    pub fn dg_world_add_capsule(world: *mut dg_world, body: *const dg_body, radius: f32, half_length: f32, error: *mut dg_error) -> dg_status;
    /// `half_size` is from the box's centre to its faces, along the body's axes.
    pub fn dg_world_add_box(world: *mut dg_world, body: *const dg_body, half_size: *const dg_vec3, error: *mut dg_error) -> dg_status;
    /// An endless plane through the body's position, solid on the side away from `normal`, which is in the body's frame and of any length.
    pub fn dg_world_add_plane(world: *mut dg_world, body: *const dg_body, normal: *const dg_vec3, error: *mut dg_error) -> dg_status;
    /// These three give DG_ERROR_NOT_FOUND for an id that no body has. `layers` is as in dg_body.
    pub fn dg_world_move(world: *mut dg_world, id: u64, pose: *const dg_pose) -> dg_status;
    /// These three give DG_ERROR_NOT_FOUND for an id that no body has. `layers` is as in dg_body.
    pub fn dg_world_set_layers(world: *mut dg_world, id: u64, layers: u32) -> dg_status;
    /// These three give DG_ERROR_NOT_FOUND for an id that no body has. `layers` is as in dg_body.
    pub fn dg_world_remove(world: *mut dg_world, id: u64) -> dg_status;
    /// The scene's three queries, for the game's own use. scene.h says what they mean. A sphere that only touches a surface does not overlap it. Equal contacts go to the lower id, then to the lower triangle. An overlap does not read `to`; a segment with a radius is DG_QUERY_INVALID.
    pub fn dg_world_sweep(world: *const dg_world, query: *const dg_query, hit: *mut dg_hit) -> dg_query_result;
    /// The scene's three queries, for the game's own use. scene.h says what they mean. A sphere that only touches a surface does not overlap it. Equal contacts go to the lower id, then to the lower triangle. An overlap does not read `to`; a segment with a radius is DG_QUERY_INVALID.
    pub fn dg_world_overlap(world: *const dg_world, query: *const dg_query, hit: *mut dg_hit) -> dg_query_result;
    /// The scene's three queries, for the game's own use. scene.h says what they mean. A sphere that only touches a surface does not overlap it. Equal contacts go to the lower id, then to the lower triangle. An overlap does not read `to`; a segment with a radius is DG_QUERY_INVALID.
    pub fn dg_world_segment(world: *const dg_world, query: *const dg_query, hit: *mut dg_hit) -> dg_query_result;
}
