// The camera for 2D games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DT, dg, near, vec } from "./library.js";

const viewport = { width: 1280, height: 720 };
const frame = { dt: DT, viewport, target: { position: { x: 320, y: 96 } } };
const camera = (name, yAxis) =>
  new dg.Director(dg.preset2d(name, dg.space2d(yAxis, 16), { lens: { height: 180 } }));

test("a 2D view is in pixels, with the target in sight", () => {
  for (const name of ["platformer", "top-down"]) {
    const { zoom, angle, center, visible } = camera(name, "down").update2d(frame);
    near({ zoom, angle }, { zoom: 720 / 180, angle: 0 });
    near(visible.min, { x: center.x - 160, y: center.y - 90 });
    assert.ok(Math.abs(center.x - 320) < 160 && Math.abs(center.y - 96) < 90);
  }
});

test("the Y axis mirrors the view about the target", () => {
  const [down, up] = ["down", "up"].map((y) => camera("platformer", y).update2d(frame).center.y);
  assert.ok(down < 96);
  near(96 - down, up - 96, 1e-3);
});

test("a whole frame's sample gives the same view", () => {
  const targets = [{ position: vec(320, 96, 0) }];
  const sample = camera("platformer", "down").update({ dt: DT, viewport, targets });
  assert.deepEqual(dg.view2d(sample), camera("platformer", "down").update2d(frame));
});

test("what is not 2D is refused", () => {
  assert.throws(() => dg.space2d("left", 16), /down/);
  assert.throws(() => camera("mmo", "down"), { field: "preset", message: /planar/ });
  assert.throws(() => new dg.Director().update2d(frame), { status: "argument" });
});

test("a 2D view finds a point's pixel, and a pixel's point", () => {
  const space = dg.space2d("down", 16);
  const director = camera("platformer", "down");
  const view = director.update2d(frame);
  near(dg.pick2d(view, { x: 0, y: 0 }, space), view.visible.min, 1e-3);
  const corner = { x: frame.viewport.width, y: frame.viewport.height };
  near(dg.project2d(view, view.visible.max, space), corner, 1e-2);
  director.dispose();
});

test("the live rig is known after a 2D update", () => {
  const director = camera("platformer", "down");
  director.setBase({ rig: director.addRig(dg.preset2d("top-down", director.space)) });
  director.update2d(frame);
  assert.equal(director.getRig().name, "top-down");
});
