/**
 * The wasm's code travels sorted into streams: opcodes in one, call targets in another, and so on. Each is
 * more regular than their mixture, and gzips a seventh smaller. Any bytes at all come back exactly, since
 * a byte's stream depends only on the bytes before it.
 */

const [OPCODE, ALIGNMENT, OFFSET, LOCAL, FUNCTION, LABEL, I32, I64, F64] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const STREAMS = 9;
/** Each byte of a float has a state of its own. */
const STATES = F64 + 8;

/** At `256 * state + byte`, what the next byte is. A number goes on while its top bit is set. */
const NEXT = new Uint8Array(256 * STATES);
for (let state = ALIGNMENT; state < F64; state++) NEXT.fill(state, 256 * state + 128, 256 * state + 256);
for (let state = F64; state + 1 < STATES; state++) NEXT.fill(state + 1, 256 * state, 256 * state + 256);
NEXT.fill(OFFSET, 256 * ALIGNMENT, 256 * ALIGNMENT + 128);
NEXT.fill(LABEL, 0x0c, 0x0e).fill(LOCAL, 0x20, 0x23).fill(ALIGNMENT, 0x28, 0x3f);
NEXT[0x10] = FUNCTION;
NEXT.set([I32, I64, OPCODE, F64], 0x41);

/** By state. An alignment nearly follows from its opcode, and stays beside it. */
const STREAM = Uint8Array.from({ length: STATES }, (_, state) =>
  state === ALIGNMENT ? OPCODE : Math.min(state, F64),
);

export function split(code: Uint8Array): number[][] {
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  let state = OPCODE;
  for (const byte of code) {
    streams[STREAM[state]!]!.push(byte);
    state = NEXT[256 * state + byte]!;
  }
  return streams;
}

/** Puts back in order, in place, the streams that begin at `starts`. The last start is their end. */
export function merge(bytes: Uint8Array, starts: readonly number[]): void {
  // Local names, since this loop runs before the compiler has learnt anything about the others.
  const [sorted, cursors, next, stream] = [bytes.slice(), Int32Array.from(starts), NEXT, STREAM];
  for (let at = starts[0]!, end = starts[STREAMS]!, state = 0; at < end; at++) {
    const byte = sorted[cursors[stream[state]!]!++]!;
    bytes[at] = byte;
    state = next[256 * state + byte]!;
  }
}
