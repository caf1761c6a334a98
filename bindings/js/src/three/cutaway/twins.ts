// Stand-ins for a game's materials, which only the renderer ever sees.
import { DoubleSide, type Material, NoBlending } from "three";
import type glsl from "../../generated/glsl.js";
import { StandIns, standInFor } from "../stand-in.js";

export type Pass = keyof typeof glsl.entries;

/** The others write numbers to an image. */
export const isInView = (pass: Pass): boolean =>
  pass === "scene" || pass === "cap" || pass === "veil";

const hasDepth = (pass: Pass) => pass === "map" || pass === "subject" || pass === "cap";

const FOR_NUMBERS = {
  side: DoubleSide,
  blending: NoBlending,
  transparent: false,
  alphaToCoverage: false,
  polygonOffset: false,
  stencilWrite: false,
  allowOverride: false,
};

/** Properties in which a twin differs from its source. Getters stay getters. */
export type Changes = (source: Material, pass: Pass) => object;

export class Twins extends StandIns<Partial<Record<Pass, Material>>> {
  constructor(private readonly changes: Changes) {
    super(() => ({}), Object.values);
  }

  of(source: Material, pass: Pass): Material {
    const twins = this.get(source);
    twins[pass] ??= standInFor(source, [
      isInView(pass) ? {} : FOR_NUMBERS,
      pass === "scene" ? {} : { colorWrite: true },
      hasDepth(pass) ? { depthTest: true, depthWrite: true } : {},
      this.changes(source, pass),
    ]);
    return twins[pass];
  }
}

/** Wraps a method of a renderer. The undoing leaves any later wrapper, which calls ours, in place. */
export function intercept<Given extends unknown[]>(
  renderer: object,
  key: string,
  draw: (inner: (...given: Given) => void, ...given: Given) => void,
): () => void {
  const original = Reflect.get(renderer, key);
  const inner = original.bind(renderer);
  let isLive = true;
  const wrapper = (...given: Given) => (isLive ? draw(inner, ...given) : inner(...given));
  Reflect.set(renderer, key, wrapper);
  return () => {
    isLive = false;
    if (Reflect.get(renderer, key) === wrapper) Reflect.set(renderer, key, original);
  };
}
