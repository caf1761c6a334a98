// A material that is another but for a few properties.
import type { Material } from "three";

const sources = new WeakMap<Material, Material>();

/** The game's own material, behind any stand-ins. */
export function originalOf(material: Material): Material {
  const source = sources.get(material);
  return source ? originalOf(source) : material;
}

/**
 * Nothing is copied: a stand-in reads and writes its source, so a game's edits need no following.
 * Getters among the changes stay getters.
 */
export function standInFor(source: Material, changes: object[]): Material {
  const own: PropertyDescriptorMap = {};
  // Inheriting would not do, since a renderer tells materials apart by their own keys.
  for (const key of Object.keys(source)) {
    own[key] = {
      get: () => Reflect.get(source, key),
      set: (value) => Reflect.set(source, key, value),
      enumerable: true,
    };
  }
  for (const each of [{ _listeners: undefined }, ...changes])
    Object.assign(own, Object.getOwnPropertyDescriptors(each));
  const standIn = Object.create(source, own);
  sources.set(standIn, source);
  return standIn;
}

/** What has been made from each material. It is released along with the material. */
export class StandIns<Made> {
  readonly #made = new Map<Material, Made>();

  constructor(
    private readonly make: (source: Material) => Made,
    private readonly materialsOf: (made: Made) => Material[],
  ) {}

  get(source: Material): Made {
    let made = this.#made.get(source);
    if (!made) {
      made = this.make(source);
      this.#made.set(source, made);
      source.addEventListener("dispose", this.#release);
    }
    return made;
  }

  readonly #release = ({ target }: { target: Material }): void => {
    target.removeEventListener("dispose", this.#release);
    const made = this.#made.get(target);
    for (const each of made ? this.materialsOf(made) : []) each.dispatchEvent({ type: "dispose" });
    this.#made.delete(target);
  };

  dispose(): void {
    for (const target of this.#made.keys()) this.#release({ target });
  }
}
