/// @file
/// A scene over a Bullet world. It is all in this header, so that it is compiled with the game's
/// own Bullet, in single or double precision.
///
/// A body's layers come from its collision group. A sensor has CF_NO_CONTACT_RESPONSE.
/// Bullet's contact test uses the world's dispatcher, so query a world from one thread at a time,
/// and not while it steps.
#ifndef DOLLYGRIP_BULLET_HPP
#define DOLLYGRIP_BULLET_HPP

#include <dollygrip/scene.h>

#include <btBulletCollisionCommon.h>

#include <algorithm>

namespace dg {

class bullet_scene {
  public:
    /// Gives the id that hits report and filters ignore. Objects that share one, such as the limbs
    /// of a ragdoll, are one body.
    using id_fn = uint64_t (*)(const btCollisionObject &object);

    static uint64_t user_index(const btCollisionObject &object) {
        return static_cast<uint64_t>(object.getUserIndex());
    }

    /// Gives an object's layers.
    using layers_fn = uint32_t (*)(const btCollisionObject &object);

    /// Add this to an object's collision group to protect it from the cutaway.
    static constexpr int protected_group = 1 << 14;

    static uint32_t collision_group(const btCollisionObject &object) {
        return static_cast<uint32_t>(object.getBroadphaseHandle()->m_collisionFilterGroup);
    }

    /// The collision group, with two changes. Bullet puts a level in StaticFilter, whose bit is the
    /// layer that a cutaway protects, so that moves to the first layer. `protected_group` gives the
    /// second.
    static uint32_t default_layers(const btCollisionObject &object) {
        const uint32_t first = 1, second = btBroadphaseProxy::StaticFilter;
        uint32_t group = collision_group(object);
        return (group & ~second) | (group & second ? first : 0) |
               (group & protected_group ? second : 0);
    }

    /// The world must outlive this.
    explicit bullet_scene(btCollisionWorld &world, id_fn id_of = user_index,
                          layers_fn layers_of = default_layers)
        : world_(&world), id_of_(id_of), layers_of_(layers_of) {}

    /// Valid while this object stays where it is. Bullet keeps no count of changes, so `revision`
    /// is the game's: the number of physics steps will do.
    dg_scene scene(uint64_t revision) {
        dg_scene made{};
        made.sweep = [](void *self, const dg_query *query, dg_hit *hit) {
            return static_cast<const bullet_scene *>(self)->sweep(*query, *hit);
        };
        made.overlap = [](void *self, const dg_query *query, dg_hit *hit) {
            return static_cast<const bullet_scene *>(self)->overlap(*query, *hit);
        };
        made.user = this;
        made.revision = revision;
        return made;
    }

  private:
    btCollisionWorld *world_;
    id_fn id_of_;
    layers_fn layers_of_;

    /// One of Bullet's callbacks, which sees only what a filter does.
    template <typename Callback> struct filtered : Callback {
        using Callback::Callback;
        const dg_filter *filter = nullptr;
        id_fn id_of = nullptr;
        layers_fn layers_of = nullptr;

        bool needsCollision(btBroadphaseProxy *proxy) const override {
            const auto &object = *static_cast<const btCollisionObject *>(proxy->m_clientObject);
            uint32_t mask = filter->mask ? filter->mask : DG_ALL_LAYERS;
            const uint64_t *end = filter->ignore + filter->ignore_count;
            return (layers_of(object) & mask) != 0 && object.hasContactResponse() &&
                   std::find(filter->ignore, end, id_of(object)) == end;
        }
    };

    struct deepest_contact : btCollisionWorld::ContactResultCallback {
        explicit deepest_contact(const btCollisionObject &probe) : sphere(&probe) {}
        const btCollisionObject *sphere, *body = nullptr;
        btVector3 point{0, 0, 0}, normal{0, 0, 0};
        btScalar depth = 0;

        btScalar addSingleResult(btManifoldPoint &contact, const btCollisionObjectWrapper *a, int,
                                 int, const btCollisionObjectWrapper *b, int, int) override {
            if (-contact.getDistance() <= depth) return 0;
            // Either of the pair may be the sphere, and the normal points from B to A.
            bool sphere_is_a = a->getCollisionObject() == sphere;
            body = (sphere_is_a ? b : a)->getCollisionObject();
            point = sphere_is_a ? contact.getPositionWorldOnB() : contact.getPositionWorldOnA();
            normal = sphere_is_a ? contact.m_normalWorldOnB : -contact.m_normalWorldOnB;
            depth = -contact.getDistance();
            return 0;
        }
    };

    template <typename Callback, typename... Arguments>
    filtered<Callback> callback_for(const dg_query &query, const Arguments &...arguments) const {
        filtered<Callback> callback(arguments...);
        callback.filter = &query.filter;
        callback.id_of = id_of_;
        callback.layers_of = layers_of_;
        return callback;
    }

    static btVector3 to_bullet(const dg_dvec3 &v) {
        return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
    }

    static btTransform placed_at(const dg_dvec3 &position) {
        return btTransform(btMatrix3x3::getIdentity(), to_bullet(position));
    }

    dg_query_result report(const btCollisionObject *body, const btVector3 &point,
                           const btVector3 &normal, dg_hit &hit) const {
        if (!body) return DG_QUERY_CLEAR;
        hit.body = id_of_(*body);
        hit.point = {point.x(), point.y(), point.z()};
        hit.normal = {static_cast<float>(normal.x()), static_cast<float>(normal.y()),
                      static_cast<float>(normal.z())};
        return DG_QUERY_HIT;
    }

    dg_query_result overlap(const dg_query &query, dg_hit &hit) const {
        btSphereShape sphere(query.radius);
        btCollisionObject probe;
        probe.setCollisionShape(&sphere);
        probe.setWorldTransform(placed_at(query.from));
        auto deepest = callback_for<deepest_contact>(query, probe);
        world_->contactTest(&probe, deepest);
        hit.depth = static_cast<float>(deepest.depth);
        return report(deepest.body, deepest.point, deepest.normal, hit);
    }

    dg_query_result sweep(const dg_query &query, dg_hit &hit) const {
        // Bullet's casts pass over whatever they start in and move away from.
        dg_hit start{};
        if (overlap(query, start) == DG_QUERY_HIT) {
            hit.body = start.body;
            return DG_QUERY_STARTED_OVERLAPPING;
        }
        btVector3 from = to_bullet(query.from), to = to_bullet(query.to);
        if ((to - from).fuzzyZero()) return DG_QUERY_CLEAR;
        if (query.radius == 0) {
            auto first = callback_for<btCollisionWorld::ClosestRayResultCallback>(query, from, to);
            world_->rayTest(from, to, first);
            hit.fraction = static_cast<float>(first.m_closestHitFraction);
            return report(first.m_collisionObject, first.m_hitPointWorld, first.m_hitNormalWorld,
                          hit);
        }
        btSphereShape sphere(query.radius);
        auto first = callback_for<btCollisionWorld::ClosestConvexResultCallback>(query, from, to);
        world_->convexSweepTest(&sphere, placed_at(query.from), placed_at(query.to), first);
        hit.fraction = static_cast<float>(first.m_closestHitFraction);
        return report(first.m_hitCollisionObject, first.m_hitPointWorld, first.m_hitNormalWorld,
                      hit);
    }
};

} // namespace dg

#endif
