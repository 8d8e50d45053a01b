/** The wasm's way into the script and back. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { pack } from "../build/pack.ts";
import { load, packed as engineWasm } from "../generated/engine.js";
import { FIGURES } from "../src/catalog.ts";
import { merge, split } from "../src/streams.ts";
import { phrasesOf, unpack } from "../src/unpack.ts";

test("instructions are sorted by what their bytes mean", () => {
  // local.get 3, i32.load offset=200, i32.const 5, call 129
  const streams = split(Uint8Array.of(0x20, 3, 0x28, 2, 0xc8, 1, 0x41, 5, 0x10, 0x81, 1));
  assert.deepEqual(
    streams.filter((stream) => stream.length),
    [[0x20, 0x28, 2, 0x41, 0x10], [0xc8, 1], [3], [0x81, 1], [5]],
  );
});

test("any bytes come back from their streams, wherever they break off", () => {
  let state = 1;
  const noise = Uint8Array.from({ length: 3000 }, () => (state = (state * 48271) % 0x7fffffff) >> 8);
  for (let length = 0; length < noise.length; length += 37) {
    const streams = split(noise.subarray(0, length));
    const starts = [0, ...streams.map((_, last) => streams.slice(0, last + 1).flat().length)];
    const bytes = Uint8Array.from(streams.flat());
    merge(bytes, starts);
    assert.deepEqual(bytes, noise.slice(0, length));
  }
});

test("phrases are left out and put back, also where one is part of another or absent", async () => {
  const text = Buffer.from("Pulls an arm. ε of the time. Pulls an arm. Twice.");
  const wasm = Buffer.from([0, 97, 115, 109, 1, 0, 0, 0, 10, 2, 0x41, 7, 11, text.length, ...text]);
  const phrases = ["Pulls an arm.", "Pulls an arm. Twice.", "ε of the time.", "Twice. And more"];
  const packed = await pack(wasm, phrases, false);
  assert.deepEqual(Buffer.from(await unpack(packed, phrases)), wasm);
  assert.ok(!Buffer.from(await unpack({ ...packed, places: [] }, [])).includes("time"));
});

test("a panic in the built engine still traps", async () => {
  const engine = load();
  await engine.init(await unpack(engineWasm, phrasesOf(FIGURES)));
  const figure = new engine.LiveFigure("beta", ["seed", "1"], new engine.Language([], ".", ","));
  assert.match(figure.svg(new Uint32Array(100)), /<svg/);
  // With no colours, drawing reads past the end of the palette.
  assert.throws(() => figure.svg(new Uint32Array()), /unreachable|index out of bounds/);
});
