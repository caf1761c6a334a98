// Reads a user's model. The files that it names come from the same drop, and are never fetched.
import { LoadingManager, type Object3D, type WebGLRenderer } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACO_GLTF_CONFIG, DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
import { bytesOf, checkGltf, type GltfJson } from "./gltf-faults.js";

export interface Model {
  scene: Object3D;
  /** Those of the other files that it took. */
  used: File[];
  /** What could not be read, as sentences. */
  warnings: string[];
}

const isEmbedded = (uri: string): boolean => /^data:/i.test(uri);

/** A dropped file has no folder, and a model made on Windows may name it in another case. */
function findFile(uri: string, files: readonly File[]): File | undefined {
  const plain = (name: string) => name.normalize().toLowerCase();
  const names = [fileName(uri), uri.replace(/.*[/\\]/, "")].map(plain);
  return files.findLast(({ name }) => names.includes(plain(name)));
}

function fileName(uri: string): string {
  const decoded = new URLSearchParams(`uri=${uri.replace(/[+&]/g, encodeURIComponent)}`);
  return (decoded.get("uri") as string).replace(/.*[/\\]/, "");
}

/** The files that a model names, by their URIs. It can do without a texture, but not a buffer. */
function partsOf(
  { buffers = [], images = [] }: GltfJson,
  files: readonly File[],
): Map<string, File> {
  const parts = new Map<string, File>();
  for (const { uri } of [...buffers, ...images]) {
    const file = uri && !isEmbedded(uri) && findFile(uri, files);
    if (file) parts.set(uri, file);
  }
  for (const { uri, byteLength } of buffers) {
    if (!uri || isEmbedded(uri)) continue;
    const file = parts.get(uri);
    if (!file) throw new Error(`it needs ${fileName(uri)}; drop that too`);
    if (file.size < byteLength) {
      throw new Error(
        `${file.name} is cut short: it has ${bytesOf(file.size)} of ${bytesOf(byteLength)}`,
      );
    }
  }
  return parts;
}

/** Words the faults that only three.js finds. */
function causeOf(error: unknown): string {
  if (error instanceof RangeError) return "some of its data is cut short";
  if (error instanceof TypeError) return "it refers to a part that it does not have";
  // Draco's worker rejects with the whole of its message.
  if (!(error instanceof Error)) return "its Draco compression is damaged";
  return `it is damaged (${error.message.replace(/^THREE\.\w+: /, "")})`;
}

async function decode(bytes: ArrayBuffer, parts: Map<string, File>, renderer: WebGLRenderer) {
  const addresses = new Map([...parts].map(([uri, file]) => [uri, URL.createObjectURL(file)]));
  const manager = new LoadingManager().setURLModifier((uri) =>
    /^(blob|data):/i.test(uri) ? uri : (addresses.get(uri) ?? "data:,"),
  );
  // Vite copies both decoders into the site, out of three's package.
  const draco = new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG);
  const ktx2 = new KTX2Loader().detectSupport(renderer);
  const load = ktx2.load.bind(ktx2);
  ktx2.load = (uri, ...rest) => load(manager.resolveURL(uri), ...rest);
  const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder);
  try {
    return await loader.setDRACOLoader(draco).setKTX2Loader(ktx2).parseAsync(bytes, "");
  } catch (error) {
    throw new Error(`${causeOf(error)}; export it again`);
  } finally {
    for (const address of addresses.values()) URL.revokeObjectURL(address);
    draco.dispose();
    ktx2.dispose();
  }
}

export async function readModel(
  file: File,
  others: readonly File[],
  renderer: WebGLRenderer,
): Promise<Model> {
  const bytes = await file.arrayBuffer();
  const json = checkGltf(bytes);
  const parts = partsOf(json, others);
  const { scene, parser } = await decode(bytes, parts, renderer);
  if (!scene) throw new Error("it has no scene");
  // The playground has its own lights, and a file's may be in any units.
  for (const light of scene.getObjectsByProperty("isLight", true)) light.visible = false;
  // A skinned mesh is a character, and no part of the level.
  for (const body of scene.getObjectsByProperty("isSkinnedMesh", true)) body.removeFromParent();
  const lost = (await parser.getDependencies("texture")).filter((texture) => !texture).length;
  const warnings = (json.extensionsRequired ?? [])
    .filter((name) => !(name in parser.extensions))
    .map((name) => `It needs ${name}, which the playground does not have.`);
  if (lost > 0) warnings.push(`Textures that are missing or damaged: ${lost}.`);
  return { scene, used: [...parts.values()], warnings };
}
