/** The numbers behind a figure's pictures, as a table of one page at a time. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { languageOf } from "../language.ts";
import type { Cell, View } from "../view.ts";
import { useShell } from "./shell.ts";
import { TableBlock } from "./table.tsx";

/** All in sight at once, and laid out within a frame. */
const PAGE_ROWS = 10;

/** The reader's words for a name in the CSV, if there are any. */
type Label = (name: string) => string | undefined;
type Page = [columns: string[], length: number, page: number, rows: string[][]];

/** While `isQuiet` it keeps its numbers, which nobody could read at that speed. */
export function Numbers({ view, isQuiet }: { view: View; isQuiet: boolean }): JSX.Element {
  const { host, session, say } = useShell();
  const [wanted, turnTo] = useState(0);
  const kept = useRef<{ view: View; wanted: number; page: Page } | undefined>(undefined);
  if (kept.current?.wanted !== wanted || (!isQuiet && kept.current.view !== view)) {
    const page = session.peek((figure): Page => figure.page(wanted, PAGE_ROWS)) ?? [[], 0, 0, []];
    kept.current = { view, wanted, page };
  }
  const [columns, length, page, rows] = kept.current.page;
  const language = session.peek((_, engine) => languageOf(engine, session.locale));
  if (length === 0 || !language) return <p class="numbers remark">{say("table.empty")}</p>;

  const figure = host.localName.replace("bandit-", "");
  const lastPage = Math.ceil(length / PAGE_ROWS) - 1;
  const first = page * PAGE_ROWS;
  const label: Label = (name) =>
    [`${figure}.column`, "column", figure, "common"]
      .map((scope) => language.find(`${scope}.${name.replaceAll(" ", "-")}`))
      .find((text) => text && !text.includes("{"));
  const head = columns.map((name) => columnName(name, label));
  // A row's first cell may be a name for scripts, such as `bias-worse`.
  const named = rows.map((row) => row.map((text, at) => cell((at === 0 && label(text)) || text)));
  const turns = {
    first: 0,
    previous: Math.max(page - 1, 0),
    next: Math.min(page + 1, lastPage),
    last: lastPage,
  };
  return (
    <div class="numbers">
      {/* Above the rows, the buttons hold still when the last page is short. */}
      {lastPage > 0 && (
        <div class="controls">
          <span class="remark" role="status">
            {say("table.rows", {
              first: language.count(first + 1),
              last: language.count(first + rows.length),
              count: language.count(length),
            })}
          </span>
          {Object.entries(turns).map(([name, to]) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-disabled={to === page || undefined}
              onClick={() => turnTo(to)}
            >
              {say(`table.${name}`)}
            </button>
          ))}
        </div>
      )}
      <div class="scrolls" role="group" aria-label={say("table.about")} tabIndex={0}>
        <TableBlock table={{ head, rows: named }} />
      </div>
    </div>
  );
}

function cell(text: string): Cell {
  return { text, note: null, swatch: null, stress: null, controls: [] };
}

/** A column is a field of the state, a parameter, or a method's spelling followed by one of those. */
function columnName(name: string, label: Label): string {
  const [, method, field = name] = /^([^ (]+(?:\(.*\))?) (.+)$/.exec(name) ?? [];
  return label(name) ?? (method ? `${method}: ${label(field) ?? field}` : name);
}
