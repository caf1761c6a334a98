// Loads the library, binds the page's buttons, keys and dropped files, and runs the loop.
import { init, initRigFiles } from "dollygrip";
import { loadBundled } from "./bundled.js";
import { openExport } from "./exporting.js";
import { byId, download, messageOf, notify, say } from "./page.js";
import type { Playground } from "./playground.js";
import { Shelf } from "./shelf.js";

function bindButtons(playground: Playground): void {
  const actions: Record<string, () => void> = {
    restart: () => playground.restart(),
    tour: () => playground.toggleTour(),
    pause: () => playground.togglePause(),
    run: () => playground.togglePause(),
    versus: () => playground.toggleSpringArm(),
    replay: () => playground.toggleComparison(),
    leave: () => playground.setReview(undefined),
    open: () => byId("file").click(),
    "save-trace": () => download("playground.dgtrace", playground.game.take().trace),
    export: () => openExport(playground.tuning),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = (event) => {
      // After a click, Space must jump and not press the button again.
      if (event.detail > 0) byId("picture").focus();
      action();
    };
  }
  for (const id of ["rig", "level"])
    byId(id).addEventListener("change", () => byId("picture").focus());
}

function bindKeys(playground: Playground): void {
  const click = (id: string) => () => byId(id).click();
  const step = (frames: number) => () =>
    playground.review?.stopAt(playground.review.index + frames);
  const actions: Record<string, () => void> = {
    Backspace: click("restart"),
    KeyT: click("tour"),
    KeyP: click("run"),
    KeyV: click("versus"),
    KeyR: click("replay"),
    Comma: step(-1),
    Period: step(1),
    KeyF: () => {
      playground.cast.player.flies = !playground.cast.player.flies;
    },
    KeyX: () => playground.cast.level.cave?.strike(playground.cast.player.feet),
  };
  document.onkeydown = (event) => {
    if (
      (event.target as Element).closest("input:not([type=range], [type=checkbox]), select, dialog")
    )
      return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key === "z") byId("undo").click();
    } else if (!event.repeat || ["Comma", "Period"].includes(event.code)) {
      actions[event.code]?.();
    }
  };
}

function bindFiles(shelf: Shelf): void {
  const picker = byId<HTMLInputElement>("file");
  picker.onchange = () => {
    void shelf.open([...(picker.files ?? [])]);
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
  document.ondrop = (event) => {
    event.preventDefault();
    byId("drop").hidden = true;
    void shelf.open([...(event.dataTransfer?.files ?? [])]);
  };
}

async function start(): Promise<void> {
  await Promise.all([init(), initRigFiles()]);
  const shelf = new Shelf(await loadBundled("course"));
  const { playground } = shelf;
  bindButtons(playground);
  bindKeys(playground);
  bindFiles(shelf);
  window.onbeforeunload = (event) => {
    if (shelf.hasChanges) event.preventDefault();
  };
  window.onerror = (message) => notify(String(message), true);
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const elapsed = (now - (last ?? now)) / 1000;
    last = now;
    playground.frame(elapsed);
  });
}

start().catch((error) => {
  say(byId("notice"), `The playground could not start: ${messageOf(error)}`, true);
  byId("notice").hidden = false;
  throw error;
});
