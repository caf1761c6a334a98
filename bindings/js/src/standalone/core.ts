// The source of dollygrip.min.js, which holds its own modules.
import { init as initFrom, initRigFiles as initRigFilesFrom } from "../index.js";

export * from "../index.js";
export * from "../input/index.js";

/** The build puts the two modules here, gzipped and in base 64. */
declare const CORE_MODULE: string;
declare const RIG_FILE_MODULE: string;

function unpack(text: string): Promise<ArrayBuffer> {
  const packed = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export const init = async (): Promise<void> => initFrom(await unpack(CORE_MODULE));

export async function initRigFiles(): Promise<void> {
  await init();
  await initRigFilesFrom(await unpack(RIG_FILE_MODULE));
}
