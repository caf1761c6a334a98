#include "render/passes.h"

#include <math.h>
#include <stdlib.h>

#define CHUNK_SIZE 5.0

typedef struct binned_triangle {
    double bin[3];
    /// Its place within the bin, in Morton's order.
    unsigned place;
    const level_triangle *triangle;
    render_surface surface;
    float number;
} binned_triangle;

static int compare_bins(const binned_triangle *a, const binned_triangle *b) {
    const render_surface *p = &a->surface, *q = &b->surface;
    if (p->cell != q->cell) return p->cell < q->cell ? -1 : 1;
    if (p->kind != q->kind) return p->kind < q->kind ? -1 : 1;
    for (int i = 0; i < 3; i++)
        if (a->bin[i] != b->bin[i]) return a->bin[i] < b->bin[i] ? -1 : 1;
    return 0;
}

static int compare_binned(const void *first, const void *second) {
    const binned_triangle *a = first, *b = second;
    int order = compare_bins(a, b);
    if (!order) order = (a->place > b->place) - (a->place < b->place);
    return order ? order : (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

static unsigned place_in_bin(dg_dvec3 at) {
    const double shares[] = {at.x / CHUNK_SIZE, at.y / CHUNK_SIZE, at.z / CHUNK_SIZE};
    unsigned place = 0;
    for (int i = 0; i < 9; i++) {
        double halves = ldexp(shares[i % 3], i / 3);
        place = 2 * place + (halves - floor(halves) >= 0.5);
    }
    return place;
}

static void enclose(dg_dvec3 *low, dg_dvec3 *high, dg_dvec3 at) {
    *low = (dg_dvec3){fmin(low->x, at.x), fmin(low->y, at.y), fmin(low->z, at.z)};
    *high = (dg_dvec3){fmax(high->x, at.x), fmax(high->y, at.y), fmax(high->z, at.z)};
}

/// Zero for a triangle with no area.
static dg_vec3 normal_of(const level_triangle *triangle) {
    dg_vec3 a = relative_to(triangle->corners[0], triangle->corners[1]);
    dg_vec3 b = relative_to(triangle->corners[0], triangle->corners[2]);
    dg_vec3 n = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    float length = hypotf(hypotf(n.x, n.y), n.z);
    return length > 0 ? (dg_vec3){n.x / length, n.y / length, n.z / length} : n;
}

static void add_triangle(level_chunk *to, const binned_triangle *added, vertex_list *vertices) {
    const level_triangle *triangle = added->triangle;
    render_color color = added->surface.color;
    dg_vec3 normal = normal_of(triangle);
    for (int k = 0; k < 3; k++) {
        dg_dvec3 at = triangle->corners[k];
        enclose(&to->low, &to->high, at);
        vertex_list_add(vertices, (vertex){relative_to(to->anchor, at),
                                           normal,
                                           {color.r, color.g, color.b, added->number}});
    }
    to->vertex_count += 3;
}

static bool fill(level_mesh *out, const binned_triangle *sorted, size_t count) {
    size_t chunk_count = 1;
    for (size_t i = 1; i < count; i++) chunk_count += compare_bins(&sorted[i - 1], &sorted[i]) != 0;
    out->chunks = calloc(chunk_count, sizeof *out->chunks);
    out->batches = calloc(3 * count / BATCH_VERTICES + 1, sizeof *out->batches);
    if (!out->chunks || !out->batches) return false;

    vertex_list vertices = {0};
    for (size_t i = 0; i < count; i++) {
        // Neighbours share an anchor, so that a corner rounds alike in both and leaves no crack.
        dg_dvec3 corner = sorted[i].triangle->corners[0];
        if (i == 0 || compare_bins(&sorted[i - 1], &sorted[i]) != 0)
            out->chunks[out->chunk_count++] = (level_chunk){
                level_cell(corner), corner, corner, (GLint)vertices.count, 0, sorted[i].surface};
        add_triangle(&out->chunks[out->chunk_count - 1], &sorted[i], &vertices);
        level_batch *batch = &out->batches[3 * i / BATCH_VERTICES];
        if (3 * i % BATCH_VERTICES == 0) *batch = (level_batch){corner, corner};
        for (int k = 0; k < 3; k++)
            enclose(&batch->low, &batch->high, sorted[i].triangle->corners[k]);
    }
    return mesh_take(&out->mesh, &vertices);
}

static render_surface plain_surface(const level *from, size_t index) {
    bool is_protected = level_protects(from, &from->triangles[index]);
    return (render_surface){.kind = is_protected ? DG_SURFACE_PROTECTED : DG_SURFACE_CUTTABLE};
}

bool level_mesh_create(level_mesh *out, const level *from, const render_surface *surfaces) {
    *out = (level_mesh){.has_cells = surfaces};
    size_t count = from->triangle_count;
    if (count == 0) return true;
    binned_triangle *binned = malloc(count * sizeof *binned);
    // A protected piece of a plain level has one number, so that it is spared whole.
    size_t first_piece = surfaces ? count : count - from->protected_count;
    uint32_t *pieces = calloc(from->protected_count + 1, sizeof *pieces);
    failure why;
    bool ok = binned && pieces && level_number_pieces(from, pieces, &why);
    for (size_t i = 0; ok && i < count; i++) {
        dg_dvec3 at = from->triangles[i].corners[0];
        binned[i] = (binned_triangle){
            {floor(at.x / CHUNK_SIZE), floor(at.y / CHUNK_SIZE), floor(at.z / CHUNK_SIZE)},
            place_in_bin(at),
            &from->triangles[i],
            surfaces ? surfaces[i] : plain_surface(from, i),
            (float)(1 + (i < first_piece ? i : first_piece + pieces[i - first_piece]))};
    }
    if (ok) qsort(binned, count, sizeof *binned, compare_binned);
    ok = ok && fill(out, binned, count);
    free(pieces);
    free(binned);
    if (!ok) level_mesh_free(out);
    return ok;
}

void level_mesh_free(level_mesh *unwanted) {
    mesh_free(&unwanted->mesh);
    free(unwanted->chunks);
    free(unwanted->batches);
    *unwanted = (level_mesh){0};
}
