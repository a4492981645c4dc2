// Only here do the served page and the static one differ. The main module imports this before any that use it.

import { pageData } from "../shared/dom.js";
import { useHost } from "./host.js";
import { offerBot } from "./opponent.js";
import { servedHost } from "./served.js";
import { standaloneHost } from "./standalone.js";

const data = pageData();
useHost(data.launch.served ? servedHost(location.href) : standaloneHost(), data);
if (data.launch.bot) offerBot();
