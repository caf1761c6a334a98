// A rig in a link. It lies after the #, so no server is sent it, and gzip's checksum shows damage.
import { byId, copy, say } from "../page.js";
import { type RigChoice, readChoice, writeChoice } from "./saved.js";

const PREFIX = "#rig=";

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function openLink(choice: RigChoice): Promise<void> {
  const packed = await through(writeChoice(choice), new CompressionStream("gzip")).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = new URL(PREFIX + code, location.href).href;
  say(byId("link-text"), link);
  say(byId("copy-link"), "Copy");
  byId("copy-link").onclick = () => copy(link, byId("copy-link"), byId("link-text"));
  byId<HTMLDialogElement>("link-dialog").showModal();
}

/** The rig in the page's address, if any. It is taken out, or a reload would bring it back. */
export async function takeLink(): Promise<RigChoice | undefined> {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  // A link at the end of a sentence often takes the punctuation with it.
  const code = location.hash.slice(PREFIX.length).replace(/[.,;:!?)\]]+$/, "");
  history.replaceState(null, "", location.pathname + location.search);
  let text: string;
  try {
    const base64 = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(base64, (byte) => byte.charCodeAt(0));
    text = await through(packed, new DecompressionStream("gzip")).text();
    JSON.parse(text);
  } catch {
    throw new Error(
      "it is damaged or cut short, so ask for it again. Your own tuning is as it was.",
    );
  }
  return readChoice(text);
}
