type Schema = foundry.data.fields.DataSchema;

/** The welcome card stores no data, because it is rendered in each reader's language. */
export class WelcomeModel extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  static override defineSchema = (): Schema => ({});
}
