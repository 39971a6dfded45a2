export function templatePath(name: string): string {
  return `systems/simgens/templates/${name}.hbs`;
}

type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

/** A part of a window, with the partials that it uses. Its scroll position survives a render. */
export function part(name: string, ...partials: string[]): Part {
  return {
    template: templatePath(name),
    templates: partials.map((partial) => templatePath(`partials/${partial}`)),
    scrollable: [""],
  };
}

export function enrich(html: string, document: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: document.isOwner, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** Returns the sheet context for the GM's notes, or undefined for a player, so that they never reach the page. */
export async function gmNotesOf(document: Actor.Implementation | Item.Implementation): Promise<object | undefined> {
  const { system } = document;
  if (!game.user.isGM || !("gmNotes" in system)) return undefined;
  return { field: system.schema.getField("gmNotes"), html: await enrich(system.gmNotes, document) };
}
