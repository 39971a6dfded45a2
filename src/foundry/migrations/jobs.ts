import type { Job } from "../../model/migrations/runner.ts";
import { STEPS } from "../../model/migrations/steps.ts";
import { latestVersion, upgraded, type Stored } from "../../model/migrations/upgrade.ts";
import { message } from "../../shared/message.ts";
import { storedSystem, updateByPath } from "../core/compat.ts";
import { translate } from "../core/i18n.ts";

type Versioned = Actor.Implementation | Item.Implementation;

const WHOLE = { diff: false, recursive: false };

function fail(reason: "stepFailed" | "notSaved" | "invalid"): never {
  throw new Error(translate(message(`Migration.${reason}`)));
}

/** Loading has upgraded the document in memory; this stores the result. */
function save(document: Versioned, name: string): Job[] {
  const system = storedSystem(document);
  // A subtype added by a module has no `formatVersion`, and isn't migrated.
  if (typeof system.formatVersion !== "number") return [];
  const isUpgraded = system.formatVersion >= latestVersion(STEPS);
  const run = async (): Promise<void> => {
    if (!isUpgraded) fail("stepFailed");
    if (!(await updateByPath(document, { system }, WHOLE))) fail("notSaved");
  };
  return [{ name, run }];
}

function invalid({ invalidDocumentIds }: { invalidDocumentIds: Set<string> }, within: string): Job[] {
  return [...invalidDocumentIds].map((id) => ({ name: `${within}: ${id}`, run: () => fail("invalid") }));
}

/** Tokens from before this format version get their rotation locked. That happens once, so a GM can unlock it. */
const UPRIGHT_SINCE = 2;

function standUpright(actor: Actor.Implementation, from: number): Job[] {
  if (from >= UPRIGHT_SINCE || !actor.isOfType("character", "monster") || actor.prototypeToken.lockRotation) return [];
  const run = async (): Promise<void> => {
    if (!(await updateByPath(actor, { "prototypeToken.lockRotation": true }))) fail("notSaved");
  };
  return [{ name: actor.name, run }];
}

/** Tokens without a character or monster are skipped, since a cart or a boat is meant to rotate. */
function standTokensUpright(scene: Scene.Implementation, from: number): Job[] {
  const changes = scene.tokens
    .filter(({ lockRotation, baseActor }) => !lockRotation && Boolean(baseActor?.isOfType("character", "monster")))
    .map(({ id }) => ({ _id: id, lockRotation: true }));
  if (from >= UPRIGHT_SINCE || changes.length === 0) return [];
  const run = async (): Promise<void> => {
    if ((await scene.updateEmbeddedDocuments("Token", changes)).length < changes.length) fail("notSaved");
  };
  return [{ name: scene.name, run }];
}

function documentJobs(document: Versioned, from: number): Job[] {
  const own = save(document, document.name);
  if (document instanceof Item) return own;
  const items = document.items.contents.flatMap((item) => save(item, `${document.name}: ${item.name}`));
  return [...own, ...standUpright(document, from), ...items, ...invalid(document.items, document.name)];
}

/** A token keeps only what differs from its actor, so only that is upgraded and saved. */
function tokenJobs(token: TokenDocument.Implementation, sceneName: string, from: number): Job[] {
  const { actor } = token;
  if (token.actorLink || !actor) return [];
  const name = `${sceneName}: ${token.name}`;
  const delta = token.toObject().delta;
  const changes: Stored = delta?.system ?? {};
  const run = async (): Promise<void> => {
    const system = upgraded(changes, "actor", STEPS, from);
    if (JSON.stringify(system) === JSON.stringify(changes)) return;
    // Replace the whole delta, or a retry would convert a leftover old key again and overwrite later edits.
    if (!(await updateByPath(token, { delta: { ...delta, system } }, WHOLE))) fail("notSaved");
  };
  const ownIds = new Set(delta?.items.map(({ _id }) => _id));
  const ownItems = actor.items.filter(({ id }) => ownIds.has(id));
  return [{ name, run }, ...ownItems.flatMap((item) => save(item, `${name}: ${item.name}`))];
}

function sceneJobs(scene: Scene.Implementation, from: number): Job[] {
  return [
    ...scene.tokens.contents.flatMap((token) => tokenJobs(token, scene.name, from)),
    ...standTokensUpright(scene, from),
  ];
}

type Pack = foundry.documents.collections.CompendiumCollection.Any;

const packsToLock = (): string[] => game.settings.get("simgens", "packsToLock").split(" ").filter(Boolean);

/** The pack is recorded before it is unlocked, so that it is locked again even after an interrupted migration. */
async function unlock(pack: Pack): Promise<void> {
  if (!pack.locked) return;
  await game.settings.set("simgens", "packsToLock", [...packsToLock(), pack.collection].join(" "));
  await pack.configure({ locked: false });
}

async function lockAgain(pack: Pack): Promise<void> {
  if (!packsToLock().includes(pack.collection)) return;
  await pack.configure({ locked: true });
  const others = packsToLock().filter((id) => id !== pack.collection);
  await game.settings.set("simgens", "packsToLock", others.join(" "));
}

async function* packJobs(pack: Pack, from: number): AsyncIterable<Job> {
  await unlock(pack);
  try {
    for (const document of await pack.getDocuments()) {
      if (document instanceof Actor.implementation || document instanceof Item.implementation)
        yield* documentJobs(document, from);
    }
  } finally {
    await lockAgain(pack);
  }
}

/** Every place in a world that holds our actors and items. Packs of modules are upgraded as they load. */
export function* worldJobs(from: number): Iterable<Job> {
  for (const document of [...game.actors, ...game.items]) yield* documentJobs(document, from);
  yield* invalid(game.actors, "Actor");
  yield* invalid(game.items, "Item");
  for (const scene of game.scenes) yield* sceneJobs(scene, from);
  for (const pack of game.packs) {
    const isOurs = pack.metadata.packageType === "world" && ["Actor", "Item"].includes(pack.documentName);
    if (isOurs) yield { name: pack.title, run: () => packJobs(pack, from) };
  }
}
