import { COLUMNS, DOORS, ROOMS, ROWS, SQUARE, type Area, type Door, type Furniture } from "./dungeon.ts";
import { FLOOR, isFloor, lineOf, outline, type Line } from "./outline.ts";

export const PAPER = "#e9dfc6";
const STONE = "#fbf7ec";
const INK = "#211c16";
const WATER = "#b4cbd0";
const WOOD = "#d9c39a";
const BRONZE = "#c9a55c";
const [WIDTH, HEIGHT] = [COLUMNS * SQUARE, ROWS * SQUARE];

// Firefox draws an SVG on Foundry's canvas only if it states its width and height.
const svg = (width: number, height: number, body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;

const box = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

const ring = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const path = (steps: string, fill = "none"): string => `<path d="${steps}" fill="${fill}"/>`;

const lines = (all: Line[]): string => path(all.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join(""));

const times = <Made>(count: number, make: (index: number) => Made): Made[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** From 0 to 1, and always the same for a place, so that every build draws the same map. */
function noise(x: number, y: number): number {
  const mixed = Math.imul(x * 7919 + y * 104729 + 1, 2654435761);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0) / 2 ** 32;
}

/** Each is drawn in a box of its own width and height. */
const FURNITURE: Record<Furniture, (width: number, height: number) => string> = {
  water: (width, height) =>
    box(0, 0, width, height, WATER) +
    times(height / 40 - 1, (wave) =>
      path(`M${Math.round(15 + noise(wave, 0) * (width - 110))} ${30 + wave * 40}q10-10 20 0t20 0t20 0`),
    ).join(""),
  boat: (width, height) =>
    path(
      `M${width / 2} 12Q-22 ${height / 3} 26 ${height - 20}H${width - 26}Q${width + 22} ${height / 3} ${width / 2} 12`,
      WOOD,
    ) +
    box(14, height * 0.4, width - 28, 18, WOOD) +
    box(17, height * 0.68, width - 34, 18, WOOD),
  pillar: () => box(18, 18, 64, 64, STONE) + ring(50, 50, 24, INK),
  crate: () => `<g transform="rotate(9 50 50)">${box(18, 18, 64, 64, WOOD)}${path("M18 18L82 82M82 18L18 82")}</g>`,
  tomb: (width, height) =>
    box(14, 14, width - 28, height - 28, PAPER) +
    box(24, 24, width - 48, height - 48, STONE) +
    path(`M36 ${height / 2 + 14}q4-8 4-22a10 12 0 0 1 20 0q0 14 4 22z`, BRONZE),
  bell: (width) =>
    ring(width / 2, width / 2, width / 2 - 14, PAPER) +
    ring(width / 2, width / 2, width / 2 - 36, STONE) +
    [62, 52, 30, 8].map((radius) => ring(width / 2, width / 2, radius, BRONZE)).join(""),
  table: (width, height) =>
    box(18, 14, width - 36, height - 28, WOOD) + path(`M39 14V${height - 14}M61 14V${height - 14}`),
  rope: () => [30, 21, 12].map((radius) => ring(50, 50, radius, WOOD)).join("") + path("M80 50q4 26-14 40"),
  chest: () => box(14, 30, 72, 50, WOOD) + path("M30 30V80M70 30V80") + box(43, 24, 14, 14, BRONZE),
};

function furniture([kind, column, row, width, height]: [Furniture, ...Area]): string {
  const drawn = FURNITURE[kind](width * SQUARE, height * SQUARE);
  return `<g transform="translate(${column * SQUARE} ${row * SQUARE})">${drawn}</g>`;
}

/** Tufts of parallel strokes in the rock beside the walls. */
function hatching(): string {
  const step = 40;
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy] as const));
  const tuft = (column: number, row: number): string => {
    const [x, y, chance] = [column * step, row * step, noise(column, row)];
    const reach = 42 + chance * 36;
    const floors = around.map(([dx, dy]) => isFloor([(x + dx * reach) / SQUARE, (y + dy * reach) / SQUARE]));
    if (!floors.includes(true) || !floors.includes(false)) return "";
    return `<use href="#tuft" transform="translate(${x} ${y}) rotate(${Math.round(noise(row, column) * 180)})"/>`;
  };
  const strokes = path("M-21-17H21M-24-6H24M-24 6H24M-21 17H21");
  const shape = `<defs><g id="tuft"><g stroke="none">${ring(0, 0, 23, PAPER)}</g>${strokes}</g></defs>`;
  return shape + times(HEIGHT / step, (row) => times(WIDTH / step, (column) => tuft(column, row)).join("")).join("");
}

function door({ at: [column, row], side }: Door): string {
  const place = `translate(${column * SQUARE} ${row * SQUARE})${side === "west" ? " rotate(90)" : ""}`;
  return `<g transform="${place}">${box(0, -7, SQUARE, 14, INK)}${box(16, -14, SQUARE - 32, 28, WOOD)}</g>`;
}

/** Players see this too, so it shows no trap and no number, and a secret door is wall. */
export function mapPicture(): string {
  const floor = FLOOR.map(([x, y, width, height]) =>
    box(x * SQUARE, y * SQUARE, width * SQUARE, height * SQUARE, "inherit"),
  ).join("");
  // The river comes in at the left edge.
  const rock = outline().filter(([, , right]) => right > 0);
  const walls = lines([...rock, ...DOORS.filter(({ kind }) => kind === "secret").map(lineOf)]);
  const grid = lines([
    ...times<Line>(COLUMNS, (column) => [column * SQUARE, 0, column * SQUARE, HEIGHT]),
    ...times<Line>(ROWS, (row) => [0, row * SQUARE, WIDTH, row * SQUARE]),
  ]);
  const layers = [
    box(0, 0, WIDTH, HEIGHT, PAPER),
    `<clipPath id="floor">${floor}</clipPath>`,
    `<g stroke="${INK}" stroke-width="2.5" stroke-linecap="round">${hatching()}</g>`,
    `<g clip-path="url(#floor)" stroke="${INK}">`,
    box(0, 0, WIDTH, HEIGHT, STONE),
    `<g stroke-width="2" stroke-dasharray="3 7" opacity="0.5">${grid}</g>`,
    `<g stroke-width="3.5" stroke-linejoin="round">${ROOMS.flatMap((room) => room.furniture.map(furniture)).join("")}</g>`,
    `<g stroke-width="44" stroke-linecap="square" opacity="0.1">${walls}</g></g>`,
    `<g stroke="${INK}" stroke-width="14" stroke-linecap="square">${walls}</g>`,
    `<g stroke="${INK}" stroke-width="4">${DOORS.filter(({ kind }) => kind !== "secret")
      .map(door)
      .join("")}</g>`,
  ];
  return svg(WIDTH, HEIGHT, layers.join(""));
}

/** The icon of a room's note, which only the GM sees. */
export function numberPicture(number: number): string {
  const font = `font-family="Times New Roman, serif" font-size="84" font-weight="bold" text-anchor="middle"`;
  return svg(128, 128, `${ring(64, 64, 62, "#8a2b1e")}<text x="64" y="92" fill="${STONE}" ${font}>${number}</text>`);
}
