/** One figure inside the engine, with no page: its attributes, its actions and its long computations. */

import type { Engine, LiveFigure } from "../generated/engine.js";
import { Crew } from "./crew.ts";
import { replaceEngine, runningEngine, startEngine } from "./engine.ts";
import { CRASHED, cannotRun, languageKey, languageOf } from "./language.ts";
import { keepWorking } from "./slices.ts";
import type { State } from "./types.ts";

/** It shares a frame with the picture that shows it. */
const FIRST_SLICE_MS = 4;

/** Names and values, alternating. */
export type Attributes = string[];

/** `change` comes after each change and at the end of its computation, and `progress` many times between. */
export type Listener = (event: "change" | "progress") => void;

export class Session {
  /** Why the figure cannot be shown. */
  error: string | null = null;
  /** Why it lost its last change. */
  notice: string | null = null;
  locale = "en";

  readonly #name: string;
  readonly #listener: Listener;
  #live: { figure: LiveFigure; engine: Engine } | undefined;
  /** What brings the figure back after a crash or a release. */
  #saved: { attributes: Attributes; snapshot: Uint8Array; isPlaying: boolean } | undefined;
  /** What `configure` last had, accepted or not. */
  #given: { attributes: Attributes; language: string } | undefined;
  #state: State | undefined;
  /** The workers of the present computation, if it turns out to need any. */
  #crew: Crew | undefined;
  #waiting: (() => void)[] = [];

  constructor(name: string, listener: Listener) {
    this.#name = name;
    this.#listener = listener;
  }

  /** Whether an action with a large count is still under way. The next action would cut it short. */
  get hasBacklog(): boolean {
    return this.#live !== undefined && this.peek((figure) => figure.has_backlog()) === true;
  }

  get state(): State | null {
    if (this.error !== null) return null;
    this.#state ??= this.peek((figure): State => figure.state());
    return this.#state ?? null;
  }

  /** Waits for the engine. Where it cannot run, that becomes the figure's error. */
  async start(): Promise<void> {
    try {
      await startEngine();
    } catch (reason) {
      this.error = cannotRun(reason);
      this.#listener("change");
    }
  }

  /** On a refusal the figure is kept, unseen, until the attributes are put right. */
  configure(attributes: Attributes): void {
    const engine = runningEngine();
    if (!engine) return;
    // These attributes came after the action, and must not cut it short.
    if (this.hasBacklog) this.#work(Infinity);
    this.#given = { attributes, language: languageKey(this.locale) };
    this.notice = null;
    try {
      this.#guard(() => {
        const language = languageOf(engine, this.locale);
        if (this.#saved) this.#figure(engine).configure(attributes, language);
        else this.#live = { figure: new engine.LiveFigure(this.#name, attributes, language), engine };
      });
      this.error = null;
      this.#changed(attributes);
    } catch (error) {
      const canGoBack = this.notice !== null && this.#saved;
      this.error = canGoBack ? null : (error as Error).message;
      this.#settle();
      this.#listener("change");
    }
  }

  /** Changes language, if the locale or its translations are new. Play is kept. */
  speak(locale: string): void {
    this.locale = locale;
    if (this.#given && this.#given.language !== languageKey(locale)) this.configure(this.#given.attributes);
  }

  /** Throws the engine's refusal. */
  act(name: string, value: string): void {
    this.use((figure) => {
      // The saved state has just opened, so a crash from here on is this action's own.
      this.notice = null;
      figure.act(name, value);
    });
    this.#changed();
  }

  /** Lets time pass for a figure that is playing, and says whether it still is. */
  tick(seconds: number): boolean {
    if (this.peek((figure) => figure.tick(seconds))) this.#changed();
    return this.peek((figure) => figure.playing()) ?? false;
  }

  /** Resolves when nothing is being computed any more, for whatever reason. */
  settled(): Promise<void> {
    return this.#isBusy() ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  /** The state that the last action comes to. Rejects with a refusal that it meets on its way. */
  async outcome(): Promise<State | null> {
    const hadBacklog = this.hasBacklog;
    if (this.#isBusy()) await this.settled();
    if (hadBacklog && this.#live && this.error === null && runningEngine())
      this.use((figure) => figure.confirm());
    return this.state;
  }

  /** Calls into the engine, or throws why it cannot. */
  use<T>(call: (figure: LiveFigure, engine: Engine) => T): T {
    const engine = runningEngine();
    if (this.error !== null) throw new Error(this.error);
    if (!engine || !this.#saved) throw new Error("The figure is not ready yet: await its `ready` first.");
    return this.#guard(() => call(this.#figure(engine), engine));
  }

  /** Like `use`, for callers that can do without an answer. */
  peek<T>(call: (figure: LiveFigure, engine: Engine) => T): T | undefined {
    try {
      return this.use(call);
    } catch {
      return undefined;
    }
  }

  /** Gives the engine's memory back. The next use opens the figure again as it was. */
  release(): void {
    if (this.#live && this.#live.engine === runningEngine()) {
      this.#state = this.state ?? undefined;
      this.#live.figure.free();
    }
    this.#live = undefined;
    if (this.#saved) this.#saved.isPlaying = false;
    this.#settle();
  }

  #isBusy(): boolean {
    return this.#live !== undefined && this.peek((figure) => figure.busy()) === true;
  }

  #figure(engine: Engine): LiveFigure {
    if (this.#live?.engine === engine) return this.#live.figure;
    if (!this.#saved) throw new Error("nothing to reopen");
    const figure = new engine.LiveFigure(this.#name, this.#saved.attributes, languageOf(engine, this.locale));
    figure.restore(this.#saved.snapshot);
    if (this.#saved.isPlaying) figure.act("play", "");
    this.#live = { figure, engine };
    this.#dismissCrew();
    if (figure.busy()) keepWorking(this.#work);
    return figure;
  }

  /** The engine refuses by throwing a string. Anything else is a crash. */
  #guard<T>(call: () => T): T {
    try {
      return call();
    } catch (thrown) {
      if (typeof thrown === "string") throw new Error(thrown, { cause: thrown });
      // A second crash with no new change between means that the saved state itself crashes.
      if (this.notice !== null) this.error = CRASHED;
      this.notice = CRASHED;
      replaceEngine();
      this.#settle();
      throw new Error(CRASHED, { cause: thrown });
    }
  }

  #changed(attributes: Attributes | undefined = this.#saved?.attributes): void {
    const figure = this.#live?.figure;
    if (!figure || !attributes) return;
    this.#saved = { attributes, snapshot: this.#guard(() => figure.snapshot()), isPlaying: figure.playing() };
    this.notice = null;
    this.#dismissCrew();
    // A first slice at once gives a drag a coarse result in the same frame.
    if (!this.#work(performance.now() + FIRST_SLICE_MS)) return;
    keepWorking(this.#work);
    if (!this.hasBacklog) this.#listener("change");
  }

  readonly #work = (deadline: number): boolean => {
    if (!this.#live) return false;
    let isWaiting = false;
    const isBusy = this.peek((figure, engine) => {
      if (!figure.busy()) return false;
      while (!isWaiting && figure.busy() && performance.now() < deadline) {
        this.#crew ??= new Crew({ name: this.#name, ...this.#saved! }, () => keepWorking(this.#work));
        isWaiting = !this.#crew.advance(figure, engine);
      }
      // A long action moves the play on, and a figure that leaves the page must come back with it.
      this.#saved!.snapshot = figure.snapshot();
      return figure.busy();
    });
    // After another figure's crash this one computes afresh, and keeps the steps that it had made.
    if (isBusy === undefined && this.error === null && this.notice === null) {
      void this.start().then(() => keepWorking(this.#work));
      return false;
    }
    this.#state = undefined;
    if (!isBusy) this.#settle();
    this.#listener(isBusy ? "progress" : "change");
    return isBusy === true && !isWaiting;
  };

  #dismissCrew(): void {
    this.#crew?.dismiss();
    this.#crew = undefined;
  }

  #settle(): void {
    this.#dismissCrew();
    this.#waiting.splice(0).forEach((resolve) => resolve());
  }
}
