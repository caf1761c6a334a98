// Finds where to start in a level that does not say: on a floor, with room around, between walls.
import { createHit, type World } from "dollygrip";
import { type Box3, Vector3 } from "three";
import { BODY_RADIUS, forwardAt } from "./character.js";

export interface Start {
  feet: Vector3;
  yaw: number;
  flies?: boolean;
}

const COLUMNS = 15;
const MAX_STOREYS = 6;
const DIRECTIONS = 8;
const EYE_HEIGHT = 1.5;
/** How far a wall counts as enclosing, and how much room in each direction is enough. */
const SIGHT = 40;
const ROOM = 6;
const DOWN = new Vector3(0, -1, 0);

const raised = (point: Vector3, height: number) => point.clone().addScaledVector(DOWN, -height);

export function findStart(world: World, bounds: Box3): Start {
  const hit = createHit();
  const clearLength = (from: Vector3, along: Vector3, most: number) => {
    const to = from.clone().addScaledVector(along, most);
    return world.segment({ from, to }, hit) === "hit" ? hit.fraction * most : most;
  };

  function* floorsBelow(top: Vector3): Generator<Vector3> {
    const to = top.clone().setY(bounds.min.y - 1);
    let from = top;
    for (let i = 0; i < MAX_STOREYS && world.segment({ from, to }, hit) === "hit"; i++) {
      const feet = new Vector3().copy(hit.point);
      from = raised(feet, -0.01);
      const body = { from: raised(feet, 0.5), to: raised(feet, EYE_HEIGHT), radius: BODY_RADIUS };
      if (hit.normal.y > 0.9 && world.sweep(body, hit) === "clear") yield feet;
    }
  }

  function judge(feet: Vector3): Start & { score: number } {
    const eye = raised(feet, EYE_HEIGHT);
    const yaws = Array.from({ length: DIRECTIONS }, (_, i) => (2 * Math.PI * i) / DIRECTIONS);
    const views = yaws.map((yaw) => clearLength(eye, forwardAt(yaw), SIGHT));
    let score = 0;
    const worths = views.map((view, i) => {
      const room = Math.min(view, ROOM);
      const out = eye.clone().addScaledVector(forwardAt(yaws[i] as number), room / 2);
      const isLevel = Math.abs(clearLength(out, DOWN, SIGHT) - EYE_HEIGHT) < 0.3;
      score += (isLevel ? room / ROOM : 0) + (view < SIGHT ? 0.8 : 0);
      // The camera needs room behind, and a view of nothing is worth less than a long hall.
      const behind = Math.min(views[(i + DIRECTIONS / 2) % DIRECTIONS] as number, ROOM);
      return behind * (view < SIGHT ? view : 1);
    });
    return { feet, yaw: yaws[worths.indexOf(Math.max(...worths))] as number, score };
  }

  const outside = bounds.getCenter(new Vector3()).setZ(bounds.max.z + ROOM);
  let best: Start & { score: number } = { feet: outside, yaw: 0, flies: true, score: 0 };
  const size = bounds.getSize(new Vector3());
  for (let i = 0; i < COLUMNS * COLUMNS; i++) {
    const share = new Vector3((i % COLUMNS) + 0.5, 0, Math.floor(i / COLUMNS) + 0.5).divideScalar(
      COLUMNS,
    );
    for (const feet of floorsBelow(
      share
        .multiply(size)
        .add(bounds.min)
        .setY(bounds.max.y + 1),
    )) {
      const place = judge(feet);
      if (place.score > best.score) best = place;
    }
  }
  return best;
}
