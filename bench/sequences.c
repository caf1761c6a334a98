// Sampling a long sequence and a short one, each with smooth position, rotation and lens tracks.
#include "bench.h"

#include <dollygrip/sequence.h>
#include <math.h>
#include <stdlib.h>

enum { FEW_KEYS = 100, MANY_KEYS = 10000, SEQUENCE_SAMPLES = 100000, SEQUENCE_ROUNDS = 7 };

static dg_sequence *wandering_sequence(uint32_t count) {
    dg_key *places = require_memory(3 * (size_t)count, sizeof *places);
    dg_key *turns = places + count;
    dg_key *zooms = turns + count;
    for (uint32_t i = 0; i < count; i++) {
        double t = 0.25 * i + 0.1 * sin(i);
        dg_interpolation smooth = DG_INTERPOLATION_SMOOTH;
        places[i] = (dg_key){.time = t, .value = {t, sin(t), 9 * cos(t)}, .interpolation = smooth};
        turns[i] = (dg_key){
            .time = t, .value = {0.6 * sin(t), 0.8 * sin(t), 0, cos(t)}, .interpolation = smooth};
        zooms[i] = (dg_key){.time = t, .value = {1 + 0.3 * sin(t)}, .interpolation = smooth};
    }
    dg_sequence_def def = {.loop = true,
                           .tracks = {[DG_TRACK_POSITION] = {places, count},
                                      [DG_TRACK_ROTATION] = {turns, count},
                                      [DG_TRACK_FOV_Y] = {zooms, count}}};
    dg_sequence *sequence = NULL;
    dg_error error;
    failure why;
    require(dg_sequence_create(&sequence, &def, NULL, &error) == DG_OK ||
                fail(&why, "the sequence: %s", error.message),
            &why);
    free(places);
    return sequence;
}

static void time_samples(const dg_sequence *sequence, double step, double *best) {
    dg_sequence_sample sample;
    double start = clock_ns();
    for (int i = 0; i < SEQUENCE_SAMPLES; i++)
        (void)dg_sequence_at(sequence, NULL, i * step, &sample);
    keep_best(best, start, SEQUENCE_SAMPLES);
}

void measure_sequences(FILE *json) {
    dg_sequence *sequences[] = {wandering_sequence(FEW_KEYS), wandering_sequence(MANY_KEYS)};
    double play_ns[2] = {0};
    double seek_ns[2] = {0};
    for (int i = 0; i < 2 * SEQUENCE_ROUNDS; i++) {
        const dg_sequence *sequence = sequences[i % 2];
        time_samples(sequence, 1.0 / 60, &play_ns[i % 2]);
        // Steps of the golden ratio land all over the loop, and never twice in one place.
        time_samples(sequence, 0.6180339887498949 * dg_sequence_duration(sequence),
                     &seek_ns[i % 2]);
    }
    printf("\nsampling a sequence\n");
    report(json, (figure){"sequence_play_ns", "playing 100 keys", "ns", play_ns[0], NO_TARGET, 0});
    report(json, (figure){"sequence_play_ratio", "playing 10,000 keys", "times",
                          play_ns[1] / play_ns[0], UNDER, 2});
    report(json,
           (figure){"sequence_seek_ns", "seeking in 100 keys", "ns", seek_ns[0], NO_TARGET, 0});
    report(json, (figure){"sequence_seek_ratio", "seeking in 10,000 keys", "times",
                          seek_ns[1] / seek_ns[0], UNDER, 2});
    dg_sequence_destroy(sequences[0]);
    dg_sequence_destroy(sequences[1]);
}
