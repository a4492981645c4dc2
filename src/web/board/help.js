// The page's language, and the dialog with the rules and the keys.

import { button, find, html, pageData, part, select } from "../shared/dom.js";
import { say, translate, useWords } from "../shared/words.js";
import { rulesInForce } from "../solver/remarks.js";
import { drawGuide } from "./guide.js";
import { launch } from "./host.js";
import { settings } from "./storage.js";
import { showTraffic } from "./traffic.js";
import { rulesInFull, rulesName } from "./variant.js";

/** Words the page: as this tab last chose, the command line says, it was last set, or the browser asks. */
export function chooseLanguage() {
  /** @type {Record<string, Record<string, import("../shared/words.js").Message>>} */
  const translations = pageData().translations;
  const names = new Map([[document.documentElement.lang, say("language.name")]]);
  for (const [tag, messages] of Object.entries(translations))
    names.set(tag, messages["language.name"].join(""));
  const asked = navigator.languages.map((tag) => tag.split("-")[0]);
  const wishes = [history.state?.language, launch.language, settings.values.language, ...asked];
  const tag = wishes.find((wish) => names.has(wish)) ?? document.documentElement.lang;
  if (tag in translations) useWords(translations[tag]);
  document.documentElement.lang = tag;
  translate(document);
  for (const control of document.querySelectorAll("[data-label]:is(button, textarea)")) {
    const name = control instanceof HTMLTextAreaElement ? "placeholder" : "title";
    control.setAttribute(name, control.getAttribute("aria-label") ?? "");
  }
  const chooser = select("language");
  chooser.append(...Array.from(names, ([value, name]) => html("option", { value, lang: value }, name)));
  chooser.value = tag;
  chooser.onchange = async () => {
    history.replaceState({ ...history.state, language: chooser.value }, "");
    await settings.set("language", chooser.value);
    location.reload();
  };
}

/**
 * @param {string} rules
 * @param {import("../solver/attempt.js").Puzzle} [puzzle] The one on the board, whose rules are then told.
 */
export function openHelp(rules, puzzle) {
  const dialog = find("help-dialog", HTMLDialogElement);
  const name = puzzle ? say(`gui.label.${puzzle.kind}`) : rulesName(rules);
  const paragraphs = puzzle ? rulesInForce(puzzle).map((key) => say(key)) : rulesInFull(rules);
  part("help-title").textContent = `${say("rules.title")}: ${name}`;
  part("help-rules").replaceChildren(...paragraphs.map((text) => html("p", {}, text)));
  part("help-game").hidden = !!puzzle;
  part("help-keys").textContent = say(puzzle ? "keys.solve" : "gui.help.keys");
  part("guide").replaceChildren(...drawGuide(pageData().guide));
  part("traffic-panel").ontoggle = showTraffic;
  part("help-kept").textContent = say(launch.served ? "gui.help.keptInFolder" : "gui.help.keptInBrowser");
  button("help-close").onclick = () => dialog.close();
  dialog.showModal();
}
