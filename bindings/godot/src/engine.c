// The library's entry point: it registers the classes, and carries values between Godot and C.
#include "engine.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 8, NAME_ROOM = 64 };

static const class_def *const CLASSES[] = {&RIG_CLASS, &WORLD_CLASS, &DIRECTOR_CLASS};

// clang-format off
#define ENGINE_FUNCTIONS(X) \
    X(GDExtensionInterfaceClassdbConstructObject2, classdb_construct_object2) \
    X(GDExtensionInterfaceClassdbGetClassTag, classdb_get_class_tag) \
    X(GDExtensionInterfaceClassdbGetMethodBind, classdb_get_method_bind) \
    X(GDExtensionInterfaceClassdbRegisterExtensionClass5, classdb_register_extension_class5) \
    X(GDExtensionInterfaceClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method) \
    X(GDExtensionInterfaceClassdbRegisterExtensionClassPropertyGroup, classdb_register_extension_class_property_group) \
    X(GDExtensionInterfaceClassdbRegisterExtensionClassPropertyIndexed, classdb_register_extension_class_property_indexed) \
    X(GDExtensionInterfaceClassdbUnregisterExtensionClass, classdb_unregister_extension_class) \
    X(GDExtensionInterfaceGetVariantFromTypeConstructor, get_variant_from_type_constructor) \
    X(GDExtensionInterfaceGetVariantToTypeConstructor, get_variant_to_type_constructor) \
    X(GDExtensionInterfaceObjectCastTo, object_cast_to) \
    X(GDExtensionInterfaceObjectGetInstanceBinding, object_get_instance_binding) \
    X(GDExtensionInterfaceObjectGetInstanceFromId, object_get_instance_from_id) \
    X(GDExtensionInterfaceObjectMethodBindPtrcall, object_method_bind_ptrcall) \
    X(GDExtensionInterfaceObjectSetInstance, object_set_instance) \
    X(GDExtensionInterfaceObjectSetInstanceBinding, object_set_instance_binding) \
    X(GDExtensionInterfacePackedByteArrayOperatorIndex, packed_byte_array_operator_index) \
    X(GDExtensionInterfacePackedFloat32ArrayOperatorIndex, packed_float32_array_operator_index) \
    X(GDExtensionInterfacePackedFloat32ArrayOperatorIndexConst, packed_float32_array_operator_index_const) \
    X(GDExtensionInterfacePackedVector2ArrayOperatorIndexConst, packed_vector2_array_operator_index_const) \
    X(GDExtensionInterfacePackedVector3ArrayOperatorIndexConst, packed_vector3_array_operator_index_const) \
    X(GDExtensionInterfacePrintError, print_error) \
    X(GDExtensionInterfaceStringNameNewWithUtf8Chars, string_name_new_with_utf8_chars) \
    X(GDExtensionInterfaceStringNewWithUtf8Chars, string_new_with_utf8_chars) \
    X(GDExtensionInterfaceStringToUtf8Chars, string_to_utf8_chars) \
    X(GDExtensionInterfaceVariantCall, variant_call) \
    X(GDExtensionInterfaceVariantCanConvertStrict, variant_can_convert_strict) \
    X(GDExtensionInterfaceVariantDestroy, variant_destroy) \
    X(GDExtensionInterfaceVariantGetPtrDestructor, variant_get_ptr_destructor) \
    X(GDExtensionInterfaceVariantGetType, variant_get_type)
// clang-format on

static struct {
#define DECLARE(type, name) type name;
    ENGINE_FUNCTIONS(DECLARE)
    /// Only the editor has it.
    GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load_help;
    GDExtensionInterfaceGetProcAddress find;
    GDExtensionClassLibraryPtr library;
} godot;

typedef struct value_type {
    char letter;
    GDExtensionVariantType type;
    const char *name;
} value_type;

static const value_type TYPES[] = {
    {'b', GDEXTENSION_VARIANT_TYPE_BOOL, "bool"},
    {'i', GDEXTENSION_VARIANT_TYPE_INT, "int"},
    {'f', GDEXTENSION_VARIANT_TYPE_FLOAT, "float"},
    {'s', GDEXTENSION_VARIANT_TYPE_STRING, "String"},
    {'2', GDEXTENSION_VARIANT_TYPE_VECTOR2, "Vector2"},
    {'3', GDEXTENSION_VARIANT_TYPE_VECTOR3, "Vector3"},
    {'t', GDEXTENSION_VARIANT_TYPE_TRANSFORM3D, "Transform3D"},
    {'B', GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, "PackedByteArray"},
    {'F', GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, "PackedFloat32Array"},
    {'P', GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY, "PackedVector3Array"},
    {'Q', GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY, "PackedVector2Array"},
    {'R', GDEXTENSION_VARIANT_TYPE_OBJECT, "DollyRig"},
    {'W', GDEXTENSION_VARIANT_TYPE_OBJECT, "DollyWorld"},
    {'-', GDEXTENSION_VARIANT_TYPE_NIL, "void"},
};

static const value_type *type_of(char letter) {
    const value_type *found = TYPES;
    while (found->letter != letter && found->letter != '-') found++;
    return found;
}

static void destroy(GDExtensionVariantType type, void *value) {
    GDExtensionPtrDestructor destructor =
        type == GDEXTENSION_VARIANT_TYPE_NIL ? NULL : godot.variant_get_ptr_destructor(type);
    if (destructor) destructor(value);
}

static text name_from(const char *utf8) {
    text made;
    godot.string_name_new_with_utf8_chars(&made, utf8);
    return made;
}

static text string_from(const char *utf8) {
    text made;
    godot.string_new_with_utf8_chars(&made, utf8);
    return made;
}

static void drop_name(text *name) { destroy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, name); }

static variant variant_from(GDExtensionVariantType type, const void *value) {
    variant made;
    godot.get_variant_from_type_constructor(type)(&made, (void *)value);
    return made;
}

/// Calls a method with one argument or none, and gives its result as a whole number.
static int64_t call_variant(variant *self, const char *method, const variant *argument) {
    text name = name_from(method);
    variant answer;
    GDExtensionCallError error;
    const void *arguments[] = {argument};
    godot.variant_call(self, &name, arguments, argument != NULL, &answer, &error);
    int64_t number = 0;
    godot.get_variant_to_type_constructor(GDEXTENSION_VARIANT_TYPE_INT)(&number, &answer);
    godot.variant_destroy(&answer);
    drop_name(&name);
    return number;
}

void call_object(const instance *self, const char *method) {
    variant object = variant_from(GDEXTENSION_VARIANT_TYPE_OBJECT, &self->object);
    call_variant(&object, method, NULL);
    godot.variant_destroy(&object);
}

bool call_method(engine_method *method, int64_t id, const void *const *args, void *result) {
    if (!method->bound) {
        text kind = name_from(method->kind), name = name_from(method->name);
        method->bound = godot.classdb_get_method_bind(&kind, &name, method->hash);
        method->class_tag = godot.classdb_get_class_tag(&kind);
        drop_name(&kind);
        drop_name(&name);
    }
    GDExtensionObjectPtr object = id ? godot.object_get_instance_from_id((uint64_t)id) : NULL;
    if (!object || !godot.object_cast_to(object, method->class_tag)) return false;
    godot.object_method_bind_ptrcall(method->bound, object, args, result);
    return true;
}

void *instance_of(const void *argument, const class_def *kind) {
    GDExtensionObjectPtr object = argument ? *(const GDExtensionObjectPtr *)argument : NULL;
    instance *found =
        object ? godot.object_get_instance_binding(object, godot.library, NULL) : NULL;
    return found && found->kind == kind ? found : NULL;
}

void print_error(const char *message) { godot.print_error(message, "dollygrip", "", 0, true); }

void *resized(void *memory, size_t size) {
    void *moved = realloc(memory, size ? size : 1);
    if (!moved) abort();
    return moved;
}

char *utf8_of_string(const void *string) {
    GDExtensionInt length = godot.string_to_utf8_chars(string, NULL, 0);
    char *utf8 = resized(NULL, (size_t)length + 1);
    godot.string_to_utf8_chars(string, utf8, length);
    utf8[length] = '\0';
    return utf8;
}

char *utf8_of_name(const void *name) {
    variant held = variant_from(GDEXTENSION_VARIANT_TYPE_STRING_NAME, name);
    text string;
    godot.get_variant_to_type_constructor(GDEXTENSION_VARIANT_TYPE_STRING)(&string, &held);
    char *utf8 = utf8_of_string(&string);
    destroy(GDEXTENSION_VARIANT_TYPE_STRING, &string);
    godot.variant_destroy(&held);
    return utf8;
}

void give_string(void *result, const char *utf8) {
    destroy(GDEXTENSION_VARIANT_TYPE_STRING, result);
    *(text *)result = string_from(utf8);
}

void give_variant(void *result, char type, void *value) {
    godot.variant_destroy(result);
    *(variant *)result = variant_from(type_of(type)->type, value);
    destroy(type_of(type)->type, value);
}

void *give_array(void *result, char type, size_t count) {
    GDExtensionVariantType kind = type_of(type)->type;
    variant array = variant_from(kind, result);
    variant size = variant_from(GDEXTENSION_VARIANT_TYPE_INT, &(int64_t){(int64_t)count});
    call_variant(&array, "resize", &size);
    destroy(kind, result);
    godot.get_variant_to_type_constructor(kind)(result, &array);
    godot.variant_destroy(&array);
    if (count == 0) return NULL;
    return type == 'B' ? (void *)godot.packed_byte_array_operator_index(result, 0)
                       : godot.packed_float32_array_operator_index(result, 0);
}

const void *items_of(const void *array, char type, size_t *count) {
    variant held = variant_from(type_of(type)->type, array);
    *count = (size_t)call_variant(&held, "size", NULL);
    godot.variant_destroy(&held);
    if (*count == 0) return NULL;
    if (type == 'F') return godot.packed_float32_array_operator_index_const(array, 0);
    return type == 'P' ? godot.packed_vector3_array_operator_index_const(array, 0)
                       : godot.packed_vector2_array_operator_index_const(array, 0);
}

bool same_transform(const transform *a, const transform *b) {
    bool same =
        a->origin.x == b->origin.x && a->origin.y == b->origin.y && a->origin.z == b->origin.z;
    for (int i = 0; i < 9; i++) same &= a->rows[i / 3][i % 3] == b->rows[i / 3][i % 3];
    return same;
}

// Shepperd's method. Scale is taken out, and a basis that has collapsed counts as no rotation.
dg_pose pose_of(const transform *placed) {
    double m[3][3];
    for (int column = 0; column < 3; column++) {
        double x = placed->rows[0][column], y = placed->rows[1][column],
               z = placed->rows[2][column];
        double length = sqrt(x * x + y * y + z * z);
        for (int row = 0; row < 3; row++)
            m[row][column] = length > 0 ? placed->rows[row][column] / length : row == column;
    }
    double volume = 0;
    for (int i = 0; i < 3; i++)
        volume += m[i][0] *
                  (m[(i + 1) % 3][1] * m[(i + 2) % 3][2] - m[(i + 2) % 3][1] * m[(i + 1) % 3][2]);
    // A mirrored node keeps its forward and its up.
    for (int row = 0; row < 3 && volume < 0; row++) m[row][0] = -m[row][0];
    const double products[4][4] = {
        {1 + m[0][0] - m[1][1] - m[2][2], m[0][1] + m[1][0], m[0][2] + m[2][0], m[2][1] - m[1][2]},
        {m[0][1] + m[1][0], 1 - m[0][0] + m[1][1] - m[2][2], m[1][2] + m[2][1], m[0][2] - m[2][0]},
        {m[0][2] + m[2][0], m[1][2] + m[2][1], 1 - m[0][0] - m[1][1] + m[2][2], m[1][0] - m[0][1]},
        {m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1], 1 + m[0][0] + m[1][1] + m[2][2]}};
    int largest = 3;
    for (int i = 0; i < 3; i++)
        if (products[i][i] > products[largest][largest]) largest = i;
    const double *q = products[largest];
    double norm = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    return (dg_pose){
        point_of(placed->origin),
        {(float)(q[0] / norm), (float)(q[1] / norm), (float)(q[2] / norm), (float)(q[3] / norm)}};
}

transform transform_of(dg_pose pose) {
    dg_vec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int i = 0; i < 3; i++) (void)dg_quat_rotate(&pose.rotation, &axes[i], &axes[i]);
    return (transform){{{axes[0].x, axes[1].x, axes[2].x},
                        {axes[0].y, axes[1].y, axes[2].y},
                        {axes[0].z, axes[1].z, axes[2].z}},
                       vector_of(pose.position)};
}

typedef struct argument_list {
    uint32_t count;
    char letters[MAX_ARGUMENTS], names[MAX_ARGUMENTS][NAME_ROOM];
} argument_list;

static argument_list arguments_of(const method_def *method) {
    argument_list list = {0};
    for (const char *at = method->signature; (at = strchr(at, ' ')); at++, list.count++) {
        list.letters[list.count] = at[1];
        memcpy(list.names[list.count], at + 3, strcspn(at + 3, " "));
    }
    return list;
}

static void call_typed(void *user, void *self, const void *const *args, void *result) {
    ((const method_def *)user)->run(self, args, result);
}

static void call_with_variants(void *user, void *self, const void *const *given, int64_t count,
                               void *answer, GDExtensionCallError *error) {
    const method_def *method = user;
    argument_list list = arguments_of(method);
    *error = (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, (int32_t)list.count};
    if (count != list.count) {
        error->error = count < list.count ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                          : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        GDExtensionVariantType wanted = type_of(list.letters[i])->type;
        if (godot.variant_can_convert_strict(godot.variant_get_type(given[i]), wanted)) continue;
        *error =
            (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, (int32_t)wanted};
        return;
    }
    // A Transform3D is the largest of the types.
    uint64_t values[MAX_ARGUMENTS + 1][sizeof(transform) / sizeof(uint64_t)] = {{0}};
    const void *args[MAX_ARGUMENTS] = {0};
    for (int i = 0; i < count; i++) {
        godot.get_variant_to_type_constructor(type_of(list.letters[i])->type)(values[i],
                                                                              (void *)given[i]);
        args[i] = values[i];
    }
    method->run(self, args, values[count]);
    if (method->signature[0] != '-') give_variant(answer, method->signature[0], values[count]);
    for (int i = 0; i < count; i++) destroy(type_of(list.letters[i])->type, values[i]);
}

/// A property's info and the strings that it points to.
typedef struct property_info {
    text name, class_name, hint;
} property_info;

static GDExtensionPropertyInfo fill_info(property_info *strings, const property_def *from) {
    const value_type *type = type_of(from->type);
    bool is_object = type->type == GDEXTENSION_VARIANT_TYPE_OBJECT;
    *strings = (property_info){name_from(from->name), name_from(is_object ? type->name : ""),
                               string_from(from->hint_text ? from->hint_text : "")};
    return (GDExtensionPropertyInfo){type->type, &strings->name, &strings->class_name,
                                     from->hint, &strings->hint, from->usage};
}

static void drop_info(property_info *strings) {
    drop_name(&strings->name);
    drop_name(&strings->class_name);
    destroy(GDEXTENSION_VARIANT_TYPE_STRING, &strings->hint);
}

void add_property(const class_def *kind, const property_def *added) {
    property_info strings;
    GDExtensionPropertyInfo info = fill_info(&strings, added);
    text names[] = {name_from(kind->name), name_from(added->setter), name_from(added->getter)};
    godot.classdb_register_extension_class_property_indexed(godot.library, &names[0], &info,
                                                            &names[1], &names[2], added->index);
    for (int i = 0; i < 3; i++) drop_name(&names[i]);
    drop_info(&strings);
}

void add_property_group(const class_def *kind, const char *label, const char *prefix) {
    text name = name_from(kind->name), strings[] = {string_from(label), string_from(prefix)};
    godot.classdb_register_extension_class_property_group(godot.library, &name, &strings[0],
                                                          &strings[1]);
    for (int i = 0; i < 2; i++) destroy(GDEXTENSION_VARIANT_TYPE_STRING, &strings[i]);
    drop_name(&name);
}

static void add_method(const text *class_name, const method_def *method) {
    argument_list list = arguments_of(method);
    property_info strings[MAX_ARGUMENTS + 1];
    GDExtensionPropertyInfo infos[MAX_ARGUMENTS + 1];
    GDExtensionClassMethodArgumentMetadata metadata[MAX_ARGUMENTS] = {0};
    for (uint32_t i = 0; i <= list.count; i++) {
        bool is_result = i == list.count;
        property_def each = {is_result ? "" : list.names[i],
                             .type = *(is_result ? method->signature : &list.letters[i]),
                             .usage = USAGE_STORAGE | USAGE_EDITOR};
        infos[i] = fill_info(&strings[i], &each);
    }
    text name = name_from(method->name);
    GDExtensionClassMethodInfo info = {.name = &name,
                                       .method_userdata = (void *)method,
                                       .call_func = call_with_variants,
                                       .ptrcall_func = call_typed,
                                       .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL,
                                       .has_return_value = method->signature[0] != '-',
                                       .return_value_info = &infos[list.count],
                                       .argument_count = list.count,
                                       .arguments_info = infos,
                                       .arguments_metadata = metadata};
    godot.classdb_register_extension_class_method(godot.library, class_name, &info);
    drop_name(&name);
    for (uint32_t i = 0; i <= list.count; i++) drop_info(&strings[i]);
}

// Neither parent class does anything once it has been initialised, so it need not be told.
static GDExtensionObjectPtr create_instance(void *user, UNUSED GDExtensionBool notifies) {
    static const GDExtensionInstanceBindingCallbacks NO_CALLBACKS = {0};
    const class_def *kind = user;
    text name = name_from(kind->name), parent = name_from(kind->parent);
    instance *made = memset(resized(NULL, kind->size), 0, kind->size);
    *made = (instance){kind, godot.classdb_construct_object2(&parent)};
    if (kind->start) kind->start(made);
    godot.object_set_instance(made->object, &name, made);
    godot.object_set_instance_binding(made->object, godot.library, made, &NO_CALLBACKS);
    drop_name(&name);
    drop_name(&parent);
    return made->object;
}

static void free_instance(void *user, void *self) {
    const class_def *kind = user;
    if (kind->finish) kind->finish(self);
    free(self);
}

static void add_class(const class_def *kind) {
    text name = name_from(kind->name), parent = name_from(kind->parent);
    GDExtensionClassCreationInfo5 info = {.is_exposed = true,
                                          .validate_property_func = kind->validate_property,
                                          .property_can_revert_func = kind->can_revert,
                                          .property_get_revert_func = kind->get_revert,
                                          .create_instance_func = create_instance,
                                          .free_instance_func = free_instance,
                                          .class_userdata = (void *)kind};
    godot.classdb_register_extension_class5(godot.library, &name, &parent, &info);
    for (const method_def *method = kind->methods; method->name; method++)
        add_method(&name, method);
    if (kind->add_properties) kind->add_properties();
    drop_name(&name);
    drop_name(&parent);
}

/// The class help that is being written.
static struct {
    char *xml;
    size_t length;
} page;

/// Each '%' of the pattern stands for the next of `words`, as text.
static void write_help(const char *pattern, const char *const *words) {
    for (; *pattern; pattern++) {
        const char itself[] = {*pattern, '\0'};
        const char *word = *pattern == '%' && words ? *words++ : itself;
        page.xml = resized(page.xml, page.length + 6 * strlen(word) + 1);
        for (; *word; word++) {
            bool is_markup = *pattern == '%' && strchr("<>&\"", *word);
            page.length +=
                (size_t)sprintf(page.xml + page.length, is_markup ? "&#%d;" : "%c", *word);
        }
    }
}

#define WRITE_HELP(pattern, ...) write_help(pattern, (const char *const[]){__VA_ARGS__})

void describe_property(const char *name, char type, const char *help) {
    WRITE_HELP("<member name=\"%\" type=\"%\" setter=\"\" getter=\"\">%</member>", name,
               type_of(type)->name, help);
}

static void describe_class(const class_def *kind) {
    WRITE_HELP("<class name=\"%\" inherits=\"%\"><brief_description>%</brief_description><methods>",
               kind->name, kind->parent, kind->help);
    for (const method_def *method = kind->methods; method->name; method++) {
        if (!method->help) continue;
        WRITE_HELP("<method name=\"%\"><return type=\"%\"/>", method->name,
                   type_of(method->signature[0])->name);
        argument_list list = arguments_of(method);
        for (uint32_t i = 0; i < list.count; i++)
            WRITE_HELP("<param name=\"%\" type=\"%\"/>", list.names[i],
                       type_of(list.letters[i])->name);
        WRITE_HELP("<description>%</description></method>", method->help);
    }
    write_help("</methods><members>", NULL);
    if (kind->describe_properties) kind->describe_properties();
    write_help("</members></class>", NULL);
    godot.load_help(page.xml);
    page.length = 0;
}

static void initialize(UNUSED void *user, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_EDITOR) {
        godot.load_help = (GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars)(void (*)(
            void))godot.find("editor_help_load_xml_from_utf8_chars");
    }
    for (size_t i = 0; i < sizeof CLASSES / sizeof(const class_def *); i++) {
        if (level == GDEXTENSION_INITIALIZATION_SCENE) add_class(CLASSES[i]);
        if (level == GDEXTENSION_INITIALIZATION_EDITOR && godot.load_help)
            describe_class(CLASSES[i]);
    }
    free(page.xml);
    page.xml = NULL;
}

static void deinitialize(UNUSED void *user, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    for (size_t i = sizeof CLASSES / sizeof(const class_def *); i-- > 0;) {
        text name = name_from(CLASSES[i]->name);
        godot.classdb_unregister_extension_class(godot.library, &name);
        drop_name(&name);
    }
}

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    GDExtensionBool
    dollygrip_godot_init(GDExtensionInterfaceGetProcAddress find,
                         GDExtensionClassLibraryPtr library, GDExtensionInitialization *out) {
    godot.find = find;
    godot.library = library;
#define LOAD(type, name) godot.name = (type)(void (*)(void))find(#name);
    ENGINE_FUNCTIONS(LOAD)
    *out = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize,
                                       deinitialize};
    return true;
}
