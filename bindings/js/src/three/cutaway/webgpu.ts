// Puts the cutaway into WebGPURenderer's materials, as a node after each one's output.
import * as TSL from "three/tsl";
import {
  type Material,
  type Node,
  type NodeMaterial,
  Vector4,
  type WebGPURenderer,
} from "three/webgpu";
import glsl from "../../generated/glsl.js";
import wgsl from "../../generated/wgsl.js";
import { checkHas } from "../../options.js";
import { checkRevision } from "../revision.js";
import { type Backend, CutawayBase, type CutawayOptions } from "./cutaway.js";
import { Passes } from "./passes.js";
import { intercept, isInView, type Pass, Twins } from "./twins.js";

type Color = Node<"vec4">;

// On import, since what follows already needs it.
checkRevision(188, "the cutaway on WebGPURenderer");

// Under multisampling a pixel's centre may lie off its triangle. A position taken there is inside
// the next wall or beyond an edge; hence `centroid`. Slopes need the plain one.
const centroid = TSL.varying(TSL.positionView.mul(1), "dgSeen").setInterpolation(
  "perspective",
  "centroid",
);

class NodeBackend implements Backend {
  readonly passes: Passes;
  readonly #twins = new Twins((source, pass) => this.#changes(source as NodeMaterial, pass));
  /** By pass and by what it follows, so that materials that are alike share a shader. */
  readonly #nodes: Partial<Record<Pass, WeakMap<Node, Color>>> = {};
  #detach: (() => void) | undefined;

  constructor(private readonly renderer: WebGPURenderer) {
    checkHas("renderer", renderer, "isWebGPURenderer", "a WebGPURenderer");
    this.passes = new Passes(renderer, true);
  }

  #node(pass: Pass, color: Color): Color {
    const { passes } = this;
    const value = new Vector4();
    const role = TSL.uniform(value).onObjectUpdate(({ object, material, camera }) =>
      object && material && camera
        ? passes.uniformOf(object, Object.getPrototypeOf(material), camera, value)
        : value,
    );
    return TSL.Fn((builder) => {
      const native =
        "isWebGPUBackend" in builder.renderer.backend
          ? TSL.wgslFn(wgsl.entries[pass], [TSL.wgsl(wgsl.library)])
          : TSL.glslFn(glsl.entries[pass], [TSL.glsl(glsl.library)]);
      const { positionView, viewportUV } = TSL;
      const instance =
        "isBatchedMesh" in builder.object ? TSL.batchIndirectIndex : TSL.instanceIndex;
      // Slopes are taken before anything is discarded, and the material runs before we discard.
      const normal = TSL.cross(
        positionView.dFdx().normalize(),
        positionView.dFdy().normalize(),
      ).toVar();
      const own = TSL.vec4(color).toVar();
      const result = TSL.vec4(
        native(
          ...passes.block.map((matrix) => TSL.uniform(matrix).setGroup(TSL.renderGroup)),
          ...passes.inputsOf(pass).map((image) => TSL.texture(image)),
          (builder.material as NodeMaterial).vertexNode ? positionView : centroid,
          normal,
          TSL.vec2(viewportUV.x, viewportUV.y.oneMinus()),
          role.add(TSL.vec4(TSL.float(instance), 0, 0, 0)),
        ) as Color,
      ).toVar();
      if (!isInView(pass)) return result;
      TSL.Discard(result.a.lessThan(0));
      const ours = TSL.vec4(result.rgb, 1);
      return result.a.lessThan(1).select(TSL.mix(own, ours, result.a), ours);
    })() as Color;
  }

  #changes(source: Partial<NodeMaterial>, pass: Pass): object {
    this.#nodes[pass] ??= new WeakMap();
    const nodes = this.#nodes[pass];
    const after = (color: Node) => {
      if (!nodes.has(color)) nodes.set(color, this.#node(pass, color as Color));
      return nodes.get(color);
    };
    const changes = {
      get outputNode() {
        return after(source.outputNode ?? TSL.output);
      },
      get fragmentNode() {
        return source.fragmentNode ? after(source.fragmentNode) : null;
      },
    };
    if (isInView(pass)) return changes;
    return Object.assign(changes, {
      lights: false,
      lightsNode: null,
      fog: false,
      mrtNode: null,
      backdropNode: null,
      premultipliedAlpha: false,
    });
  }

  attach(): void {
    this.#detach ??= intercept<Parameters<WebGPURenderer["renderObject"]>>(
      this.renderer,
      "renderObject",
      (draw, object, scene, camera, geometry, material, ...rest) => {
        const pass = this.passes.sort(object, material, scene, camera);
        if (pass === "skip") return;
        const drawn: Material = pass === "plain" ? material : this.#twins.of(material, pass);
        draw(object, scene, camera, geometry, drawn, ...rest);
      },
    );
  }

  quietly(draw: () => void): void {
    const outputs = this.renderer.getMRT();
    this.renderer.setMRT(null);
    try {
      draw();
    } finally {
      this.renderer.setMRT(outputs);
    }
  }

  dispose(): void {
    this.#detach?.();
    this.#twins.dispose();
  }
}

/** The cutaway under a WebGPURenderer, on either of its backends. Await its `init` first. */
export class Cutaway extends CutawayBase {
  constructor(renderer: WebGPURenderer, options: CutawayOptions = {}) {
    super(new NodeBackend(renderer), options);
  }
}
