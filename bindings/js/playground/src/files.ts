// Files that are dropped or opened: levels, rig files and traces. Each gets a message of its own.
import { Vector3 } from "three";
import { readTrace } from "./game/traces.js";
import { readModel } from "./levels/gltf.js";
import { levelOf } from "./levels/level.js";
import type { LevelMenu } from "./levels/level-menu.js";
import { dismiss, loading, notify } from "./notices.js";
import { byId, focusPicture } from "./page.js";
import type { Playground } from "./playground.js";
import type { RigMenu } from "./tuning/rig-menu.js";

const isModel = ({ name }: File): boolean => /\.(glb|gltf)$/i.test(name);
/** A model's buffer or texture. */
const isPart = ({ name }: File): boolean => /\.(bin|png|jpe?g|webp|avif|ktx2)$/i.test(name);

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile)
    return [await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return files;
    for (const child of batch)
      if (!child.name.startsWith(".")) files.push(...(await filesIn(child)));
  }
}

async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(lists)).flat();
}

export class Files {
  /** A model and its parts may come in separate drops. This is the last, if it lacked anything. */
  #unfinished: File | undefined;
  /** What the last model may take. */
  #parts: File[] = [];
  /** Parts that came with no model, and that none has taken yet. */
  #spare: File[] = [];
  /** Drops are read in turn, so that the last one wins. */
  #queue = Promise.resolve();

  constructor(
    private readonly playground: Playground,
    private readonly levels: LevelMenu,
    private readonly rigs: RigMenu,
  ) {
    const picker = byId<HTMLInputElement>("file");
    byId("open").onclick = () => picker.click();
    picker.onchange = () => {
      this.#enqueue([...(picker.files ?? [])]);
      picker.value = "";
    };
    document.ondragover = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").hidden = false;
    };
    document.ondragleave = (event) => {
      if (!event.relatedTarget) byId("drop").hidden = true;
    };
    document.ondrop = async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").hidden = true;
      this.#enqueue(await droppedFiles(event.dataTransfer));
    };
  }

  #enqueue(files: File[]): void {
    for (const { name } of files.filter((file) => !isPart(file))) notify(name, "loading…", "busy");
    this.#queue = this.#queue.then(() => this.#openAll(files));
  }

  async #openAll(files: File[]): Promise<void> {
    const parts = files.filter(isPart);
    const wholes = files.filter((file) => !isPart(file));
    const hasModel = wholes.some(isModel);
    // Two models may each have a scene.bin, so a model's parts go when the next model comes.
    if (hasModel) this.#parts = [...this.#spare];
    this.#parts.push(...parts);
    if (!hasModel && parts.length > 0) {
      for (const { name } of parts) notify(name, "now drop the .gltf file that uses it", "warning");
      this.#spare.push(...parts);
      if (this.#unfinished) wholes.push(this.#unfinished);
    }
    for (const file of wholes) await loading(file.name, () => this.#open(file));
    focusPicture();
  }

  /** A failure leaves the level, the rig and any replay as they were. */
  async #open(file: File): Promise<void> {
    const { name } = file;
    const bytes = async () => new Uint8Array(await file.arrayBuffer());
    if (file.size === 0) throw new Error("it is empty");
    if (isModel(file)) await this.#openModel(file);
    else if (/\.(ya?ml|json)$/i.test(name)) this.rigs.addFile(name, await bytes());
    else if (/trace$/i.test(name)) this.#openTrace(name, await bytes());
    else throw new Error("the playground opens .glb, .gltf, .yaml, .json and .dgtrace files");
  }

  async #openModel(file: File): Promise<void> {
    this.#unfinished = file;
    const { scene, used, warnings } = await readModel(file, this.#parts, this.playground.renderer);
    if (warnings.length === 0) this.#unfinished = undefined;
    this.#spare = this.#spare.filter((part) => !used.some(({ name }) => name === part.name));
    const level = levelOf(scene);
    this.levels.add(file.name, level);
    for (const { name } of used) dismiss(name);
    const triangles = level.solids.reduce((count, { length }) => count + length / 9, 0);
    const size = level.bounds.getSize(new Vector3()).toArray();
    const figure = (value: number) => value.toLocaleString("en", { maximumFractionDigits: 1 });
    const notes = [`${figure(triangles)} triangles, ${size.map(figure).join(" × ")} m.`];
    if (level.start.flies) notes.push("It has no floor with room to stand on, so you are flying.");
    notes.push(...warnings);
    notify(file.name, notes.join(" "), notes.length > 1 ? "warning" : "news");
  }

  #openTrace(name: string, trace: Uint8Array<ArrayBuffer>): void {
    const { moments, warning } = readTrace(trace);
    this.playground.showTrace(name, { trace, moments });
    if (warning) notify(name, warning, "warning");
    else notify(name, "a trace holds no level, so choose or drop the one that it was recorded in.");
  }
}
