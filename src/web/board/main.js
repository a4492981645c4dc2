// Starts the page, once it knows in which language.

import "../shared/page-words.js";
import "./page-host.js";
import { App } from "./app.js";
import { guardFocus } from "./focus.js";
import { chooseLanguage } from "./help.js";
import { showNotices } from "./notice-bar.js";
import { watchNotices } from "./notices.js";
import { settings } from "./storage.js";

await settings.load();
chooseLanguage();
watchNotices(showNotices);
guardFocus();
new App();
