/**
 * Shares one long computation among workers. The page's own thread does any part that no worker has, so
 * a worker that is refused, never starts or fails costs only time.
 */

import type { Engine, LiveFigure } from "../generated/engine.js";
import { type Original, policyForbidsWorkers, startWorker } from "./worker.ts";

/** A drag starts the computation afresh more often than this, and so starts no worker. */
const PATIENCE_MS = 50;
/** The least work left that is worth a worker's start. */
const WORTHWHILE_MS = 200;
const MOST_WORKERS = 16;

const cores = Math.min(globalThis.navigator?.hardwareConcurrency ?? 1, MOST_WORKERS);
/** All figures together get one worker for each core. */
let vacancies = cores;
let isRefused = cores < 2 || typeof Worker === "undefined";

export class Crew {
  readonly #original: Original;
  readonly #wake: () => void;
  readonly #began = performance.now();
  readonly #workers = new Set<Worker>();
  /** What each lent part came to; null while its worker is at it. */
  readonly #lent = new Map<number, Float64Array | null>();
  #next = 0;
  #end = 0;

  /** `wake` is called when there is something to do again. */
  constructor(original: Original, wake: () => void) {
    this.#original = original;
    this.#wake = wake;
  }

  /** Does about a millisecond of work, or returns false if it must wait for a worker. */
  advance(figure: LiveFigure, engine: Engine): boolean {
    const [first, end]: [number, number] = figure.parts();
    const numbers = this.#lent.get(first);
    if (numbers === null) return false;
    [this.#next, this.#end] = [Math.max(this.#next, first + 1), end];
    this.#lent.delete(first);
    if (numbers?.length) figure.take_part(numbers);
    else figure.work();
    const spent = performance.now() - this.#began;
    const left = spent / (figure.progress() ?? 1) - spent;
    if (spent > PATIENCE_MS && left > WORTHWHILE_MS) this.#hire(engine);
    return true;
  }

  dismiss(): void {
    this.#workers.forEach((worker) => this.#release(worker));
  }

  #hire(engine: Engine): void {
    if (isRefused || vacancies === 0 || this.#workers.size >= this.#end - this.#next) return;
    try {
      isRefused = policyForbidsWorkers();
      if (!isRefused) this.#employ(startWorker(engine, this.#original));
    } catch {
      isRefused = true;
    }
  }

  #employ(worker: Worker): void {
    let part = -1;
    vacancies--;
    this.#workers.add(worker);
    worker.addEventListener("message", ({ data }: MessageEvent<Float64Array | null>) => {
      if (!this.#workers.has(worker)) return;
      if (data) this.#lent.set(part, data);
      this.#wake();
      if (this.#next >= this.#end) return this.#release(worker);
      part = this.#next++;
      this.#lent.set(part, null);
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
      worker.postMessage(part);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (!this.#workers.has(worker)) return;
      isRefused = true;
      this.#lent.delete(part);
      this.#release(worker);
      this.#wake();
    });
  }

  #release(worker: Worker): void {
    worker.terminate();
    this.#workers.delete(worker);
    vacancies++;
  }
}
