/** Times a cold start, to the end of the figure's first painting. */

import { readFile } from "node:fs/promises";
import type { Browser } from "playwright-core";
import { FIGURES } from "../src/catalog.ts";
import { median, printHead, printRow } from "./table.ts";

const ROUNDS = 5;

/** Milliseconds since the script had been evaluated, and since the page was handed its text. */
type Times = [afterEvaluation: number, inAll: number];

/** Runs in the page. Painting is one task, so the microtask after its first path marks its end. */
function firstPicture(script: string): Promise<Times> {
  return new Promise((resolve) => {
    const context = CanvasRenderingContext2D.prototype;
    const { beginPath } = context;
    context.beginPath = function (this: CanvasRenderingContext2D) {
      context.beginPath = beginPath;
      queueMicrotask(() => resolve([performance.now() - evaluated, performance.now() - start]));
      this.beginPath();
    };
    const start = performance.now();
    document.head.append(Object.assign(document.createElement("script"), { textContent: script }));
    const evaluated = performance.now();
  });
}

/** In a browser context of its own, so that nothing compiled is reused. */
async function timeStart(browser: Browser, script: string, tag: string): Promise<Times> {
  const page = await browser.newPage();
  try {
    await page.setContent(`<p>A page with a figure.</p><${tag}></${tag}>`);
    // A new page is busy with itself at first.
    await page.waitForTimeout(300);
    return await page.evaluate(firstPicture, script);
  } finally {
    await page.close();
  }
}

export async function printStarts(browser: Browser, path: string): Promise<void> {
  const script = await readFile(path, "utf8");
  printHead(`Milliseconds to the first picture, median of ${ROUNDS} cold starts:`, [
    "figure",
    "from the script evaluated",
    "with its evaluation",
  ]);
  for (const { tag } of FIGURES) {
    const rounds: Times[] = [];
    while (rounds.length < ROUNDS) rounds.push(await timeStart(browser, script, tag));
    printRow([tag, median(rounds.map((times) => times[0])), median(rounds.map((times) => times[1]))]);
  }
}
