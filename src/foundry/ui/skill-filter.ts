import { searchable } from "../../shared/searchable.ts";

/** The search box and the trained-only switch. They belong to the window, and are never saved. */
export class SkillFilter {
  search = "";

  constructor(public trainedOnly: boolean) {}

  listen(root: HTMLElement): void {
    root.addEventListener("input", () => {
      this.search = root.querySelector<HTMLInputElement>(".skill-search")?.value ?? "";
      this.trainedOnly = root.querySelector<HTMLInputElement>(".trained-only")?.checked ?? false;
      this.apply(root);
    });
  }

  apply(root: HTMLElement): void {
    const words = searchable(this.search).split(/\s+/);
    for (const row of root.querySelectorAll<HTMLElement>(".bundles .skill")) {
      const isMatch = words.every((word) => row.dataset.search?.includes(word));
      row.hidden = !isMatch || (this.trainedOnly && row.classList.contains("untrained"));
    }
    root.querySelector(".bundles")?.classList.toggle("filtered", this.trainedOnly || this.search.trim() !== "");
  }
}
