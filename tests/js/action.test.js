// An action game's camera through the plain API: assists, mixes, dialogue and photo mode.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DT, dg, frameWith, near, vec, viewport } from "./library.js";

const EYE_LEVEL = 0.92;

function settle(director, frame, frames = 600) {
  for (let i = 0; i < frames; i++) director.update(frame);
  return director.sample;
}

test("an advised turn is taken once, and the movement basis lags by what is advised", () => {
  const aim = new dg.Aim();
  const { aimAdvice } = new dg.Director().update(frameWith({ aim }));
  const { pitch } = aim;
  const advice = { ...aimAdvice, turnYaw: 0.3, turnPitch: 0.1, basisLag: 0.2, sequence: 2 ** 40 };
  aim.takeAdvice(advice);
  aim.takeAdvice(advice);
  near(aim, { yaw: 0.3, pitch: pitch + 0.1 });
  near(aim.movementBasis().forward, vec(-Math.sin(0.1), 0, -Math.cos(0.1)));
});

test("a turn or a lag is news only to an aim that has not had it", () => {
  for (const followsRig of [true, false]) {
    const rig = dg.preset("adventure");
    const [director, aim] = [new dg.Director(rig), new dg.Aim(rig.aim)];
    aim.followsRig = followsRig;
    const frame = frameWith({ aim });
    for (let i = 0; i < 120; i++) {
      frame.targets[0].position.x += 5 * DT;
      const { aimAdvice } = director.update(frame);
      if (i > 60) assert.equal(director.hasAdviceFor(aim), !followsRig);
      aim.takeAdvice(aimAdvice);
      assert.equal(director.hasAdviceFor(aim), false);
    }
    aim.history.advised += 2 ** 32;
    assert.equal(director.hasAdviceFor(aim), true);
    aim.history.advised -= 2 ** 32;
    aim.history.basisLag += 0.1;
    assert.equal(director.hasAdviceFor(aim), true);
  }
});

test("a point of interest turns the aim by its weight's share of the way", () => {
  const aim = new dg.Aim();
  const interests = [{ position: vec(-10, 1.5, -10), radius: 40, weight: 0.5 }];
  settle(new dg.Director(), frameWith({ aim, interests }));
  near(aim.yaw, 0.5 * (Math.PI / 4), 0.01);
});

test("a point of interest slides a 2D view half way to it", () => {
  const centerWith = (interests) => {
    const rig = dg.preset2d("top-down", dg.space2d("down", 16), { lens: { height: 180 } });
    const director = new dg.Director(rig);
    const frame = { dt: DT, viewport, target: { position: { x: 320, y: 96 } }, interests };
    for (let i = 0; i < 600; i++) director.update2d(frame);
    return director.update2d(frame).center;
  };
  const plain = centerWith([]);
  const drawn = centerWith([{ position: vec(400, 96, 0), radius: 400, weight: 1 }]);
  near(drawn.x - plain.x, (400 - 320) / 2, 0.1);
});

test("a frame's weights mix rigs, by their ratios", () => {
  const mix = { first: "near", second: "far", halfLife: 0 };
  const director = new dg.Director(dg.preset("third-person", { recipe: "mix", mix }));
  director.addRig(dg.preset("third-person", { name: "near", user: { value1: 10 } }));
  const far = { name: "far", orbit: { distance: 8 }, user: { value1: 20 } };
  director.addRig(dg.preset("third-person", far));
  const withWeights = (...weights) => settle(director, frameWith({ weights }));
  near(withWeights(1).distance, 4, 1e-3);
  near(withWeights(0, 5).distance, 8, 1e-3);
  near(withWeights(3, 1).user.value1, 0.75 * 10 + 0.25 * 20);
  assert.throws(() => withWeights(1, 1, 1, 1, 1), { field: "weights" });
});

test("a dialogue is shot at the eyes of an actor of any height", () => {
  for (const height of [1, 2.6]) {
    const director = new dg.Director(dg.preset("dialogue", { dialogue: { shot: "close-up" } }));
    director.setBase({ roles: { lookAt: 1 } });
    const targets = [{ position: vec(0, 0, 0) }, { id: 1, position: vec(0, 0, -2), height }];
    near(director.update(frameWith({ targets })).pivot, vec(0, EYE_LEVEL * height, -2));
  }
});

test("a flight takes over from a sample, zooms, rolls, and stops at its tether", () => {
  const sample = new dg.Director().update(frameWith());
  const rig = dg.preset("photo");
  const flight = new dg.Flight(rig.flight);
  flight.takeOver(sample);
  near(flight.position, sample.position);
  near(flight.anchor, sample.pivot);
  flight.apply({ zoom: 1 }, 0.5);
  near(flight.zoom, 0.5 * rig.flight.zoomSpeed);
  for (let i = 0; i < 600; i++) flight.apply({ move: { x: 0, y: -1 }, roll: -1 }, DT);
  near(flight.roll, rig.flight.rollLimit);
  const { position: p, lens } = new dg.Director(rig).update(frameWith({ flight }));
  const { pivot } = sample;
  near(Math.hypot(p.x - pivot.x, p.y - pivot.y, p.z - pivot.z), rig.flight.tether, 1e-3);
  near(Math.tan(lens.fovY / 2), Math.tan(rig.lens.fovY / 2) / 2 ** flight.zoom);
});
