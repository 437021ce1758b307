import "@fontsource-variable/inter/wght.css";
import { mount } from "svelte";
import App from "./shell/App.svelte";
import "./shell/base.css";
import "./shell/controls.css";
import { runCommand } from "./shell/run-command.ts";
import { app } from "./state/app.svelte.ts";
import { rememberDisplay } from "./state/remember-display.svelte.ts";

rememberDisplay();
mount(App, { target: document.body });
void app.start(runCommand);
