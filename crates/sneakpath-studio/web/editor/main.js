// The editor's page.

import { keepAnalysed } from "./analysing.js";
import { addInspector } from "./inspector/main.js";
import { addPlaytest } from "./play/main.js";
import { openSession } from "./session/main.js";
import { addTools } from "./tools/main.js";

const editor = await openSession();
for (const add of [keepAnalysed, addTools, addInspector, addPlaytest]) add(editor);
Object.assign(window, { editor });
