// Godot's C interface, and classes and methods from tables. Its builds with doubles are not served.
#ifndef GODOT_ENGINE_H
#define GODOT_ENGINE_H

#include <dollygrip/dollygrip.h>
#include <gdextension_interface.h>

// Godot's own values, which only it reads. Zero is nil, or empty.
typedef struct variant {
    uint64_t opaque[3];
} variant;
typedef struct text {
    void *opaque;
} text;

/// A Transform3D.
typedef struct transform {
    float rows[3][3];
    dg_vec3 origin;
} transform;

typedef struct class_def class_def;

/// What every instance starts with.
typedef struct instance {
    const class_def *kind;
    GDExtensionObjectPtr object;
} instance;

/// The arguments and the result are in Godot's own layouts.
typedef void method_fn(void *self, const void *const *args, void *result);

#define UNUSED __attribute__((unused))
#define METHOD(name)                                                                               \
    static void name(void *self, UNUSED const void *const *args, UNUSED void *result)
#define ARG(type, index) (*(const type *)args[index])
#define RESULT(type) (*(type *)result)

typedef struct method_def {
    const char *name;
    method_fn *run;
    /// The result's letter, or '-', and then " letter:name" for each argument. engine.c has the
    /// letters.
    const char *signature;
    /// NULL leaves it out of the editor's help.
    const char *help;
} method_def;

struct class_def {
    const char *name, *parent, *help;
    size_t size;
    /// Ends with a zeroed one.
    const method_def *methods;
    /// Any of these may be NULL.
    void (*start)(void *self);
    void (*finish)(void *self);
    void (*add_properties)(void);
    void (*describe_properties)(void);
    GDExtensionClassValidateProperty validate_property;
    GDExtensionClassPropertyCanRevert can_revert;
    GDExtensionClassPropertyGetRevert get_revert;
};

extern const class_def RIG_CLASS, WORLD_CLASS, DIRECTOR_CLASS;

/// The instance behind an argument, or NULL if it is not of this class.
void *instance_of(const void *argument, const class_def *kind);

/// Calls a method of the object that takes nothing.
void call_object(const instance *self, const char *method);

/// One of Godot's own methods.
typedef struct engine_method {
    const char *kind, *name;
    int64_t hash;
    GDExtensionMethodBindPtr bound;
    void *class_tag;
} engine_method;

/// Calls it on the object with this id. False if that has been freed, or is of another class.
bool call_method(engine_method *method, int64_t id, const void *const *args, void *result);

/// Godot's PROPERTY_HINT_ and PROPERTY_USAGE_ constants.
enum { HINT_NONE = 0, HINT_RANGE = 1, HINT_ENUM = 2, HINT_PHYSICS_LAYERS = 11 };
enum { USAGE_STORAGE = 2, USAGE_EDITOR = 4, USAGE_GROUP = 64 };

typedef struct property_def {
    const char *name, *setter, *getter;
    /// A letter, as in a signature.
    char type;
    uint32_t hint, usage;
    const char *hint_text;
    /// The first argument of both methods, or -1 for none.
    int64_t index;
} property_def;

void add_property(const class_def *kind, const property_def *added);
void add_property_group(const class_def *kind, const char *label, const char *prefix);

/// For `describe_properties`.
void describe_property(const char *name, char type, const char *help);

/// A String or a StringName as UTF-8. The caller frees it.
char *utf8_of_string(const void *string);
char *utf8_of_name(const void *name);

/// These replace what `result` holds.
void give_string(void *result, const char *utf8);
void give_variant(void *result, char type, void *value);

/// The same for a packed array of `count` items, which it returns to be filled.
void *give_array(void *result, char type, size_t count);

/// A packed array's items, or NULL if it has none.
const void *items_of(const void *array, char type, size_t *count);

void print_error(const char *message);

/// Stops the game if memory has run out, as Godot itself does.
void *resized(void *memory, size_t size);

dg_pose pose_of(const transform *placed);
transform transform_of(dg_pose pose);

static inline dg_dvec3 point_of(dg_vec3 v) { return (dg_dvec3){v.x, v.y, v.z}; }
static inline dg_vec3 vector_of(dg_dvec3 p) {
    return (dg_vec3){(float)p.x, (float)p.y, (float)p.z};
}

/// rig.c: a DollyRig.
typedef struct rig_resource {
    instance base;
    dg_preset preset;
    dg_rig_def def;
    /// Changes with every edit, and is never the same for two rigs.
    uint64_t revision;
} rig_resource;

/// world.c: a DollyWorld.
typedef struct world_object {
    instance base;
    dg_world *world;
    struct carried_body *carried;
    size_t carried_count;
} world_object;

/// Moves the bodies that nodes carry to where those are drawn.
void follow_nodes(world_object *self);

/// nodes.c: each takes a node's instance id. False if it is not a Node3D in the tree.
bool node_placement(int64_t node, bool is_interpolated, transform *out);
bool node_is_airborne(int64_t character);
void place_camera(int64_t camera, const dg_sample *sample);

bool same_transform(const transform *a, const transform *b);

/// hull.c: the triangles of the points' convex hull, as three indices each. The caller frees them.
uint32_t *convex_hull(const dg_vec3 *points, uint32_t count, uint32_t *triangle_count);

#endif
