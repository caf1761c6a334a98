// Runs in the page: a room with pillars, a sealed room behind it, and a camera in the rock.
import { init, Perception, preset } from "dollygrip";
import { CameraDriver, Cutaway, DebugOverlay, ObjectWorld } from "dollygrip/three";
import * as THREE from "three";

await init();

const { PCFShadowMap, VSMShadowMap } = THREE;

const [WIDTH, HEIGHT] = [320, 200];
const [CUTTABLE, PROTECTED] = [1, 2];

function mesh(geometry, color, x, y, z) {
  const made = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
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

/** One of each thing that three.js draws, all of one material's colour and within half a metre. */
function oneOfEach(color) {
  const box = new THREE.BoxGeometry(0.6, 0.6, 0.6);
  const plain = new THREE.MeshBasicMaterial({ color });
  const instanced = new THREE.InstancedMesh(box, plain, 1);
  instanced.setMatrixAt(0, new THREE.Matrix4());
  const batched = new THREE.BatchedMesh(1, 24, 36, plain);
  batched.addInstance(batched.addGeometry(box));
  const weights = new THREE.Float32BufferAttribute(Array(24).fill([1, 0, 0, 0]).flat(), 4);
  const bones = new THREE.Uint16BufferAttribute(new Uint16Array(96), 4);
  const skin = box.clone().setAttribute("skinWeight", weights).setAttribute("skinIndex", bones);
  const skinned = new THREE.SkinnedMesh(skin, plain).add(new THREE.Bone());
  skinned.bind(new THREE.Skeleton([skinned.children[0]]));
  const glass = { color, transparent: true, opacity: 0.9, side: THREE.DoubleSide };
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial({ color }));
  sprite.scale.setScalar(0.6);
  return {
    standard: new THREE.Mesh(box, new THREE.MeshStandardMaterial({ color })),
    instanced,
    batched,
    skinned,
    glass: new THREE.Mesh(box, new THREE.MeshBasicMaterial(glass)),
    lens: new THREE.Mesh(box, new THREE.MeshPhysicalMaterial({ color, transmission: 0.5 })),
    sprite,
    points: new THREE.Points(box, new THREE.PointsMaterial({ color, size: 0.05 })),
    line: new THREE.Line(box, new THREE.LineBasicMaterial({ color })),
  };
}

async function rendererOf(kind, options) {
  if (kind === "WebGLRenderer") return [new THREE.WebGLRenderer(options), Cutaway];
  const { WebGPURenderer } = await import("three/webgpu");
  const forceWebGL = kind.endsWith("WebGL 2");
  const renderer = await new WebGPURenderer({ forceWebGL, ...options }).init();
  if (!forceWebGL && !renderer.backend.isWebGPUBackend) throw new Error("there is no WebGPU");
  return [renderer, (await import("dollygrip/three/webgpu")).Cutaway];
}

/** Draws the scene into a target of its own, with a second output if it can, and then shows that. */
async function pipelineOf(renderer, scene, camera) {
  if (renderer.isWebGLRenderer) {
    const [{ EffectComposer }, { RenderPass }, { OutputPass }] = await Promise.all(
      ["EffectComposer", "RenderPass", "OutputPass"].map(
        (name) => import(`three/addons/postprocessing/${name}.js`),
      ),
    );
    const composer = new EffectComposer(renderer);
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new OutputPass());
    return composer;
  }
  const { RenderPipeline, TSL } = await import("three/webgpu");
  const pass = TSL.pass(scene, camera).setMRT(
    TSL.mrt({ output: TSL.output, emissive: TSL.emissive }),
  );
  return new RenderPipeline(renderer, pass.getTextureNode().add(pass.getTextureNode("emissive")));
}

export async function build(kind, { lens = {}, shadows, postProcess, inPane, ...options } = {}) {
  const [renderer, Cutaway] = await rendererOf(kind, options);
  renderer.setSize(WIDTH, HEIGHT);
  renderer.shadowMap.enabled = !!shadows;
  if (shadows) renderer.shadowMap.type = { PCFShadowMap, VSMShadowMap }[shadows];
  if (inPane) {
    renderer.setDrawingBufferSize(WIDTH, HEIGHT / 2, 2);
    renderer.setViewport(WIDTH / 2, 0, WIDTH / 2, HEIGHT / 2);
  }

  const room = mesh(hollow(8, 3, 8), 0x30a030, 0, 1.5, -3);
  const vault = mesh(hollow(3, 2.4, 1.6), 0x808080, 0.5, 1.5, 2.2);
  const pillar = new THREE.InstancedMesh(
    new THREE.BoxGeometry(0.8, 3, 0.8),
    new THREE.MeshPhongMaterial({ color: 0xc0c020 }),
    2,
  );
  pillar.setMatrixAt(0, new THREE.Matrix4().makeTranslation(0.7, 1.5, -1.5));
  pillar.setMatrixAt(1, new THREE.Matrix4().makeTranslation(-2, 1.5, -5));
  pillar.castShadow = true;
  const hero = mesh(new THREE.CapsuleGeometry(0.25, 1.2).translate(0, 0.85, 0), 0x0000ff, 0, 0, 0);
  const enemy = mesh(new THREE.SphereGeometry(0.3), 0xff0000, -1, 1, -3);
  const lamp = new THREE.SpotLight(0xffffff, 15, 0, 1.3);
  lamp.position.set(-1, 2.5, 0.5);
  lamp.target.position.set(0, 0, -2);
  lamp.shadow.mapSize.setScalar(128);
  lamp.castShadow = true;
  const scene = new THREE.Scene().add(room, vault, pillar, hero, enemy, lamp, lamp.target);
  scene.add(new THREE.AmbientLight(0xffffff, 1.5));
  scene.background = new THREE.Color(0x00ffff);

  const world = new ObjectWorld(room, { layers: CUTTABLE });
  world.addObject(pillar, { layers: PROTECTED });
  const rig = preset("cutaway", {
    lens,
    cutaway: { slideYaw: 0, slidePitch: 0, dolly: 0, widening: 0 },
  });
  const driver = new CameraDriver([new THREE.PerspectiveCamera(), new THREE.OrthographicCamera()], {
    rig,
    world,
    target: hero,
    viewport: { width: WIDTH, height: HEIGHT },
    config: { maxRecords: 1 },
  });
  const cutaway = new Cutaway(renderer);
  scene.add(cutaway.addWalls(pillar, { protected: true }).addEntity(enemy, { id: 7 }));
  cutaway.colors.cap.setRGB(0.5, 0, 0.5);

  /** Puts the hero somewhere on the room's middle line, and lets the camera settle. */
  function standAt(z) {
    hero.position.z = z;
    driver.frame.cut = true;
    for (let i = 0; i < 120; i++) driver.update(1 / 60);
  }
  standAt(0);

  const paper = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = paper.getContext("2d", { willReadFrequently: true });
  document.body.replaceChildren(paper);
  const pipeline = postProcess && (await pipelineOf(renderer, scene, driver.camera));
  let pixels;

  /** Renders, with no update of the cutaway, and returns a number for each pixel. */
  function render() {
    if (pipeline) pipeline.render();
    else renderer.render(scene, driver.camera);
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.drawImage(renderer.domElement, inPane ? -WIDTH : 0, 0);
    pixels = new Uint32Array(pen.getImageData(0, 0, WIDTH, HEIGHT).data.buffer);
    return pixels;
  }

  /** WebGPURenderer draws shadows and bones once in each of the page's frames. */
  const nextFrame = () => new Promise(requestAnimationFrame);

  async function draw(perceived, frame) {
    await nextFrame();
    cutaway.update(
      { camera: driver.camera, sample: driver.sample, target: hero, frame },
      perceived,
    );
    return render();
  }

  /** The picture with the cutaway out of the scene, where it has no say. */
  async function drawUncut() {
    await nextFrame();
    new THREE.Scene().add(cutaway);
    cutaway.update(driver);
    const picture = render();
    scene.add(cutaway);
    return picture;
  }

  const perception = new Perception();
  function perceive(changes) {
    const eye = { position: { x: 0, y: 1.6, z: 0 } };
    const entities = [{ id: 7, position: enemy.position, radius: 0.3 }];
    return { ...perception.update({ eye, scene: world, entities }), knownCells: [1], ...changes };
  }

  /** Which of red, green and blue stand out in a pixel, or "grey". */
  function hueOf(pixel) {
    const color = [0, 8, 16].map((shift) => (pixel >> shift) & 255);
    const strong = [..."rgb"].filter((_, i) => color[i] > 0.7 * Math.max(...color)).join("");
    return strong === "rgb" ? "grey" : strong;
  }

  /** The same at a point of the last picture. */
  function hueAt(x, y, z) {
    const on = new THREE.Vector3(x, y, z).project(driver.camera);
    const [row, column] = [((1 - on.y) / 2) * HEIGHT, ((on.x + 1) / 2) * WIDTH].map(Math.floor);
    return hueOf(pixels[row * WIDTH + column]);
  }

  const count = (picture, hue) => picture.filter((pixel) => hueOf(pixel) === hue).length;
  const changed = (a, b) => a.filter((pixel, i) => pixel !== b[i]).length;

  return {
    ...{ THREE, DebugOverlay, renderer, scene, driver, cutaway, room, vault, pillar, hero, enemy },
    ...{ oneOfEach, standAt, render, draw, drawUncut, perceive, hueAt, count, changed },
  };
}
