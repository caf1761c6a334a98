import { init } from "dollygrip";
import { ViewerControls } from "dollygrip/three";
import * as THREE from "three";

await init();
const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const model = new THREE.Mesh(new THREE.TorusKnotGeometry(), new THREE.MeshNormalMaterial());
const scene = new THREE.Scene().add(model);
const camera = new THREE.PerspectiveCamera(45);
camera.position.set(3, 2, 5);

const controls = new ViewerControls(camera, renderer.domElement, { onDemand: true });
controls.addEventListener("change", () => renderer.render(scene, camera));
controls.fitToSphere(model);
renderer.domElement.ondblclick = () => controls.setLookAt(0, 0, 8, 0, 0, 0, true);
