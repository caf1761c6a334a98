// Files of any size, for each reader.
export const times = (count: number, item: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => item(i)).join("");

const list = <T>(count: number, item: (i: number) => T) =>
  Array.from({ length: count }, (_, i) => item(i));

export const route = (rows: number, extraColumns = 0) =>
  `${times(extraColumns, (i) => `note${i},`)}t,x,y,z,yaw,pitch\n${times(
    rows,
    (i) => `${"1,".repeat(extraColumns)}${i / 64},${i % 7},0,0,${i},9\n`,
  )}`;

export const poses = (rows: number) =>
  `t,x,y,z,qx,qy,qz,qw,fov_y,near\n${times(rows, (i) => `${i / 64},0,2,4,0,0,0,1,60,0.1\n`)}`;

export const ONE_RIG = "version: 1\nrigs: {a: {}}\n";

export const path = (name: string, points: number) =>
  `  ${name}:\n    points:\n${times(points, (i) => `    - [${i}, ${i % 3}, ${i % 5}]\n`)}`;

export const obj = (triangles: number, heading: (i: number) => string = () => "") =>
  times(triangles, (i) => {
    const [x, z] = [i % 1000, Math.floor(i / 1000)];
    return `${heading(i)}v ${x} -1 ${z}\nv ${x + 1} -1 ${z}\nv ${x} -1 ${z + 1}\nf -3 -2 -1\n`;
  });

const gltf = (floats: number[], members: object) => {
  const bytes = Buffer.from(Float32Array.from(floats).buffer);
  const uri = `data:application/octet-stream;base64,${bytes.toString("base64")}`;
  return JSON.stringify({
    asset: { version: "2.0" },
    buffers: [{ byteLength: bytes.length, uri }],
    bufferViews: [{ buffer: 0, byteLength: bytes.length }],
    ...members,
  });
};

const FLOATS = { bufferView: 0, componentType: 5126 };

/** Every mesh has the same triangles. The first node is the root. */
export const gltfLevel = (triangles: number, nodes: object[], meshes = 1, accessor = {}) =>
  gltf(list(triangles, (i) => [i, -1, 0, i + 1, -1, 0, i, -1, 1]).flat(), {
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes,
    meshes: list(meshes, () => ({ primitives: [{ attributes: { POSITION: 0 } }] })),
    accessors: [{ ...FLOATS, count: 3 * triangles, type: "VEC3", ...accessor }],
  });

export const family = (count: number, child: (i: number) => object) => [
  { children: list(count, (i) => i + 1) },
  ...list(count, (i) => ({ translation: [0, 0, i], ...child(i) })),
];

/** Each node lists the next as its child, `uses` times. */
export const chain = (depth: number, uses: number) => [
  ...list(depth, (i) => ({ children: list(uses, () => i + 1) })),
  { mesh: 0 },
];

/** Each camera has an animation of its own, and all share their keys. */
export const gltfCameras = (cameras: number, keys: number, accessor = {}) =>
  gltf([...list(keys, (i) => i / 32), ...list(3 * keys, (i) => i % 7)], {
    nodes: family(cameras, () => ({ camera: 0 })),
    cameras: [{ type: "perspective", perspective: { yfov: 1, znear: 0.1 } }],
    accessors: [
      { ...FLOATS, count: keys, type: "SCALAR", ...accessor },
      { ...FLOATS, count: keys, type: "VEC3", byteOffset: 4 * keys },
    ],
    animations: list(cameras, (i) => ({
      samplers: [{ input: 0, output: 1 }],
      channels: [{ sampler: 0, target: { node: i + 1, path: "translation" } }],
    })),
  });

/** One mesh, used by every model. `declared` is how many coordinates the file claims to have. */
export const fbx = (triangles: number, models: number, declared = 9 * triangles) => `\
; FBX 7.4.0 project file
FBXHeaderExtension: {
FBXVersion: 7400
}
Objects: {
Geometry: 1, "Geometry::", "Mesh" {
Vertices: *${declared} {
a: ${list(triangles, (i) => `${i},-1,0,${i + 1},-1,0,${i},-1,1`).join(",")}
}
PolygonVertexIndex: *${3 * triangles} {
a: ${list(triangles, (i) => `${3 * i},${3 * i + 1},${-3 * i - 3}`).join(",")}
}
}
${times(models, (i) => `Model: ${i + 2}, "Model::m${i}", "Mesh" {\nVersion: 232\n}\n`)}}
Connections: {
${times(models, (i) => `C: "OO",${i + 2},0\nC: "OO",1,${i + 2}\n`)}}
`;
