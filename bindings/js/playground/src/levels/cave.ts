// What the cave has beyond its rock: cells and regions, entities, perception and a wall to destroy.
import {
  Affordances,
  type Perceived,
  Perception,
  radians,
  readAffordances,
  World,
} from "dollygrip";
import {
  Box3,
  type BufferGeometry,
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
  type Vector3,
} from "three";
import { type Character, rotationAt } from "../game/character.js";
import type { Actor } from "../game/moment.js";
import { FIGURE_PARTS } from "../view/figure.js";
import type { LevelFile, Piece } from "./bundled.js";
import type { Level } from "./level.js";
import type { Start } from "./spawn.js";
import { durationOf, keyAt } from "./tour.js";

export const LAYER = { cuttable: 1, protected: 2, concealed: 4 };
const SOLID = LAYER.cuttable | LAYER.protected;
const EYE_HEIGHT = 1.65;
/** How far a blow reaches. */
const REACH = 3;

export class Cave {
  readonly level: Level;
  /** Each with the layers that it is now on. */
  readonly pieces: { mesh: Mesh; source: Piece; layers: number }[];
  affordances = new Affordances();
  isOpen = false;
  readonly #perception = new Perception();

  constructor(
    private readonly file: LevelFile,
    start: Start,
    geometryOf: (piece: Piece) => BufferGeometry,
  ) {
    this.pieces = file.pieces.map((source) => {
      const mesh = new Mesh(geometryOf(source), new MeshLambertMaterial({ vertexColors: true }));
      return { mesh, source, layers: 0 };
    });
    const object = new Group().add(...this.pieces.map(({ mesh }) => mesh));
    const bounds = new Box3().setFromObject(object);
    this.level = {
      object,
      world: new World(),
      bounds,
      solids: [],
      start,
      route: file.route,
      cave: this,
    };
    this.setOpen(false);
  }

  /** Destroys the wall, or builds it again. */
  setOpen(isOpen: boolean): void {
    const { level, pieces, file } = this;
    pieces.forEach((piece, index) => {
      const layers = isOpen ? piece.source.openedLayers : piece.source.layers;
      if (layers === piece.layers) return;
      const id = index + 1;
      if (piece.layers) level.world.remove(id);
      if (layers) level.world.addMesh({ id, layers }, { vertices: piece.source.positions });
      piece.layers = layers;
    });
    level.solids = pieces
      .filter(({ layers }) => layers & SOLID)
      .map(({ source }) => source.positions);
    this.affordances.dispose();
    this.affordances = new Affordances();
    readAffordances(this.affordances, isOpen ? file.openedAffordances : file.affordances);
    this.isOpen = isOpen;
  }

  /** Destroys the wall if it is within reach. */
  strike(feet: Vector3): void {
    const wall = this.pieces.find(({ layers, source }) => layers && !source.openedLayers);
    if (wall && new Box3().setFromObject(wall.mesh).distanceToPoint(feet) < REACH)
      this.setOpen(true);
  }

  forget(): void {
    this.#perception.restore();
  }

  /** Each entity goes along its track and back again. */
  entitiesAt(time: number): Actor[] {
    return this.file.entities.map(({ id, color, track }) => {
      const { feet, yaw } = keyAt(track, MathUtils.pingpong(time, durationOf(track)));
      const tint = new Color().setRGB(...color, SRGBColorSpace);
      return { id, position: feet, rotation: rotationAt(radians(yaw)), tint, needsSight: true };
    });
  }

  perceive({ feet, yaw }: Character, entities: Actor[], dt: number): Perceived {
    return this.#perception.update({
      dt,
      eye: { position: feet.clone().setY(feet.y + EYE_HEIGHT), rotation: rotationAt(yaw) },
      scene: this.level.world,
      filter: { mask: SOLID },
      affordances: this.affordances,
      entities: entities.map(({ id, position }) => ({
        id,
        position,
        parts: FIGURE_PARTS,
        isLockable: true,
      })),
    });
  }

  dispose(): void {
    this.affordances.dispose();
    this.#perception.dispose();
  }
}
