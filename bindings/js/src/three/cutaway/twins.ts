// Stand-ins for a game's materials, which only the renderer ever sees.
import { DoubleSide, type Material, NoBlending } from "three";
import type glsl from "../../generated/glsl.js";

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

/** Nothing is copied: a twin reads and writes its source, so a game's edits need no following. */
function twinOf(source: Material, changes: object[]): Material {
  const own: PropertyDescriptorMap = {};
  // Inheriting would not do, since a renderer tells materials apart by their own keys.
  for (const key of Object.keys(source)) {
    own[key] = {
      get: () => Reflect.get(source, key),
      set: (value) => Reflect.set(source, key, value),
      enumerable: true,
    };
  }
  for (const each of changes) Object.assign(own, Object.getOwnPropertyDescriptors(each));
  return Object.create(source, own);
}

export class Twins {
  readonly #made = new Map<Material, Partial<Record<Pass, Material>>>();

  constructor(private readonly changes: Changes) {}

  get(source: Material, pass: Pass): Material {
    let twins = this.#made.get(source);
    if (!twins) {
      twins = {};
      this.#made.set(source, twins);
      source.addEventListener("dispose", this.#release);
    }
    twins[pass] ??= twinOf(source, [
      { _listeners: undefined },
      isInView(pass) ? {} : FOR_NUMBERS,
      pass === "scene" ? {} : { colorWrite: true },
      hasDepth(pass) ? { depthTest: true, depthWrite: true } : {},
      this.changes(source, pass),
    ]);
    return twins[pass];
  }

  readonly #release = ({ target }: { target: Material }): void => {
    target.removeEventListener("dispose", this.#release);
    for (const twin of Object.values(this.#made.get(target) ?? {}))
      twin.dispatchEvent({ type: "dispose" });
    this.#made.delete(target);
  };

  dispose(): void {
    for (const target of this.#made.keys()) this.#release({ target });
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
