/// @file
/// Versions, and the macros that every other header uses.
///
/// Conventions for the whole API: angles are radians, times are seconds, and lengths are the
/// host's units (see space.h). World positions are doubles; everything else is a float. A pointer
/// may be NULL only where its comment says so, and is not kept after the call returns. A list may
/// be NULL while its count is 0, and a `space` or an `error` always may.
///
/// `_create` allocates an opaque object, and `_destroy` frees it. `_init` fills a plain value, and
/// `_default` or `_preset` returns the same. What a call makes is its first parameter; any other
/// result comes last, before `error`. A member `x` beside a flag `has_x` counts only with that
/// flag.
///
/// Objects share no state. Calls on different objects may run on any threads, and any number may
/// read an object through const pointers while none changes it. A callback must not throw, jump
/// out, or use the object that called it.
///
/// Later releases append members to structs and constants to enums, and may raise any `_COUNT`,
/// `_MAX_` or `_SIZE`. So start a struct from its function, or from zeros and members by name, and
/// give each switch a default. Vectors, rotations, rectangles, dg_viewport and dg_space never grow.
#ifndef DOLLYGRIP_API_H
#define DOLLYGRIP_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// The release that these headers belong to.
#define DG_VERSION_MAJOR 0
#define DG_VERSION_MINOR 1
#define DG_VERSION_PATCH 0
#define DG_VERSION_STRING "0.1.0"

/// Rises whenever a public struct changes size or layout. The shared library's SONAME follows it.
#define DG_LAYOUT_VERSION 2

#if defined(_WIN32) && defined(DG_BUILD_SHARED)
#define DG_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DG_API __attribute__((visibility("default")))
#else
#define DG_API
#endif

// A program compiles its own copy of these. The library exports one too, for other languages.
#ifdef DG_EXPORT_INLINES
#define DG_INLINE DG_API
#else
#define DG_INLINE static inline
#endif

// clang-format off
#ifdef __cplusplus
#define DG_BEGIN_DECLS extern "C" {
#define DG_END_DECLS }
#else
#define DG_BEGIN_DECLS
#define DG_END_DECLS
#endif
// clang-format on

DG_BEGIN_DECLS

/// The version of the linked library, such as "0.1.0".
DG_API const char *dg_version(void);

/// The DG_LAYOUT_VERSION that the linked library was built with. A binding reads it before any
/// other call.
DG_API uint32_t dg_layout_version(void);

DG_END_DECLS

#endif
