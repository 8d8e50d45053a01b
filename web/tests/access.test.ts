/** Every figure and page against WCAG 2.2 AA, as far as a machine can judge. */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import {
  canvasTexts,
  colours,
  inEachPanel,
  openInUse,
  sticksOut,
  TAGS,
  WATCH_CANVAS_TEXT,
} from "./support/catalogue.ts";
import { eventually, useReader } from "./support/reader.ts";

const reader = useReader();
const PAGES = readdirSync("dist")
  .filter((name) => name.endsWith(".html"))
  .map((name) => (name === "embed.html" ? `${name}#figure=${TAGS[0]}` : name));
const PHONE = { width: 320, height: 640 };
const arms = () => reader.figure("bandit-arms");

async function violations(): Promise<string[]> {
  if (!(await reader.evaluate(() => "axe" in window))) await reader.page.evaluate(axe.source);
  return reader.evaluate(async () => {
    const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
    const { violations: found } = await window["axe"].run(options);
    return found.map(
      ({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`,
    );
  });
}

/** As WCAG defines it, for colours written #rrggbb. */
function contrast(...pair: string[]): number {
  const [low, high] = pair
    .map((colour) => colour.match(/\w\w/g).map((hex) => parseInt(hex, 16) / 255))
    .map((rgb) => rgb.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .toSorted((one, other) => one - other);
  return high / low;
}

for (const colorScheme of ["light", "dark"] as const) {
  const inks = Object.fromEntries(colours.map((colour) => [colour.name, colour[colorScheme]]));

  test(`${colorScheme}: every ink stands out from the paper`, () => {
    const { paper, surface, grid: _, ...marks } = inks;
    for (const [name, ink] of Object.entries<string>(marks)) assert.ok(contrast(ink, paper) >= 3, name);
    for (const name of ["text", "muted", "red"]) assert.ok(contrast(inks[name], surface) >= 4.5, name);
  });

  for (const tag of TAGS) {
    test(`${colorScheme}: ${tag} passes axe with each panel open and presented, and its lettering is legible`, async () => {
      await reader.emulate({ colorScheme });
      const figure = await openInUse(reader, tag, WATCH_CANVAS_TEXT);
      const check = async (panel) => assert.deepEqual(await violations(), [], panel);
      await inEachPanel(figure, check);
      const solid = (await canvasTexts(reader)).filter(
        ({ colour }) => colour.startsWith("#") && colour !== inks.paper,
      );
      assert.ok(solid.length > 0, "a figure needs a chart with some lettering");
      assert.deepEqual(
        solid.filter(({ colour }) => contrast(colour, inks.paper) < 4.5),
        [],
      );
      await figure.click({ action: "present" });
      // Presenting has the same panels for every figure.
      await (tag === TAGS[0] ? inEachPanel(figure, check) : check("presented"));
    });
  }

  for (const page of PAGES) {
    test(`${colorScheme}: ${page} passes axe`, async () => {
      await reader.emulate({ colorScheme });
      await reader.openDist(page);
      assert.deepEqual(await violations(), []);
    });
  }
}

for (const tag of TAGS) {
  test(`${tag} fits 320 px, and has its numbers in a table with named columns`, async () => {
    await reader.emulate({ viewport: PHONE });
    const figure = await openInUse(reader, tag);
    await inEachPanel(figure, async (panel) => assert.deepEqual(await sticksOut(figure), [], panel));
    assert.ok(
      (await figure.count("canvas[aria-label]:not([aria-label=''])")) > 0,
      "a figure needs a chart with a description",
    );
    await figure.click({ action: "table" });
    const rows = await figure.count(".numbers tbody tr");
    assert.ok(rows > 0 && rows <= 10, `${rows} rows`);
    const [fields] = (await figure.evaluate(async (one) => (await one.export("csv")).text())).split("\r\n");
    const names = (await figure.text(".numbers thead th")).split("\n");
    const unnamed = names.filter((name) => fields.split(",").includes(name));
    assert.deepEqual(unnamed, [], "give each a column.NAME in en.txt");
  });
}

test("no page scrolls sideways at 320 px", async () => {
  await reader.emulate({ viewport: PHONE });
  for (const page of PAGES) {
    await reader.openDist(page);
    assert.equal(await reader.evaluate(() => document.documentElement.scrollWidth), PHONE.width, page);
  }
});

test("with the browser's text at 200%, every figure's type doubles and still fits", async () => {
  await reader.emulate({ viewport: { width: 700, height: 700 } });
  const session = await reader.page.context().newCDPSession(reader.page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const tag of TAGS) {
    const figure = await openInUse(reader, tag);
    const size = await figure.evaluate(
      ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector("canvas")).fontSize,
    );
    assert.equal(size, "30px", tag);
    await inEachPanel(figure, async (panel) =>
      assert.deepEqual(await sticksOut(figure), [], `${tag}, ${panel}`),
    );
  }
});

test("the table has a course's numbers, and follows the figure", async () => {
  await reader.open(`<bandit-arms history="21/30 9/15 0/5"></bandit-arms>`);
  await arms().click({ action: "table" });
  assert.match(await arms().text(".numbers"), /1\.211[^]*1\.322[^]*1\.251/);
  await arms().click({ action: "step" });
  assert.match(await arms().text(".numbers tbody tr:nth-child(2)"), /^2\s+16\s/);
});

test("a long table turns its pages, and writes small numbers with their power of ten", async () => {
  await reader.open(`<bandit-estimate></bandit-estimate>`);
  const figure = reader.figure("bandit-estimate");
  await figure.evaluate((one) => one.act("step", 20000));
  await figure.click({ action: "table" });
  assert.match(await figure.text(".numbers"), /Rows 1 to 10 of 20,001[^]*5\.0 × 10⁻⁵/);
  await figure.evaluate(({ shadowRoot }) => shadowRoot.querySelector(".numbers button:last-child").click());
  assert.match(await figure.text(".numbers tbody"), /^20,000\s[^]*\s0\.100$/);
  await figure.evaluate((one) => one.act("seek", 14));
  assert.match(await figure.text(".numbers"), /Rows 11 to 15 of 15/);
});

test("play and a drag are each announced once, politely, when they end", async () => {
  await reader.open(`<bandit-arms speed="30"></bandit-arms>`);
  await arms().evaluate(({ shadowRoot }) => {
    const spoken = (window["spoken"] = []);
    for (const region of shadowRoot.querySelectorAll("[aria-live=polite]")) {
      const observer = new MutationObserver(() => spoken.push(region.textContent));
      observer.observe(region, { subtree: true, characterData: true, childList: true });
    }
  });
  const spoken = () => reader.evaluate(() => window["spoken"]);
  await arms().click({ action: "play" });
  await setTimeout(1200);
  assert.deepEqual(await spoken(), []);
  await arms().click({ action: "pause" });
  await eventually(async () => assert.deepEqual(await spoken(), [await arms().text(".sentence")]));
  await arms().evaluate(async (figure) => {
    for (let t = 1; t < 9; t++) await figure.act("seek", t);
  });
  await eventually(async () => assert.deepEqual((await spoken()).slice(1), [await arms().text(".sentence")]));
});

test("forced colours reach the canvas, whatever the page and the theme say", async () => {
  await reader.emulate({ forcedColors: "active", colorScheme: "dark" });
  await reader.open(
    `${WATCH_CANVAS_TEXT}<body style="background: white"><bandit-arms theme="light"></bandit-arms>`,
  );
  await arms().fingerprint();
  assert.equal(
    (await canvasTexts(reader)).findLast(({ text }) => text === "reward per pull").colour,
    "#ffffff",
  );
});

test("under reduced motion a change is drawn once, with no easing", async () => {
  const drawings = async (reducedMotion) => {
    await reader.emulate({ reducedMotion });
    await reader.open(`${WATCH_CANVAS_TEXT}<bandit-ucb></bandit-ucb>`);
    await setTimeout(400);
    await canvasTexts(reader);
    await reader.figure("bandit-ucb").evaluate((figure) => figure.act("n", 60));
    await setTimeout(400);
    return (await canvasTexts(reader)).filter(({ text }) => text === "pulls of this arm, n").length;
  };
  assert.equal(await drawings("reduce"), 1);
  assert.ok((await drawings("no-preference")) > 1);
});
