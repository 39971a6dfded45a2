import { USERS } from "../../shared/protocol.ts";
import { instances } from "../applications/application.ts";
import { optionsFor } from "../applications/inputs.ts";
import { session, userKey } from "../core/session.ts";
import { chat } from "./chat.ts";
import { byId, closest } from "./dom.ts";
import { startKeyboard } from "./keyboard.ts";
import { startLinks } from "./links.ts";
import { startTooltips } from "./tooltip.ts";

function withQuery(name: string, value: string): URL {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  return url;
}

// MetaMorphic-Digital/draw-steel, src/styles/variables/colors.css: a theme is a class on the body.
function setTheme(theme: string): void {
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
  history.replaceState(null, "", withQuery("theme", theme));
}

export function openTab(tab: string): void {
  for (const element of byId("sidebar").querySelectorAll<HTMLElement>("#sidebar-tabs > button, .sidebar-tab")) {
    element.classList.toggle("active", element.dataset.tab === tab);
    if (element instanceof HTMLButtonElement) element.ariaPressed = String(element.dataset.tab === tab);
  }
  if (tab === "chat") chat.scrollBottom();
}

function choose(id: string, choices: object, selected: string, onChoice: (value: string) => void): void {
  const select = byId(id) as HTMLSelectElement;
  select.append(...optionsFor(choices, { selected, labelAttr: "name" }));
  select.addEventListener("change", () => {
    onChoice(select.value);
  });
}

/** The parts of the page that need no world. */
export function startPage(): void {
  const { title, id } = session.manifest;
  document.title = `${title} sandbox`;
  document.body.classList.add(`system-${id}`);
  byId("seat-system").textContent = title;
  byId("seat-generation").textContent = `sandbox, acting as v${session.generation}`;

  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = new URLSearchParams(location.search).get("theme") ?? preferred;
  setTheme(theme);
  choose("seat-theme", { light: "Light", dark: "Dark" }, theme, setTheme);
  choose("seat-user", USERS, userKey, (user) => {
    location.assign(withQuery("user", user));
  });

  openTab("chat");
  startTooltips();
  startLinks();
  startKeyboard();
  addEventListener("click", (event) => {
    const tab = closest(event, "#sidebar-tabs > button")?.dataset.tab;
    if (tab) openTab(tab);
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || closest(event, "input, select, textarea, [contenteditable]")) return;
    for (const app of instances.values()) if (app.hasFrame) void app.close();
  });
}
