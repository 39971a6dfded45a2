import { DOOR_STATES, DOOR_TYPES } from "../../shared/ownership.ts";
import type { NoteDocument, WallDocument } from "../documents/placeables.ts";
import type { Scene } from "../documents/scene.ts";
import { viewedScene } from "../world/canvas.ts";
import { currentUser } from "../world/users.ts";
import { h, iconButton, withHTML } from "./dom.ts";
import { openDocument } from "./links.ts";
import { notifications } from "./notifications.ts";
import { perform } from "./work.ts";

// What lies under the tokens. Nothing here blocks sight or movement.

const { CLOSED, OPEN, LOCKED } = DOOR_STATES;

function placeAt(scene: Scene, x: number, y: number): string {
  const { sceneX, sceneY, size } = scene.dimensions;
  return `--x: ${(x - sceneX) / size}; --y: ${(y - sceneY) / size}`;
}

/** The grid, with the regions and walls on it for a GM. */
function grid(scene: Scene): Element[] {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const lines = (currentUser().isGM ? scene.walls.contents : []).map(
    ({ c: [x1, y1, x2, y2], door }) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}" data-door="${door}"/>`,
  );
  const regions = (currentUser().isGM ? scene.regions.contents : []).flatMap(({ shapes }) =>
    shapes.map(({ x, y, width, height }) => `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`),
  );
  const svg = `<svg viewBox="${sceneX} ${sceneY} ${sceneWidth} ${sceneHeight}" aria-hidden="true">${[...regions, ...lines].join("")}</svg>`;
  return [...withHTML(h("div"), svg).children];
}

/** fvtt-types 13, client/canvas/containers/elements/door-control: a click opens or closes, and a right click locks. */
function door(scene: Scene, wall: WallDocument): HTMLElement {
  const {
    c: [x1, y1, x2, y2],
    ds,
  } = wall;
  const isSecret = wall.door === DOOR_TYPES.SECRET;
  const state = ds === LOCKED ? "locked" : ds === OPEN ? "open" : "closed";
  const set = (event: Event, to?: number): void => {
    event.preventDefault();
    event.stopPropagation();
    if (to !== undefined) perform(() => wall.update({ ds: to }));
  };
  const button = iconButton(isSecret ? "Secret Door" : "Door", ds === LOCKED ? "lock" : `door-${state}`, {
    style: placeAt(scene, (x1 + x2) / 2, (y1 + y2) / 2),
    "data-state": state,
    "data-wall-id": wall.id,
    onclick(event: Event) {
      if (ds === LOCKED) notifications.info("The door is locked.");
      set(event, { closed: OPEN, open: CLOSED, locked: undefined }[state]);
    },
    oncontextmenu(event: Event) {
      set(event, currentUser().isGM ? { closed: LOCKED, open: undefined, locked: CLOSED }[state] : undefined);
    },
  });
  button.classList.add("door");
  button.classList.toggle("secret", isSecret);
  return button;
}

/** Assumed: a note is shown to those with at least limited ownership of its page or entry. */
function note(scene: Scene, { x, y, label, page, entry, texture }: NoteDocument): HTMLElement[] {
  const target = page ?? entry;
  if (target?.testUserPermission(currentUser(), "LIMITED") === false) return [];
  const ondblclick = (): void => {
    if (target) openDocument(target.uuid);
  };
  const names = { "aria-label": label, "data-tooltip-text": label, "data-name": label, "data-uuid": target?.uuid };
  const look = { type: "button", class: "icon note", style: placeAt(scene, x, y) };
  return [h("button", { ...look, ...names, ondblclick }, h("img", { src: texture.src, alt: "" }))];
}

export function drawScenery(layer: HTMLElement): void {
  const scene = viewedScene();
  if (!scene) return;
  const src = (scene.initialLevel ?? scene).background?.src;
  // Kept if it can be, so that a move does not load it again.
  const old = layer.querySelector(".background");
  const background =
    old?.getAttribute("src") === src ? old : src && h("img", { class: "background", src, alt: "", draggable: "false" });
  const isShown = ({ door: kind }: WallDocument): boolean =>
    kind === DOOR_TYPES.DOOR || (kind === DOOR_TYPES.SECRET && currentUser().isGM);
  layer.replaceChildren(
    ...(background ? [background] : []),
    ...grid(scene),
    ...scene.walls.filter(isShown).map((wall) => door(scene, wall)),
    ...scene.notes.contents.flatMap((document) => note(scene, document)),
  );
}
