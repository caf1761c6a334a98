// Whatever gltfpack and glTF-Transform make of a level, its triangles and their winding are those
// that glTF-Transform reads. Cameras and affordances survive the same tools.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Document, Logger, NodeIO, Primitive, VertexLayout } from "@gltf-transform/core";
import { ALL_EXTENSIONS, EXTMeshoptCompression } from "@gltf-transform/extensions";
import * as edit from "@gltf-transform/functions";
import draco from "draco3dgltf";
import { pack } from "gltfpack";
import { MeshoptDecoder, MeshoptEncoder, MeshoptSimplifier } from "meshoptimizer";
import { Matrix4, PlaneGeometry, Quaternion, TorusGeometry, Vector3 } from "three";
import { command, dollygrip, folder } from "./command.js";

await Promise.all([MeshoptDecoder.ready, MeshoptEncoder.ready, MeshoptSimplifier.ready]);
const logger = new Logger(Logger.Verbosity.SILENT);
const io = new NodeIO()
  .setLogger(logger)
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({
    "draco3d.decoder": await draco.createDecoderModule(),
    "draco3d.encoder": await draco.createEncoderModule(),
    "meshopt.decoder": MeshoptDecoder,
    "meshopt.encoder": MeshoptEncoder,
  });
const at = (name) => join(folder, name);

/** The coordinates of each corner, from OBJ text that shares no vertices. */
const cornersOf = (obj) =>
  [...obj.matchAll(/^v (.*)/gm)].map(([, numbers]) => numbers.split(" ").map(Number));

dollygrip("course", "--level", "course.obj", "--route", "lap.csv");

/** The course, and beside it a mesh of each kind that glTF has. */
function makeLevel() {
  const level = new Document().setLogger(logger);
  const buffer = level.createBuffer();
  const accessor = (type, array) =>
    level.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const points = (numbers) => accessor("VEC3", Float32Array.from(numbers));
  const primitive = (numbers) => level.createPrimitive().setAttribute("POSITION", points(numbers));
  const shape = ({ attributes, index }) =>
    primitive(attributes.position.array)
      .setAttribute("NORMAL", points(attributes.normal.array))
      .setIndices(accessor("SCALAR", index.array));
  const mesh = (...parts) => parts.reduce((to, part) => to.addPrimitive(part), level.createMesh());
  const turn = (angle) =>
    new Quaternion().setFromAxisAngle(new Vector3(1, 2, 3).normalize(), angle).toArray();

  level
    .createScene("unused")
    .addChild(level.createNode().setMesh(mesh(shape(new PlaneGeometry()))));
  const scene = level.createScene("level");
  level.getRoot().setDefaultScene(scene);
  const root = level.createNode("root").setTranslation([3, 1, -2]).setRotation(turn(0.2));
  scene.addChild(root);
  const add = (name, held, parent = root) => {
    const node = level.createNode(name).setMesh(held);
    parent.addChild(node);
    return node;
  };

  add("course", mesh(primitive(cornersOf(readFileSync(at("course.obj"), "utf8")).flat())));
  const ring = mesh(shape(new TorusGeometry(2, 0.5, 12, 40)));
  const mirror = add("mirror", ring).setScale([-1, 2, 1]).setTranslation([9, 0, 0]);
  add("mirrored twice", ring, mirror).setScale([1, 1, -1]).setRotation(turn(1));
  const arch = mesh(shape(new TorusGeometry(1, 0.2, 3, 5, 3)));
  for (let i = 0; i < 7; i++)
    add("", arch)
      .setTranslation([i, 5, -i])
      .setRotation(turn(i))
      .setScale([i === 3 ? -1 : 1, 1 + i / 4, 1]);

  const zigzag = [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0.5, 0, 2, 0, 1, 2, 1];
  const { TRIANGLE_STRIP, TRIANGLE_FAN, LINES } = Primitive.Mode;
  for (const mode of [TRIANGLE_STRIP, TRIANGLE_FAN, LINES])
    add(`mode ${mode}`, mesh(primitive(zigzag).setMode(mode))).setTranslation([0, 9, mode]);

  const sheet = () => shape(new PlaneGeometry(4, 4, 3, 3));
  const bulge = points(Array.from({ length: 48 }, (_, i) => (i === 17 ? 2 : 0))).setSparse(true);
  const target = level.createPrimitiveTarget().setAttribute("POSITION", bulge);
  add("tent", mesh(sheet().addTarget(target)).setWeights([0.5])).setTranslation([0, 0, 20]);

  const fours = (each) => Array.from({ length: 16 }, (_, i) => each(i / 15)).flat();
  const flag = sheet()
    .setAttribute("JOINTS_0", accessor("VEC4", Uint8Array.from(fours(() => [0, 1, 0, 0]))))
    .setAttribute("WEIGHTS_0", accessor("VEC4", Float32Array.from(fours((u) => [u, 1 - u, 0, 0]))));
  const pole = add("pole", null).setTranslation([-9, 2, 0]);
  const tip = add("tip", null, pole).setTranslation([0, 2, 0]).setRotation(turn(0.7));
  const binds = [0, -2].flatMap((y) => new Matrix4().makeTranslation(0, y, 0).elements);
  const skin = level.createSkin().addJoint(pole).addJoint(tip);
  skin.setInverseBindMatrices(accessor("MAT4", Float32Array.from(binds)));
  add("flag", mesh(flag), scene).setSkin(skin);
  return level;
}

const matrixOf = (node) => new Matrix4().fromArray(node.getWorldMatrix());

function placementsOf(node) {
  const copies = node.getExtension("EXT_mesh_gpu_instancing");
  if (!copies) return [matrixOf(node)];
  return Array.from({ length: copies.listAttributes()[0].getCount() }, (_, i) => {
    const part = (name, unset) => copies.getAttribute(name)?.getElement(i, []) ?? unset;
    const copy = new Matrix4().compose(
      new Vector3(...part("TRANSLATION", [0, 0, 0])),
      new Quaternion(...part("ROTATION", [0, 0, 0, 1])),
      new Vector3(...part("SCALE", [1, 1, 1])),
    );
    return matrixOf(node).multiply(copy);
  });
}

function vertexOf(node, part, index, placement) {
  const element = (from, name) => from.getAttribute(name).getElement(index, []);
  const point = new Vector3(...element(part, "POSITION"));
  const weights = node.getWeights().length > 0 ? node.getWeights() : node.getMesh().getWeights();
  for (const [i, target] of part.listTargets().entries())
    point.addScaledVector(new Vector3(...element(target, "POSITION")), weights[i] ?? 0);
  const skin = node.getSkin();
  if (!skin) return point.applyMatrix4(placement);
  const sum = new Vector3();
  for (const [k, joint] of element(part, "JOINTS_0").entries()) {
    const bind = new Matrix4().fromArray(skin.getInverseBindMatrices().getElement(joint, []));
    const moved = point.clone().applyMatrix4(matrixOf(skin.listJoints()[joint]).multiply(bind));
    sum.addScaledVector(moved, element(part, "WEIGHTS_0")[k]);
  }
  return sum;
}

/** glTF-Transform knows meshopt only by its older name, though its decoder reads both. */
async function read(file) {
  const { json, resources } = await io.readAsJSON(at(file));
  const renamed = JSON.stringify(json).replaceAll("KHR_meshopt", "EXT_meshopt");
  return io.readJSON({ json: JSON.parse(renamed), resources });
}

async function theirTriangles(file) {
  const triangles = [];
  (await read(file))
    .getRoot()
    .getDefaultScene()
    .traverse((node) => {
      for (const part of node.getMesh()?.listPrimitives() ?? []) {
        if (part.getMode() < Primitive.Mode.TRIANGLES) continue;
        if (part.getMode() > Primitive.Mode.TRIANGLES) edit.convertPrimitiveToTriangles(part);
        const indices = part.getIndices();
        for (const placement of placementsOf(node)) {
          const order = placement.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
          for (let i = 0; i < (indices ?? part.getAttribute("POSITION")).getCount(); i += 3)
            triangles.push(
              order.map((k) => vertexOf(node, part, indices?.getScalar(i + k) ?? i + k, placement)),
            );
        }
      }
    });
  return triangles;
}

function ourCorners(file) {
  const program = join(dirname(command), "level-triangles");
  const obj = execFileSync(program, [at(file)], { encoding: "utf8", maxBuffer: Infinity });
  return cornersOf(obj).map((corner) => new Vector3(...corner));
}

/** Both go through the scene in order. A triangle may start at any of its corners. */
async function agree(file, least = 100) {
  const theirs = await theirTriangles(file);
  const ours = ourCorners(file);
  assert.ok(theirs.length >= least, `only ${theirs.length} triangles`);
  assert.equal(ours.length, 3 * theirs.length);
  for (const [i, triangle] of theirs.entries()) {
    const matchesFrom = (first) =>
      triangle.every((corner, k) => corner.distanceTo(ours[3 * i + ((first + k) % 3)]) < 1e-4);
    if (![0, 1, 2].some(matchesFrom)) assert.deepEqual(ours.slice(3 * i, 3 * i + 3), triangle);
  }
}

const gltfpack = (input, output, options) =>
  pack(["-i", at(input), "-o", at(output), ...options.split(" ").filter(Boolean)], {
    read: readFileSync,
    write: writeFileSync,
  });

await io.write(at("level.glb"), makeLevel());

test("the level as it was made", () => agree("level.glb"));

const PACKINGS = `, -noq, -vp 6, -vp 16, -vpn, -vpf, -vi, -vnf -vtf -kv, -gn 30 -gt, -kn -km -ke, -mm, -mi,
  -si 0.5, -si 0.3 -sa, -si 0.5 -se 0.1 -sv -sp -slb, -c, -cc, -cz, -cf, -c -ce khr, -cc -ce khr -vpf,
  -cz -noq, -cz -vpn -mi, -cz -vi -kv, -c -noq, -cc -vpf, -cc -vpn -vi, -cc -mi, -cc -kn`;
for (const [i, options] of PACKINGS.split(/,\s*/).entries()) {
  test(`gltfpack ${options}`, async () => {
    for (const file of [`packed ${i}.glb`, `packed ${i}.gltf`]) {
      await gltfpack("level.glb", file, options);
      await agree(file);
    }
  });
}

const encoder = MeshoptEncoder;
const EDITS = {
  quantize: [edit.quantize()],
  "quantize to 8 bits, in one volume": [
    edit.quantize({ quantizePosition: 8, quantizationVolume: "scene" }),
  ],
  dequantize: [edit.quantize(), edit.dequantize()],
  "meshopt, medium": [edit.meshopt({ encoder, level: "medium" })],
  "meshopt, high": [edit.meshopt({ encoder, level: "high" })],
  "meshopt, unquantized": [
    (level) => level.createExtension(EXTMeshoptCompression).setRequired(true),
  ],
  "Draco, edgebreaker": [edit.draco()],
  "Draco, sequential": [edit.draco({ method: "sequential", quantizationVolume: "scene" })],
  "Draco, fastest": [edit.draco({ encodeSpeed: 10, decodeSpeed: 10, quantizePosition: 20 })],
  "Draco over quantize": [edit.quantize(), edit.draco()],
  instance: [edit.dedup(), edit.instance({ min: 2 })],
  "instance, meshopt": [edit.instance({ min: 2 }), edit.meshopt({ encoder })],
  "instance, Draco": [edit.instance({ min: 2 }), edit.draco()],
  uninstance: [edit.instance({ min: 2 }), edit.uninstance()],
  "flatten, join": [edit.flatten(), edit.join()],
  "weld, reorder": [edit.weld(), edit.reorder({ encoder })],
  "unweld, normals": [edit.unweld(), edit.normals({ overwrite: true })],
  simplify: [
    edit.weld(),
    edit.simplify({ simplifier: MeshoptSimplifier, ratio: 0.5, error: 0.01 }),
  ],
  sparse: [edit.sparse({ ratio: 1 })],
  "center, prune": [edit.center(), edit.prune()],
  partition: [edit.partition()],
};
for (const [name, steps] of Object.entries(EDITS)) {
  test(`glTF-Transform: ${name}`, async () => {
    const level = await makeLevel().transform(...steps);
    for (const layout of [VertexLayout.INTERLEAVED, VertexLayout.SEPARATE]) {
      const isOneFile = layout === VertexLayout.SEPARATE && name !== "partition";
      const file = `edited.${isOneFile ? "glb" : "gltf"}`;
      await io.setVertexLayout(layout).write(at(file), level);
      await agree(file);
    }
  });
}

test("a mesh of more than 65,536 vertices, under Draco and meshopt", async () => {
  const level = makeLevel();
  const { attributes, index } = new TorusGeometry(30, 9, 256, 256);
  const [part] = level
    .getRoot()
    .listNodes()
    .find((node) => node.getName() === "course")
    .getMesh()
    .listPrimitives();
  part.getAttribute("POSITION").setArray(attributes.position.array);
  part.setIndices(level.createAccessor().setArray(index.array));
  await io.write(at("large.glb"), level);
  await gltfpack("large.glb", "large packed.glb", "-cz");
  await agree("large packed.glb", 131_072);
  await io.write(at("large.glb"), await level.transform(edit.draco()));
  await agree("large.glb", 131_072);
});

test("a camera's compressed keys import as glTF-Transform decodes them", async () => {
  dollygrip("run", "--level", "course.obj", "--route", "lap.csv", "--out", "lap.glb");
  for (const options of ["-af 2", "-af 2 -c", "-af 2 -cc", "-af 2 -cz -ar 8 -at 12"]) {
    await gltfpack("lap.glb", "packed.glb", `-kn ${options}`);
    const plain = await read("packed.glb");
    for (const extension of plain.getRoot().listExtensionsUsed()) extension.dispose();
    for (const accessor of plain.getRoot().listAccessors()) {
      const keys = Array.from({ length: accessor.getCount() }, (_, i) =>
        accessor.getElement(i, []),
      );
      accessor.setArray(Float32Array.from(keys.flat())).setNormalized(false);
    }
    await io.write(at("plain.glb"), plain);
    const [ours, theirs] = ["packed.glb", "plain.glb"].map((file) => {
      writeFileSync(at("shot.yaml"), dollygrip("import", file));
      const rows = dollygrip("run", "--rig", "shot.yaml", "--fps", "2").trim().split("\n");
      return rows.slice(1).flatMap((row) => {
        const [, x, y, z, ...rest] = row.split(",").map(Number);
        // As a matrix, since a quaternion and its negative are one rotation.
        const turn = new Quaternion(...rest.splice(0, 4));
        return [x, y, z, ...new Matrix4().makeRotationFromQuaternion(turn).elements, ...rest];
      });
    });
    assert.ok(ours.length > 300 && ours.length === theirs.length);
    // Versions of meshoptimizer round a filtered rotation differently, by one step of 16 bits,
    // which a matrix doubles.
    for (const [i, value] of theirs.entries())
      assert.ok(!(Math.abs(ours[i] - value) > 4e-4), `${options}: ${ours[i]} is not ${value}`);
  }
});

test("affordances and the marks in names survive gltfpack", async () => {
  const level = makeLevel();
  const named = (name) =>
    level
      .getRoot()
      .listNodes()
      .find((node) => node.getName() === name);
  named("tent")
    .setName("tent-navmesh")
    .setExtras({ dollygrip_cell: { id: 7 } });
  await io.write(at("marked.glb"), level);
  await gltfpack("marked.glb", "packed.glb", "-cc -kn -ke");
  assert.equal(
    ourCorners("packed.glb").length / 3,
    (await theirTriangles("packed.glb")).length - 18,
  );
  const [before, after] = ["marked.glb", "packed.glb"].map((file) =>
    dollygrip("affordances", file)
      .match(/-?\d+(\.\d+)?(e-\d+)?/g)
      .map(Number),
  );
  assert.equal(after.length, before.length);
  for (const [i, value] of before.entries()) assert.ok(Math.abs(after[i] - value) < 1e-4);
});
