#include "embree.h"

#include "support.h"

#include <string.h>

RTCScene embree_prepare(const dg_vec3 *vertices, size_t triangle_count) {
    RTCDevice device = rtcNewDevice("threads=1");
    require(device != NULL, &(failure){"Embree did not start"});
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    void *points = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                           sizeof *vertices, 3 * triangle_count);
    uint32_t *indices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                3 * sizeof *indices, triangle_count);
    require(points && indices, &(failure){"Embree has no memory for the level"});
    memcpy(points, vertices, 3 * triangle_count * sizeof *vertices);
    for (uint32_t i = 0; i < 3 * triangle_count; i++) indices[i] = i;
    rtcCommitGeometry(mesh);
    RTCScene scene = rtcNewScene(device);
    rtcAttachGeometry(scene, mesh);
    rtcReleaseGeometry(mesh);
    rtcReleaseDevice(device);
    return scene;
}

size_t embree_cast(RTCScene scene, const dg_query *queries, size_t count) {
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    size_t hits = 0;
    for (const dg_query *q = queries; q < queries + count; q++) {
        struct RTCRayHit cast;
        cast.ray = (struct RTCRay){
            .org_x = (float)q->from.x,
            .org_y = (float)q->from.y,
            .org_z = (float)q->from.z,
            .dir_x = (float)(q->to.x - q->from.x),
            .dir_y = (float)(q->to.y - q->from.y),
            .dir_z = (float)(q->to.z - q->from.z),
            .tfar = 1,
            .mask = UINT32_MAX,
        };
        cast.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene, &context, &cast);
        hits += cast.hit.geomID != RTC_INVALID_GEOMETRY_ID;
    }
    return hits;
}
