// The few OpenGL objects that the passes share.
#ifndef TOOLS_RENDER_GL_H
#define TOOLS_RENDER_GL_H

#include <dollygrip/vector.h>
#include <epoxy/gl.h>
#include <stddef.h>

/// A texture and its size. Zero is none.
typedef struct image {
    GLuint texture;
    int width, height;
} image;

/// Gives the image this size. Its pixels are kept if it has that size already.
void image_fit(image *self, GLenum format, int width, int height);
void image_free(image *unwanted);

/// Copies the image out, from its top row.
void image_read(const image *from, GLenum format, GLenum type, size_t pixel_size, void *out);

/// Makes the bound framebuffer draw into these images, which are all one size. `depth` may be NULL.
void draw_into(const image *const *colors, int count, const image *depth);

/// Binds an image to a sampler of the current program.
void bind_image(const char *name, GLuint unit, const image *source);

/// Finds a uniform of the current program.
GLint uniform(const char *name);

typedef struct vertex {
    dg_vec3 position, normal;
    /// On a thing, `a` is how much of `rgb` replaces the thing's own colour. In a level it is the
    /// triangle's number, from 1.
    float color[4];
} vertex;

/// Vertices on their way to a mesh. Zero is empty.
typedef struct vertex_list {
    vertex *items;
    size_t count, capacity;
    /// Memory ran out, and later vertices were dropped.
    bool failed;
} vertex_list;

void vertex_list_add(vertex_list *to, vertex added);

/// Zero is none.
typedef struct mesh {
    GLuint array, buffer;
    GLsizei count;
} mesh;

/// Replaces the mesh's vertices, and frees the list. False if the list had failed.
bool mesh_take(mesh *self, vertex_list *from);
void mesh_draw(const mesh *self, GLenum mode);
void mesh_free(mesh *unwanted);

#endif
