/** The screens that everything must work on. Foundry's largest font size makes the root's twice as large. */
export const SCREENS = {
  "520 px wide": { width: 520, height: 900, text: "100%" },
  "200% zoom": { width: 640, height: 360, text: "100%" },
  "200% text": { width: 1280, height: 720, text: "200%" },
};
const USUAL = { width: 1440, height: 900, text: "100%" };

export async function showOn(part, { width, height, text } = USUAL) {
  await part.page().setViewportSize({ width, height });
  await part.evaluate((element, fontSize) => {
    document.documentElement.style.fontSize = fontSize;
    foundry.applications.instances.get(element.id)?.setPosition({ left: 0, top: 0 });
  }, text);
}

/** Runs in the page. Gives what is cut off, spills out, scrolls sideways, or can't be scrolled to and clicked. */
function faultsIn(part) {
  const ours = [...part.querySelectorAll(":is(.window-content, .simgens-card), :is(.window-content, .simgens-card) *")];
  const shown = [...ours, ...part.querySelectorAll(".simgens-tools button, .simgens-morale")].filter(
    (each) => each.checkVisibility() && each.clientWidth > 1 && !each.closest("svg, prose-mirror"),
  );
  const sizeFault = (each) => {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(each);
    const [wider, taller] = [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight];
    if (each.matches("input:not([type=checkbox], [type=radio]), select"))
      return each.clientWidth < 28 ? "is too narrow" : undefined;
    if (each.matches("textarea, nav.index") || textOverflow === "ellipsis") return undefined;
    if (wider > 1 && (overflowX !== "visible" || each.matches("button, label, .name"))) return "is too narrow";
    if (taller > 8 && overflowY === "hidden") return "is cut short";
    return taller > 8 && overflowY === "auto" && each.clientHeight < 60 ? "is too low to scroll" : undefined;
  };
  const reachFault = (each) => {
    if (!each.matches("button, input, select, textarea, summary")) return undefined;
    if (!each.checkVisibility({ visibilityProperty: true })) return undefined;
    each.scrollIntoView({ block: "center", inline: "nearest" });
    const { left, top, width, height } = each.getBoundingClientRect();
    const room = each.parentElement.getBoundingClientRect();
    if (left < room.left - 8 || left + width > room.right + 8) return "spills out";
    const hit = document.elementsFromPoint(left + width / 2, top + height / 2).find((at) => part.contains(at));
    return each.contains(hit) ? undefined : "is out of reach";
  };
  const faults = [sizeFault, reachFault].flatMap((faultOf) =>
    shown.flatMap((each) => {
      const fault = faultOf(each);
      return fault ? `${[each.localName, ...each.classList].join(".")} ${fault}` : [];
    }),
  );
  for (const each of shown) each.scrollTo(0, 0);
  return [...new Set(faults)];
}

export async function layoutFaults(part) {
  const faults = [];
  for (const [name, screen] of Object.entries({ ...SCREENS, "usual size": USUAL })) {
    await showOn(part, screen);
    for (const fault of await part.evaluate(faultsIn)) faults.push(`at ${name}, ${fault}`);
  }
  return faults;
}
