/** From input to picture: every figure in each of its modes, fresh and large, by every control. */

import type { Browser, Page } from "playwright-core";
import { FIGURES } from "../src/catalog.ts";
import type { FigureInfo } from "../src/types.ts";
import { devtoolsOf, trace } from "./clock.ts";
import { fill, findInputs, giveInput, type Input } from "./in-page.ts";
import { inPage } from "./page.ts";
import { LARGE_FIGURES } from "./settings.ts";
import { median, printHead, printRow, spell } from "./table.ts";

const TIMES = 3;
const SLOWDOWN = 4;
/** The actions that take a count. */
const REPEATED = ["simulate", "step", "sample"];

/** Milliseconds, as medians over the turns. */
interface Timing {
  input: Input;
  /** The input's own task and the frame that shows it, without the wait for that frame. */
  time: number;
  longestTask: number;
}

export async function timeInputs(page: Page, inputs: Input[]): Promise<Timing[]> {
  const spans = await trace(page, async () => {
    for (const [at, input] of inputs.entries())
      await page.evaluate(giveInput, { ...input, label: String(at) });
  });
  return inputs.map((input, at) => {
    const frames = spans(`${at} frame`);
    const time = median(spans(`${at} input`).map((span, turn) => span.time + frames[turn]!.time));
    return { input, time, longestTask: median(spans(`${at} whole`).map((span) => span.longestTask)) };
  });
}

async function printScene(page: Page, name: string, html: string, act: string): Promise<void> {
  const found = [...(await page.evaluate(findInputs, html)), { act, value: 1 }];
  const timings = await timeInputs(
    page,
    found.map((input) => ({ ...input, html, times: TIMES })),
  );
  const slowestFirst = timings.filter(({ time }) => time > 0).toSorted((one, other) => other.time - one.time);

  const devtools = await devtoolsOf(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const [slowed] = await timeInputs(page, [slowestFirst[0]!.input]);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  const cells = (["click", "drag", "change", "act"] as const).map((way) => {
    const worst = slowestFirst.find(({ input }) => input[way]);
    return worst ? `${worst.input[way]!.replace(/.*"(.*)".*/, "$1")} ${spell(worst.time)}` : "";
  });
  printRow([name, ...cells, slowed!.longestTask]);
}

async function printFigure(page: Page, { tag, attributes, actions }: FigureInfo): Promise<void> {
  const element = (given: string): string => `<${tag} seed="7" ${given}></${tag}>`;
  const modes = attributes.find(({ name }) => name === "mode")?.choices.map((mode) => `mode="${mode}"`);
  const repeated = REPEATED.find(
    (name) => tag !== "bandit-compare" && actions.some((action) => action.name === name),
  );
  const figure = tag.replace("bandit-", "");
  for (const given of [...(modes ?? [""]), ...(LARGE_FIGURES[tag] ?? [])]) {
    const name = `${figure} ${given.replaceAll(/"[^"]{20,}"/g, "…").replaceAll('"', "")}`.trim();
    await printScene(page, name, element(given), "seed");
  }
  if (!repeated) return;
  let filled: [count: number, code: string] | undefined;
  const spans = await trace(page, async () => {
    filled = await page.evaluate(fill, [element(""), repeated] as [string, string]);
  });
  if (!filled) return;
  const [[count, code], { time, longestTask }] = [filled, spans("fill").at(-1)!];
  await printScene(
    page,
    `${figure} after ${repeated} ${count} (${spell(time)} ms, longest task ${spell(longestTask)})`,
    element(`replay="${code}"`),
    repeated,
  );
}

export async function printInputs(browser: Browser, only: string[]): Promise<void> {
  printHead(`Milliseconds from input to picture, for the slowest control of each kind, median of ${TIMES}:`, [
    "figure",
    "click",
    "drag",
    "change",
    "act",
    `longest task, ${SLOWDOWN} times slower`,
  ]);
  for (const info of FIGURES) {
    const isChosen = only.length === 0 || only.includes(info.tag.replace("bandit-", ""));
    if (isChosen) await inPage(browser, 1, (page) => printFigure(page, info));
  }
}
