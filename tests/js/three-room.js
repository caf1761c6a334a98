// Runs in the page: a room with a pillar, a sealed room beside it, and a camera in the rock.
import { init, Perception, preset } from "dollygrip";
import { CameraDriver, Cutaway, DebugOverlay, ObjectWorld } from "dollygrip/three";
import * as THREE from "three";

await init();

const [WIDTH, HEIGHT] = [400, 250];
const [CUTTABLE, PROTECTED] = [1, 2];

function mesh(geometry, color, x, y, z) {
  const made = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ color }));
  made.position.set(x, y, z);
  made.castShadow = made.receiveShadow = true;
  return made;
}

/** A box whose faces look inwards. */
function hollow(...size) {
  const geometry = new THREE.BoxGeometry(...size).scale(-1, 1, 1);
  geometry.computeVertexNormals();
  return geometry;
}

export function build(rendererOptions = {}, lens = {}) {
  const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true, ...rendererOptions });
  renderer.setSize(WIDTH, HEIGHT);
  renderer.shadowMap.enabled = true;
  document.body.replaceChildren(renderer.domElement);

  const room = mesh(hollow(8, 3, 8), 0x30a030, 0, 1.5, -3);
  const secret = mesh(hollow(2, 2, 1.5), 0xff00ff, 1.2, 1.5, 2.2);
  const pillar = new THREE.InstancedMesh(
    new THREE.BoxGeometry(0.8, 3, 0.8),
    new THREE.MeshPhongMaterial({ color: 0xc0c020 }),
    2,
  );
  pillar.setMatrixAt(0, new THREE.Matrix4().makeTranslation(0.7, 1.5, -1.5));
  pillar.setMatrixAt(1, new THREE.Matrix4().makeTranslation(-2, 1.5, -5));
  const hero = mesh(new THREE.CapsuleGeometry(0.25, 1.2).translate(0, 0.85, 0), 0x0000ff, 0, 0, 0);
  const enemy = mesh(new THREE.SphereGeometry(0.3), 0xff0000, -1, 1, -3);
  const lamp = new THREE.PointLight(0xffffff, 15);
  lamp.position.set(-1, 2.5, -1);
  lamp.castShadow = true;
  const scene = new THREE.Scene().add(
    room,
    secret,
    pillar,
    hero,
    enemy,
    lamp,
    new THREE.AmbientLight(0xffffff, 1.5),
  );
  scene.background = new THREE.Color(0x00ffff);

  const world = new ObjectWorld(room, { layers: CUTTABLE }).addObject(pillar, {
    layers: PROTECTED,
  });
  const rig = preset("cutaway", {
    lens,
    cutaway: { slideYaw: 0, slidePitch: 0, dolly: 0, widening: 0 },
  });
  const cameras = [new THREE.PerspectiveCamera(), new THREE.OrthographicCamera()];
  const driver = new CameraDriver(cameras, {
    rig,
    world,
    target: hero,
    element: renderer.domElement,
    config: { maxRecords: 1 },
  });
  const cutaway = new Cutaway(renderer, { faceSize: 256 });
  cutaway.addWalls(room, { cell: 1 }).addWalls(pillar, { cell: 1, protected: true });
  cutaway.addWalls(secret, { cell: 2 }).addEntity(enemy, { id: 7 });
  scene.add(cutaway);
  for (let i = 0; i < 60; i++) driver.update(1 / 60);

  const perception = new Perception();
  const gl = renderer.getContext();
  const pixels = new Uint8Array(4 * WIDTH * HEIGHT);

  /** Draws with the sight gate, or without, and returns the pixels. */
  function draw(gated = true, changes = {}, frame = undefined) {
    const eye = { position: { x: 0, y: 1.6, z: 0 } };
    const entities = [{ id: 7, position: enemy.position, radius: 0.3 }];
    const perceived = {
      ...perception.update({ eye, scene: world, entities }),
      knownCells: [1],
      ...changes,
    };
    cutaway.update(
      { camera: driver.camera, sample: driver.sample, frame },
      gated ? perceived : undefined,
    );
    renderer.render(scene, driver.camera);
    gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.slice();
  }

  /** Which of red, green and blue stand out in the last picture at a point, or "grey". */
  function hueAt(x, y, z) {
    const on = new THREE.Vector3(x, y, z).project(driver.camera);
    const at =
      4 * (Math.floor(((on.y + 1) / 2) * HEIGHT) * WIDTH + Math.floor(((on.x + 1) / 2) * WIDTH));
    const color = [...pixels.subarray(at, at + 3)];
    const strong = [..."rgb"].filter((_, i) => color[i] > 0.7 * Math.max(...color)).join("");
    return strong === "rgb" ? "grey" : strong;
  }

  function addOverlay() {
    const overlay = new DebugOverlay();
    overlay.update(driver);
    scene.add(overlay);
  }

  return { THREE, renderer, driver, cutaway, room, secret, pillar, enemy, draw, hueAt, addOverlay };
}
