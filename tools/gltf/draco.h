// Draco's decoder, for C.
#ifndef TOOLS_GLTF_DRACO_H
#define TOOLS_GLTF_DRACO_H

#include "io/failure.h"

#include <stddef.h>

DG_BEGIN_DECLS

typedef struct gltf_draco gltf_draco;

/// NULL on failure.
gltf_draco *gltf_draco_decode(const void *bytes, size_t size, failure *why);
void gltf_draco_free(gltf_draco *unwanted);

/// Three for each triangle. The caller passes the results of these two to g_free.
double *gltf_draco_indices(const gltf_draco *from, size_t *count);

/// `width` numbers for each vertex, with integers as they were stored. NULL if it has no such id.
double *gltf_draco_attribute(gltf_draco *from, uint32_t id, size_t width, size_t *count);

DG_END_DECLS

#endif
