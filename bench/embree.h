// Embree at its default quality on one thread: the yardstick for queries and for building.
#ifndef BENCH_EMBREE_H
#define BENCH_EMBREE_H

#include <dollygrip/scene.h>
#include <embree3/rtcore.h>

/// A scene that is ready for rtcCommitScene to build. Three vertices for each triangle.
RTCScene embree_prepare(const dg_vec3 *vertices, size_t triangle_count);

/// Finds the first hit along each query's path, and returns how many there were.
size_t embree_cast(RTCScene scene, const dg_query *queries, size_t count);

#endif
