// Finds why a glTF file is broken before three.js trips over it, and says so in plain words.

/** As much of a glTF file's JSON as is checked. */
export interface GltfJson {
  asset?: { version?: string };
  extensionsRequired?: string[];
  buffers?: { uri?: string; byteLength: number }[];
  images?: { uri?: string }[];
  bufferViews?: { buffer: number; byteOffset?: number; byteLength: number; byteStride?: number }[];
  accessors?: {
    bufferView?: number;
    byteOffset?: number;
    componentType: number;
    count: number;
    type: string;
  }[];
}

const GLB_HEADER = 20;
const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2 };

export const bytesOf = (count: number): string => `${count.toLocaleString("en")} bytes`;

function parse(bytes: Uint8Array): GltfJson | null {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Error(`its JSON is damaged or cut short (${(error as Error).message})`);
  }
}

function glbJson(file: ArrayBuffer): Uint8Array {
  if (file.byteLength < GLB_HEADER)
    throw new Error(`it is cut short, at ${bytesOf(file.byteLength)}`);
  const [, version, length = 0, jsonLength = 0] = new Uint32Array(file, 0, 4);
  if (version !== 2) throw new Error(`it is glTF ${version}; export it as glTF 2`);
  if (length > file.byteLength) {
    throw new Error(`it is cut short: it has ${bytesOf(file.byteLength)} of ${bytesOf(length)}`);
  }
  if (GLB_HEADER + jsonLength > length) throw new Error("its header is damaged");
  return new Uint8Array(file, GLB_HEADER, jsonLength);
}

/** Checks the container, the version, and that each part lies inside the one that holds it. */
export function checkGltf(file: ArrayBuffer): GltfJson {
  const start = new TextDecoder().decode(file.slice(0, 256)).trimStart();
  if (start.startsWith("version https://git-lfs")) {
    throw new Error("it is a Git LFS pointer, and not the model; run git lfs pull");
  }
  if (start.startsWith("<")) throw new Error("it is a web page or XML, and not glTF");
  if (start.startsWith("PK")) throw new Error("it is a zip archive; unpack it first");
  if (/^\uFFFD{2}/.test(start)) throw new Error("it is not UTF-8 text, which glTF must be");
  if (!/^(glTF|\{)/.test(start)) throw new Error("it is not a glTF file, whatever its name says");
  const json = parse(start.startsWith("glTF") ? glbJson(file) : new Uint8Array(file));
  const version = json?.asset?.version;
  if (!json || !version) throw new Error("it is JSON, but not glTF: it has no asset.version");
  if (!/^2/.test(version)) throw new Error(`it is glTF ${version}; export it as glTF 2`);
  checkRanges(json);
  return json;
}

function checkRanges({ buffers = [], bufferViews = [], accessors = [] }: GltfJson): void {
  for (const [i, { buffer, byteOffset = 0, byteLength }] of bufferViews.entries()) {
    if (!(byteOffset + byteLength <= (buffers[buffer]?.byteLength ?? -1))) {
      throw new Error(`it is damaged: buffer view ${i} reaches beyond its buffer`);
    }
  }
  for (const [
    i,
    { bufferView, byteOffset = 0, componentType, count, type },
  ] of accessors.entries()) {
    if (bufferView === undefined) continue;
    const view = bufferViews[bufferView];
    const side = Number(/\d/.exec(type) ?? 1);
    const size = (COMPONENT_BYTES[componentType] ?? 4) * side * (/MAT/.test(type) ? side : 1);
    const end = byteOffset + (count - 1) * (view?.byteStride ?? size) + size;
    if (!(count >= 0 && end <= (view?.byteLength ?? -1))) {
      throw new Error(`it is damaged: accessor ${i} lists more data than the file holds`);
    }
  }
}
