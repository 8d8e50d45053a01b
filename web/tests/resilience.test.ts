/** A crowded page, and a panic in the engine that all its figures share. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useReader } from "./support/reader.ts";

const reader = useReader();

/** The engine panics if it needs a fresh seed and the browser has no randomness to give. This happens once. */
const breakRandomness = () =>
  reader.evaluate(() => {
    crypto.getRandomValues = () => {
      delete crypto.getRandomValues;
      throw new Error("no randomness");
    };
  });

const states = (selector) =>
  reader.evaluate(
    (wanted) =>
      Promise.all(
        [...document.querySelectorAll(wanted)].map((figure) => figure.ready.then(() => figure.state)),
      ),
    selector,
  );

test("200 figures all work, and only those near the window hold a picture", async () => {
  await reader.open(
    Array.from({ length: 200 }, (_, at) => `<bandit-arms id="f${at}" seed="${at}"></bandit-arms>`).join(""),
  );
  const painted = () =>
    reader.evaluate(() =>
      [...document.querySelectorAll("bandit-arms")]
        .filter(({ shadowRoot }) => shadowRoot.querySelector("canvas").width > 300)
        .map(({ id }) => id),
    );
  assert.deepEqual(
    (await states("bandit-arms")).map(({ seed }) => Number(seed)),
    [...Array(200).keys()],
  );
  assert.ok((await painted()).length <= 3);
  const first = await reader.figure("#f0").fingerprint();
  for (let at = 19; at < 200; at += 20) await reader.figure(`#f${at}`).click({ action: "pull", value: 1 });
  const held = await painted();
  assert.ok(held.includes("f199") && !held.includes("f0") && held.length <= 12, held.join());
  await eventually(async () => assert.equal(await reader.figure("#f0").fingerprint(), first));
});

test("a panic is reported on its figure alone, however often, and every figure comes back as it was", async () => {
  await reader.open(`<bandit-arms id="a" class="f"></bandit-arms><bandit-beta class="f"></bandit-beta>
    <bandit-compare class="f" runs="8"></bandit-compare>`);
  const [arms, beta] = [reader.figure("#a"), reader.figure("bandit-beta")];
  await arms.evaluate((figure) => figure.act("step", 30));
  await beta.evaluate((figure) => figure.act("sample", 50));
  await reader.figure("bandit-compare").evaluate((figure) => figure.act("run"));
  const before = await states(".f");
  for (let time = 0; time < 3; time++) {
    await breakRandomness();
    const cause = await arms.evaluate((figure) => figure.act("new").catch((error) => error.cause.name));
    assert.equal(cause, "RuntimeError");
    assert.deepEqual(await states(".f"), before);
    assert.match(await arms.text(".failure"), /internal error/);
    assert.equal(await beta.count(".failure"), 0);
  }
  await arms.click({ action: "pull", value: 1 });
  assert.deepEqual([(await arms.state()).t, await arms.count(".failure")], [31, 0]);
});

test("a panic on opening or reconfiguring interrupts neither play nor a computation", async () => {
  await reader.open(`<bandit-arms id="a" seed="1" speed="50"></bandit-arms><bandit-beta seed="1"></bandit-beta>
    <bandit-compare seed="1" runs="400"></bandit-compare>`);
  const [arms, beta] = [reader.figure("#a"), reader.figure("bandit-beta")];
  await arms.click({ action: "play" });
  await breakRandomness();
  const [interrupted, calm] = await reader.figure("bandit-compare").evaluate(async (figure) => {
    const running = figure.act("run");
    document.body.append(document.createElement("bandit-ucb"));
    return [await running, await BanditFigures.simulate({ seed: 1, runs: 400 })];
  });
  assert.deepEqual(interrupted, calm);
  assert.match(await reader.figure("bandit-ucb").error(), /internal error/);
  await breakRandomness();
  await beta.evaluate((figure) => figure.removeAttribute("seed"));
  await eventually(async () => assert.match(await beta.text(), /internal error/));
  assert.equal((await beta.state()).seed, "1");
  const { t } = await arms.state();
  await eventually(async () => assert.ok((await arms.state()).t > t, "it never came true"));
});

test("steps made in slices survive leaving the page, and a late refusal rejects and changes nothing", async () => {
  await reader.open(`<bandit-gp></bandit-gp><bandit-arms method="formula(sqrt(90000 - t))"></bandit-arms>`);
  const kept = await reader.figure("bandit-gp").evaluate(async (figure) => {
    await figure.act("step", 3000);
    figure.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(figure);
    return (await figure.act("reveal")).t;
  });
  assert.equal(kept, 3000);
  const [message, t] = await reader
    .figure("bandit-arms")
    .evaluate(async (figure) => [await figure.act("step", 100000).catch(String), figure.state.t]);
  assert.match(message, /90001/);
  assert.equal(t, 0);
});

test("a script's actions keep their order behind a long one, and each resolves with its own result", async () => {
  await reader.open(`<bandit-arms></bandit-arms>`);
  const results = await reader.figure("bandit-arms").evaluate(async (figure) => {
    const calls = [
      ["step", 300000],
      ["step", 200000],
      ["pull", 99],
      ["pull", 1],
      ["undo"],
      ["reveal"],
      ["reset"],
    ];
    const told = ({ t, revealed }) => (revealed ? `${t} revealed` : t);
    const each = await Promise.all(calls.map((call) => figure.act(...call).then(told, () => "refused")));
    return [...each, told(figure.state)];
  });
  assert.deepEqual(results, [300000, 500000, "refused", 500001, 500000, "500000 revealed", 0, 0]);
});

test("a long action is one change, and runs to its end through new attributes and a removal", async () => {
  await reader.open(`<bandit-arms></bandit-arms>`);
  const [told, t] = await reader.figure("bandit-arms").evaluate(async (figure) => {
    const times = new Set();
    figure.addEventListener("bandit-change", ({ detail }) => times.add(detail.t));
    void figure.act("step", 200000);
    figure.setAttribute("method", "greedy");
    times.add(figure.state.t);
    const long = figure.act("step", 300000);
    figure.remove();
    return [[...times], (await long).t];
  });
  assert.deepEqual([told, t], [[200000], 500000]);
});

test("an export comes after the actions that wait behind a long one", async () => {
  await reader.open(`<bandit-arms means="0.25 0.75"></bandit-arms>`);
  const csv = await reader.figure("bandit-arms").evaluate(async (figure) => {
    void figure.act("step", 200000);
    void figure.act("seek", 3);
    return (await figure.export("csv")).text();
  });
  // The heading, two arms and three pulls.
  assert.equal(csv.trim().split("\n").length, 6);
});
