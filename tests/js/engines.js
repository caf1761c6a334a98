// Real physics worlds behind one face. `add` takes the parts of one body, in the conformance kit's
// form or as `{ shape: "mesh", vertices, indices }`, and returns the engine's body.
import { JoltScene, joltId } from "dollygrip/jolt";
import { RapierScene, rapierId } from "dollygrip/rapier";

const ORIGIN = { x: 0, y: 0, z: 0 };
const xyz = ({ x, y, z } = ORIGIN) => [x, y, z];
const meshOf = (part) =>
  part.shape === "mesh" ? part : { vertices: part.corners.flatMap(xyz), indices: [0, 1, 2] };

async function loadRapier() {
  const { default: rapier } = await import("@dimforge/rapier3d-compat");
  await rapier.init();

  function describe(part) {
    if (part.shape === "box") return rapier.ColliderDesc.cuboid(...xyz(part.halfSize));
    if (part.shape === "sphere") return rapier.ColliderDesc.ball(part.radius);
    const { vertices, indices } = meshOf(part);
    return rapier.ColliderDesc.trimesh(Float32Array.from(vertices), Uint32Array.from(indices));
  }

  function createWorld() {
    const world = new rapier.World(ORIGIN);
    return {
      world,
      add(...parts) {
        const body = world.createRigidBody(rapier.RigidBodyDesc.fixed().setUserData(parts[0].body));
        for (const part of parts) {
          const collider = describe(part)
            .setTranslation(...xyz(part.position))
            .setSensor(part.isSensor ?? false)
            .setCollisionGroups((part.layers ?? 1) * 2 ** 16);
          world.createCollider(collider, body);
        }
        world.step();
        return body;
      },
      move(body, position) {
        body.setTranslation(position, true);
        world.step();
      },
      remove(body) {
        world.removeRigidBody(body);
        world.step();
      },
      scene: (options) => new RapierScene(rapier, world, options),
    };
  }

  const kitOptions = { idOf: (collider) => collider.parent().userData };
  return { module: rapier, createWorld, idOf: rapierId, kitOptions };
}

async function loadJolt() {
  const jolt = await (await import("jolt-physics")).default();
  const unrotated = new jolt.Quat(0, 0, 0, 1);

  function describe(part) {
    if (part.settings) return part.settings;
    if (part.shape === "box")
      return new jolt.BoxShapeSettings(new jolt.Vec3(...xyz(part.halfSize)), 0);
    if (part.shape === "sphere") return new jolt.SphereShapeSettings(part.radius);
    const { vertices, indices } = meshOf(part);
    const points = new jolt.VertexList();
    const point = new jolt.Float3(0, 0, 0);
    for (let i = 0; i < vertices.length; i += 3) {
      [point.x, point.y, point.z] = vertices.slice(i, i + 3);
      points.push_back(point);
    }
    const triangles = new jolt.IndexedTriangleList();
    for (let i = 0; i < indices.length; i += 3) {
      const triangle = new jolt.IndexedTriangle(...indices.slice(i, i + 3), 0);
      triangles.push_back(triangle);
      jolt.destroy(triangle);
    }
    return new jolt.MeshShapeSettings(points, triangles, new jolt.PhysicsMaterialList());
  }

  // A part's `layers` serves as its object layer.
  function createSystem(layerCount = 256) {
    const broadPhase = new jolt.BroadPhaseLayerInterfaceTable(layerCount, 1);
    const only = new jolt.BroadPhaseLayer(0);
    for (let i = 0; i < layerCount; i++) broadPhase.MapObjectToBroadPhaseLayer(i, only);
    const pairs = new jolt.ObjectLayerPairFilterTable(layerCount);
    const settings = Object.assign(new jolt.JoltSettings(), {
      mMaxBodies: 64,
      mMaxBodyPairs: 64,
      mMaxContactConstraints: 64,
      mObjectLayerPairFilter: pairs,
      mBroadPhaseLayerInterface: broadPhase,
      mObjectVsBroadPhaseLayerFilter: new jolt.ObjectVsBroadPhaseLayerFilterTable(
        broadPhase,
        1,
        pairs,
        layerCount,
      ),
    });
    return new jolt.JoltInterface(settings).GetPhysicsSystem();
  }

  // Jolt has room for only a few systems, so each world empties and reuses this one.
  const system = createSystem();
  const bodies = system.GetBodyInterface();
  const added = new Set();

  const world = {
    add(...parts) {
      const compound = new jolt.StaticCompoundShapeSettings();
      for (const part of parts) {
        compound.AddShape(new jolt.Vec3(...xyz(part.position)), unrotated, describe(part), 0);
      }
      const [{ body: id = 0, layers = 1, isSensor = false }] = parts;
      const shape = compound.Create().Get();
      const body = bodies.CreateBody(
        new jolt.BodyCreationSettings(
          shape,
          new jolt.RVec3(0, 0, 0),
          unrotated,
          jolt.EMotionType_Static,
          layers,
        ),
      );
      body.SetUserData(id);
      body.SetIsSensor(isSensor);
      bodies.AddBody(body.GetID(), jolt.EActivation_DontActivate);
      added.add(body);
      return body;
    },
    move(body, position) {
      const to = new jolt.RVec3(...xyz(position));
      bodies.SetPosition(body.GetID(), to, jolt.EActivation_DontActivate);
    },
    remove(body) {
      bodies.RemoveBody(body.GetID());
      bodies.DestroyBody(body.GetID());
      added.delete(body);
    },
    scene: (options) => new JoltScene(jolt, system, options),
  };

  function createWorld() {
    for (const body of added) world.remove(body);
    return world;
  }

  const kitOptions = {
    idOf: (body) => Number(body.GetUserData()),
    layersOf: (body) => body.GetObjectLayer(),
  };
  return { module: jolt, createWorld, idOf: joltId, kitOptions };
}

export const engines = { rapier: loadRapier, jolt: loadJolt };
