/** Translations: the shipped Spanish, an instructor's own file, and the room that long words need. */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { catalogue, cataloguePaths } from "../build/translations.ts";
import { readEntries } from "../src/locale.ts";
import {
  canvasTexts,
  inEachPanel,
  openInUse,
  sticksOut,
  TAGS,
  WATCH_CANVAS_TEXT,
} from "./support/catalogue.ts";
import { eventually, useReader } from "./support/reader.ts";

const reader = useReader();
const [MAIN, SPANISH] = ["js", "es.js"].map((end) => `<script src="bandit-figures.${end}"></script>`);
const ucb = () => reader.figure("bandit-ucb");
const own = (tag, lines) =>
  `<meta charset="utf-8"><script>(globalThis.banditTranslations ??= []).push(${JSON.stringify([tag, lines]).replaceAll("<", "\\u003c")})</script>`;
/** Each key with its placeholders and its number of bold signs. */
const outline = async (path) =>
  readEntries(await readFile(path, "utf8"))
    .map(
      ([key, text]) => `${key} ${[...new Set(text.match(/\{\w+\}/g))].toSorted()} ${text.split("**").length}`,
    )
    .toSorted();

test("each catalogue has its Spanish beside it, with the same keys and placeholders", async () => {
  const paths = await cataloguePaths("en");
  assert.ok(paths.length > TAGS.length);
  for (const path of paths) {
    assert.deepEqual(await outline(path.replace(/en\.txt$/, "es.txt")), await outline(path), path);
  }
});

test("the Spanish file says that it is model-translated, and the template loads as it is", async () => {
  assert.match(await readFile("dist/bandit-figures.es.js", "utf8"), /Model-translated/);
  await reader.open(`<script src="bandit-figures.en.js"></script><bandit-ucb></bandit-ucb>`);
  const [[tag, lines]] = await reader.evaluate(() => globalThis.banditTranslations);
  assert.deepEqual([tag, readEntries(lines)], ["en", readEntries(await catalogue("en"))]);
});

for (const [order, scripts] of Object.entries({ before: SPANISH + MAIN, after: MAIN + SPANISH })) {
  test(`a translation loads ${order} the main script, and reaches text, canvas, fields and messages`, async () => {
    await reader.open(`<!doctype html><html lang="es">${WATCH_CANVAS_TEXT}${scripts}
      <bandit-ucb id="u"></bandit-ucb><bandit-regret></bandit-regret><bandit-beta prior="-1 1"></bandit-beta>
      <bandit-value for="u" path="bonus"></bandit-value>`);
    assert.match(await ucb().text(".sentence"), /El bono es .* = 0,679\./);
    await ucb().fingerprint();
    const drawn = (await canvasTexts(reader)).map(({ text }) => text);
    for (const text of ["0,679", "t = 10.000", "tiradas de este brazo, n"])
      assert.ok(drawn.includes(text), text);
    assert.equal(
      await reader.figure("bandit-value").evaluate((value) => value.shadowRoot.textContent),
      "0,679",
    );
    assert.match(await reader.figure("bandit-beta").error(), /fuera de rango.* 1\.000\.000/);
    const regret = reader.figure("bandit-regret");
    await regret.click({ action: "settings" });
    assert.equal(await regret.text("input[type=text][data-action='means.1']"), "0,2");
  });
}

test("lang on an ancestor is followed live, as is a translation that comes late, and play is kept", async () => {
  await reader.open(
    `<div><bandit-ucb id="u"></bandit-ucb><bandit-value for="u" path="bonus"></bandit-value></div>`,
  );
  await ucb().evaluate((figure) => figure.act("n", 8));
  const setLang = (lang) => ucb().evaluate((figure, tag) => void (figure.parentElement.lang = tag), lang);
  await setLang("es");
  assert.match(await ucb().text(".sentence"), /The bonus .* 1,073\./);
  assert.equal(await reader.figure("bandit-value").evaluate((value) => value.shadowRoot.textContent), "1,07");
  assert.equal(await ucb().count(".frame[lang=en]"), 1);
  await reader.page.addScriptTag({ url: "bandit-figures.es.js" });
  await eventually(async () => assert.match(await ucb().text(".sentence"), /El bono .* 1,073\./));
  await setLang("es_MX");
  assert.match(await ucb().text(".sentence"), /El bono .* 1\.073\./);
  assert.equal(await ucb().count(".frame[lang=es-MX]"), 1);
  await setLang("not a tag!");
  assert.match(await ucb().text(".sentence"), /The bonus .* 1\.073\./);
});

test("bad entries stay English, are named in the console, and break nothing", async () => {
  const warnings = [];
  reader.page.on("console", (message) => warnings.push(message.text()));
  const lines =
    "  ucb.title=<b>Bonus?</b>\r\nucb.sum = {wrong}\nucb.n = {open\nucb.t =\nno.such = key\nstray words";
  await reader.open(`${own("de", lines)}<script>banditTranslations.push(null, ["de"], 7)</script>
    <bandit-ucb lang="de-AT"></bandit-ucb>`);
  assert.match(await ucb().text(), /<b>Bonus\?<\/b>[^]*The bonus is[^]*Pulls n[^]*Clock t/);
  assert.match(warnings.join(), /ucb\.sum, ucb\.n, ucb\.t, no\.such/);
});

test("the HTML to paste and an offline page carry the page's language", async () => {
  await reader.open(
    `${own("de", "ucb.title = </script> Woher?")}<div lang="de"><bandit-ucb></bandit-ucb></div>`,
  );
  await ucb().click({ action: "share" });
  assert.match(await ucb().text("textarea"), /src="bandit-figures\.de\.js"[^]*lang="de"/);
  await reader.open(await ucb().evaluate(async (figure) => (await figure.export("html")).text()));
  assert.equal(await ucb().text("#title"), "</script> Woher?");
});

for (const width of [320, 1280]) {
  for (const tag of TAGS) {
    test(`${tag} at ${width} px has room for text of double length`, async () => {
      // Words are doubled and values are not, as in a wordy language.
      const doubled = readEntries(await catalogue("en")).map(
        ([key, text]) =>
          `${key} = ${text.replaceAll(/\{\w+\}|([a-z]+)/gi, (all, word) => all + (word ?? ""))}`,
      );
      await reader.emulate({ viewport: { width, height: 800 } });
      const figure = await openInUse(reader, tag, WATCH_CANVAS_TEXT + own("qaa", doubled.join("\n")), "qaa");
      assert.equal(await figure.count({ text: "PresentPresent" }), 1);
      await figure.fingerprint();
      await inEachPanel(figure, async (panel) => assert.deepEqual(await sticksOut(figure), [], panel));
      const drawn = await canvasTexts(reader);
      assert.ok(drawn.length > 0, "a figure needs a chart with some lettering");
      assert.deepEqual([...new Set(drawn.filter(({ isCut }) => isCut).map(({ text }) => text))], []);
    });
  }
}
