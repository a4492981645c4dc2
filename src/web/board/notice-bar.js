// The notices, above the board.

import { html, part } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { notices, withdraw } from "./notices.js";
import { replaceChanged } from "./rows.js";

export function showNotices() {
  const rows = Array.from(notices, ([topic, { text, retry }]) => {
    const again = html("button", { class: "again" }, say("gui.notice.retry"));
    again.hidden = !retry;
    again.onclick = () => {
      const latest = notices.get(topic);
      withdraw(topic);
      latest?.retry?.();
    };
    const dismiss = html("button", { "aria-label": say("page.dismiss") }, "×");
    dismiss.onclick = () => withdraw(topic);
    return html(
      "div",
      { id: `notice-${topic}`, class: "notice", role: "alert" },
      html("p", {}, text),
      again,
      dismiss,
    );
  });
  replaceChanged(part("notices"), rows);
}
