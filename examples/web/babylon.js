import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import "@babylonjs/core/Materials/standardMaterial.js";
import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import { Aim, Director, init, preset, World } from "dollygrip";
import { Input } from "dollygrip/input";

await init();
const canvas = document.body.appendChild(document.createElement("canvas"));
canvas.style.cssText = "display: block; width: 100vw; height: 100vh";
const engine = new Engine(canvas);
const scene = new Scene(engine);
new HemisphericLight("sky", new Vector3(0.3, 1, -0.6), scene);
const camera = new TargetCamera("camera", Vector3.Zero(), scene);
camera.rotationQuaternion = new Quaternion();

/** A box whose origin is on its underside. @param {number[]} size @param {number[]} at */
function box([width, height = 1, depth], [x = 0, y = 0, z = 0]) {
  const mesh = CreateBox("box", { width, height, depth }, scene);
  mesh.position.set(x, y + height / 2, z);
  return mesh.bakeCurrentTransformIntoVertices();
}
const hero = box([0.6, 1.8, 0.4], [0, 0, 0]);
const level = [box([30, 1, 30], [0, -1, 0]), box([8, 4, 1], [0, 0, -3]), box([2, 3, 2], [3, 0, 6])];

// Babylon.js is left-handed: forward is +Z.
const rig = preset("third-person", {
  space: { right: "x", up: "y", forward: "z", unitsPerMeter: 1 },
});
const director = new Director(rig);
const aim = new Aim(rig.aim, rig.space);
const input = new Input(canvas);
const world = new World({ space: rig.space });
for (const mesh of level) {
  const vertices = mesh.getVerticesData("position") ?? [];
  world.addMesh({ id: mesh.uniqueId }, { vertices, indices: mesh.getIndices() ?? [] });
}

engine.runRenderLoop(() => {
  const dt = Math.min(engine.getDeltaTime() / 1000, 0.25);
  const state = input.poll(dt);
  aim.apply(state, dt);
  const { x, z } = aim.movement(state.move);
  hero.position.addInPlaceFromFloats(5 * dt * x, 0, 5 * dt * z);

  const viewport = { width: canvas.clientWidth, height: canvas.clientHeight };
  const frame = { dt, viewport, aim, scene: world, targets: [{ position: hero.position }] };
  const { position, rotation, lens, subjectFade } = director.update(frame);
  camera.position.set(position.x, position.y, position.z);
  camera.rotationQuaternion?.set(rotation.x, rotation.y, rotation.z, rotation.w);
  Object.assign(camera, { fov: lens.fovY, minZ: lens.nearClip, maxZ: lens.farClip });
  hero.visibility = 1 - subjectFade;
  scene.render();
});
