import "../../styles/simgens.css";
import { SECONDS_IN_A_TURN } from "../rules/duration.ts";
import { onHotbarDrop } from "./actions/hotbar.ts";
import { decorateDirectory } from "./apps/directory-button.ts";
import { keepKeyboardFocus } from "./apps/keyboard.ts";
import { followLinksIn } from "./apps/links.ts";
import { guardClicks } from "./apps/one-click.ts";
import { welcome } from "./chat/welcome.ts";
import { freeLoneGrips, watchGrips } from "./combat/grips.ts";
import { SimgensRuler } from "./combat/ruler.ts";
import { watchTracker } from "./combat/tracker.ts";
import { catchUp } from "./combat/upkeep.ts";
import { COMMANDS } from "./commands.ts";
import { publishApi, restoreBackground } from "./compat.ts";
import { CharacterModel, MonsterModel } from "./data/actors.ts";
import { ContestModel } from "./data/contest.ts";
import { ITEM_MODELS } from "./data/items.ts";
import { EncounterModel, WanderingBehavior } from "./data/wandering.ts";
import { WelcomeModel } from "./data/welcome.ts";
import { SimgensActor } from "./documents/actor.ts";
import { SimgensMessage } from "./documents/chat-message.ts";
import { SimgensCombat, SimgensCombatant } from "./documents/combat.ts";
import { registerStatuses } from "./documents/effects.ts";
import { SimgensItem } from "./documents/item.ts";
import { watchDeletedTokens } from "./importing/awaiting-tokens.ts";
import { watchHitPoints } from "./importing/following-tokens.ts";
import { registerInlineRolls } from "./inline/register.ts";
import { showReachInView, SimgensToken } from "./documents/token.ts";
import { migrateWorld } from "./migrations/world.ts";
import { watchTheWorld } from "./redraw.ts";
import { scripting } from "./scripting/index.ts";
import { registerSettings } from "./settings.ts";
import { registerSheets } from "./sheets/register.ts";
import { watchLamps } from "./time/lights.ts";
import { runDown, watchClock } from "./time/watch.ts";
import { isFirstTab } from "./writer/perform.ts";
import { inWritersQueue, registerCommands } from "./writer/queue.ts";
import { answerRequest, REQUEST_QUERY, TAB, TAB_QUERY } from "./writer/receive.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = SimgensActor;
  CONFIG.Item.documentClass = SimgensItem;
  CONFIG.ChatMessage.documentClass = SimgensMessage;
  CONFIG.Combat.documentClass = SimgensCombat;
  CONFIG.Combatant.documentClass = SimgensCombatant;
  CONFIG.Token.documentClass = SimgensToken;
  CONFIG.Token.rulerClass = SimgensRuler;
  CONFIG.time.roundTime = SECONDS_IN_A_TURN;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, monster: MonsterModel });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { contest: ContestModel, welcome: WelcomeModel });
  CONFIG.ChatMessage.dataModels.encounter = EncounterModel;
  Object.assign(CONFIG.RegionBehavior.dataModels, { wandering: WanderingBehavior });
  CONFIG.RegionBehavior.typeIcons.wandering = "fa-solid fa-paw";

  const trackable = { bar: ["hp"], value: ["move.feet"] };
  CONFIG.Actor.trackableAttributes = { character: trackable, monster: trackable };
  CONFIG.queries[REQUEST_QUERY] = answerRequest;
  CONFIG.queries[TAB_QUERY] = () => Promise.resolve(TAB);
  registerCommands(COMMANDS);

  registerSettings();
  registerSheets();
  registerInlineRolls();
  registerStatuses();
  watchTheWorld();
  watchTracker();
  watchClock();
  watchLamps();
  watchGrips();
  watchDeletedTokens();
  watchHitPoints();
  keepKeyboardFocus();
  guardClicks();
  publishApi(scripting);
});

/** Does what was left undone while no GM was there, or when one was cut off. */
async function takeOver(): Promise<void> {
  for (const combat of game.combats) await catchUp(combat);
  await runDown();
  await freeLoneGrips();
}

async function onReady(): Promise<void> {
  void isFirstTab();
  await inWritersQueue(migrateWorld);
  await takeOver();
  await welcome();
}

Hooks.on("userConnected", (user, isOn) => {
  if (user.isGM && !isOn) void takeOver();
});

Hooks.once("ready", () => void onReady());

Hooks.on("canvasReady", showReachInView);

Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, slot));

Hooks.on("preImportAdventure", (_adventure, _options, toCreate, toUpdate) => {
  for (const scene of [...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])]) restoreBackground(scene);
});
Hooks.on("renderActorDirectory", (_directory, element) => {
  decorateDirectory(element);
});

Hooks.on("renderActorSheetV2", (_sheet, element) => {
  followLinksIn(element);
});
