/** A page for paper, before it is HTML or Markdown. Every string in it is plain text. */
export interface Page {
  title: string;
  blocks: readonly Block[];
}

export type Block =
  | { heading: string; depth?: 1 | 2 }
  | { text: string }
  | { list: readonly string[] }
  | { columns: readonly string[]; rows: readonly (readonly string[])[] }
  /** Blocks that stand side by side where there is room. */
  | { beside: readonly (readonly Block[])[] };
