// The page's shortcuts, and who gets a key: the game, or the widget that has the focus.
import { byId, focusPicture } from "./page.js";
import type { Playground } from "./playground.js";
import type { Panel } from "./tuning/panel.js";

const TYPED_IN = "input[type=text], input[type=search]";

/**
 * A menu keeps the focus after it is used, and would take W for a choice. So letters always go to
 * the game, and Space and the arrows do unless the focus came by Tab. A slider keeps its arrows.
 */
function handKeysToGame(): void {
  let isTabbing = false;
  addEventListener("pointerdown", () => {
    isTabbing = false;
  });
  const onKey = (event: KeyboardEvent) => {
    const { code, ctrlKey, metaKey, altKey } = event;
    const target = event.target as Element;
    isTabbing ||= code === "Tab";
    if (!target.matches("select, input, button, summary") || target.closest(`dialog, ${TYPED_IN}`))
      return;
    const isShared =
      code === "Space" || (code.startsWith("Arrow") && !target.matches("[type=range]"));
    const isGames =
      code.startsWith("Key") || (!isTabbing && (isShared || code.startsWith("Shift")));
    if (!isGames || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    event.stopPropagation();
    focusPicture();
    byId("picture").dispatchEvent(new KeyboardEvent("keydown", event));
  };
  addEventListener("keydown", onKey, { capture: true });
}

export function bindKeys(playground: Playground, panel: Panel): void {
  const click = (id: string) => () => byId(id).click();
  const step = (frames: number) => () =>
    playground.review?.stopAt(playground.review.index + frames);
  const actions: Record<string, () => void> = {
    Backspace: click("restart"),
    KeyT: click("tour"),
    KeyP: click("run"),
    KeyV: click("versus"),
    KeyR: click("replay"),
    KeyF: click("fly"),
    KeyX: click("strike"),
    Comma: step(-1),
    Period: step(1),
  };
  handKeysToGame();
  const search = byId("search");
  // The browser has one history for all boxes, so undoing past the search would reach a field.
  addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history") && event.target !== search) event.preventDefault();
  });
  document.onkeydown = (event) => {
    const target = event.target as Element;
    // A layout with no Latin letters goes by the key's place.
    const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
    if (target.closest("dialog") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if ((key !== "z" && key !== "y") || target === search) return;
      // The browser's own undo would rewrite whichever box was typed in last.
      event.preventDefault();
      if (key === "y" || event.shiftKey) panel.redo();
      else panel.undo();
    } else if (!target.matches(TYPED_IN) && (!event.repeat || /Comma|Period/.test(event.code))) {
      actions[event.code]?.();
    }
  };
}
