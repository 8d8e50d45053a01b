/** What the benchmark runs inside a page. Each function is sent as text, and so stands alone. */

import type { FigureElement } from "../src/types.ts";

export interface Input {
  /** The figure, which is made afresh. */
  html: string;
  /** A selector for the button to click, the slider or chart to drag on, or the menu, switch or field to change. */
  click?: string;
  drag?: string;
  change?: string;
  /** A selector for each button that must be clicked to reach it. */
  through?: string[];
  act?: string;
  value?: number;
  times: number;
}

/** Marks three spans for each turn: the input's own task, the frame that shows it, and both with the next. */
export async function giveInput({
  html,
  click,
  drag,
  change,
  through = [],
  act,
  value,
  times,
  label,
}: Input & { label: string }): Promise<void> {
  const { scheduler } = globalThis as unknown as {
    scheduler: { postTask(task: () => void, how: object): void };
  };
  /** Spans the next frame, with its layout and painting. Ask before the figure does. */
  const nextFrame = (name = "other frame"): Promise<void> =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        console.time(name);
        scheduler.postTask(() => resolve(console.timeEnd(name)), { priority: "user-blocking" });
      }),
    );
  /** A field gets its text again, with the last digit changed. */
  const changeValue = (control: HTMLInputElement | HTMLSelectElement, turn: number): void => {
    if (control instanceof HTMLSelectElement)
      control.selectedIndex = (control.selectedIndex + 1) % control.length;
    else if (control.type === "checkbox") control.checked = !control.checked;
    else control.value = control.value.replace(/\d(?=\D*$)/, String(turn + 1));
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  };
  /** A scripted pointer cannot be captured, so the chart is told that it has been. */
  const dragOn = (canvas: HTMLElement, turn: number): void => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    Object.assign(canvas, { setPointerCapture: () => {}, hasPointerCapture: () => true });
    const at = { clientX: left + width * (0.4 + turn / 10), clientY: top + height / 2, bubbles: true };
    canvas.dispatchEvent(new PointerEvent(turn === 0 ? "pointerdown" : "pointermove", at));
  };
  document.body.innerHTML = html;
  const figure = document.body.firstElementChild as HTMLElement & FigureElement;
  const find = (selector: string): HTMLInputElement | null => figure.shadowRoot!.querySelector(selector);
  await Promise.race([figure.ready, new Promise((resolve) => setTimeout(resolve, 150))]);
  if (figure.error) throw new Error(figure.error);
  for (const selector of through) {
    find(selector)?.click();
    await nextFrame();
  }
  await nextFrame();
  await nextFrame();

  for (let turn = 0; turn < times; turn++) {
    const control = act ? null : find(click ?? drag ?? change ?? "");
    if (!act && (!control || control.disabled)) break;
    const frame = nextFrame(`${label} frame`);
    console.time(`${label} whole`);
    console.time(`${label} input`);
    // A new seed each time, since the same one again would change nothing.
    if (act) figure.act(act, act === "seed" ? turn : value).catch(() => {});
    else if (click) control!.click();
    else if (change) changeValue(control!, turn);
    else if (control!.localName === "canvas") dragOn(control!, turn);
    else {
      control![control!.value === control!.max || turn % 2 === 1 ? "stepDown" : "stepUp"]();
      control!.dispatchEvent(new Event("input", { bubbles: true }));
    }
    // The HTML is patched in microtasks.
    for (let tick = 0; tick < 10; tick++) await undefined;
    console.timeEnd(`${label} input`);
    await frame;
    await nextFrame();
    console.timeEnd(`${label} whole`);
  }
  figure.remove();
}

type Found = Pick<Input, "click" | "drag" | "change" | "through">;

/** One control of each kind for each action, under Settings too, and each chart. */
export async function findInputs(html: string): Promise<Found[]> {
  document.body.innerHTML = html;
  const figure = document.body.firstElementChild as HTMLElement & FigureElement;
  await Promise.race([figure.ready, new Promise((resolve) => setTimeout(resolve, 500))]);
  const all = (selector: string): HTMLElement[] => [
    ...figure.shadowRoot!.querySelectorAll<HTMLElement>(selector),
  ];
  const found = new Map<string, Found>();
  const look = async (through: string[]): Promise<void> => {
    all(through.at(-1) ?? "none")[0]?.click();
    await new Promise(requestAnimationFrame);
    for (const control of all(":is(button, input, select):enabled[data-action]")) {
      const [action, type] = [control.dataset["action"]!, control.getAttribute("type")];
      const kind = control.localName + (type ? `[type=${type}]` : "");
      const key = `${kind} ${action.split(".")[0]}`;
      const way = type === "button" ? "click" : type === "range" ? "drag" : "change";
      // Choosing what is chosen already would change nothing.
      const selector = `${kind}:not([aria-pressed=true])[data-action="${action}"]`;
      if (!found.has(key) && !/present|share|settings/.test(action))
        found.set(key, { [way]: selector, through });
    }
  };
  const settings = `[data-action="settings"]`;
  await look([]);
  for (const { dataset } of all("canvas"))
    found.set(`chart ${dataset["chart"]}`, { drag: `canvas[data-chart="${dataset["chart"]}"]` });
  await look([settings]);
  for (const { dataset } of all("[data-group]")) await look([settings, `[data-group="${dataset["group"]}"]`]);
  figure.remove();
  return [...found.values()];
}

/** Does an action about as often as the figure allows, and returns the count and the replay code. */
export async function fill([html, action]: [string, string]): Promise<[number, string] | undefined> {
  document.body.innerHTML = html;
  const figure = document.body.firstElementChild as HTMLElement & FigureElement;
  await figure.ready;
  for (let count = 900_000; count >= 9; count /= 10) {
    console.time("fill");
    const state = await figure.act(action, count).catch(() => null);
    console.timeEnd("fill");
    // Packing the code gets a task of its own.
    await new Promise(requestAnimationFrame);
    if (state) return [count, figure.save()];
  }
  return undefined;
}
