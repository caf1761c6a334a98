// Loads the library, joins the page's parts, and runs the loop.
import { init, initRigFiles } from "dollygrip";
import { Files } from "./files.js";
import { bindKeys } from "./keys.js";
import { LevelMenu } from "./levels/level-menu.js";
import { loading, notify } from "./notices.js";
import { byId, download, messageOf, press, say } from "./page.js";
import { Playground } from "./playground.js";
import { openExport } from "./tuning/exporting.js";
import { openLink, takeLink } from "./tuning/link.js";
import { Panel } from "./tuning/panel.js";
import { RigMenu } from "./tuning/rig-menu.js";

function bindButtons(playground: Playground, rigs: RigMenu): void {
  const actions: Record<string, () => void> = {
    restart: () => playground.restart(),
    tour: () => playground.toggleTour(),
    pause: () => playground.togglePause(),
    run: () => playground.togglePause(),
    versus: () => playground.toggleSpringArm(),
    replay: () => playground.toggleComparison(),
    leave: () => playground.setReview(undefined),
    fly: () => playground.toggleFlying(),
    strike: () => playground.strike(),
    "save-trace": () => download("playground.dgtrace", playground.trace),
    share: () => openLink(rigs.chosen),
    export: () => openExport(rigs.chosen.tuning),
    tune: () => press("tune", document.body.classList.toggle("tuning")),
    more: () => press("more", document.body.classList.toggle("more")),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  // On a phone the buttons are a menu over the picture, which a choice closes.
  byId("actions").onclick = () => press("more", document.body.classList.toggle("more", false));
}

async function start(): Promise<void> {
  await Promise.all([init(), initRigFiles()]);
  const levels = new LevelMenu();
  const rigs = new RigMenu();
  const playground = new Playground(await levels.load(), rigs.chosen);
  const panel = new Panel(rigs.chosen.tuning);
  rigs.onChoose = (choice) => {
    panel.show(choice.tuning);
    playground.setRig(choice);
  };
  rigs.onRetune = () => panel.refresh();
  levels.onChoose = (level) => {
    playground.setLevel(level);
    // The cave is there to show the cutaway, unless the user has come to try a rig of their own.
    const { tuning } = rigs.chosen;
    const isUntouched = tuning.rig.name === "third-person" && tuning.changes().length === 0;
    if (level.cave && isUntouched && !playground.review) rigs.choose("cutaway");
  };
  new Files(playground, levels, rigs);
  bindButtons(playground, rigs);
  bindKeys(playground, panel);
  const followLink = () =>
    loading("The link", async () => {
      const choice = await takeLink();
      if (choice) rigs.addLink(choice);
    });
  window.onhashchange = followLink;
  await followLink();
  window.onerror = (message) => notify("The playground", String(message), "bad");
  byId("loading").hidden = true;
  let last: number | undefined;
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    const elapsed = (now - (last ?? now)) / 1000;
    last = now;
    playground.frame(elapsed);
  });
}

start().catch((error) => {
  say(byId("loading"), `The playground could not start: ${messageOf(error)}`, true);
  throw error;
});
