/** Large comparisons are shared among workers, and come to what one thread makes of them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, useReader } from "../support/reader.ts";

const reader = useReader();

/** Sets the number of cores, and counts the workers and the parts that they send back. */
const spy = (cores) => `<script>
  Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });
  window.seen = { started: 0, alive: 0, parts: 0 };
  Worker = class extends Worker {
    constructor(address) {
      super(address);
      seen.started++, seen.alive++;
      this.addEventListener("message", ({ data }) => data && seen.parts++);
    }
    terminate() { seen.alive--; super.terminate(); }
  };
</script><script src="bandit-figures.js"></script>`;

const open = (cores, body = "", head = "") =>
  reader.open(`<!doctype html><html lang="en"><title>Test</title>${head}${spy(cores)}<body>${body}`);
const workers = () => reader.evaluate(() => seen);
const simulate = (options) =>
  reader.evaluate((given) => BanditFigures.simulate(given).then(JSON.stringify, String), options);

const LARGE = { seed: 1, horizon: 300_000, runs: 70, methods: "greedy thompson ucb1" };
const ENDLESS = `<bandit-compare seed="1" horizon="1000000" runs="400"></bandit-compare>`;

for (const [name, options] of Object.entries({
  "a long comparison": LARGE,
  "a sweep": { ...LARGE, horizon: 40_000, methods: "ucb(2) softmax", sweep: "parameter" },
})) {
  test(`${name} gives the same bits with workers as without`, async () => {
    await open(1);
    const alone = await simulate(options);
    assert.ok(JSON.parse(alone).done);
    assert.equal((await workers()).started, 0);
    await open(3);
    assert.equal(await simulate(options), alone);
    const { parts, alive } = await workers();
    assert.ok(parts > 0, "no worker played a part");
    assert.equal(alive, 0);
  });
}

test("a formula's fault in a worker is told as it is without one", async () => {
  const options = { ...LARGE, horizon: 1_000_000, methods: "thompson formula(mean+sqrt(9000-t))" };
  await open(1);
  const alone = await simulate(options);
  assert.match(alone, /^Error.*sqrt/);
  await open(3);
  assert.equal(await simulate(options), alone);
  const { started, alive } = await workers();
  assert.ok(started > 0 && alive === 0);
});

test("the default comparison starts no worker", async () => {
  await open(3);
  await simulate({});
  assert.equal((await workers()).started, 0);
});

for (const [name, interrupt] of Object.entries({
  Cancel: (figure) => figure.act("cancel"),
  "a smaller setting": (figure) => figure.act("horizon", 10),
  "a refused attribute": (figure) => figure.setAttribute("runs", "many"),
  removal: (figure) => figure.remove(),
})) {
  test(`${name} ends the workers and the wait`, async () => {
    await open(2, ENDLESS);
    const compare = reader.figure("bandit-compare");
    await compare.evaluate((figure) => void (window.running = figure.act("run")));
    await eventually(async () => assert.ok((await workers()).parts > 0, "it never came true"));
    await eventually(async () =>
      assert.ok(await compare.evaluate((figure) => figure.state.progress > 0), "it never came true"),
    );
    await compare.evaluate(interrupt);
    await reader.evaluate(() => window.running.then(() => {}));
    assert.equal((await workers()).alive, 0);
  });
}

test("a policy in the page that forbids workers is obeyed without an error", async () => {
  const policy = "script-src 'self' 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'";
  await open(3, "", `<meta http-equiv="Content-Security-Policy" content="${policy}">`);
  assert.ok(JSON.parse(await simulate(LARGE)).done);
  assert.equal((await workers()).started, 0);
});
