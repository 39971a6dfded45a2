import { asText } from "../../shared/objects.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { watch } from "../core/signals.ts";
import type { Actor } from "../documents/actor.ts";
import type { Scene } from "../documents/scene.ts";
import { controlledTokens, drawnTokens, releaseMissing, viewedScene, type Token } from "../world/canvas.ts";
import { measure } from "../world/ruler.ts";
import { currentUser } from "../world/users.ts";
import { fromUuid } from "../world/uuid.ts";
import { world } from "../world/world.ts";
import { byId, closest, followPointer, h } from "./dom.ts";
import { openDocument } from "./links.ts";
import { drawScenery } from "./scenery.ts";
import { statusIcons } from "./statuses.ts";
import { perform } from "./work.ts";

const scenery = h("div", { class: "scenery" });
const map = h("div", { class: "scene" }, scenery);
/** Kept between drawings, so that a drag or a double click outlives the redraw that it causes. */
const elements = new Map<Token, HTMLElement>();

const squareOnScreen = ({ width, grid }: Scene): number => (map.clientWidth * grid.size) / width;

function drag(press: PointerEvent, token: Token, element: HTMLElement): void {
  const { document } = token;
  const scene = viewedScene();
  if (!scene || press.button !== 0 || !document.isOwner) return;
  const square = squareOnScreen(scene);
  const label = h("span", { class: "ruler" });
  let [across, down] = [0, 0];
  const move = (dx: number, dy: number): void => {
    [across, down] = [Math.round(dx / square), Math.round(dy / square)];
    element.style.translate = `${across * square}px ${down * square}px`;
    const ruler = measure(token, { x: across * scene.grid.size, y: down * scene.grid.size });
    element.appendChild(label).textContent = ruler.label;
    Object.assign(label.style, { borderColor: ruler.line, outlineColor: ruler.squares });
  };
  followPointer(press, move, () => {
    label.remove();
    const { x, y } = document._source;
    const to = { x: Number(x) + across * scene.grid.size, y: Number(y) + down * scene.grid.size };
    perform(() => document.update(to).finally(() => (element.style.translate = "")));
  });
}

function makeElement(token: Token): HTMLElement {
  const element: HTMLElement = h("div", {
    onclick: ({ shiftKey }: MouseEvent) =>
      shiftKey && token.controlled ? token.release() : token.control({ releaseOthers: !shiftKey }),
    ondblclick: () => {
      if (token.actor) openDocument(token.actor.uuid);
    },
    oncontextmenu: () => {
      token.setTarget(!token.isTargeted, { releaseOthers: false });
    },
    onpointerdown: (press: PointerEvent) => {
      drag(press, token, element);
    },
  });
  element.append(
    h("img", { alt: "", draggable: "false" }),
    h("span", { class: "bar" }),
    h("span", { class: "nameplate" }),
    h("span", { class: "effects" }),
  );
  elements.set(token, element);
  return map.appendChild(element);
}

function drawToken(token: Token, scene: Scene): void {
  const { document, actor, name } = token;
  const { sceneX, sceneY, size } = scene.dimensions;
  const element = elements.get(token) ?? makeElement(token);
  const [image, bar, nameplate, effects] = [...element.children] as [
    HTMLImageElement,
    HTMLElement,
    HTMLElement,
    HTMLElement,
  ];
  const states = { token: true, controlled: token.controlled, targeted: token.isTargeted, concealed: document.hidden };
  for (const [state, isOn] of Object.entries(states)) element.classList.toggle(state, isOn);
  Object.assign(element.dataset, {
    name,
    uuid: document.uuid,
    actorUuid: actor?.uuid ?? "",
    disposition: document.disposition,
    ...token._sources,
  });
  const place = {
    x: (Number(document._source.x) - sceneX) / size,
    y: (Number(document._source.y) - sceneY) / size,
    w: document.width,
    h: document.height,
  };
  for (const [key, squares] of Object.entries(place)) element.style.setProperty(`--${key}`, String(squares));
  const src = document.texture.src ?? CONST.DEFAULT_TOKEN;
  if (image.getAttribute("src") !== src) image.src = src;
  nameplate.textContent = name;
  effects.replaceChildren(...statusIcons(actor));
  const pool = document.getBarAttribute("bar1");
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  bar.hidden = !pool || !(document.isOwner || [HOVER, ALWAYS].includes(document.displayBars));
  bar.dataset.value = pool ? `${pool.value}/${pool.max}` : "";
  bar.style.setProperty("--full", String(pool?.max ? Math.max(0, Math.min(1, pool.value / pool.max)) : 0));
}

function draw(): void {
  const scene = viewedScene();
  const tokens = drawnTokens().filter(({ document }) => !document.hidden || currentUser().isGM);
  for (const [token, element] of elements) {
    if (tokens.includes(token)) continue;
    element.remove();
    elements.delete(token);
  }
  map.hidden = !scene;
  if (!scene) return;
  map.dataset.name = scene.name;
  map.style.setProperty("--columns", String(scene.width / scene.grid.size));
  map.style.setProperty("--rows", String(scene.height / scene.grid.size));
  for (const token of tokens) drawToken(token, scene);
}

async function dropActor(event: DragEvent): Promise<void> {
  const { type, uuid } = TextEditor.getDragEventData(event);
  const scene = viewedScene();
  if (type !== "Actor" || !scene || !currentUser().can("TOKEN_CREATE")) return;
  const { left, top } = map.getBoundingClientRect();
  const { sceneX, sceneY, size } = scene.dimensions;
  const snap = (pixels: number): number => Math.floor(pixels / squareOnScreen(scene)) * size;
  const place = {
    x: sceneX + snap(event.clientX - left),
    y: sceneY + snap(event.clientY - top),
    level: scene.initialLevel?.id,
  };
  const dropped = (await fromUuid(asText(uuid))) as Actor;
  // Assumed: each drop from a pack imports the actor anew.
  const actor = dropped.inCompendium
    ? ((await world.Actor.documentClass.create(world.Actor.fromCompendium(dropped, { clearFolder: true }))) as Actor)
    : dropped;
  await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(place, { parent: scene })).toObject()]);
}

export function startBoard(): void {
  const board = byId("board");
  board.prepend(map);
  board.addEventListener("click", (event) => {
    if (!closest(event, ".token")) for (const token of controlledTokens()) token.release();
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!closest(event, ".token")) for (const token of currentUser().targets) token.setTarget(false);
  });
  board.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  board.addEventListener("drop", (event) => {
    event.preventDefault();
    perform(() => dropActor(event));
  });
  board.addEventListener("keydown", ({ key }) => {
    if (!currentUser().isGM) return;
    for (const { document } of controlledTokens()) {
      if (key === "Delete") void document.delete();
      if (key === "h") perform(() => document.update({ hidden: !document.hidden }));
    }
  });
  let shown = viewedScene();
  watch(["Scene"], releaseMissing);
  watch(["Scene", "Actor", "selection"], draw);
  watch(["Scene", "JournalEntry"], () => {
    drawScenery(scenery);
    if (shown === viewedScene()) return;
    shown = viewedScene();
    if (shown) Hooks.callAll("canvasReady", Reflect.get(globalThis, "canvas"));
  });
  draw();
  drawScenery(scenery);
}
