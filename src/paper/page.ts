/** A page for paper, before it is HTML or Markdown. Every string in it is plain text. */
export interface Page {
  title: string;
  subtitle?: string;
  /** Uses small, tight type, for use at the table. */
  isDense?: boolean;
  blocks: readonly Block[];
}

export type Block =
  | { heading: string; depth?: 1 | 2 }
  | { text: string }
  | { list: readonly string[] }
  | { columns: readonly string[]; rows: readonly (readonly string[])[] }
  /** A row of large numbers in boxes. A blank box is for the player to write in. */
  | { boxes: readonly { label: string; value: string; note?: string }[] }
  /** Names and figures, in as many columns as fit. */
  | { pairs: readonly { name: string; value: string; isStrong?: boolean }[] }
  /** Short paragraphs that each begin with a name. */
  | { entries: readonly { name: string; text: string }[] }
  /** Sections that run down one column and on into the next. */
  | { flow: readonly (readonly Block[])[] }
  /** Blocks that stand side by side where there is room. */
  | { beside: readonly (readonly Block[])[] };
