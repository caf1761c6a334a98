// What a renderer needs from a sample.
import * as c from "./generated/calls.js";
import * as codecs from "./generated/codecs.js";
import * as layout from "./generated/layout.js";
import type * as t from "./generated/types.js";
import {
  allocate,
  callback,
  enter,
  Handle,
  heap,
  heldObject,
  hold,
  leave,
  scratch,
} from "./memory.js";
import { optionsCheck } from "./options.js";

/** Matrices for a graphics API, and a culling frustum. Make one, and set it in each frame. */
export class View extends Handle {
  /** Every `set` rewrites this one object. A matrix's `m` holds its 16 numbers by columns. */
  readonly state: t.ViewState = codecs.newViewState();

  constructor() {
    super("View", allocate(layout.ViewState.sizeof));
  }

  #read(): this {
    codecs.readViewState(this.address, this.state);
    return this;
  }

  set(sample: t.Sample, options?: t.ViewOptionsInit): this {
    c.viewInit(this, sample, options);
    return this.#read();
  }

  /** The same for a camera that no director drives. */
  setCamera(
    camera: t.CameraInit,
    viewport: t.ViewportInit,
    viewId = 0,
    options?: t.ViewOptionsInit,
  ): this {
    c.viewFromCamera(this, camera, viewport, viewId, options);
    return this.#read();
  }

  /** Faces 0 to 5 are +X, -X, +Y, -Y, +Z and -Z. */
  setCubeFace(parent: View, cube: t.CubeDefInit, face: number): this {
    c.viewCubeFace(this, parent, cube, face);
    return this.#read();
  }

  /** Throws "not-found" when the parent is behind the mirror. */
  setReflection(parent: View, mirror: t.MirrorDefInit): this {
    c.viewReflection(this, parent, mirror);
    return this.#read();
  }

  /** Throws "not-found" when the parent is behind the entrance. */
  setPortal(parent: View, portal: t.PortalViewDefInit): this {
    c.viewPortal(this, parent, portal);
    return this.#read();
  }

  setShadow(parent: View, shadow: t.ShadowDefInit): this {
    c.viewShadow(this, parent, shadow);
    return this.#read();
  }

  /** One eye of a headset. */
  setEye(body: View, eye: t.EyeDefInit): this {
    c.viewEye(this, body, eye);
    return this.#read();
  }

  /** A position relative to the view's origin. */
  relative(position: t.Vec3, out = codecs.newVec3()): t.Vec3 {
    return c.viewRelative(this, position, out);
  }

  project(point: t.Vec3, out = codecs.newScreenPoint()): t.ScreenPoint {
    return c.viewProject(this, point, out);
  }

  pick(pixel: t.Vec2, out = codecs.newRay()): t.Ray {
    return c.viewPick(this, pixel, out);
  }

  /** Whether a sphere may be seen. False is certain. */
  maySeeSphere(center: t.Vec3, radius: number): boolean {
    return c.frustumTestSphere(this.state.frustum, center, radius);
  }

  maySeeBox(min: t.Vec3, max: t.Vec3): boolean {
    return c.frustumTestBox(this.state.frustum, min, max);
  }

  /** The viewport and scissor on a target of this height. */
  rect(targetHeight: number, out = codecs.newPixelRect()): t.PixelRect {
    return c.viewRect(this, targetHeight, out);
  }

  /** The uniforms of the cutaway's GLSL. */
  apertureUniforms(aperture: t.ApertureInit, out = codecs.newShaderAperture()): t.ShaderAperture {
    return c.shaderApertureInit(out, aperture, this);
  }

  /** The uniforms of perception's GLSL. */
  eyeUniforms(
    perceived: t.PerceivedInit,
    faceSize: number,
    out = codecs.newShaderEye(),
  ): t.ShaderEye {
    return c.shaderEyeInit(out, perceived, this, faceSize);
  }

  /** All that `shaders/cut.glsl` reads. With no perception, the subject sees all round. */
  cutUniforms(
    sample: t.SampleInit,
    perceived: t.PerceivedInit | undefined,
    faceSize: number,
    out = codecs.newShaderCut(),
  ): t.ShaderCut {
    return c.shaderCutInit(out, sample, perceived, this, faceSize);
  }
}

/** What a temporal effect may reuse: compare before drawing, and commit once a frame is drawn. */
export class ViewHistory extends Handle {
  readonly #previous = codecs.newPreviousView();

  constructor() {
    super("ViewHistory", allocate(layout.ViewHistoryState.sizeof));
  }

  get frameCount(): number {
    return heap.getUint32(this.address + layout.ViewHistoryState.frameCount, true);
  }

  /** The result is reused. */
  compare(view: View): t.PreviousView {
    return c.historyCompare(this, view, this.#previous);
  }

  commit(view: View): void {
    c.historyCommit(this, view);
  }

  warp(transform: t.PoseInit): void {
    c.historyWarp(this, transform);
  }
}

/** The members that projection reads. Passing a whole sample would copy all of it in each call. */
const picture: t.SampleInit = {};

function pictureOf({ position, rotation, lens, viewport, space }: t.Sample): t.SampleInit {
  picture.position = position;
  picture.rotation = rotation;
  picture.lens = lens;
  picture.viewport = viewport;
  picture.space = space;
  return picture;
}

/** Where a point in the world is drawn in a sample. `space`, if given, must be the sample's. */
export const project = (
  sample: t.Sample,
  point: t.Vec3,
  space?: t.SpaceInit,
  out = codecs.newScreenPoint(),
): t.ScreenPoint => c.sampleProject(pictureOf(sample), space, point, out);

/** The ray through a pixel of a sample, starting on the near plane. */
export const pick = (
  sample: t.Sample,
  pixel: t.Vec2,
  space?: t.SpaceInit,
  out = codecs.newRay(),
): t.Ray => c.samplePick(pictureOf(sample), space, pixel, out);

/** The jitter of a frame, within half a pixel, which repeats every `period` frames. */
export const jitter = (frame: number, period: number, out = codecs.newVec2()): t.Vec2 =>
  c.jitter(frame, period, out);

/** The largest viewport of this aspect in the middle of `area`. */
export const letterbox = (
  area: t.ViewportInit,
  aspect: number,
  out = codecs.newViewport(),
): t.Viewport => c.layoutLetterbox(area, aspect, out);

/** A viewport for each of `count` players, with `gap` pixels between neighbours. */
export const splitScreen = (
  area: t.ViewportInit,
  split: t.Split,
  count: number,
  gap = 0,
): t.Viewport[] =>
  Array.from({ length: count }, (_, i) =>
    c.layoutSplit(area, split, count, i, gap, codecs.newViewport()),
  );

export interface DebugDrawOptions {
  /** `Draw` bits to leave out. */
  hidden?: number;
  /** The depth at which a long frustum is cut off. By default, 10 metres. */
  frustumDepth?: number;
}

const checkDrawOptions = optionsCheck<DebugDrawOptions>({ hidden: true, frustumDepth: true });

type LineHandler = (line: t.DebugLine) => void;
let line: t.DebugLine | undefined;

const drawLine = callback(2, "void", 0, (ticket, address) => {
  line ??= codecs.newDebugLine();
  heldObject<LineHandler>(ticket)(codecs.readDebugLine(address, line));
  return 0;
});

/** Shows what a camera did, as lines in the world. `draw` is given one reused object. */
export function debugDraw(
  camera: t.DebugCameraInit,
  draw: LineHandler,
  options?: DebugDrawOptions,
): void {
  if (options) checkDrawOptions(options);
  const mark = enter();
  try {
    const at = layout.DebugDrawer;
    const p = scratch(at.sizeof);
    heap.setUint32(p + at.line, drawLine(), true);
    heap.setUint32(p + at.user, hold(draw), true);
    heap.setUint32(p + at.hidden, options?.hidden ?? 0, true);
    heap.setFloat32(p + at.frustumDepth, options?.frustumDepth ?? 0, true);
    c.debugDraw(camera, p);
  } finally {
    leave(mark);
  }
}
