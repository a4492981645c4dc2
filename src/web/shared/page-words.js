// Takes up the words that the page was written with. A page's main module imports this first.

import { part } from "./dom.js";
import { useWords } from "./words.js";

useWords(JSON.parse(part("words").textContent ?? ""));
