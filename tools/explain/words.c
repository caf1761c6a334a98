#include "explain/explanation.h"

#include <glib.h>

#define HOLDS(table, index) ((index) >= 0 && (size_t)(index) < G_N_ELEMENTS(table))
#define NAME_IN(table, index) (HOLDS(table, index) ? (table)[index] : "unknown")

wording cut_wording(dg_cut cut) {
    static const wording CUTS[] = {
        [DG_CUT_NONE] = {"none", "nothing interrupted it"},
        [DG_CUT_FIRST_FRAME] = {"first frame", "the camera had no earlier shot"},
        [DG_CUT_REQUESTED] = {"requested", "the game asked for a cut"},
        [DG_CUT_TELEPORT] = {"teleport",
                             "a target or a control teleported, or a warp left the shot behind"},
        [DG_CUT_FAILURE] = {"failure", "the update before failed"},
        [DG_CUT_RECOVERY] = {"recovery", "no continuous path led to a safe pose"},
        [DG_CUT_TRANSITION] = {"transition", "the shot changed with no blend"},
        [DG_CUT_LENS] = {"lens", "the kind of lens or its near plane changed, which cannot blend"},
        [DG_CUT_EDIT] = {"edit", "the live rig was given another recipe, path or sequence"},
        [DG_CUT_WORLD] = {"world", "the game replaced the world"},
        [DG_CUT_RESUME] = {"resume", "the game came back from a suspension"},
        [DG_CUT_SEQUENCE] = {"sequence", "the sequence cut, stepped or looped"},
        [DG_CUT_SEEK] = {"seek", "the game moved the playhead"},
        [DG_CUT_BLOCKED] = {"blocked", "the shot changed, and walls left its blend no way through"},
    };
    return HOLDS(CUTS, cut) ? CUTS[cut]
                            : (wording){"unknown", "of something that this release does not know"};
}

wording quality_wording(int bit) {
    static const struct {
        uint32_t flag;
        wording words;
    } FLAGS[] = {
        {DG_QUALITY_TIME_CLAMPED, {"time clamped", ""}},
        {DG_QUALITY_COMPRESSED, {"compressed", ""}},
        {DG_QUALITY_PATH_BLOCKED,
         {"path blocked", "Something lay between the last eye and the new one."}},
        {DG_QUALITY_PIVOT_CRAMPED,
         {"pivot cramped",
          "The guard, the sphere that holds the near plane, does not fit around the pivot."}},
        {DG_QUALITY_PIVOT_BLOCKED, {"pivot blocked", "The pivot is inside or beyond a surface."}},
        {DG_QUALITY_BOUNDED, {"bounded", "The eye was moved to stay inside the rig's bounds."}},
        {DG_QUALITY_FALLBACK,
         {"fallback", "The boom gave no safe pose, so another was searched for."}},
        {DG_QUALITY_RETAINED, {"retained", "The last eye was checked again and reused."}},
        {DG_QUALITY_TARGET_HIDDEN, {"target hidden", "The subject is hidden from this eye."}},
        {DG_QUALITY_FRAMING_LOST,
         {"framing lost", "The subject is off screen, or past its hard limit."}},
        {DG_QUALITY_SEARCH_SKIPPED,
         {"search skipped", "Optional queries went unanswered or over the budget."}},
        {DG_QUALITY_BENT,
         {"bent", "The boom is bent away from the rig's direction by a surface that is near, or "
                  "just was."}},
        {DG_QUALITY_TARGET_LOST, {"target lost", ""}},
        {DG_QUALITY_EFFECTS_REDUCED,
         {"effects reduced", "Shake was held back from a wall or a bound."}},
        {DG_QUALITY_RATE_LIMITED, {"rate limited", "A comfort limit slowed the view or the lens."}},
        {DG_QUALITY_FRAMING_LIMITED,
         {"framing limited", "The group does not fit within the rig's limits."}},
        {DG_QUALITY_ROOM_TOO_SMALL, {"room too small", "The view does not fit in its room."}},
        {DG_QUALITY_COLLIDING,
         {"colliding", "The eye has met a wall, which this shot reports but does not avoid."}},
        {DG_QUALITY_OUTSIDE_SHOWN,
         {"outside shown", "The view may show what is outside its rooms."}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        if (FLAGS[i].flag == 1U << bit) return FLAGS[i].words;
    return (wording){"unknown", "The frame has a flag that this release does not know."};
}

const char *purpose_phrase(dg_query_purpose purpose) {
    static const char *const PHRASES[] = {
        [DG_PURPOSE_PIVOT] = "The check of the room around the pivot",
        [DG_PURPOSE_SHOULDER] = "The way from the body to the shoulder",
        [DG_PURPOSE_BOOM] = "The boom",
        [DG_PURPOSE_PATH] = "The way from the last eye",
        [DG_PURPOSE_GUARD] = "The guard around the eye",
        [DG_PURPOSE_FALLBACK] = "The search for another pose",
        [DG_PURPOSE_TRAVEL] = "The pivot's way ahead",
        [DG_PURPOSE_ANTICIPATION] = "A look ahead, to where the boom will soon be,",
        [DG_PURPOSE_STEERING] = "A feeler beside the boom",
        [DG_PURPOSE_BEND] = "A try at bending the boom",
        [DG_PURPOSE_VISIBILITY] = "The line of sight",
        [DG_PURPOSE_VIEWPOINT] = "The test of another viewpoint",
        [DG_PURPOSE_EFFECTS] = "The way to the shaken eye",
        [DG_PURPOSE_AIM_POINT] = "The ray through the reticle",
        [DG_PURPOSE_POLICY] = "The game's distance policy",
        [DG_PURPOSE_LADDER] = "A candidate pose of the cutaway",
        [DG_PURPOSE_APERTURE] = "The test of the cutaway's aperture",
        [DG_PURPOSE_DETOUR] = "The test of the blend's way",
        [DG_PURPOSE_FRAMING] = "The rig's look for a clear view",
    };
    return HOLDS(PHRASES, purpose) ? PHRASES[purpose] : "A query";
}

const char *query_kind_name(dg_query_kind kind) {
    static const char *const NAMES[] = {"sweep", "overlap", "segment", "policy"};
    return NAME_IN(NAMES, kind);
}

const char *query_result_name(dg_query_result result) {
    static const char *const NAMES[] = {"unavailable",         "clear",     "hit",
                                        "started overlapping", "truncated", "invalid"};
    return NAME_IN(NAMES, result);
}

const char *request_kind_name(dg_request_kind kind) {
    static const char *const NAMES[] = {"override", "base", "fallback"};
    return NAME_IN(NAMES, kind);
}

const char *verdict_name(dg_verdict verdict) {
    static const char *const NAMES[] = {"won", "outranked", "tied", "target lost"};
    return NAME_IN(NAMES, verdict);
}

const char *viewpoint_name(dg_viewpoint viewpoint) {
    static const char *const NAMES[] = {"rig's own",      "compressed", "shoulder",
                                        "other shoulder", "left",       "right",
                                        "high",           "low",        "fallback"};
    return NAME_IN(NAMES, viewpoint);
}

const char *or_unknown(const char *name) { return name ? name : "unknown"; }
