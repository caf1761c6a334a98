// Each part of the TypeScript API reaches the core, with its values intact.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DT, dg, frameWith, near, vec, viewport, walled } from "./library.js";

const fixedAt = (name, position) =>
  dg.preset("third-person", { name, recipe: "fixed", fixed: { position } });

test("an orbit sits on its boom, where the aim says", () => {
  const director = new dg.Director(dg.preset("third-person", { orbit: { distance: 5 } }));
  const aim = new dg.Aim({ mouseSensitivity: 0.01, restPitch: 0 });
  aim.apply({ mouse: { x: -50, y: 0 } }, DT);
  near(aim.yaw, 0.5);
  const sample = director.update(frameWith({ aim }));
  near(sample.position, vec(5 * Math.sin(0.5), 1.5, 5 * Math.cos(0.5)));
  assert.equal(sample.cut, "first-frame");
  aim.settings.invertYaw = true;
  aim.apply({ mouse: { x: -50, y: 0 } }, DT);
  near(aim.yaw, 0);
});

test("every preset makes a director that updates", () => {
  const targets = [{ position: vec(0, 0, 0) }, { id: 1, position: vec(0, 0, -5) }];
  for (const name of dg.presets) {
    const director = new dg.Director(name);
    director.setBase({ roles: { lookAt: 1 } });
    assert.equal(director.getRig().name, name);
    assert.equal(director.update(frameWith({ targets })).cut, "first-frame");
    director.dispose();
  }
});

test("every field of the table is a property that survives the core", () => {
  const rig = dg.preset("third-person");
  const copy = new dg.Director(rig).getRig();
  assert.deepEqual(copy, rig);
  for (const field of dg.fields) {
    const value = dg.getField(rig, field.name);
    assert.notEqual(value, undefined, field.name);
    if (field.type === "choice") assert.ok(field.choices.includes(value), field.name);
    if (field.type !== "float") continue;
    const wrong = structuredClone(rig);
    dg.setField(wrong, field.name, 2 * Math.abs(field.max) + 1);
    assert.throws(() => dg.validateRig(wrong), { field: field.path.join(".") });
  }
});

test("a rig's own fields are those that its recipe reads", () => {
  const names = dg.fieldsOf("rts").map(({ name }) => name);
  assert.ok(names.includes("strategy.distance") && names.includes("collision.enabled"));
  assert.ok(!names.includes("viewer.distance") && !names.includes("aim.invert_yaw"));
  assert.deepEqual(dg.fieldsOf(dg.preset("shoulder", { recipe: "strategy" })), dg.fieldsOf("rts"));
  assert.deepEqual(dg.findField("orbit.shoulder").recipes, ["orbit", "flight", "lock-on"]);
  assert.deepEqual(dg.findField("clock").recipes, dg.findField("recipe").choices);
});

test("a rig in another space gives that space's numbers", () => {
  const space = { right: "y", up: "z", forward: "x", unitsPerMeter: 100 };
  const sample = new dg.Director(dg.preset("third-person", { space })).update(frameWith());
  near(sample.position, vec(-400, 0, 150), 1e-3);
  assert.deepEqual(dg.convertRig(dg.preset("chase"), space), dg.preset("chase", { space }));
});

test("an override blends in, and its token lapses on release", () => {
  const director = new dg.Director(fixedAt("a", vec(0, 0, 0)));
  const rig = director.addRig(fixedAt("b", vec(8, 0, 0)));
  director.setTransitions([
    { from: "*", to: "b", transition: { duration: 1, easing: "linear", path: "linear" } },
  ]);
  director.update(frameWith());
  const token = director.acquire({ rig: director.findRig("b"), owner: 2 ** 40 });
  director.update(frameWith({ dt: 0 }));
  const sample = director.update(frameWith({ dt: 0.25 }));
  near(sample, { position: { x: 2 }, blend: { weight: 0.25 }, rig });
  director.revoke(2 ** 40);
  assert.throws(() => director.release(token), { status: "stale" });
});

test("flight, strategy and viewer each steer their rig", () => {
  const flight = new dg.Flight({ speed: 4, moveHalfLife: 0 });
  flight.apply({ move: { x: 0, y: 1 } }, 0.25);
  near(new dg.Director("fly").update(frameWith({ flight })).position, vec(0, 0, -1));

  const strategy = new dg.Strategy();
  strategy.flyTo({ focus: vec(3, 0, 4) });
  strategy.apply({}, DT);
  near(strategy.view.focus, { x: 3, z: 4 });
  const overhead = new dg.Director("rts").update(frameWith({ strategy }));
  near(dg.project(overhead, strategy.view.focus).pixel, { x: 800, y: 450 }, 0.01);

  const viewer = new dg.Viewer();
  const director = new dg.Director("viewer");
  viewer.fitSphere(vec(1, 2, 3), 2, director.update(frameWith({ viewer })));
  near(
    dg.project(director.update(frameWith({ viewer })), vec(1, 2, 3)).pixel,
    { x: 800, y: 450 },
    0.01,
  );

  assert.ok(new dg.Capture().update({ button: true }).grab);
});

test("an impulse moves a director and a shake alike", () => {
  const push = { wave: "push", hold: 1, translation: vec(0.1, 0, 0) };
  const director = new dg.Director(fixedAt("a", vec(0, 0, 0)));
  director.update(frameWith());
  director.addImpulse(push);
  const shake = new dg.Shake();
  shake.addImpulse(push);
  near(director.update(frameWith()).position.x, 0.1);
  near(shake.update({ dt: DT }).pose.position.x, 0.1);
  director.setComfort("reduced-motion");
  near(director.update(frameWith()).position.x, 0);
  near(dg.impulse("recoil", 2).pitch, 2 * dg.impulse("recoil").pitch);
});

test("a world's bodies are hit, moved and ignored by ids beyond 32 bits", () => {
  const id = 2 ** 52 + 1;
  const world = new dg.World();
  world.addMesh({ id }, { vertices: [-9, -9, 2, 9, -9, 2, 0, 9, 2] });
  const query = { from: vec(0, 0, 0), to: vec(0, 0, 10), radius: 1 };
  const hit = dg.createHit();
  assert.equal(world.sweep(query, hit), "hit");
  near(hit, { fraction: 0.1, body: id, normal: vec(0, 0, -1) });
  world.move(id, { position: vec(0, 0, 4) });
  world.sweep(query, hit);
  near(hit.fraction, 0.5);
  assert.equal(world.sweep({ ...query, filter: { ignore: [id] } }, hit), "clear");
  assert.equal(world.stats().simd, "wasm");
});

test("a view projects as its matrix does, and its history rejects a cut", () => {
  const director = new dg.Director(fixedAt("a", vec(0, 0, 0)));
  const view = new dg.View().set(director.update(frameWith()), { api: "opengl" });
  near(view.state.projection.m[5], 1 / Math.tan(Math.PI / 6));
  near(view.project(vec(0, Math.tan(Math.PI / 6), -1)).pixel, { x: 800, y: 0 }, 0.01);
  assert.deepEqual(
    [-5, 5].map((z) => view.maySeeSphere(vec(0, 0, z), 1)),
    [true, false],
  );
  const history = new dg.ViewHistory();
  history.commit(view);
  view.set(director.update(frameWith({ cut: true })), { api: "opengl" });
  assert.equal(history.compare(view).rejection, "cut");
  assert.equal(dg.splitScreen(viewport, "columns", 2)[1].x, 800);
});

test("debug drawing shows the recorded probes", () => {
  const director = new dg.Director("third-person", { maxRecords: 1 });
  const sample = director.update(frameWith({ scene: walled(2) }));
  const record = director.record();
  assert.equal(record.queries.length, sample.queries);
  let kinds = 0;
  dg.debugDraw(
    { sample, record },
    (line) => {
      kinds |= line.kind;
    },
    { hidden: dg.Draw.eye },
  );
  assert.equal(kinds & (dg.Draw.probes | dg.Draw.eye), dg.Draw.probes);
});

test("a rail rides its path, and a sequence follows the playhead", () => {
  const points = [vec(0, 0, 0), vec(30, 0, 40)].map((position) => ({ position }));
  const path = new dg.Path({ name: "line", kind: "polyline", points });
  near(path.length, 50);
  near(path.nearest(vec(3, 9, 4)).distance, 5);
  const playhead = new dg.Playhead();
  playhead.advance(2);
  const rail = dg.preset("third-person", { recipe: "rail", rail: { path: "line", speed: 5 } });
  near(new dg.Director(rail).update(frameWith({ paths: [path], playhead })).position, vec(6, 0, 8));

  const position = [{ value: [0, 0, 0] }, { time: 4, value: [8, 0, 0] }];
  const sequences = [new dg.Sequence({ name: "s", tracks: { position } })];
  const shot = dg.preset("third-person", { recipe: "sequence", sequence: { name: "s" } });
  near(new dg.Director(shot).update(frameWith({ sequences, playhead })).position, vec(4, 0, 0));
});

test("a zone lays its fields over the rig while the subject is inside", () => {
  const base = dg.preset("third-person");
  const director = new dg.Director(base);
  const overlays = [dg.overlay("orbit.distance", 2), dg.overlay("clock", "unscaled")];
  const zones = new dg.Zones([{ shape: "sphere", radius: 1, overlays }]);
  for (const [x, distance] of [
    [0, 2],
    [5, 4],
  ]) {
    zones.update(vec(x, 0, 0), DT, true);
    zones.drive(director, 0, base);
    near(director.update(frameWith({ cut: true })).distance, distance);
    assert.equal(zones.state(0).active, x === 0);
  }
});

test("a shot from control hits the wall ahead, and a chooser takes the best", () => {
  const aim = new dg.Aim();
  aim.set(Math.PI, 0);
  const { ray, pivot } = dg.controlView(dg.preset("third-person"), aim, {}, viewport);
  const { impact } = dg.solveFire(
    { view: ray, character: pivot, muzzle: pivot, range: 50 },
    walled(9),
  );
  near(impact, { body: 7, point: vec(0, 1.5, 9) }, 1e-4);
  assert.equal(
    new dg.Chooser().update(
      [
        { id: 4, score: 1 },
        { id: 5, score: 2 },
      ],
      DT,
    ),
    5,
  );
});

test("perception sees what no wall hides, and regions are found by place", () => {
  const perception = new dg.Perception();
  const entities = [-2, -9].map((z, i) => ({
    id: i + 1,
    position: vec(0, 0, z),
    radius: 0.3,
    isLockable: true,
  }));
  const { percepts, candidates } = perception.update({ dt: DT, scene: walled(-6), entities });
  assert.deepEqual(
    percepts.map(({ id, source }) => [id, source]),
    [[1, "by-sight"]],
  );
  assert.deepEqual(candidates, [1]);
  near(perception.lockTarget(1).position, vec(0, 0, -2));

  const affordances = new dg.Affordances();
  const volume = { halfSize: vec(5, 5, 5) };
  affordances.publish({
    put: { cells: [{ id: 1, volume }], regions: [{ id: 2, volume, distanceMax: 3 }] },
  });
  near(affordances.locate(vec(1, 0, 0)), { cell: 1, depth: 4, region: { id: 2, distanceMax: 3 } });
  const frame = frameWith({ affordances, perceived: perception.result, scene: walled(20) });
  assert.ok(new dg.Director("cutaway").update(frame).cutaway.receipt.hasPerception);
});

test("the cut's uniforms put the eye at the subject's sight, or at a perception's", () => {
  const sample = new dg.Director("cutaway").update(frameWith({ scene: walled(20) }));
  const view = new dg.View().set(sample, { origin: vec(0, 0, 0) });
  near(view.cutUniforms(sample, undefined, 160).eye, {
    position: sample.cutaway.sight,
    faceSize: 160,
  });
  const perceived = { eye: vec(1, 1.2, 3), forward: vec(0, 0, -1), fov: 2, range: 9 };
  near(view.cutUniforms(sample, perceived, 64).eye, { position: vec(1, 1.2, 3), range: 9 });
  perceived.eye.y = 2;
  const ducked = vec(1, sample.cutaway.sight.y, 3);
  near(view.cutUniforms(sample, perceived, 64).eye, { position: ducked });
});

test("an authored region's shot is live while the subject is in it", () => {
  const affordances = new dg.Affordances();
  const volume = { halfSize: vec(5, 5, 5) };
  affordances.publish({
    put: {
      cells: [{ id: 1, volume, bodies: [70] }],
      regions: [{ id: 2, volume, passage: "authored", shot: 1, always: true }],
    },
  });
  assert.deepEqual(affordances.cell(1).bodies, [70]);
  const director = new dg.Director("cutaway");
  const rig = director.addRig("first-person");
  const authored = new dg.AuthoredShots([{ rig }]);
  const live = [0, 0, 0, 9].map((x) => {
    authored.drive(director, affordances, vec(x, 1, 0));
    return director.update(frameWith({ affordances })).rig;
  });
  assert.deepEqual(live, [0, rig, rig, 0]);
});

function play(director, aim, scene, frames) {
  for (let i = 0; i < frames; i++) {
    aim.apply({ mouse: { x: 20, y: 1 } }, DT);
    director.update(frameWith({ aim, scene }));
  }
  return structuredClone(director.sample);
}

test("a restored checkpoint continues bit for bit", () => {
  const scene = walled(2);
  const [saved, fresh] = [0, 1].map(() => ({ director: new dg.Director(), aim: new dg.Aim() }));
  const last = play(saved.director, saved.aim, scene, 20);
  const bytes = dg.saveCheckpoint(saved);
  assert.throws(() => dg.restoreCheckpoint(fresh, bytes.subarray(0, 99)), { status: "syntax" });
  dg.restoreCheckpoint(fresh, bytes);
  assert.deepEqual(fresh.director.sample, last);
  assert.deepEqual(...[fresh, saved].map(({ director, aim }) => play(director, aim, scene, 20)));
});

test("a trace reads back and replays, as it was or retuned", () => {
  const director = new dg.Director();
  const trace = new dg.Trace(director);
  const last = play(director, new dg.Aim(), walled(2), 10);
  const reader = new dg.TraceReader(trace.save());
  assert.equal(reader.info.frameCount, 10);
  assert.deepEqual(reader.read(9).sample, last);
  const replay = new dg.Replay(reader);
  for (let i = 0; i < 10; i++) assert.equal(replay.step().differs, false);
  const tune = (rig) => dg.setField(rig, "orbit.distance", 1);
  near(new dg.Replay(reader, { tune, scene: walled(9) }).step().sample.distance, 1);
  reader.dispose();
  assert.throws(() => replay.step(), { status: "stale" });
});

test("an edit moves the shot before collision, and its trace replays", () => {
  const director = new dg.Director();
  const trace = new dg.Trace(director);
  const drawnBack = { edit: { distance: 1, roll: 0.5 }, cut: true };
  const open = director.update(frameWith(drawnBack));
  near(open.position, vec(0, 1.5, 8));
  near(open.rotation.z, Math.sin(0.25));
  const { position } = director.update(frameWith({ ...drawnBack, scene: walled(6) }));
  assert.ok(position.z > 5 && position.z < 6);
  assert.throws(() => director.update(frameWith({ edit: { lens: 9 } })), /edit\.lens/);
  const replay = new dg.Replay(new dg.TraceReader(trace.save()));
  for (let i = 0; i < 2; i++) assert.equal(replay.step().differs, false);
});

test("a game's own shot comes in front of a wall once it has a pivot", () => {
  const rig = dg.preset("third-person", { recipe: "external" });
  const external = { pose: { position: vec(0, 1.5, 6) }, lens: rig.lens };
  const eyeWith = (more) =>
    new dg.Director(rig).update(frameWith({ external, scene: walled(2), ...more })).position.z;
  near(eyeWith({}), 6);
  assert.ok(eyeWith({ externalPivot: vec(0, 1.5, 0) }) < 2);
});

test("a freed director's token is refused by the one that takes its place", () => {
  const first = new dg.Director();
  const { address } = first;
  const dead = first.acquire({});
  first.dispose();
  const second = new dg.Director();
  const live = second.acquire({});
  assert.equal(second.address, address);
  assert.throws(() => second.release(dead), /not one of this director's/);
  second.release(live);
});

test("a token survives JSON", () => {
  const director = new dg.Director();
  const token = director.acquire({});
  director.release(JSON.parse(JSON.stringify(token)));
  assert.throws(() => director.release(token), { status: "stale" });
});

test("a control's members can be spread and cloned", () => {
  const aim = new dg.Aim({ invertPitch: true });
  assert.equal(new dg.Aim({ ...aim.settings, mouseSensitivity: 0.003 }).settings.invertPitch, true);
  const map = new dg.Strategy();
  map.goal.focus.x = 50;
  const home = structuredClone(map.goal);
  assert.deepEqual(home, map.toJSON().goal);
  map.flyTo({ focus: { x: 0 } });
  map.flyTo(home);
  assert.equal(map.goal.focus.x, 50);
});

test("a lock goes to the foe in the middle, then by a flick, and to nobody past the last", () => {
  const sample = new dg.Director(dg.preset("third-person")).update(frameWith({}));
  const candidates = [
    { id: 1, position: vec(0, 0, -8) },
    { id: 2, position: vec(4, 0, -8) },
  ];
  const flick = { x: 1, y: 0 };
  assert.equal(dg.chooseLock({ candidates }, sample), 1);
  assert.equal(dg.chooseLock({ candidates, current: 1, flick }, sample), 2);
  assert.equal(dg.chooseLock({ candidates, current: 2, flick }, sample), undefined);
});
