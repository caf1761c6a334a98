// A yard with a wall 2 m behind the player. All that uses dollygrip is in play.js.
import * as THREE from "three";
import { play } from "./play.js";

const canvas = document.querySelector("canvas");
const renderer = new THREE.WebGLRenderer({ canvas });
const camera = new THREE.PerspectiveCamera();
const material = new THREE.MeshNormalMaterial();

function box(size, position) {
  return new THREE.Mesh(new THREE.BoxGeometry(...size).translate(...position), material);
}

const level = new THREE.Group().add(box([200, 1, 200], [0, -0.5, 0]), box([20, 8, 1], [0, 4, 2.5]));
const player = box([0.5, 1.8, 0.5], [0, 0.9, 0]);
const scene = new THREE.Scene().add(level, player);

const step = await play({ camera, canvas, level, player });
renderer.setAnimationLoop(() => {
  const sample = step();
  renderer.render(scene, camera);
  globalThis.game = { camera, player, sample };
});
