// Makes a character see-through for one camera, by lending its meshes stand-ins for their materials.
import {
  type Camera,
  ConstantAlphaFactor,
  CustomBlending,
  type IUniform,
  Material,
  type Object3D,
  OneMinusConstantAlphaFactor,
} from "three";
import { StandIns, standInFor } from "./stand-in.js";

/** True or false for every object, or a choice among those of the character. */
export type FadeChoice = boolean | ((object: Object3D) => boolean);

type Materials = Material | Material[];
type Drawn = Object3D & { material: Materials };

/** What an object had, and what it has been lent. */
interface Loan {
  object: Drawn;
  material: Materials;
  lent: Materials;
  onBeforeRender: Object3D["onBeforeRender"];
  hook: Object3D["onBeforeRender"];
}

/** Of two drivers that would fade one object, the first does. */
const faded = new WeakSet<Object3D>();

/** A game may keep the uniforms of the last compilation, so a stand-in uses its source's. */
function compiledLike(source: Material): Partial<Material> {
  if (source.onBeforeCompile === Material.prototype.onBeforeCompile) return {};
  return {
    customProgramCacheKey: () => source.customProgramCacheKey(),
    onBeforeCompile(shader, renderer) {
      source.onBeforeCompile(shader, renderer);
      const { uniforms } = renderer.properties.get(source) as {
        uniforms?: Record<string, IUniform>;
      };
      Object.assign(shader.uniforms, uniforms);
    },
  };
}

function fadedLike(source: Material, shown: { share: number }): Material {
  const { id, uuid } = new Material();
  const changes: object[] = [
    Object.defineProperty({ uuid }, "id", { value: id }),
    compiledLike(source),
  ];
  const change = <Key extends keyof Material>(key: Key, get: () => Material[Key]) => {
    const set = (value: unknown) => Reflect.set(source, key, value);
    changes.push(Object.defineProperty({}, key, { get, set, enumerable: true }));
  };
  change("transparent", () => true);
  change("forceSinglePass", () => source.forceSinglePass || !source.transparent);
  // Unlike hiding it, this leaves its shadow.
  change("colorWrite", () => source.colorWrite && shown.share > 0);
  change("depthWrite", () => source.depthWrite && shown.share > 0);
  if ("isShaderMaterial" in source && !source.transparent) {
    // Its shader may know nothing of opacity.
    change("blending", () => CustomBlending);
    change("blendSrc", () => ConstantAlphaFactor);
    change("blendDst", () => OneMinusConstantAlphaFactor);
    change("blendAlpha", () => shown.share);
  } else {
    change("opacity", () => (source.transparent ? source.opacity : 1) * shown.share);
    change("alphaTest", () => source.alphaTest * (shown.share || 1));
  }
  return standInFor(source, changes);
}

export class Fade {
  /** How much shows in the picture that is being drawn, and in the driver's own. */
  readonly #shown = { share: 1, ours: 1 };
  readonly #standIns = new StandIns(
    (source) => fadedLike(source, this.#shown),
    (standIn) => [standIn],
  );
  /** Kept, so that a fade makes no garbage from frame to frame. */
  readonly #loans = new WeakMap<Object3D, Loan>();
  readonly #open: (Loan | undefined)[] = [];
  #count = 0;
  #camera: Camera | undefined;

  /** Fades `subject` by the sample's amount, and gives back whatever was faded before. */
  update(
    subject: Object3D | undefined,
    sample: { subjectFade: number },
    camera: Camera,
    choice: FadeChoice,
  ): void {
    this.#restore();
    if (!subject) return;
    this.#camera = camera;
    this.#shown.share = this.#shown.ours = 1 - sample.subjectFade;
    this.#cover(subject, choice);
  }

  #cover(object: Object3D, choice: FadeChoice): void {
    // What a camera carries, such as a first-person weapon, is meant to be seen from it.
    if ("isCamera" in object || (typeof choice === "function" && !choice(object))) return;
    if ((object as Drawn).material && !faded.has(object)) this.#lend(object as Drawn);
    const { children } = object;
    for (let i = 0; i < children.length; i++) this.#cover(children[i] as Object3D, choice);
  }

  #lend(object: Drawn): void {
    const loan = this.#loans.get(object) ?? this.#newLoan(object);
    const { material } = object;
    if (Array.isArray(material)) {
      if (material !== loan.material || !Array.isArray(loan.lent)) loan.lent = [];
      for (let i = 0; i < material.length; i++) {
        const each = material[i] as Material;
        loan.lent[i] = each && this.#standIns.get(each);
      }
      loan.lent.length = material.length;
    } else {
      loan.lent = this.#standIns.get(material);
    }
    loan.material = material;
    object.material = loan.lent;
    if (object.onBeforeRender !== loan.hook) loan.onBeforeRender = object.onBeforeRender;
    object.onBeforeRender = loan.hook;
    faded.add(object);
    this.#open[this.#count++] = loan;
  }

  #newLoan(object: Drawn): Loan {
    const { material, onBeforeRender } = object;
    const loan: Loan = {
      object,
      material,
      lent: [],
      onBeforeRender,
      // A mirror, a map and another player's view show it whole.
      hook: (...given) => {
        this.#shown.share = given[2] === this.#camera ? this.#shown.ours : 1;
        loan.onBeforeRender.apply(object, given);
      },
    };
    this.#loans.set(object, loan);
    return loan;
  }

  /** Whatever the game has replaced meanwhile stays as the game left it. */
  #restore(): void {
    while (this.#count > 0) {
      const { object, material, lent, onBeforeRender, hook } = this.#open[--this.#count] as Loan;
      this.#open[this.#count] = undefined;
      if (object.material === lent) object.material = material;
      if (object.onBeforeRender === hook) object.onBeforeRender = onBeforeRender;
      faded.delete(object);
    }
    this.#shown.share = 1;
  }

  dispose(): void {
    this.#restore();
    this.#standIns.dispose();
  }
}
