#include "physics.h"

#include <dollygrip/bullet.hpp>

#include <btBulletDynamicsCommon.h>

#include <memory>
#include <vector>

// The collision world comes late, so that it is destroyed before what it points to.
struct physics {
    std::vector<std::unique_ptr<btTriangleMesh>> meshes;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btCollisionObject>> objects;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, nullptr, &configuration};
    dg::bullet_scene adapter{world};
    dg::bullet_scene group_adapter{world, dg::bullet_scene::user_index,
                                   dg::bullet_scene::collision_group};
    dg::bullet_scene wide_adapter{world, [](const btCollisionObject &object) {
                                      return dg::bullet_scene::user_index(object) << 32;
                                  }};
};

namespace {

template <typename Vector> btVector3 to_bullet(const Vector &v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

template <typename Shape, typename... Arguments> Shape *make(physics *in, Arguments... arguments) {
    in->shapes.push_back(std::make_unique<Shape>(arguments...));
    return static_cast<Shape *>(in->shapes.back().get());
}

template <typename Vector> btCollisionShape *make_mesh(physics *in, const Vector *v, size_t count) {
    btTriangleMesh *mesh = in->meshes.emplace_back(std::make_unique<btTriangleMesh>()).get();
    for (size_t i = 0; i < 3 * count; i += 3)
        mesh->addTriangle(to_bullet(v[i]), to_bullet(v[i + 1]), to_bullet(v[i + 2]));
    return make<btBvhTriangleMeshShape>(in, mesh, true);
}

btCollisionShape *make_shape(physics *in, const dg_conformance_part &part) {
    if (part.shape == DG_CONFORMANCE_SPHERE) return make<btSphereShape>(in, part.radius);
    if (part.shape == DG_CONFORMANCE_TRIANGLE) return make_mesh(in, part.corners, 1);
    auto *box = make<btBoxShape>(in, to_bullet(part.half_size));
    box->setMargin(0); // A margin would round its edges.
    return box;
}

void add_object(physics *to, btCollisionShape *shape, const btTransform &place,
                const dg_conformance_part &as) {
    btCollisionObject *object =
        to->objects.emplace_back(std::make_unique<btCollisionObject>()).get();
    object->setCollisionShape(shape);
    object->setWorldTransform(place);
    object->setUserIndex(static_cast<int>(as.body));
    if (as.is_sensor) object->setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
    to->world.addCollisionObject(object, static_cast<int>(as.layers));
}

} // namespace

physics *physics_create() { return new physics; }

void physics_destroy(physics *unwanted) { delete unwanted; }

void physics_add_kit(physics *to, const dg_space *space, bool compounds) {
    btCompoundShape *compound = nullptr;
    dg_conformance_part part, next;
    for (uint32_t i = 0; dg_conformance_get_part(i, space, &part) == DG_OK; i++) {
        btTransform place(btMatrix3x3::getIdentity(), to_bullet(part.position));
        if (!compounds) {
            add_object(to, make_shape(to, part), place, part);
            continue;
        }
        if (!compound) compound = make<btCompoundShape>(to);
        compound->addChildShape(place, make_shape(to, part));
        if (dg_conformance_get_part(i + 1, space, &next) == DG_OK && next.body == part.body)
            continue;
        add_object(to, compound, btTransform::getIdentity(), part);
        compound = nullptr;
    }
}

void physics_add_mesh(physics *to, uint64_t id, const dg_dvec3 *corners, size_t triangle_count) {
    dg_conformance_part as{};
    as.body = id;
    as.layers = 1;
    add_object(to, make_mesh(to, corners, triangle_count), btTransform::getIdentity(), as);
}

void physics_add_rigid_box(physics *to, uint64_t id, dg_dvec3 centre, dg_vec3 half_size, float mass,
                           bool is_protected) {
    auto made =
        std::make_unique<btRigidBody>(mass, nullptr, make<btBoxShape>(to, to_bullet(half_size)));
    btRigidBody *body = made.get();
    to->objects.push_back(std::move(made));
    body->setWorldTransform(btTransform(btMatrix3x3::getIdentity(), to_bullet(centre)));
    body->setUserIndex(static_cast<int>(id));
    if (is_protected) {
        to->world.addRigidBody(body,
                               btBroadphaseProxy::StaticFilter | dg::bullet_scene::protected_group,
                               btBroadphaseProxy::AllFilter ^ btBroadphaseProxy::StaticFilter);
    } else {
        to->world.addRigidBody(body);
    }
}

dg_scene physics_scene_by_group(physics *of) { return of->group_adapter.scene(of->objects.size()); }

dg_scene physics_scene(physics *of) { return of->adapter.scene(of->objects.size()); }

dg_scene physics_scene_with_wide_ids(physics *of) {
    return of->wide_adapter.scene(of->objects.size());
}
