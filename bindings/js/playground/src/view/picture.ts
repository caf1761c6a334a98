// Draws what one or two cameras see, side by side on one canvas.
import type { Sample, Vec3, ViewportInit } from "dollygrip";
import { applySample } from "dollygrip/three";
import {
  BackSide,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  Line3,
  MathUtils,
  MeshBasicMaterial,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  PointLight,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { BODY_RADIUS } from "../game/character.js";
import type { Moment } from "../game/moment.js";
import type { Level } from "../levels/level.js";
import { byId } from "../page.js";
import { Cutting } from "./cutting.js";
import { FIGURE_HEIGHT, Figure } from "./figure.js";

const SKY = new Color("#a9c4de");
const DARK = new Color("#07080b");
const PLAYER = new Color("#2f9be0");
const COMPANION = new Color("#e2584d");
/** Towards the sun, and how far from the player it casts shadows. */
const SUN = new Vector3(34, 46, 18);
const SHADOW_REACH = 24;

/** A 2D rig looks from far outside, so roofs and walls in front of the player are left out. */
function sectionPlanes({ lens, rotation }: Sample, feet: Vector3): Plane[] {
  if (lens.projection !== "orthographic") return [];
  const forward = new Vector3(0, 0, -1).applyQuaternion(rotation);
  // It touches the player, so that no wall or ceiling can come between.
  const reach =
    BODY_RADIUS * Math.hypot(forward.x, forward.z) + FIGURE_HEIGHT * Math.max(-forward.y, 0);
  const front = feet.clone().addScaledVector(forward, -reach);
  return [new Plane().setFromNormalAndCoplanarPoint(forward, front)];
}

/** The inside of a solid that such a plane has opened. It wins against the floor that it is on. */
const SECTION = new MeshBasicMaterial({
  color: "#39414d",
  side: BackSide,
  polygonOffset: true,
  polygonOffsetUnits: -8,
});

/** A companion who steps between the camera and the player is seen through, as in most games. */
function opacityBefore({ position: eye, followed }: Sample, feet: Vec3): number {
  const sight = new Line3(new Vector3().copy(eye), new Vector3().copy(followed));
  const chest = new Vector3().copy(feet).setY(feet.y + 0.7 * FIGURE_HEIGHT);
  const nearest = sight.closestPointToPoint(chest, true, new Vector3());
  const gap = nearest.distanceTo(
    chest.setY(MathUtils.clamp(nearest.y, feet.y, feet.y + FIGURE_HEIGHT)),
  );
  return MathUtils.lerp(0.25, 1, MathUtils.smoothstep(gap, 0.2, 0.35));
}

export class Picture {
  readonly #canvas = byId<HTMLCanvasElement>("picture");
  readonly renderer = new WebGLRenderer({ canvas: this.#canvas, antialias: true, stencil: true });
  readonly #scene = new Scene();
  readonly #stage = new Group();
  /** By id. */
  readonly #figures = new Map<number, Figure>();
  readonly #entities = new Map<number, Figure>();
  readonly #cutting = new Cutting(this.renderer, this.#scene);
  readonly #sky = new HemisphereLight("#e8f0ff", "#8a8378");
  readonly #sun = new DirectionalLight("#fff4e0", 2.4);
  readonly #lantern = new PointLight("#ffe2b8", 3.5, 0, 0.6);
  readonly #perspective = new PerspectiveCamera();
  readonly #orthographic = new OrthographicCamera();

  constructor(resized: () => void) {
    const sun = this.#sun;
    sun.castShadow = this.renderer.shadowMap.enabled = true;
    Object.assign(sun.shadow.camera, {
      left: -SHADOW_REACH,
      right: SHADOW_REACH,
      top: SHADOW_REACH,
      bottom: -SHADOW_REACH,
    });
    sun.shadow.mapSize.setScalar(1024);
    sun.shadow.normalBias = 0.06;
    // Some sun gets through, or every wall of a room would be the same grey.
    sun.shadow.intensity = 0.6;
    this.#scene.add(this.#stage, this.#sky, sun, sun.target, this.#lantern);
    this.renderer.setScissorTest(true);
    new ResizeObserver(() => {
      const { clientWidth, clientHeight } = this.#canvas;
      this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
      resized();
    }).observe(this.#canvas);
  }

  setLevel({ object, cave }: Level): void {
    this.#cutting.release();
    this.#stage.clear().add(object);
    this.renderer.setClearColor(cave ? DARK : SKY);
    this.#sun.visible = !cave;
    this.#lantern.visible = !!cave;
    this.#sky.intensity = cave ? 1.1 : 1.3;
  }

  /** The size of each of `count` pictures. */
  pane(count: number): ViewportInit & { width: number; height: number } {
    const { clientWidth, clientHeight } = this.#canvas;
    return { width: Math.max(clientWidth / count, 1), height: Math.max(clientHeight, 1) };
  }

  draw(level: Level, moments: readonly Moment[]): void {
    const renderer = this.renderer;
    const { width, height } = this.pane(moments.length);
    moments.forEach((moment, i) => {
      const { actors } = moment;
      const sample = { ...moment.sample, viewport: { x: 0, y: 0, width, height } };
      renderer.setViewport(i * width, 0, width, height);
      renderer.setScissor(i * width, 0, width, height);
      // No update has succeeded yet.
      if (moment.sample.viewport.height === 0) {
        renderer.clear();
        return;
      }
      const camera =
        sample.lens.projection === "orthographic" ? this.#orthographic : this.#perspective;
      applySample(camera, sample);
      const feet = new Vector3().copy(actors[0]?.position ?? sample.pivot);
      renderer.clippingPlanes = sectionPlanes(sample, feet);
      this.#light(feet);
      this.#cutting.prepare(level, { ...moment, sample }, camera, this.#pose(moment));
      renderer.render(this.#scene, camera);
      if (camera === this.#orthographic && !level.cave) this.#fillSections();
    });
  }

  #fillSections(): void {
    this.#scene.overrideMaterial = SECTION;
    this.renderer.autoClear = false;
    this.renderer.render(this.#scene, this.#orthographic);
    this.renderer.autoClear = true;
    this.#scene.overrideMaterial = null;
  }

  #light(feet: Vector3): void {
    this.#lantern.position.copy(feet).y += 1.1;
    // In strides, since a shadow map that slides makes every shadow's edge crawl.
    const centre = feet.clone().divideScalar(8).round().multiplyScalar(8);
    this.#sun.target.position.copy(centre);
    this.#sun.position.addVectors(centre, SUN);
  }

  #pose({ actors, sample }: Moment): Figure[] {
    for (const figure of [...this.#figures.values(), ...this.#entities.values()])
      figure.visible = false;
    return actors.map(({ id, position, rotation, tint, needsSight }, i) => {
      const figures = needsSight ? this.#entities : this.#figures;
      const figure = figures.get(id) ?? new Figure();
      if (!figure.parent) this.#scene.add(figure);
      figures.set(id, figure);
      figure.position.copy(position);
      figure.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
      if (i === 0) figure.paint(PLAYER, 1 - sample.subjectFade);
      else figure.paint(tint ?? COMPANION, needsSight ? 1 : opacityBefore(sample, position));
      return figure;
    });
  }
}
