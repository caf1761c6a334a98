// Messages over the picture: one for each subject, such as a file, so that none hides another.
import { append, byId, messageOf } from "./page.js";

const NEWS_SECONDS = 6;
const notices = new Map<string, HTMLElement>();

/** News goes by itself. The other kinds stay until they are closed or replaced. */
type Kind = "news" | "busy" | "warning" | "bad";

export function dismiss(subject: string): void {
  notices.get(subject)?.remove();
  notices.delete(subject);
}

export function notify(subject: string, text: string, kind: Kind = "news"): void {
  dismiss(subject);
  const notice = append(byId("notices"), "p", kind);
  notices.set(subject, notice);
  append(notice, "span", "", text.startsWith(`${subject}:`) ? text : `${subject}: ${text}`);
  const close = append(notice, "button", "", "×");
  close.ariaLabel = "Close";
  close.onclick = () => dismiss(subject);
  if (kind === "news") setTimeout(() => notice.remove(), 1000 * NEWS_SECONDS);
}

/** Says that the subject is loading until `load` has something else to say, or fails. */
export async function loading(subject: string, load: () => Promise<void>): Promise<void> {
  notify(subject, "loading…", "busy");
  try {
    await load();
    if (notices.get(subject)?.className === "busy") dismiss(subject);
  } catch (error) {
    notify(subject, messageOf(error), "bad");
  }
}
