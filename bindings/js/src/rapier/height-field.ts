// The nearest point of a height field, from the cells around. Rapier 0.19 visits every cell for it.
import type { Quat, Vec3 } from "../generated/types.js";

export interface HeightFieldCollider {
  /** Its heights are by column, and it has one more of each than `nrows` and `ncols`. */
  readonly shape: { nrows: number; ncols: number; heights: Float32Array; scale: Vec3 };
  translation(): Vec3;
  rotation(): Quat;
}

const add = (a: Vec3, b: Vec3, times: number): Vec3 => ({
  x: a.x + b.x * times,
  y: a.y + b.y * times,
  z: a.z + b.z * times,
});
const dot = (a: Vec3, b: Vec3) => a.x * b.x + a.y * b.y + a.z * b.z;
const cross = (a: Vec3, b: Vec3): Vec3 => ({
  x: a.y * b.z - a.z * b.y,
  y: a.z * b.x - a.x * b.z,
  z: a.x * b.y - a.y * b.x,
});

function rotate(vector: Vec3, by: Quat): Vec3 {
  const across = cross(by, vector);
  return add(add(vector, across, 2 * by.w), cross(by, across), 2);
}

const shorter = (a: Vec3, b: Vec3) => (dot(b, b) < dot(a, a) ? b : a);

/** These two give the point that is nearest to the origin. */
function onSegment(a: Vec3, b: Vec3): Vec3 {
  const edge = add(b, a, -1);
  return add(a, edge, Math.min(Math.max(-dot(a, edge) / dot(edge, edge), 0), 1));
}

function onTriangle(a: Vec3, b: Vec3, c: Vec3): Vec3 {
  const normal = cross(add(b, a, -1), add(c, a, -1));
  const isWithin = (from: Vec3, to: Vec3) => dot(cross(from, to), normal) >= 0;
  if (isWithin(a, b) && isWithin(b, c) && isWithin(c, a)) {
    return add(normal, normal, dot(a, normal) / dot(normal, normal) - 1);
  }
  return shorter(shorter(onSegment(a, b), onSegment(b, c)), onSegment(c, a));
}

/** Undefined if there is none within `reach`. */
export function nearestOnHeightField(
  collider: HeightFieldCollider,
  from: Vec3,
  reach: number,
): Vec3 | undefined {
  const { nrows, ncols, heights, scale } = collider.shape;
  const rotation = collider.rotation();
  const local = rotate(add(from, collider.translation(), -1), { ...rotation, w: -rotation.w });
  const corner = (column: number, row: number): Vec3 => ({
    x: (column / ncols - 0.5) * scale.x - local.x,
    y: (heights[column * (nrows + 1) + row] as number) * scale.y - local.y,
    z: (row / nrows - 0.5) * scale.z - local.z,
  });
  const cellsAround = (at: number, size: number, count: number): [number, number] => {
    const [middle, spread] = [(at / size + 0.5) * count, Math.abs(reach / size) * count];
    return [Math.max(Math.floor(middle - spread), 0), Math.min(middle + spread, count - 1)];
  };
  const [firstColumn, lastColumn] = cellsAround(local.x, scale.x, ncols);
  const [firstRow, lastRow] = cellsAround(local.z, scale.z, nrows);
  const none = { x: reach, y: 0, z: 0 };
  let best = none;
  for (let i = firstColumn; i <= lastColumn; i++) {
    for (let k = firstRow; k <= lastRow; k++) {
      const [a, b] = [corner(i, k + 1), corner(i + 1, k)];
      best = shorter(best, onTriangle(a, b, corner(i, k)));
      best = shorter(best, onTriangle(a, b, corner(i + 1, k + 1)));
    }
  }
  return best === none ? undefined : add(from, rotate(best, rotation), 1);
}
