import type { RootName } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { reached } from "../core/session.ts";
import { signal } from "../core/signals.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { WorldCollection, type DocumentCollection } from "../documents/collections.ts";
import type { Combat } from "../documents/combat.ts";
import type { Folder } from "../documents/folder.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/journal.ts";
import type { Macro } from "../documents/macro.ts";
import type { Scene } from "../documents/scene.ts";
import type { RollTable } from "../documents/table.ts";
import type { CompendiumCollection } from "./pack.ts";

class Scenes extends WorldCollection<Scene> {
  #chosen = "";

  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  /** A tab views the active scene until it, or the activation of a scene, chooses another. */
  get viewed(): Scene | undefined {
    return this.get(this.#chosen) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.viewed;
  }

  /** The sandbox's own. */
  _view({ id }: Scene): void {
    this.#chosen = String(id);
    signal("Scene");
    signal("Combat");
  }
}

// fvtt-types 14, client/documents/collections/combat-encounters.
class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === world.Scene.current);
  }

  get active(): Combat | undefined {
    return this.combats.find(({ active }) => active);
  }

  /** What the tracker shows. Assumed: nothing, before the tracker exists. */
  get viewed(): Combat | null {
    return reached("ready") ? (this.active ?? this.combats[0] ?? null) : null;
  }
}

/** In the order in which they are loaded. */
export const world = {
  Folder: new WorldCollection<Folder>("Folder"),
  Actor: new WorldCollection<Actor>("Actor"),
  Item: new WorldCollection<Item>("Item"),
  JournalEntry: new WorldCollection<JournalEntry>("JournalEntry"),
  RollTable: new WorldCollection<RollTable>("RollTable"),
  Scene: new Scenes("Scene"),
  Combat: new Combats("Combat"),
  Macro: new WorldCollection<Macro>("Macro"),
  ChatMessage: new WorldCollection<ChatMessage>("ChatMessage"),
};

export const packs = new Collection<CompendiumCollection>();

export function rootCollection(name: string, pack: string | null): DocumentCollection | undefined {
  if (pack) {
    const found = packs.get(pack);
    return [found, found?.folders].find((collection) => collection?.documentName === name);
  }
  return Object.hasOwn(world, name) ? world[name as RootName] : undefined;
}
