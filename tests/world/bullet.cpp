#include "bullet.h"

#include <btBulletCollisionCommon.h>

#include <memory>
#include <vector>

// The collision world comes last, so that it is destroyed before what it points to.
struct bullet_world {
    std::vector<std::unique_ptr<btTriangleMesh>> meshes;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btCollisionObject>> objects;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld collisions{&dispatcher, &broadphase, &configuration};
};

namespace {

template <typename Vector> btVector3 to_bullet(const Vector &v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

void add_shape(bullet_world *world, const dg_pose *pose, std::unique_ptr<btCollisionShape> shape) {
    dg_quat q = pose->rotation;
    btQuaternion rotation(q.x, q.y, q.z, q.w);
    if (rotation.length2() == 0) rotation = btQuaternion::getIdentity();
    auto object = std::make_unique<btCollisionObject>();
    object->setCollisionShape(shape.get());
    object->setWorldTransform(btTransform(rotation, to_bullet(pose->position)));
    world->collisions.addCollisionObject(object.get());
    world->objects.push_back(std::move(object));
    world->shapes.push_back(std::move(shape));
}

} // namespace

bullet_world *bullet_create() { return new bullet_world; }

void bullet_destroy(bullet_world *world) { delete world; }

void bullet_add_mesh(bullet_world *world, const dg_pose *pose, const dg_vec3 *vertices,
                     size_t triangle_count) {
    btTriangleMesh *mesh = world->meshes.emplace_back(std::make_unique<btTriangleMesh>()).get();
    for (const dg_vec3 *v = vertices; v < vertices + 3 * triangle_count; v += 3) {
        mesh->addTriangle(to_bullet(v[0]), to_bullet(v[1]), to_bullet(v[2]));
    }
    add_shape(world, pose, std::make_unique<btBvhTriangleMeshShape>(mesh, true));
}

void bullet_add_capsule(bullet_world *world, const dg_pose *pose, float radius, float half_length) {
    add_shape(world, pose, std::make_unique<btCapsuleShape>(radius, 2 * half_length));
}

void bullet_add_box(bullet_world *world, const dg_pose *pose, const dg_vec3 *half_size) {
    auto box = std::make_unique<btBoxShape>(to_bullet(*half_size));
    box->setMargin(0); // A margin would round its edges.
    add_shape(world, pose, std::move(box));
}

bool bullet_sweep(const bullet_world *world, const dg_query *query, dg_hit *hit) {
    btSphereShape sphere(query->radius);
    btTransform from(btMatrix3x3::getIdentity(), to_bullet(query->from));
    btTransform to(btMatrix3x3::getIdentity(), to_bullet(query->to));
    btCollisionWorld::ClosestConvexResultCallback closest(from.getOrigin(), to.getOrigin());
    world->collisions.convexSweepTest(&sphere, from, to, closest);
    if (!closest.hasHit()) return false;
    const btVector3 &point = closest.m_hitPointWorld;
    const btVector3 &normal = closest.m_hitNormalWorld;
    hit->fraction = closest.m_closestHitFraction;
    hit->point = {point.x(), point.y(), point.z()};
    hit->normal = {normal.x(), normal.y(), normal.z()};
    return true;
}
