// The debug overlay, as lines in a three.js scene.
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  Vector3,
} from "three";
import {
  createRecord,
  type DebugCameraInit,
  type DebugDrawOptions,
  type DebugLine,
  debugDraw,
} from "../index.js";
import { optionsCheck } from "../options.js";
import type { CameraDriver } from "./driver.js";

const FIRST_CAPACITY = 1024;
const color = new Color();
const checkOptions = optionsCheck<DebugDrawOptions>({ hidden: true, frustumDepth: true });

/** Shows all that `debugDraw` does of a camera, its targets and its level. Add it to any parent. */
export class DebugOverlay extends LineSegments<BufferGeometry, LineBasicMaterial> {
  /** The cutaway leaves it alone. */
  readonly isDebugOverlay = true;
  readonly #record = createRecord();
  readonly #origin = new Vector3();
  #count = 0;

  constructor(public options: DebugDrawOptions = {}) {
    checkOptions(options);
    const look = {
      vertexColors: true,
      depthTest: false,
      transparent: true,
      toneMapped: false,
      fog: false,
    };
    super(new BufferGeometry(), new LineBasicMaterial(look));
    this.frustumCulled = false;
    this.matrixWorldAutoUpdate = false;
    this.renderOrder = Number.MAX_SAFE_INTEGER;
    this.#reserve(FIRST_CAPACITY);
    this.geometry.setDrawRange(0, 0);
  }

  #reserve(vertices: number): void {
    // This frees the buffers that are being replaced; the geometry lives on.
    this.geometry.dispose();
    for (const name of ["position", "color"]) {
      const values = new Float32Array(3 * vertices);
      values.set(this.geometry.getAttribute(name)?.array ?? []);
      this.geometry.setAttribute(name, new BufferAttribute(values, 3).setUsage(DynamicDrawUsage));
    }
  }

  readonly #add = (line: DebugLine): void => {
    if (this.#count === this.geometry.getAttribute("position").count)
      this.#reserve(2 * this.#count);
    const { x, y, z } = this.#origin;
    color.setHex(line.color);
    for (let end = 0; end < 2; end++, this.#count++) {
      const point = end ? line.to : line.from;
      this.geometry
        .getAttribute("position")
        .setXYZ(this.#count, point.x - x, point.y - y, point.z - z);
      this.geometry.getAttribute("color").setXYZ(this.#count, color.r, color.g, color.b);
    }
  };

  /** Shows a driver's last update. Probes and contacts need a `maxRecords` in its config. */
  update({ sample, director, rig, frame }: CameraDriver): void {
    const record = director.record(0, this.#record);
    const { viewport, rooms, targets, strategy, affordances, perceived } = frame;
    if (sample.viewport.height > 0)
      this.show({
        sample,
        record,
        rig,
        viewport,
        rooms,
        targets,
        strategy,
        affordances,
        perceived,
      });
  }

  /** Shows any sample, such as one from a trace. */
  show(camera: DebugCameraInit): void {
    // Lines are kept relative to the eye, so that their floats are precise far from the origin.
    if (camera.sample?.position) this.#origin.copy(camera.sample.position);
    this.matrixWorld.makeTranslation(this.#origin);
    this.#count = 0;
    debugDraw(camera, this.#add, this.options);
    this.geometry.setDrawRange(0, this.#count);
    this.geometry.getAttribute("position").needsUpdate = true;
    this.geometry.getAttribute("color").needsUpdate = true;
  }

  /** An older three.js would work out the matrix in spite of `matrixWorldAutoUpdate`. */
  override updateMatrixWorld(): void {}

  /** The overlay is no part of the game, so a Raycaster passes through it. */
  override raycast(): void {}

  override dispose(): void {
    super.dispose?.();
    this.geometry.dispose();
    this.material.dispose();
  }
}
