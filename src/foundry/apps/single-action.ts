import type { LiveWindow } from "./live-window.ts";

/** As `action`, for what is seldom wanted twice running and is hard to take back: a double click counts as one. */
export function singleAction<Window extends LiveWindow>(
  work: (window: Window, data: DOMStringMap) => unknown,
): (this: Window, event: PointerEvent, target: HTMLElement) => Promise<void> {
  return async function ({ detail }, { dataset }) {
    if (detail < 2) await this.run(() => work(this, dataset));
  };
}
