/** A chart's canvas, with the HTML that goes with it: tips, pads and an overlay. The display paints it. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Chart, Point, Spot } from "../view.ts";
import { Controls } from "./controls.tsx";
import { Refusal } from "./inputs.tsx";
import { useAttempt, useShell } from "./shell.ts";

/** How far from a mark, in em, the pointer still means it. */
const REACH = 1.6;
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Where the pointer is, in em, or which tip the keyboard is on. */
type Attention = { point: Point } | { index: number } | null;

export function ChartBlock({ chart }: { chart: Chart }): JSX.Element {
  const { session, say } = useShell();
  const canvas = useRef<HTMLCanvasElement>(null);
  /** The value of the handle being dragged: empty for a chart that has none. */
  const handle = useRef<string | undefined>(undefined);
  const [attention, setAttention] = useState<Attention>(null);
  const { attempt, refusal } = useAttempt();

  const spots = (): Spot[] =>
    session.peek((figure): Spot[] => figure.spots(chart.id, ...sizeOf(canvas.current))) ?? [];
  const tips = attention ? spots().filter((spot) => spot.tip !== null) : [];
  const shown =
    attention &&
    ("point" in attention ? spotAt(tips, attention.point) : tips.at(attention.index % tips.length));

  const pointAt = (event: MouseEvent): Point => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const [width, height] = sizeOf(canvas.current);
    return [
      ((event.clientX - box.left) / box.width) * width,
      ((event.clientY - box.top) / box.height) * height,
    ];
  };
  const onPointer = (event: PointerEvent): void => {
    const [target, point] = [event.currentTarget as Element, pointAt(event)];
    if (chart.drag && event.type === "pointerdown" && event.button === 0) {
      const handles = spots().filter((spot) => spot.action?.[0] === chart.drag);
      handle.current = handles.length > 0 ? spotAt(handles, point)?.action?.[1] : "";
      if (handle.current !== undefined) target.setPointerCapture(event.pointerId);
    }
    const isDragging = target.hasPointerCapture(event.pointerId) && handle.current !== undefined;
    setAttention(isDragging ? null : { point });
    if (!chart.drag || !isDragging) return;
    const data = session.peek((figure) => figure.data_at(chart.id, ...sizeOf(canvas.current), ...point));
    if (data) attempt(`${data} ${handle.current}`, chart.drag);
  };
  const click = ({ action }: Spot): void => {
    if (action && action[0] !== chart.drag) attempt(action[1], action[0]);
  };
  const onClick = (event: MouseEvent): void => {
    const spot = spotAt(
      spots().filter(({ action }) => action),
      pointAt(event),
    );
    if (spot) click(spot);
  };
  // The arrows are the chart's only if it was reached by keyboard; after a click they stay the page's.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!attention || !("index" in attention) || !shown) return;
    const move = ARROWS[event.key];
    if (move) setAttention({ index: attention.index + move });
    else if (event.key === "Escape") setAttention(null);
    else if (event.key === "Enter" && shown.action) click(shown);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const { left, right, top, bottom } = chart.margin;
  const isPicture = chart.description !== "";
  return (
    <div class="chart" style={{ "--_height": chart.height }}>
      <div class="plot">
        <canvas
          ref={canvas}
          class={chart.drag ? "draggable" : shown?.action ? "clickable" : undefined}
          data-chart={chart.id}
          data-incomplete={chart.incomplete || undefined}
          role="img"
          tabIndex={isPicture ? 0 : undefined}
          aria-hidden={!isPicture}
          aria-label={chart.description}
          aria-description={say("shell.chart")}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onPointerLeave={({ pointerType }) => pointerType !== "touch" && setAttention(null)}
          onPointerCancel={() => setAttention(null)}
          onClick={onClick}
          onFocus={({ currentTarget }) =>
            currentTarget.matches(":focus-visible") && setAttention({ index: 0 })
          }
          onBlur={() => setAttention(null)}
          onKeyDown={onKeyDown}
        />
        {shown && <Tip spot={shown} size={sizeOf(canvas.current)} isSpoken={"index" in attention} />}
        {chart.overlay.length > 0 && (
          <div
            class={`overlay ${isPicture ? "" : "alone"}`}
            style={isPicture ? { inset: `${top}em ${right}em ${bottom}em ${left}em` } : {}}
          >
            <Controls controls={chart.overlay} />
          </div>
        )}
      </div>
      <Refusal message={refusal} />
      {chart.pads.length > 0 && (
        <div class="pads" style={{ margin: `0 ${right}em 0 ${left}em` }}>
          <Controls controls={chart.pads} />
        </div>
      )}
    </div>
  );
}

/** Outlines a spot, and puts its text on whichever side has more room. */
function Tip({ spot, size, isSpoken }: { spot: Spot; size: Point; isSpoken: boolean }): JSX.Element {
  const [[left, top], [right, bottom]] = spot.bounds;
  const [width, height] = size;
  const em = (length: number): string => `${length}em`;
  const across =
    left + right < width
      ? { left: em(Math.min(right, width / 2) + 0.5), right: 0 }
      : { left: 0, right: em(Math.min(width - left, width / 2) + 0.5), justifyContent: "end" };
  const down = top < height / 2 ? { top: em(top) } : { bottom: em(height - bottom) };
  const rows = (spot.tip ?? "").split("\n").map((line) => line.split("\t"));
  return (
    <>
      <div
        class="spot"
        style={{ left: em(left), top: em(top), width: em(right - left), height: em(bottom - top) }}
      />
      <div class="tip-room" style={{ ...across, ...down }}>
        <div class="tip" role={isSpoken ? "status" : "tooltip"}>
          {rows.map((cells, at) => (
            <div key={at}>
              {cells.map((cell, column) => (
                <span key={column}>{cell} </span>
              ))}
            </div>
          ))}
        </div>
      </div>
    </>
  );
}

/** In em, before any transform. */
function sizeOf(canvas: HTMLCanvasElement | null): Point {
  if (!canvas) return [1, 1];
  const { width, height, fontSize } = getComputedStyle(canvas);
  return [parseFloat(width) / parseFloat(fontSize) || 1, parseFloat(height) / parseFloat(fontSize) || 1];
}

/** The nearest spot within reach; of several under the pointer, the one drawn last. */
function spotAt(spots: Spot[], [x, y]: Point): Spot | undefined {
  let nearest: Spot | undefined;
  let least = REACH;
  for (const spot of spots) {
    const [[left, top], [right, bottom]] = spot.bounds;
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (distance <= least) [nearest, least] = [spot, distance];
  }
  return nearest;
}
