// The level from above, cut at the player's chest, with each camera, its trail and its view.
import type { Sample, Vec3 } from "dollygrip";
import { Quaternion, Vector3 } from "three";
import type { Moment, Recording } from "../game/moment.js";
import type { Level } from "../levels/level.js";
import { byId, COLORS, say } from "../page.js";

const CHEST = 1.1;
/** How far the player climbs before the level is cut again. */
const STOREY = 0.4;
const TRAIL_FRAMES = 180;

/** Where triangles, nine numbers each, cross a level plane. */
function section(solids: readonly ArrayLike<number>[], height: number): Path2D {
  const path = new Path2D();
  for (const numbers of solids) {
    const at = (index: number) => numbers[index] as number;
    for (let first = 0; first < numbers.length; first += 9) {
      let hasStart = false;
      for (let edge = 0; edge < 3; edge++) {
        const a = first + 3 * edge;
        const b = first + 3 * ((edge + 1) % 3);
        if (at(a + 1) < height === at(b + 1) < height) continue;
        const share = (height - at(a + 1)) / (at(b + 1) - at(a + 1));
        const x = at(a) + share * (at(b) - at(a));
        const z = at(a + 2) + share * (at(b + 2) - at(a + 2));
        path[hasStart ? "lineTo" : "moveTo"](x, z);
        hasStart = true;
      }
    }
  }
  return path;
}

export class TopView {
  readonly #canvas = byId<HTMLCanvasElement>("top-view");
  readonly #pen = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
  /** The metres from the top of the view to its bottom. */
  #span = 14;
  #cut = { solids: [] as Level["solids"], height: 0, walls: new Path2D() };

  constructor(changed: () => void) {
    const zoom = (event: WheelEvent) => {
      event.preventDefault();
      this.#span = Math.min(Math.max(this.#span * 1.2 ** Math.sign(event.deltaY), 4), 400);
      changed();
    };
    this.#canvas.addEventListener("wheel", zoom, { passive: false });
  }

  draw({ solids }: Level, recordings: readonly Recording[], index: number): void {
    const now = recordings[0]?.moments[index] as Moment;
    const feet = now.actors[0]?.position ?? now.sample.pivot;
    say(byId("place"), [feet.x, feet.y, feet.z].map((value) => value.toFixed(1)).join(", "));
    if (solids !== this.#cut.solids || Math.abs(feet.y + CHEST - this.#cut.height) > STOREY) {
      this.#cut = { solids, height: feet.y + CHEST, walls: section(solids, feet.y + CHEST) };
    }
    const [canvas, pen] = [this.#canvas, this.#pen];
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const centre = now.focus ?? feet;
    const scale = canvas.height / this.#span;
    pen.setTransform(
      scale,
      0,
      0,
      scale,
      canvas.width / 2 - scale * centre.x,
      canvas.height / 2 - scale * centre.z,
    );
    const pixel = devicePixelRatio / scale;
    pen.lineWidth = 1.5 * pixel;
    pen.strokeStyle = COLORS.dim;
    pen.stroke(this.#cut.walls);
    for (const { moments, isOther } of recordings.toSorted((a, b) => +b.isOther - +a.isOther)) {
      pen.strokeStyle = pen.fillStyle = isOther ? COLORS.other : COLORS.ours;
      this.#drawCamera(moments.slice(Math.max(index - TRAIL_FRAMES, 0), index + 1), pixel);
    }
    pen.fillStyle = "white";
    this.#dot(feet, Math.max(0.3, 3 * pixel));
  }

  #drawCamera(trail: Moment[], pixel: number): void {
    const pen = this.#pen;
    const { sample } = trail.at(-1) as Moment;
    pen.globalAlpha = 0.45;
    pen.beginPath();
    for (const {
      sample: { cut, position },
    } of trail) {
      pen[cut === "none" ? "lineTo" : "moveTo"](position.x, position.z);
    }
    pen.stroke();
    pen.globalAlpha = 0.16;
    pen.fill(outline([sample.position, ...viewEdges(sample, this.#span / 3)]));
    pen.globalAlpha = 1;
    pen.stroke(outline([sample.position, sample.pivot]));
    this.#dot(sample.position, 3 * pixel);
  }

  #dot({ x, z }: Vec3, radius: number): void {
    this.#pen.beginPath();
    this.#pen.arc(x, z, radius, 0, 2 * Math.PI);
    this.#pen.fill();
  }
}

function outline(points: Vec3[]): Path2D {
  const path = new Path2D();
  for (const { x, z } of points) path.lineTo(x, z);
  return path;
}

/** The left and right edges of the picture, at a depth. */
function viewEdges({ position, rotation, lens, viewport }: Sample, depth: number): Vec3[] {
  const half =
    lens.projection === "orthographic" ? lens.height / 2 : depth * Math.tan(lens.fovY / 2);
  const turn = new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w);
  return [-1, 1].map((side) =>
    new Vector3((side * half * viewport.width) / viewport.height, 0, -depth)
      .applyQuaternion(turn)
      .add(position),
  );
}
