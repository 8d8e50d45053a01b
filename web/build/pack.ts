/** Packs the wasm for the script. `web/src/unpack.ts` is the way back. */

import { gzipSync } from "node:zlib";
import { split } from "../src/streams.ts";
import { type Packed, unpack } from "../src/unpack.ts";
import { SECTION, section } from "./wasm.ts";

/** `phrases` are texts that the script holds anyway. `thorough` takes seconds, and saves a twentieth. */
export async function pack(wasm: Buffer, phrases: string[], thorough: boolean): Promise<Packed> {
  const rest = Buffer.from(wasm);
  const data = section(wasm, SECTION.data);
  const places = phrases.map((phrase) => {
    const at = rest.subarray(0, data.end).indexOf(phrase, data.start);
    if (at >= 0) rest.fill(0, at, at + Buffer.byteLength(phrase));
    return Math.max(at, 0);
  });

  const code = section(wasm, SECTION.code);
  const starts = [code.start];
  for (const stream of split(wasm.subarray(code.start, code.end))) {
    const start = starts.at(-1)!;
    rest.set(stream, start);
    starts.push(start + stream.length);
  }

  const gzipped = thorough ? await zopfli(rest) : gzipSync(rest);
  const packed = { starts, places, base64: Buffer.from(gzipped).toString("base64") };
  if (!wasm.equals(await unpack(packed, phrases)))
    throw new Error("the packed wasm does not unpack to itself");
  return packed;
}

/** Loaded only here, since its handler of uncaught errors buries any other error under its own source. */
async function zopfli(bytes: Buffer): Promise<Uint8Array> {
  const { gzipAsync } = await import("@gfx/zopfli");
  return gzipAsync(bytes, { numiterations: 8, blocksplittingmax: 0 });
}
