/** How the sandbox's own page learns what to redraw. It does not use hooks, which belong to the system. */
export type Topic =
  | "Actor"
  | "Item"
  | "Scene"
  | "Folder"
  | "Macro"
  | "RollTable"
  | "JournalEntry"
  | "ChatMessage"
  | "Combat"
  | "ActiveEffect"
  | "User"
  | "packs"
  | "selection"
  | "settings";

const watchers: { topics: Topic[]; redraw: (ids: string[]) => void }[] = [];

export function watch(topics: Topic[], redraw: (ids: string[]) => void): void {
  watchers.push({ topics, redraw });
}

export function signal(topic: Topic, ids: string[] = []): void {
  for (const { topics, redraw } of watchers) if (topics.includes(topic)) redraw(ids);
}
