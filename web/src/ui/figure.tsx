/** A whole view as HTML. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { KeyList, Phones } from "../present/panels.tsx";
import type { Block, View } from "../view.ts";
import { Announcer } from "./announcer.tsx";
import { ChartBlock } from "./chart.tsx";
import { Controls } from "./controls.tsx";
import { HeadButton } from "./head-button.tsx";
import { Numbers } from "./numbers.tsx";
import { SharePanel } from "./share.tsx";
import { Settings } from "./settings.tsx";
import { useShell } from "./shell.ts";
import { TableBlock } from "./table.tsx";

/** The engine's sign for switching bold on and off. */
const BOLD = "\u0001";
/** In em. A chart no taller is never the main picture. */
const TALLEST_STRIP = 7;
const SLIDERS_ICON = "M2 6h9m4 0h3M2 14h3m4 0h9M11 6a2 2 0 104 0 2 2 0 10-4 0M5 14a2 2 0 104 0 2 2 0 10-4 0";
const SHARE_ICON = "M10 12.5v-10M6.5 6L10 2.5 13.5 6M4 10v7h12v-7";
const TABLE_ICON = "M3 4h14v12H3zM3 8h14M3 12h14M8 4v12";
const PRESENT_ICON = "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4";
const LEAVE_ICON = "M4 4l12 12M16 4L4 16";
const PHONE_ICON = "M6 2h8v16H6zM9.5 15h1";
const KEYS_ICON = "M2 5h16v10H2zM5 8.5h1m3.5 0h1m3.5 0h1M7 12h6";

interface FigureProps {
  view: View;
  notice: string | null;
  isPlaying: boolean;
  isPresenting: boolean;
}

export function Figure({ view, notice, isPlaying, isPresenting }: FigureProps): JSX.Element {
  const { say, present, restage } = useShell();
  // The page and the presentation each have their own open panel.
  const onPage = useState<string | null>(null);
  const onStage = useState<string | null>(null);
  const [panel, setPanel] = isPresenting ? onStage : onPage;
  useLayoutEffect(restage, [restage, onStage[0]]);
  const isQuiet = isPlaying || view.progress !== null;
  const opener = (name: string, label: string, icon: string, shortcut?: string): JSX.Element => (
    <HeadButton
      action={name}
      label={say(label)}
      icon={icon}
      shortcut={shortcut}
      isOpen={panel === name}
      onClick={() => setPanel(panel === name ? null : name)}
    />
  );
  const hasShare = !isPresenting && !view.hidden.includes("share");
  const hasSettings = !view.hidden.includes("settings") && view.settings.length > 0;
  return (
    <div role="group" aria-labelledby="title" class="stack">
      <div class="head">
        <div id="title">{view.title}</div>
        <div class="links">
          {!view.hidden.includes("seed") && (
            <span class="seed">{say("shell.seed", { seed: view.seed })}</span>
          )}
          {hasSettings && opener("settings", "shell.settings", SLIDERS_ICON)}
          {opener("table", "table.title", TABLE_ICON)}
          {hasShare && opener("share", "share.title", SHARE_ICON)}
          {isPresenting &&
            !view.hidden.includes("share") &&
            opener("phones", "present.phones", PHONE_ICON, "q")}
          {isPresenting && opener("keys", "present.keys", KEYS_ICON, "?")}
          {(isPresenting || !view.hidden.includes("present")) && (
            <HeadButton
              action="present"
              label={say(isPresenting ? "present.leave" : "present.title")}
              icon={isPresenting ? LEAVE_ICON : PRESENT_ICON}
              shortcut="f"
              onClick={() => present(!isPresenting)}
            />
          )}
        </div>
        {view.progress !== null && <progress value={view.progress} aria-label={say("shell.progress")} />}
      </div>
      {notice !== null && (
        <p class="failure" role="alert">
          {notice}
        </p>
      )}
      <div class="panel">
        {hasSettings && panel === "settings" && <Settings controls={view.settings} />}
        {hasShare && panel === "share" && <SharePanel />}
        {panel === "table" && <Numbers view={view} isQuiet={isQuiet} />}
        {panel === "phones" && <Phones />}
        {panel === "keys" && <KeyList />}
      </div>
      {isPresenting ? <PresentedBlocks blocks={view.blocks} /> : <Blocks blocks={view.blocks} />}
      <Announcer text={sentences(view.blocks)} isQuiet={isQuiet} />
    </div>
  );
}

function sentences(blocks: Block[]): string {
  const told = blocks.map((block) =>
    "columns" in block ? sentences(block.columns) : "sentence" in block ? block.sentence : "",
  );
  return told.join(" ").replaceAll(BOLD, "").trim();
}

/** The first picture and the sentences, then the lesser blocks, which may stand beside them, then the controls. */
function PresentedBlocks({ blocks }: { blocks: Block[] }): JSX.Element {
  const picture = blocks.find(
    (block) => "columns" in block || ("chart" in block && block.chart.height > TALLEST_STRIP),
  );
  // Lesser blocks stay under the picture for as long as that evens out the two columns.
  const main = new Set([picture]);
  let excess = blocks.reduce((sum, block) => sum + (block === picture ? -1 : 1) * heightOf(block), 0);
  for (const block of blocks.filter((other) => other !== picture)) {
    if (excess < 2 * heightOf(block)) break;
    excess -= 2 * heightOf(block);
    if (heightOf(block) > 0) main.add(block);
  }
  const partOf = (block: Block): string =>
    main.has(block) || "sentence" in block ? "main" : "controls" in block ? "foot" : "side";
  return (
    <div class="body">
      {["main", "side", "foot"].map((part) => (
        <div key={part} class={part}>
          <Blocks blocks={blocks.filter((block) => partOf(block) === part)} />
        </div>
      ))}
    </div>
  );
}

/** In em, roughly; words and controls count for nothing. */
function heightOf(block: Block): number {
  if ("chart" in block) return block.chart.height;
  if ("columns" in block) return Math.max(...block.columns.map(heightOf));
  return "table" in block ? 2 * block.table.rows.length : 0;
}

function Blocks({ blocks }: { blocks: Block[] }): JSX.Element {
  const seen = new Map<string, number>();
  const show = (block: Block): JSX.Element => {
    if ("chart" in block) return <ChartBlock key={block.chart.id} chart={block.chart} />;
    const kind = Object.keys(block).join();
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const key = `${kind} ${seen.get(kind)}`;
    if ("table" in block) return <TableBlock key={key} table={block.table} />;
    if ("sentence" in block) {
      return (
        <p key={key} class="sentence">
          {block.sentence.split(BOLD).map((part, at) => (at % 2 ? <b key={at}>{part}</b> : part))}
        </p>
      );
    }
    return (
      <div key={key} class={kind}>
        {"controls" in block ? <Controls controls={block.controls} /> : <Blocks blocks={block.columns} />}
      </div>
    );
  };
  return <>{blocks.map(show)}</>;
}

interface FailureProps {
  tag: string;
  message: string;
  /** The author's fallback content is all that the reader can get. */
  keepsChildren: boolean;
}

export function Failure({ tag, message, keepsChildren }: FailureProps): JSX.Element {
  return (
    <>
      {keepsChildren && <slot />}
      <p class="failure" role="alert">
        <b>{`<${tag}>`}</b> {message}
      </p>
    </>
  );
}
