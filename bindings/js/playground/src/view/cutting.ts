// Gives the level to the cutaway's passes, once there is something to cut or to hide.
import { Cutaway, type DrivenCamera } from "dollygrip/three";
import type { Object3D, Scene, WebGLRenderer } from "three";
import type { Moment } from "../game/moment.js";
import { LAYER } from "../levels/cave.js";
import type { Level } from "../levels/level.js";

/** A longer step than this is a jump, as when scrubbing. */
const MAX_STEP = 0.25;

export class Cutting {
  #cutaway: Cutaway | undefined;
  /** The triangles that it was made for. */
  #solids: Level["solids"] | undefined;
  #time = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
  ) {}

  /** Draws the scene uncut again. */
  release(): void {
    this.#cutaway?.dispose();
    this.#cutaway = this.#solids = undefined;
  }

  #adopt({ cave, solids }: Level): void {
    this.release();
    this.#solids = solids;
    const cutaway = new Cutaway(this.renderer);
    this.#cutaway = cutaway;
    this.scene.add(cutaway);
    for (const { mesh, layers, source } of cave?.pieces ?? []) {
      const isConcealed = cave?.pieces.some(
        (other) => other.source.cell === source.cell && other.layers === LAYER.concealed,
      );
      // A piece on no layer is a lid, or the wall that was destroyed.
      mesh.visible = !isConcealed && layers !== 0;
      cutaway.addWalls(mesh, { cell: source.cell, protected: layers === LAYER.protected });
    }
  }

  /** Call it before each render. `figures` are those of the moment's actors, in order. */
  prepare(level: Level, moment: Moment, camera: DrivenCamera, figures: readonly Object3D[]): void {
    const { sample, perceived, time, actors } = moment;
    const isNeeded = level.cave || sample.cutaway.receipt.rung !== "none";
    if (isNeeded && this.#solids !== level.solids) this.#adopt(level);
    if (!this.#cutaway) return;
    for (const [i, figure] of figures.entries()) {
      const actor = actors[i];
      if (actor?.needsSight) this.#cutaway.addEntity(figure, { id: actor.id });
      // The perception does not know of a companion.
      else if (perceived) this.#cutaway.leaveAlone(figure);
      else this.#cutaway.addEntity(figure);
    }
    const step = time - this.#time;
    this.#time = time;
    const frame = { dt: step >= 0 && step < MAX_STEP ? step : undefined };
    this.#cutaway.update({ camera, sample, frame, target: figures[0] }, perceived);
  }
}
