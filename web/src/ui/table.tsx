/** A table of results. */

import type { JSX } from "preact";
import type { Cell, Table } from "../view.ts";
import { Controls } from "./controls.tsx";

export function TableBlock({ table }: { table: Table }): JSX.Element {
  const cell = (content: Cell, at: number): JSX.Element =>
    at === 0 ? (
      <th key={at} scope="row">
        <CellContent cell={content} />
      </th>
    ) : (
      <td key={at}>
        <CellContent cell={content} />
      </td>
    );
  return (
    <table>
      <thead>
        <tr>
          {table.head.map((name, at) => (
            <th key={at} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row, at) => (
          <tr key={at}>{row.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  );
}

function CellContent({ cell }: { cell: Cell }): JSX.Element {
  return (
    <>
      {cell.swatch && <span class="swatch" style={{ color: `var(--_${cell.swatch})` }} />}
      {cell.stress ? <b style={{ color: `var(--_${cell.stress})` }}>{cell.text}</b> : cell.text}
      {cell.note && <small> {cell.note}</small>}
      {cell.controls.length > 0 && <Controls controls={cell.controls} />}
    </>
  );
}
