// Finds where to start in a level that does not say: on a floor, with room around, between walls.
import { createHit, type World } from "dollygrip";
import { type Box3, Triangle, Vector3 } from "three";
import { BODY_RADIUS, forwardAt } from "../game/character.js";

export interface Start {
  feet: Vector3;
  yaw: number;
  flies?: boolean;
}

/** Triangles in the world, nine numbers each and anticlockwise from the front. */
export interface Surface {
  corners: ArrayLike<number>;
  isTwoSided: boolean;
}

const TRIES = 1500;
/** Square metres. A larger triangle gets no more tries, or a sky dome would take them all. */
const AMPLE_AREA = 10;
/** The least height of a flat floor's normal. */
const FLAT = 0.9999;
const DIRECTIONS = 8;
const EYE_HEIGHT = 1.5;
/** How far a wall counts as enclosing, and how much room in each direction is enough. */
const SIGHT = 40;
const ROOM = 6;
const DOWN = new Vector3(0, -1, 0);
const UP = new Vector3(0, 1, 0);

const raised = (point: Vector3, height: number) => point.clone().addScaledVector(DOWN, -height);

/** Calls `visit` with each triangle that is flat enough to stand on, and its share of the tries. */
function forEachFloor(
  surfaces: readonly Surface[],
  visit: (floor: Triangle, weight: number, doubt: number) => void,
): void {
  const [floor, normal] = [new Triangle(), new Vector3()];
  for (const { corners, isTwoSided } of surfaces) {
    for (let i = 0; i + 9 <= corners.length; i += 9) {
      floor.a.fromArray(corners, i);
      floor.b.fromArray(corners, i + 3);
      floor.c.fromArray(corners, i + 6);
      const flatness = Math.abs(floor.getNormal(normal).y);
      if (!(flatness > 0.9)) continue;
      // What faces down may be the floor of a box that serves as a room, or the bottom of a block.
      const doubt = normal.y > 0 ? 0 : isTwoSided ? 3 : 7;
      visit(floor, Math.min(floor.getArea(), AMPLE_AREA) * (flatness > FLAT ? 20 : 1), doubt);
    }
  }
}

/** Points spread over the floors themselves, however little of the level's box those fill. */
function spotsOn(surfaces: readonly Surface[]): { point: Vector3; doubt: number }[] {
  const spots: ReturnType<typeof spotsOn> = [];
  let total = 0;
  forEachFloor(surfaces, (_, weight) => {
    total += weight;
  });
  let due = 0;
  forEachFloor(surfaces, ({ a, b, c }, weight, doubt) => {
    for (due += (TRIES * weight) / total; spots.length < due; ) {
      // The R2 sequence, which fills a square evenly.
      const [u, v] = [(spots.length * 0.754878 + 0.5) % 1, (spots.length * 0.56984 + 0.5) % 1];
      spots.push({ point: a.clone().lerp(b.clone().lerp(c, v), Math.sqrt(u)), doubt });
    }
  });
  return spots;
}

/** The height that has half the area of the floors below it, leaving out any that may be a sky. */
function groundHeight(surfaces: readonly Surface[], { min, max }: Box3): number {
  const normal = new Vector3();
  let floors: { y: number; area: number; isLow: boolean }[] = [];
  let [bottomArea, topArea] = [0, 0];
  forEachFloor(surfaces, (floor) => {
    const [y, area] = [(floor.a.y + floor.b.y + floor.c.y) / 3, floor.getArea()];
    const facing = floor.getNormal(normal).y;
    // A box's faces lie at the very ends of the level's height, and a dome slopes far in from them.
    const band = (Math.abs(facing) > FLAT ? 0.1 : 0.5) * (max.y - min.y);
    const [isLow, isHigh] = [y < min.y + band, y > max.y - band];
    if (facing < 0 && isHigh) topArea += area;
    if (facing > 0 && isLow) bottomArea += area;
    if (facing > 0 && !isHigh) floors.push({ y, area, isLow });
  });
  // A box or a sphere that faces inwards has a bottom like its top.
  if (Math.abs(bottomArea - topArea) < 0.1 * topArea) floors = floors.filter(({ isLow }) => !isLow);
  let left = floors.reduce((sum, { area }) => sum + area, 0) / 2;
  for (const { y, area } of floors.sort((a, b) => a.y - b.y)) {
    left -= area;
    if (left <= 0) return y;
  }
  return (min.y + max.y) / 2;
}

export function findStart(world: World, surfaces: readonly Surface[], bounds: Box3): Start {
  const hit = createHit();
  const clearLength = (from: Vector3, along: Vector3, most: number) => {
    const to = from.clone().addScaledVector(along, most);
    return world.segment({ from, to }, hit) === "hit" ? hit.fraction * most : most;
  };

  function canStandAt(feet: Vector3): boolean {
    const body = { from: raised(feet, 0.5), to: raised(feet, EYE_HEIGHT), radius: BODY_RADIUS };
    return world.sweep(body, hit) === "clear" && clearLength(body.from, DOWN, 1) > 0.49;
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
    // A space that is closed all round, and higher than it is wide, is the inside of a tower.
    const width = Math.max(...views);
    const isClosedAbove = (yaw: number) =>
      clearLength(raised(eye, width), forwardAt(yaw), SIGHT) < SIGHT;
    if (width < SIGHT && clearLength(eye, UP, SIGHT) > width && yaws.every(isClosedAbove))
      score -= DIRECTIONS;
    return { feet, yaw: yaws[worths.indexOf(Math.max(...worths))] as number, score };
  }

  const centre = bounds.getCenter(new Vector3());
  const outside = centre.clone().setZ(bounds.max.z + ROOM);
  const ground = centre.clone().setY(groundHeight(surfaces, bounds));
  let best: Start & { score: number } = { feet: outside, yaw: 0, flies: true, score: -Infinity };
  for (const { point, doubt } of spotsOn(surfaces)) {
    if (!canStandAt(point)) continue;
    const place = judge(point);
    // A high roof, and the top and bottom of a sky, lie far from the level's ground.
    const remoteness = Math.min(Math.abs(point.y - ground.y) / SIGHT, 1);
    place.score -= doubt + DIRECTIONS * remoteness ** 2 + 1e-4 * point.distanceTo(ground);
    if (place.score > best.score) best = place;
  }
  return best;
}
