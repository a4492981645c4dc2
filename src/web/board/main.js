// Starts the page, once it knows in which language.

import "../shared/page-words.js";
import { App } from "./app.js";
import { guardFocus } from "./focus.js";
import { chooseLanguage } from "./help.js";
import { settings } from "./storage.js";

await settings.load();
chooseLanguage();
guardFocus();
new App();
