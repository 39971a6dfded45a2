import { message, type Translate } from "../../shared/message.ts";
import { tableName } from "../tables/csv.ts";
import { rulesOf, TABLE_IDS, type OwnTables, type TableId } from "../tables/index.ts";
import type { TableCells } from "../tables/table.ts";

export const ROWS_A_PAGE = 30;

export function withCell(rows: TableCells, row: number, column: number, text: string): TableCells {
  const cells = Array.from({ length: Math.max(column + 1, rows[row]?.length ?? 0) }, (_, at) =>
    at === column ? text : (rows[row]?.[at] ?? ""),
  );
  return Array.from({ length: Math.max(row + 1, rows.length) }, (_, at) => (at === row ? cells : (rows[at] ?? [])));
}

interface Editing {
  id: TableId;
  rows: TableCells;
  first: number;
  own: OwnTables;
  unsaved: readonly TableId[];
}

/** There is always a blank row at the end, to add to. */
export function tableEditorView({ id, rows, first, own, unsaved }: Editing, t: Translate): object {
  const { columns } = rulesOf(id);
  const stateOf = (each: TableId): "unsaved" | "own" | "given" | "lacking" => {
    if (unsaved.includes(each)) return "unsaved";
    if (own[each]) return "own";
    return rulesOf(each).rows ? "given" : "lacking";
  };
  return {
    id,
    name: t(tableName(id)),
    hint: t(message(`Hack.table.${id}.hint`)),
    isOwn: Boolean(own[id]),
    tables: TABLE_IDS.map((each) => ({
      id: each,
      name: t(tableName(each)),
      state: stateOf(each),
      stateName: t(message(`Hack.tableState.${stateOf(each)}`)),
      isShown: each === id,
    })),
    columns: columns.map(({ name }) => name),
    rows: [...rows, []].slice(first, first + ROWS_A_PAGE).map((cells, offset) => ({
      number: first + offset + 1,
      cells: columns.map(({ name }, column) => ({
        row: first + offset,
        column,
        value: cells[column] ?? "",
        label: t(message("Hack.editor.cell", { row: first + offset + 1, column: name })),
      })),
    })),
    hasEarlier: first > 0,
    hasLater: first + ROWS_A_PAGE <= rows.length,
  };
}
