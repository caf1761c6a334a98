// Gives the level to the cutaway's passes, once there is something to cut or to hide.
import { Cutaway, type DrivenCamera } from "dollygrip/three";
import type { Object3D, Scene, WebGLRenderer } from "three";
import { LAYER } from "./cave.js";
import type { Level } from "./level.js";
import type { Moment } from "./moment.js";

/** A longer step than this is a jump, as when scrubbing. */
const MAX_STEP = 0.25;

export class Cutting {
  #cutaway: Cutaway | undefined;
  /** The triangles that it was made for. */
  #solids: Level["solids"] | undefined;
  readonly #gated = new Set<Object3D>();
  #time = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
  ) {}

  /** Gives the level's meshes back as they were. */
  release(): void {
    this.#cutaway?.dispose();
    this.#cutaway = this.#solids = undefined;
    this.#gated.clear();
  }

  #adopt({ cave, object, solids }: Level): void {
    this.release();
    this.#solids = solids;
    const cutaway = new Cutaway(this.renderer);
    this.#cutaway = cutaway;
    this.scene.add(cutaway);
    if (!cave) cutaway.addWalls(object);
    for (const { mesh, layers, source } of cave?.pieces ?? []) {
      // The lids of a concealed cell are left out with it.
      const isConcealed = cave?.pieces.some(
        (other) => other.source.cell === source.cell && other.layers === LAYER.concealed,
      );
      mesh.visible = !isConcealed;
      if (isConcealed) continue;
      if (layers === 0) cutaway.addLids(mesh, { cell: source.cell });
      else cutaway.addWalls(mesh, { cell: source.cell, protected: layers === LAYER.protected });
    }
  }

  /** Call it before each render. `entities` are drawn only as far as they are perceived. */
  prepare(
    level: Level,
    moment: Moment,
    camera: DrivenCamera,
    entities: Map<number, Object3D>,
  ): void {
    const { sample, perceived, time } = moment;
    const isNeeded = level.cave || sample.cutaway.aperture.openness > 0;
    if (isNeeded && this.#solids !== level.solids) this.#adopt(level);
    if (!this.#cutaway) return;
    for (const [id, figure] of entities) {
      if (!this.#gated.has(figure)) this.#cutaway.addEntity(figure, { id });
      this.#gated.add(figure);
    }
    const step = time - this.#time;
    this.#time = time;
    const frame = { dt: step >= 0 && step < MAX_STEP ? step : undefined };
    this.#cutaway.update({ camera, sample, frame }, perceived);
  }
}
