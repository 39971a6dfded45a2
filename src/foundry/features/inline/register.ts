import { addEnricher } from "../../core/compat.ts";

const KINDS = "check|save|damage";
const IN_TEXT = new RegExp(String.raw`\[\[\/(${KINDS})\b([^\]]{0,200})\]\](?:\{([^}]{1,200})\})?`, "gi");
const TYPED = new RegExp(String.raw`^\/(${KINDS})\b(.{0,200})$`, "i");

async function run(kind = "", text = "", isSecret = false): Promise<void> {
  await (await import("./rolls.ts")).runInlineRoll(kind.toLowerCase(), text, isSecret);
}

/** A link and not a button, which a sheet that can't be edited would disable. */
function listen(element: HTMLElement): void {
  const link = element.querySelector<HTMLElement>("a[data-kind]");
  if (!link) return;
  // Set as properties, so that a second call for the same element adds nothing.
  link.onclick = ({ shiftKey }) => void run(link.dataset.kind, link.dataset.text, shiftKey);
  link.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    void run(link.dataset.kind, link.dataset.text, event.shiftKey);
  };
}

/** `[[/check noticing 14]]` in any text, and `/check noticing 14` in the chat. The rest loads on first use. */
export function registerInlineRolls(): void {
  addEnricher({
    id: "simgens-roll",
    pattern: IN_TEXT,
    enricher: async ([whole, kind = "", text = "", label]) =>
      (await import("./rolls.ts")).inlineLink(whole, kind.toLowerCase(), text, label),
    onRender: listen,
  });
  Hooks.on("chatMessage", (_log, typed) => {
    // v14's chat box gives a paragraph.
    const [, kind, text] = TYPED.exec(typed.replace(/<\/?p>/g, "").trim()) ?? [];
    if (kind) void run(kind, text);
    return !kind;
  });
}
