// From a time, or a target, to a place on a rail or in a sequence.
#include "rig/rig.h"

#include "base/transition.h"

// Time steps that should add up to the duration may fall short of it by rounding.
static const double END_SLACK = 1e-9;
// A loop whose two ends differ by less, in metres and radians, has no seam.
static const double SEAM_TOLERANCE = 1e-4;

static bool has_run_out(const dg_playback *playback, double duration) {
    return playback->runs_backward ? playback->time <= 0
                                   : playback->time >= duration * (1 - END_SLACK);
}

// How far the segment count falls back when a loop starts again, and one more if its pose jumps.
static double cuts_in_a_lap(const dg_sequence *sequence, const dg_path *path) {
    dg_track_sample start;
    dg_track_sample end;
    dg_sample_tracks(sequence, path, 0, &start);
    dg_sample_tracks(sequence, path, sequence->duration, &end);
    quat turn = quat_mul(dg_rolled(end.rotation, end.roll),
                         quat_inverse(dg_rolled(start.rotation, start.roll)));
    bool has_seam = vec3_distance(start.position, end.position) > SEAM_TOLERANCE ||
                    vec3_length(dg_quat_to_turn(turn)) > SEAM_TOLERANCE;
    return (double)end.segment - start.segment + has_seam;
}

static bool play_tracks(dg_playback *playback, const dg_sequence *sequence, const dg_path *path) {
    bool loops = dg_sequence_loops(sequence);
    double lap = loops ? dg_laps_in(playback->time, sequence->duration) : 0;
    double time = dg_sequence_confine(sequence, playback->time);
    double cuts = -(double)playback->sample.segment;
    dg_sample_tracks(sequence, path, time, &playback->sample);
    cuts += playback->sample.segment;
    if (lap != playback->lap) cuts += (lap - playback->lap) * cuts_in_a_lap(sequence, path);
    playback->lap = lap;
    playback->keyed = sequence->keyed;
    double distance = playback->sample.values[DG_TRACK_DISTANCE];
    playback->report =
        (dg_playback_report){.active = true,
                             .ended = !loops && has_run_out(playback, sequence->duration),
                             .segment = playback->sample.segment,
                             .time = time,
                             .duration = sequence->duration,
                             .distance = path ? dg_path_confine(path, distance) : 0};
    return cuts != 0;
}

static double drive_by_clock(dg_playback *playback, const dg_rail_def *rail, double length) {
    bool by_speed = rail->drive == DG_RAIL_DRIVE_DISTANCE;
    dg_playback_report *report = &playback->report;
    report->time = report->duration = 0;
    report->ended = false;
    if (by_speed && rail->speed == 0) return 0;
    double duration = by_speed ? length / fabs((double)rail->speed) : rail->duration;
    bool stops = rail->at_end == DG_RAIL_END_STOP;
    report->duration = duration;
    report->time =
        stops ? dg_clamp(playback->time, 0, duration) : dg_into_lap(playback->time, duration);
    report->ended = stops && has_run_out(playback, duration);
    double share = report->time / duration;
    if (rail->at_end == DG_RAIL_END_REVERSE &&
        dg_into_lap(dg_laps_in(playback->time, duration), 2) > 0)
        share = 1 - share;
    if (!by_speed) return length * dg_eased(rail->easing, share);
    return length * (rail->speed < 0 ? 1 - share : share);
}

static double drive_by_target(dg_playback *playback, const dg_rail_def *rail,
                              const dg_playback_sources *s) {
    dg_damped *along = &playback->along;
    double goal = dg_nearest_distance(s->path, vec3_sub(s->target, rail->origin),
                                      s->is_fresh ? NULL : &along->goal);
    if (s->is_fresh) *along = dg_damped_at(goal);
    double length = s->path->length;
    if (s->path->def.closed) goal += length * dg_laps_in(along->goal - goal + length / 2, length);
    dg_damp_number(along, goal, DG_DAMPING_SPRING, rail->half_life, s->dt);
    return along->value;
}

static quat frame_along_chord(const dg_path *path, const dg_path_place *place, double span) {
    if (span == 0) return place->frame;
    vec3 chord = vec3_sub(dg_path_place_at(path, place->distance + span / 2).position,
                          dg_path_place_at(path, place->distance - span / 2).position);
    return dg_transport_frame(place->frame, vec3_direction(chord, place->tangent));
}

static void seat_on_rail(dg_playback *playback, const dg_rail_def *rail, const dg_path *path,
                         double distance) {
    dg_track_sample *now = &playback->sample;
    dg_path_place place = dg_path_place_at(path, distance + rail->lead);
    now->position = place.position;
    now->roll = now->values[DG_TRACK_ROLL];
    playback->report.distance = place.distance;
    if (rail->look == DG_RAIL_LOOK_TRACK && dg_has_track(playback->keyed, DG_TRACK_ROTATION))
        return;
    now->rotation = frame_along_chord(path, &place, rail->look_span);
    now->roll += place.roll;
}

static bool move_on_rail(dg_playback *playback, const dg_rail_def *rail,
                         const dg_playback_sources *s, double last_time) {
    bool cuts = false;
    if (s->sequence) {
        cuts =
            play_tracks(playback, s->sequence, rail->drive == DG_RAIL_DRIVE_TRACK ? s->path : NULL);
    } else {
        playback->report = (dg_playback_report){.active = true};
    }
    double distance = playback->sample.values[DG_TRACK_DISTANCE];
    if (rail->drive == DG_RAIL_DRIVE_NEAREST) {
        distance = drive_by_target(playback, rail, s);
    } else if (rail->drive != DG_RAIL_DRIVE_TRACK) {
        distance = drive_by_clock(playback, rail, s->path->length);
        double lap = playback->report.duration;
        cuts |= rail->at_end == DG_RAIL_END_LOOP && !s->path->def.closed && lap > 0 &&
                dg_laps_in(playback->time, lap) != dg_laps_in(last_time, lap);
    }
    if (rail->drive != DG_RAIL_DRIVE_NEAREST) playback->along = dg_damped_at(distance);
    seat_on_rail(playback, rail, s->path, distance);
    return cuts;
}

bool dg_move_playback(dg_playback *playback, const dg_rig_def *def,
                      const dg_playback_sources *sources, double time) {
    double last_time = playback->time;
    playback->time = time;
    bool cuts = def->recipe == DG_RECIPE_RAIL
                    ? move_on_rail(playback, &def->rail, sources, last_time)
                    : play_tracks(playback, sources->sequence, sources->path);
    playback->origin = dg_playback_origin(def);
    playback->is_warped = playback->is_turned = false;
    playback->sample.position = vec3_add(playback->sample.position, playback->origin);
    return cuts;
}
