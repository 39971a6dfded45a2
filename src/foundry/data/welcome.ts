type Schema = foundry.data.fields.DataSchema;

/** The card stores nothing: it is drawn from the reader's language. */
export class WelcomeModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = (): Schema => ({});
}
