// The page's elements. Text only ever goes in as text, since names come from users' files.

/** The colours of our camera, of what it is compared with, and of what the rig asked for. */
export const COLORS = { ours: "#4cc2ff", other: "#ffa94d", dim: "#929cab", line: "#2e343f" };

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Type;
}

export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  className = "",
  text = "",
): HTMLElementTagNameMap[Tag] {
  const child = document.createElement(tag);
  return parent.appendChild(Object.assign(child, { className, textContent: text }));
}

/** Leaves the element alone if it says this already, since most frames change nothing. */
export function say(element: Element, text: string, isBad = false): void {
  if (element.textContent !== text) element.textContent = text;
  element.classList.toggle("bad", isBad);
}

export const press = (id: string, isPressed: boolean): void =>
  byId(id).setAttribute("aria-pressed", String(isPressed));

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Gives the keys back to the game. */
export const focusPicture = (): void => byId("picture").focus({ preventScroll: true });

/** Where the browser refuses the clipboard, it selects the element that shows the text. */
export async function copy(text: string, button: Element, shown: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(button, "Copied");
  } catch {
    getSelection()?.selectAllChildren(shown);
    say(button, "Selected: copy it yourself");
  }
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
