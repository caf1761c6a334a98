// Small glTF levels for the playground's tests.
import { Document, NodeIO } from "@gltf-transform/core";
import { KHRDracoMeshCompression, KHRTextureBasisu } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { BoxGeometry } from "three";
import * as ktx from "three/addons/libs/ktx-parse.module.js";

const io = new NodeIO()
  .registerExtensions([KHRDracoMeshCompression, KHRTextureBasisu])
  .registerDependencies({ "draco3d.encoder": await draco.createEncoderModule() });

export const glb = (model) => io.writeBinary(model);
export const gltf = (model) => io.writeJSON(model);

/** A mesh for each of three.js's geometries, seen from both sides. */
export function modelOf(...geometries) {
  const model = new Document();
  const scene = model.createScene();
  const buffer = model.createBuffer();
  const material = model.createMaterial().setDoubleSided(true).setMetallicFactor(0);
  const accessor = (type, { array }) =>
    model.createAccessor("", buffer).setType(type).setArray(array);
  for (const { attributes, index } of geometries) {
    const primitive = model
      .createPrimitive()
      .setAttribute("POSITION", accessor("VEC3", attributes.position))
      .setAttribute("TEXCOORD_0", accessor("VEC2", attributes.uv))
      .setIndices(accessor("SCALAR", index))
      .setMaterial(material);
    scene.addChild(model.createNode().setMesh(model.createMesh().addPrimitive(primitive)));
  }
  return model;
}

/** Closed, 12 m square and 4 m high, with its floor centred on (100, 5, -40). */
export const room = () => new BoxGeometry(12, 4, 12).translate(100, 7, -40);

/** Two roofed corridors, 2 m wide and 100 m long, along the X and Z axes. Their floor is at 0. */
export const corridors = () =>
  [0, -Math.PI / 2].flatMap((turn) =>
    [
      new BoxGeometry(100, 0.2, 2).translate(49, -0.1, 0),
      new BoxGeometry(100, 0.2, 2).translate(49, 3.1, 0),
      new BoxGeometry(98, 3, 0.2).translate(50, 1.5, 1.1),
      new BoxGeometry(98, 3, 0.2).translate(50, 1.5, -1.1),
    ].map((slab) => slab.rotateY(turn)),
  );

export function withDraco(model) {
  model.createExtension(KHRDracoMeshCompression).setRequired(true);
  return model;
}

/** Paints it with one UASTC block of a solid colour: five bits of mode, and then RGBA. */
export function withKtx2(model, [red, green, blue]) {
  const levelData = new Uint8Array(16);
  const color = Buffer.from([red, green, blue, 255]).readUInt32LE();
  new DataView(levelData.buffer).setBigUint64(0, (BigInt(color) << 5n) | 0x17n, true);
  const container = Object.assign(ktx.createDefaultContainer(), {
    pixelWidth: 4,
    pixelHeight: 4,
    levelCount: 1,
    levels: [{ levelData, uncompressedByteLength: 16 }],
  });
  Object.assign(container.dataFormatDescriptor[0], {
    colorModel: ktx.KHR_DF_MODEL_UASTC,
    texelBlockDimension: [3, 3, 0, 0],
    bytesPlane: [16, 0, 0, 0, 0, 0, 0, 0],
    samples: [
      {
        bitOffset: 0,
        bitLength: 127,
        channelType: 0,
        samplePosition: [0, 0, 0, 0],
        sampleLower: 0,
        sampleUpper: 2 ** 32 - 1,
      },
    ],
  });
  model.createExtension(KHRTextureBasisu).setRequired(true);
  const texture = model.createTexture().setMimeType("image/ktx2").setImage(ktx.write(container));
  model.getRoot().listMaterials()[0].setBaseColorTexture(texture);
  return model;
}
