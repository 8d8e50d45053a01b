/** The comparison as an instructor uses it: by its own controls, under Settings and beside the chart. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useReader } from "../support/reader.ts";

const reader = useReader();

async function open(attributes, group) {
  await reader.open(`<bandit-compare seed="1" autorun ${attributes}></bandit-compare>`);
  const compare = reader.figure("bandit-compare");
  await compare.click({ action: "settings" });
  await compare.click(`[data-group=${group}]`);
  return compare;
}

const says = (compare, part, words) => eventually(async () => assert.match(await compare.text(part), words));

test("methods are removed, added from a list, and typed as a formula", async () => {
  const compare = await open(`methods="greedy ucb1" horizon="500"`, "Methods");
  const names = async () => (await compare.state()).methods.map(({ name }) => name);
  await compare.click({ action: "methods.remove", value: 1 });
  await compare.choose(`[data-action="methods.add"]`, "Thompson");
  await compare.type({ text: "Your own rule" }, "meen + 1/n");
  await reader.press("Enter");
  await says(compare, ".field .refusal", /meen/);
  assert.deepEqual(await names(), ["ucb1", "thompson"]);
  await compare.type({ text: "Your own rule" }, "mean + 1/n");
  await reader.press("Enter");
  assert.deepEqual(await names(), ["ucb1", "thompson", "formula(mean + 1/n)"]);
  assert.equal(await compare.text(`[data-action="methods.add"]`), "");
});

test("theory is switched on, and another measure is drawn from the same runs", async () => {
  const compare = await open(`means="0.5 0.7"`, "Show");
  await compare.click({ action: "theory.lai-robbins" });
  await compare.click({ action: "theory.ucb1" });
  await says(compare, "table", /200 ln T.*11\.5 ln T/s);
  const [picture, { methods }] = [await compare.fingerprint(), await compare.state()];
  await compare.click({ action: "metric", value: "optimal" });
  assert.notEqual(await compare.fingerprint(), picture);
  assert.deepEqual((await compare.state()).methods, methods);
});

test("a preset and then a mistake each show whole", async () => {
  const compare = await open(`horizon="100" runs="5"`, "Presets");
  await compare.choose("[data-action=preset]", "batches");
  await says(compare, ".sentence", /After 5000 pulls, Thompson has the least/);
  await compare.choose("[data-action=mistake]", "log10");
  await says(compare, ".sentence", /lowers regret: 5\d\.\d against 10\d\.\d/);
  assert.equal(await compare.text("[data-action=preset]"), "none");
});

test("a run is picked by rank or by pointer, and replayed", async () => {
  const compare = await open(`means="0.3 0.8" methods="greedy"`, "Show");
  await compare.click({ action: "show", value: "runs" });
  await compare.click({ action: "settings" });
  await says(compare, ".sentence", /locked on arm 1.*Theory says 27\.3%/);
  await compare.click({ action: "pick", value: "best" });
  await says(compare, ".sentence", /ends with regret 0\.0/);
  await compare.click("[data-chart=regret]", { x: 0.5, y: 0.53 });
  await says(compare, ".sentence", /locked on arm 1/);
  await compare.click({ text: "Step" });
  await says(compare, ".sentence", /pull 1: arm \d paid/);
  await compare.click({ text: "Play" });
  await eventually(async () => assert.ok((await compare.state()).picked.t > 3, "it never came true"));
});

test("simulate takes other kinds of bandit, and rejects a formula that gives no number", async () => {
  await reader.open("");
  const simulate = (options) => reader.evaluate((given) => BanditFigures.simulate(given), options);
  const testbed = { distribution: "gaussian", means: "random", arms: 10, horizon: 1, runs: 10000, seed: 1 };
  const [{ final, reward, optimal }] = (await simulate({ ...testbed, methods: "random" })).methods;
  // The largest of ten standard normals averages 1.539.
  assert.ok(
    Math.abs(final - 1.539) < 0.05 && Math.abs(reward[0]) < 0.06 && Math.abs(optimal[0] - 0.1) < 0.013,
  );
  await assert.rejects(simulate({ methods: "formula(sqrt(mean - 2))" }), /sqrt\(mean - 2\)/);
});

test("while a change has no result for some method, the last picture stays, marked as stale", async () => {
  const compare = await open(`methods="greedy thompson" horizon="1000000" runs="4"`, "Methods");
  const [during, after] = await compare.evaluate(async (figure) => {
    const canvas = figure.shadowRoot.querySelector("canvas");
    const frame = () => new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 500));
    const before = canvas.toDataURL();
    const look = () => [canvas.hasAttribute("data-stale"), canvas.toDataURL() === before];
    const done = figure.act("seed", 2);
    await frame();
    const held = look();
    await done;
    await frame();
    await frame();
    return [held, look()];
  });
  assert.deepEqual(during, [true, true]);
  assert.deepEqual(after, [false, false]);
});
