// Makes the mistakes whose messages the manual quotes.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { dollygrip, folder, root } from "../command.js";
import { dg, frameWith } from "../library.js";

function messageOf(mistake) {
  try {
    mistake();
  } catch (error) {
    return (error.stderr ?? error.message).trim();
  }
  throw new Error(`${mistake} was accepted`);
}

function ofFile(name, text, ...words) {
  writeFileSync(join(folder, name), text);
  return messageOf(() => dollygrip(...words, name));
}

const ofRigs = (text) => ofFile("hero.yaml", `version: 1\nrigs:\n  hero:${text}\n`, "validate");
const ofFrame = (frame) =>
  messageOf(() => new dg.Director("third-person").update(frameWith(frame)));

/** Of a scene that takes the kit's sensors for walls. */
function faultsWithSensors() {
  const world = new dg.World();
  const owners = dg.conformanceParts().map((part, i) => {
    const body = { id: i + 1, pose: { position: part.position }, layers: part.layers };
    const vertices = new Float32Array(part.corners.flatMap(({ x, y, z }) => [x, y, z]));
    if (part.shape === "box") world.addBox(body, part.halfSize);
    else if (part.shape === "sphere") world.addSphere(body, part.radius);
    else world.addMesh(body, { vertices });
    return part.body;
  });
  const ask = (kind) => (query, hit) => {
    const result = world[kind](query, hit);
    hit.body = owners[hit.body - 1] ?? 0;
    return result;
  };
  const { faults } = dg.checkConformance({ sweep: ask("sweep"), overlap: ask("overlap") });
  return faults.map(({ message }) => message);
}

/** A process has one module, so a slim one needs its own. */
function ofSlimModule() {
  const game = `import { Director, init } from "dollygrip/third-person";
    await init().then(() => new Director("adventure")).catch((error) => console.log(error.message));`;
  const words = ["--input-type=module", "--eval", game];
  return execFileSync(process.execPath, words, { cwd: root, encoding: "utf8" }).trim();
}

export function messages() {
  const times = [...Array(210).fill(3.5), 3.4];
  const route = ["t,x,y,z,yaw,pitch", ...times.map((t) => `${t},0,0,0,0,0`)].join("\n");
  return [
    ofFile("lap.csv", route, "run", "--route"),
    ofRigs("\n    lens:\n      fov_y: 200deg"),
    ofRigs("\n    orbit: {distanse: 3}"),
    ofRigs(" {}\nsequences:\n  intro:\n    roll:\n      - [1s, 0deg]\n      - [0s, 5deg]"),
    ofFrame({ targets: [{ position: [0, 0, 0] }] }),
    ofFrame({ target: {} }),
    messageOf(() => dg.validateRig(dg.preset("mmo", { lens: { fovY: (200 * Math.PI) / 180 } }))),
    ofSlimModule(),
    ...faultsWithSensors(),
  ];
}
