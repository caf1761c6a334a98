// A stand-in for a person, 1.8 m tall, with a visor on the side that it faces.
import {
  BoxGeometry,
  CapsuleGeometry,
  type Color,
  Group,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
} from "three";

export const FIGURE_HEIGHT = 1.8;

/** Its legs, chest and head, for perception. */
export const FIGURE_PARTS = [
  { offset: { x: 0, y: 0.45, z: 0 }, radius: 0.3 },
  { offset: { x: 0, y: 1.1, z: 0 }, radius: 0.35 },
  { offset: { x: 0, y: 1.62, z: 0 }, radius: 0.18 },
];

const TRUNK = new CapsuleGeometry(0.28, 0.88, 6, 16).translate(0, 0.72, 0);
const HEAD = new SphereGeometry(0.18, 16, 12).translate(0, 1.62, 0);
const VISOR = new BoxGeometry(0.24, 0.08, 0.12).translate(0, 1.64, -0.125);
const PACK = new BoxGeometry(0.3, 0.42, 0.12).translate(0, 1.02, 0.25);

export class Figure extends Group {
  readonly #skin = new MeshLambertMaterial({ transparent: true });
  readonly #kit = new MeshLambertMaterial({ transparent: true, color: "#27303c" });

  constructor() {
    super();
    for (const shape of [TRUNK, HEAD, VISOR, PACK]) {
      const part = new Mesh(shape, shape === TRUNK || shape === HEAD ? this.#skin : this.#kit);
      part.castShadow = true;
      this.add(part);
    }
  }

  paint(tint: Color, opacity: number): void {
    this.#skin.color.copy(tint);
    this.#skin.opacity = this.#kit.opacity = opacity;
    this.visible = opacity > 0;
  }
}
