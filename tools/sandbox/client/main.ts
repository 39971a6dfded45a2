import {
  COLLECTIONS,
  PACKS_PATH,
  type Pack,
  messageOf,
  PACK_SETTING,
  type DocumentName,
  type RootName,
  type Welcome,
} from "../shared/protocol.ts";
import { defineElements } from "./applications/elements.ts";
import { registerHelpers } from "./applications/helpers.ts";
import { documentConfig, queries } from "./core/config.ts";
import { Hooks } from "./core/hooks.ts";
import { loadTranslations, localize } from "./core/i18n.ts";
import { registerModeSetting } from "./core/modes.ts";
import { session } from "./core/session.ts";
import { announceSetting, settings } from "./core/settings.ts";
import { answer, listen, welcome, type ServerEvent } from "./core/socket.ts";
import { localizeDataModel } from "./data/type-data.ts";
import { Combat } from "./documents/combat.ts";
import { subtypesOf } from "./documents/fields.ts";
import { applyWritten } from "./documents/written.ts";
import { directories, installGlobals } from "./globals.ts";
import { startBoard } from "./ui/board.ts";
import { startChat } from "./ui/chat.ts";
import { startCompendiums } from "./ui/compendiums.ts";
import { startDirectory } from "./ui/directory.ts";
import { startHotbar } from "./ui/hotbar.ts";
import { notifications } from "./ui/notifications.ts";
import { startPage } from "./ui/page.ts";
import { startSettings } from "./ui/settings-tab.ts";
import { startStatusPalette } from "./ui/statuses.ts";
import { startTracker } from "./ui/tracker.ts";
import { CompendiumCollection } from "./world/pack.ts";
import { applyUserChange, users } from "./world/users.ts";
import { packs, world } from "./world/world.ts";

function onEvent(event: ServerEvent): void {
  if (event.kind === "written") applyWritten(event);
  else if (event.kind === "user") applyUserChange(event, event.byId);
  else if (event.kind === "setting") {
    session.settings[event.key] = event.value;
    announceSetting(event.key);
  } else if (event.kind === "online") {
    const changed = users.filter(({ id, active }) => active !== event.online.includes(id));
    session.online = event.online;
    for (const user of changed) Hooks.callAll("userConnected", user, user.active);
  } else {
    void answer(event.id, () => {
      const handler = queries[event.name];
      if (!handler) throw new Error(`The query "${event.name}" is not registered.`);
      return handler(event.data, { timeout: event.timeout });
    });
  }
}

// foundryvtt#10505; foundryvtt.wiki, api/localization: a subtype needs a manifest entry, a model and a label.
function localizeSubtypes(): void {
  for (const [name, { dataModels, typeLabels }] of Object.entries(documentConfig)) {
    const declared = subtypesOf(name as DocumentName);
    for (const type of new Set([...declared, ...Object.keys(dataModels)])) {
      const Model = dataModels[type];
      if (!Model) throw new Error(`The ${name} type "${type}" has no data model.`);
      if (type !== "base" && !declared.includes(type))
        throw new Error(`The ${name} type "${type}" is not in the manifest.`);
      if (type !== "base") localize(typeLabels[type] ?? `TYPES.${name}.${type}`);
      localizeDataModel(Model);
    }
  }
}

function loadWorld(given: Welcome, givenPacks: Pack[]): void {
  for (const pack of givenPacks) packs.set(pack.id, new CompendiumCollection(pack));
  for (const [name, collection] of Object.entries(world)) {
    for (const data of given.world[COLLECTIONS[name as RootName]]) collection._accept(data);
  }
}

// foundryvtt.wiki, api/hooks: init, i18nInit, setup, ready. foundryvtt#8510: documents are prepared before `setup`.
async function start(): Promise<void> {
  const given = await welcome;
  const givenPacks = (await (await fetch(PACKS_PATH)).json()) as Pack[];
  const { generation, manifest, online } = given;
  Object.assign(session, { generation, manifest, online, settings: given.world.settings, users: given.world.users });
  startPage();
  installGlobals();
  defineElements();
  registerHelpers();
  registerModeSetting();
  settings.register("core", PACK_SETTING.slice("core.".length), { scope: "world", default: {} });
  settings.register("core", Combat.CONFIG_SETTING, { scope: "world", default: { resource: "", skipDefeated: false } });
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}`);
  Hooks.callAll("init");

  await loadTranslations();
  session.phase = "i18nInit";
  localizeSubtypes();
  Hooks.callAll("i18nInit");

  session.phase = "setup";
  loadWorld(given, givenPacks);
  Hooks.callAll("setup");

  session.phase = "ready";
  Object.assign(directories, {
    actors: startDirectory("Actor"),
    items: startDirectory("Item"),
    journal: startDirectory("JournalEntry"),
    tables: startDirectory("RollTable"),
    scenes: startDirectory("Scene"),
  });
  startCompendiums();
  startSettings();
  startBoard();
  startStatusPalette();
  startHotbar();
  const drawingTracker = startTracker();
  const drawingChat = startChat();
  listen(onEvent);
  await Promise.all([drawingChat, drawingTracker]);
  Hooks.callAll("canvasReady", Reflect.get(globalThis, "canvas"));
  Hooks.callAll("ready");
}

try {
  await start();
  await document.fonts.ready;
  document.body.dataset.state = "ready";
} catch (error) {
  console.error(error);
  notifications.error(`The system did not start. ${messageOf(error)}`, { permanent: true, console: false });
  document.body.dataset.state = "failed";
}
