// What the unit tests share. They run in Node, with no DOM.

import { useWords } from "../../../src/web/shared/words.js";
import { froglet } from "../binary.js";

/** The JSON of the element with this id, in a page that the binary wrote. */
export function embedded(page, id) {
  return JSON.parse(page.match(new RegExp(`<script id="${id}" type="application/json">(.*)</script>`))[1]);
}

/** The data of the page that `export` makes of some records. Its words are used from then on. */
export function exportedData(records, flags = []) {
  const page = froglet(["export", "--format", "html", ...flags], records);
  useWords(embedded(page, "words"));
  return embedded(page, "data");
}
