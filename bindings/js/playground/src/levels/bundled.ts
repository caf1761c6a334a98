// The course and the cave, from the files that tools/playground/levels.c writes at build time.
import {
  BufferGeometry,
  Color,
  DataTexture,
  Float32BufferAttribute,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  Vector3,
} from "three";
import { Cave } from "./cave.js";
import { type Level, levelOf, type Step } from "./level.js";

/** Triangles of one cell and class. Layer 0 is a lid, which is neither drawn nor solid. */
export interface Piece {
  cell: number;
  layers: number;
  /** Once the wall is destroyed. */
  openedLayers: number;
  positions: number[];
  /** sRGB, for each triangle. */
  colors: number[];
}

export interface LevelFile {
  pieces: Piece[];
  route: Step[];
  entities: {
    id: number;
    color: [number, number, number];
    track: Pick<Step, "time" | "feet" | "yaw">[];
  }[];
  affordances: string;
  openedAffordances: string;
}

export const BUNDLED = ["course", "cave"] as const;

const FLOOR = new Color("#8d99a8");
const WALL = new Color("#d3cfc7");

/** One square metre, with a line round it, so that motion and scale can be judged. */
function tile(): DataTexture {
  const side = 64;
  const texels = new Uint8Array(4 * side * side).map((_, i) =>
    i % 4 < 3 && ((i >> 2) % side === 0 || i >> 2 < side) ? 130 : 255,
  );
  return Object.assign(new DataTexture(texels, side, side), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    needsUpdate: true,
  });
}

export function geometryOf({ positions, colors }: Piece): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute(
    "position",
    new Float32BufferAttribute(positions, 3),
  );
  geometry.computeVertexNormals();
  const tints: number[] = [];
  const places: number[] = [];
  const [point, normal, own] = [new Vector3(), new Vector3(), new Color()];
  for (let i = 0; 3 * i < positions.length; i++) {
    point.fromArray(positions, 3 * i);
    normal.fromBufferAttribute(geometry.getAttribute("normal"), i);
    const isLevel = Math.abs(normal.y) > 0.7;
    places.push(Math.abs(normal.x) > 0.7 ? point.z : point.x, isLevel ? point.z : point.y);
    const [r = 0, g = 0, b = 0] = colors.slice(i - (i % 3), i - (i % 3) + 3);
    const plain = normal.y > 0.7 ? FLOOR : WALL;
    (colors.length > 0 ? own.setRGB(r, g, b, SRGBColorSpace) : plain).toArray(tints, 3 * i);
  }
  geometry.setAttribute("color", new Float32BufferAttribute(tints, 3));
  return geometry.setAttribute("uv", new Float32BufferAttribute(places, 2));
}

export async function loadBundled(name: (typeof BUNDLED)[number]): Promise<Level> {
  const response = await fetch(`${name}.json`);
  if (response.headers.get("content-type")?.includes("json") !== true) {
    throw new Error("it has not been built; run make playground");
  }
  const file: LevelFile = await response.json();
  const { feet } = file.route[0] as Step;
  const start = { feet: new Vector3().copy(feet), yaw: 0 };
  if (name === "cave") return new Cave(file, start, geometryOf).level;
  const material = new MeshLambertMaterial({ vertexColors: true, map: tile() });
  return levelOf(new Mesh(geometryOf(file.pieces[0] as Piece), material), start, file.route);
}
