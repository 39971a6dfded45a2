import { isCharacter } from "../../../classic/actor.ts";
import { className } from "../../../convert/class-name.ts";
import { subjectOf, type Subject } from "../../../hackmaster/subject.ts";
import { WORKSHEET } from "../../../hackmaster/views/session.ts";
import { stableId } from "../../../model/packs.ts";
import { readInputs, type Input, type Problem } from "../../../readers/index.ts";
import { unpack, type LazyFile } from "../../../readers/unpack.ts";
import { capitalized, message } from "../../../shared/message.ts";
import { langKey, translate } from "../../core/i18n.ts";
import { part } from "../../core/templates.ts";
import { confirmRemoval } from "../../ui/confirm.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";
import { chosenFiles, onFilesDropped, pdfText } from "../importing/files.ts";
import { convertActor } from "./actor.ts";
import { savedSessions, saveSession } from "./store.ts";
import { openWizard } from "./wizard.ts";

function described({ name, race, classes }: Subject): { name: string; note: string } {
  return { name, note: translate([...(race ? [capitalized(race)] : []), ...classes.map(className)]) };
}

/** Asks what to convert: a saved conversion, an actor, or a character from a file or pasted text. */
class Start extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-hackmaster-start",
    classes: ["simgens-hackmaster", "simgens-hackmaster-start"],
    window: { title: langKey("Hack.title"), icon: "fa-solid fa-scroll" },
    position: { width: 520 },
    actions: {
      resume: action(async (start: Start, { key = "" }) => {
        const actor = game.actors.find(({ uuid, isOwner }) => uuid === key && isOwner);
        if (actor) await Promise.all([start.close(), convertActor(actor)]);
        else await start.#begin(savedSessions().get(key)?.subject, key);
      }),
      discard: action(async (_: Start, { key = "" }) => {
        const name = savedSessions().get(key)?.subject.name ?? "";
        if (await confirmRemoval(message("Hack.sheet.title", { name }))) await saveSession(key);
      }),
      begin: action((start: Start, { index }) => start.#begin(start.#found[Number(index)])),
      beginActor: action(async (start: Start, { id = "" }) => {
        await Promise.all([start.close(), convertActor(game.actors.get(id))]);
      }),
      chooseFiles: action((start: Start) => start.element.querySelector<HTMLElement>("[type=file]")?.click()),
      editTables: action(async () => (await import("./table-editor.ts")).openTableEditor()),
    },
  };

  static override PARTS = { body: part("hackmaster/start") };

  #text = "";
  #found: Subject[] = [];
  #problems: string[] = [];

  protected view(): object {
    const actors = game.actors.filter(
      (actor) => actor.isOwner && actor.isOfType("character") && actor.system.classes.length > 0,
    );
    return {
      sessions: [...savedSessions()].map(([key, { subject, page }]) => ({
        key,
        name: subject.name,
        note: translate(page === WORKSHEET ? message("Hack.worksheet") : message("Hack.atStep", { page })),
      })),
      actors: actors.map(({ id, name }) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name)),
      found: this.#found.map(described),
      problems: this.#problems,
      text: this.#text,
      isGM: game.user.isGM,
    };
  }

  #read(inputs: readonly (Input | Problem)[]): void {
    const { actors, problems } = readInputs(inputs.filter((input) => "content" in input));
    const characters = actors.filter(({ classic }) => isCharacter(classic));
    this.#found = characters
      .map(subjectOf)
      .map((each) => ({ ...each, name: each.name || translate(message("Import.unnamed")) }));
    const faults = [...inputs.filter((input) => "message" in input), ...problems].map((each) => [
      each.file,
      each.message,
    ]);
    const doubts = characters.flatMap(({ classic }) => classic.warnings.map((warning) => [classic.name, warning]));
    this.#problems = [...faults, ...doubts].map(([label = "", value = ""]) =>
      translate(message("Hack.sheet.answer", { label, value })),
    );
    if (actors.length > 0 && characters.length === 0) this.#problems.push(translate(message("Hack.noCharacter")));
  }

  async #readFiles(files: LazyFile[]): Promise<void> {
    const inputs = [];
    for await (const input of unpack(files, { pdfText })) inputs.push(input);
    this.#read(inputs);
  }

  protected override onInput({ name, value, files }: HTMLInputElement): void {
    const chosen = files && chosenFiles(files);
    if (name === "text") this.#text = value;
    void this.run(async () => {
      if (chosen) await this.#readFiles(chosen);
      else if (value === this.#text)
        this.#read(value.trim() ? [{ file: translate(message("Hack.pasted")), content: value }] : []);
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    onFilesDropped(this.element, (files) => this.run(() => this.#readFiles(files)));
  }

  async #begin(subject: Subject | undefined, key = stableId(JSON.stringify(subject ?? ""))): Promise<void> {
    if (subject) await Promise.all([this.close(), openWizard(key, subject)]);
  }
}

export function openStart(): Promise<void> {
  return showOnce(new Start());
}
