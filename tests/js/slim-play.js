// Plays one game through one entry point, in a thread of its own, and posts every sample.
import { parentPort, workerData } from "node:worker_threads";

const { entryPoint, game, mesh, route } = workerData;
const dg = await import(entryPoint);
await dg.init();
const viewport = { width: 1920, height: 1080 };
const dt = 1 / 60;

/** Changes shot now and then, sometimes in the middle of a blend, and shakes. */
function direct(director, frame, requests, space) {
  if (frame % 150 === 100 || frame % 450 === 110)
    director.setBase(requests[Math.floor(frame / 10) % requests.length]);
  if (frame % 170 === 30) director.addImpulse(dg.impulse("hit", 1, space));
}

function thirdPerson() {
  const scene = new dg.World();
  scene.addMesh({ id: 1 }, mesh);
  const [director, aim] = [new dg.Director("third-person"), new dg.Aim()];
  const requests = [
    { rig: 0 },
    { rig: director.addRig("shoulder") },
    // A blend to another subject has to go round walls.
    { rig: 0, roles: { follow: 1 } },
    { rig: director.addRig(dg.preset("mmo", { noise: { rotation: 0.01 } })) },
  ];
  return route.map((row, i) => {
    aim.set(dg.radians(row.yaw), dg.radians(row.pitch));
    direct(director, i, requests);
    const targets = [row, route[Math.max(i - 90, 0)]].map((position, id) => ({ id, position }));
    return structuredClone(
      director.update({ dt, viewport, aim, scene, targets, cut: row.cut > 0 }),
    );
  });
}

function platformer() {
  const space = dg.space2d("down", 16);
  const room = (x) => ({ min: { x, y: 0 }, max: { x: x + 700, y: 400 } });
  const region = { enabled: true, rooms: [room(0), room(700)] };
  const rig = (name, height) => dg.preset2d(name, space, { lens: { height }, region });
  const director = new dg.Director(rig("platformer", 180));
  const others = [rig("top-down", 120), rig("platformer", 300)].map((def) => director.addRig(def));
  const requests = [0, ...others, 0].map((id) => ({ rig: id }));
  return Array.from({ length: 1200 }, (_, i) => {
    direct(director, i, requests, space);
    const position = { x: 700 - 680 * Math.cos(i / 100), y: 300 - 60 * Math.abs(Math.sin(i / 20)) };
    return structuredClone(director.update2d({ dt, viewport, target: { position } }));
  });
}

parentPort.postMessage(game === "2d" ? platformer() : thirdPerson());
