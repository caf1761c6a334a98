#include "render/gl.h"

#include <stdlib.h>

#define MAX_COLOR_IMAGES 3

void image_fit(image *self, GLenum format, int width, int height) {
    if (self->width == width && self->height == height) return;
    image_free(self);
    *self = (image){.width = width, .height = height};
    glCreateTextures(GL_TEXTURE_2D, 1, &self->texture);
    glTextureStorage2D(self->texture, 1, format, width, height);
    glTextureParameteri(self->texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTextureParameteri(self->texture, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(self->texture, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void image_free(image *unwanted) {
    glDeleteTextures(1, &unwanted->texture);
    *unwanted = (image){0};
}

void image_read(const image *from, GLenum format, GLenum type, size_t pixel_size, void *out) {
    size_t row_size = (size_t)from->width * pixel_size;
    for (int row = 0; row < from->height; row++)
        glGetTextureSubImage(from->texture, 0, 0, from->height - 1 - row, 0, from->width, 1, 1,
                             format, type, (GLsizei)row_size, (char *)out + (size_t)row * row_size);
}

void draw_into(const image *const *colors, int count, const image *depth) {
    GLenum attachments[MAX_COLOR_IMAGES];
    for (int i = 0; i < MAX_COLOR_IMAGES; i++) {
        attachments[i] = GL_COLOR_ATTACHMENT0 + (GLenum)i;
        glFramebufferTexture(GL_FRAMEBUFFER, attachments[i], i < count ? colors[i]->texture : 0, 0);
    }
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth ? depth->texture : 0, 0);
    glDrawBuffers(count, attachments);
    glViewport(0, 0, colors[0]->width, colors[0]->height);
}

void bind_image(const char *name, GLuint unit, const image *source) {
    glBindTextureUnit(unit, source->texture);
    glUniform1i(uniform(name), (GLint)unit);
}

GLint uniform(const char *name) {
    GLint program = 0;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    return glGetUniformLocation((GLuint)program, name);
}

void vertex_list_add(vertex_list *to, vertex added) {
    if (to->failed) return;
    if (to->count == to->capacity) {
        size_t capacity = to->capacity ? 2 * to->capacity : 1024;
        vertex *grown = capacity <= INT32_MAX ? realloc(to->items, capacity * sizeof *grown) : NULL;
        to->failed = !grown;
        if (!grown) return;
        to->items = grown;
        to->capacity = capacity;
    }
    to->items[to->count++] = added;
}

static void add_attribute(const mesh *to, GLuint location, GLint size, GLuint offset) {
    glEnableVertexArrayAttrib(to->array, location);
    glVertexArrayAttribFormat(to->array, location, size, GL_FLOAT, GL_FALSE, offset);
    glVertexArrayAttribBinding(to->array, location, 0);
}

static void create_mesh(mesh *out) {
    glCreateBuffers(1, &out->buffer);
    glCreateVertexArrays(1, &out->array);
    glVertexArrayVertexBuffer(out->array, 0, out->buffer, 0, sizeof(vertex));
    add_attribute(out, 0, 3, offsetof(vertex, position));
    add_attribute(out, 1, 3, offsetof(vertex, normal));
    add_attribute(out, 2, 4, offsetof(vertex, color));
}

bool mesh_take(mesh *self, vertex_list *from) {
    bool ok = !from->failed;
    if (ok) {
        if (!self->array) create_mesh(self);
        glNamedBufferData(self->buffer, (GLsizeiptr)(from->count * sizeof(vertex)), from->items,
                          GL_DYNAMIC_DRAW);
        self->count = (GLsizei)from->count;
    }
    free(from->items);
    *from = (vertex_list){0};
    return ok;
}

void mesh_draw(const mesh *self, GLenum mode) {
    glBindVertexArray(self->array);
    glDrawArrays(mode, 0, self->count);
}

void mesh_free(mesh *unwanted) {
    glDeleteVertexArrays(1, &unwanted->array);
    glDeleteBuffers(1, &unwanted->buffer);
    *unwanted = (mesh){0};
}
