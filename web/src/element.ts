/** The one custom element behind every figure. It names no figure and holds no mathematics. */

import { Display } from "./display.tsx";
import { crashCount, runningEngine } from "./engine.ts";
import { localeOf } from "./locale.ts";
import { Session } from "./session.ts";
import { exportFigure } from "./share/export.ts";
import { printable } from "./share/print.ts";
import { turnToOpen } from "./slices.ts";
import type { AttributeValue, ExportFormat, FigureElement, FigureInfo, State } from "./types.ts";
import { toAttribute } from "./values.ts";

export function defineFigure(info: FigureInfo): void {
  const names = info.attributes.map(({ name }) => name);

  class BanditFigure extends HTMLElement implements FigureElement {
    static readonly observedAttributes = names;

    readonly #session = new Session(info.tag.replace("bandit-", ""), (event) => this.#onSession(event));
    readonly #display = new Display(this, this.#session);
    #isStale = true;
    #ready: Promise<void> | undefined;
    #readyAfter = 0;
    #turn: Promise<void> | undefined;
    /** The end of a long action, and of all that waits behind it. */
    #queue: Promise<unknown> | undefined;

    get ready(): Promise<void> {
      // After a crash the figure has to come back first.
      return this.#ready && this.#readyAfter === crashCount() ? this.#ready : this.#refresh();
    }

    get state(): State | null {
      this.#configure();
      return this.#session.state;
    }

    get error(): string | null {
      this.#configure();
      return this.#session.error;
    }

    async act(name: string, value?: AttributeValue): Promise<State | null> {
      if (!runningEngine()) await this.#session.start();
      const given = toAttribute(value) ?? "";
      if (String(name).trim().toLowerCase() === "present") {
        this.#configure();
        this.#display.presentOnRequest(given);
        await this.#session.settled();
        return this.#session.state;
      }
      return this.#inTurn(async () => {
        this.#configure();
        this.#session.act(String(name), given);
        return this.#session.outcome();
      });
    }

    save(): string {
      this.#configure();
      return this.#session.use((figure) => figure.save());
    }

    async export(format: ExportFormat): Promise<Blob> {
      await this.ready;
      await this.#queue;
      await this.#session.settled();
      return exportFigure(this, this.#session, this.#display.palette(), format);
    }

    override focus(options?: FocusOptions): void {
      this.#display.root.focus(options);
    }

    connectedCallback(): void {
      // A framework may have set properties before this class was defined; they would mask its own.
      for (const name of names.filter((own) => Object.hasOwn(this, own))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#display.connect();
      printable.set(this, this.#session);
      void this.#refresh();
    }

    disconnectedCallback(): void {
      // A move is a removal and an insertion, and should cost nothing.
      queueMicrotask(async () => {
        if (this.isConnected) return;
        this.#display.disconnect();
        printable.delete(this);
        while (this.#queue) await this.#queue;
        if (!this.isConnected) this.#session.release();
      });
    }

    attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
      if (before === now) return;
      this.#isStale = true;
      void this.#refresh();
    }

    /** Acts at once, unless that would cut a long action short or overtake one that waits for it. */
    #inTurn<T>(action: () => Promise<T>): Promise<T> {
      const done = this.#queue?.then(action) ?? action();
      if (this.#queue || this.#session.hasBacklog) {
        const end = done
          .catch(() => {})
          .then(() => {
            if (this.#queue === end) this.#queue = undefined;
          });
        this.#queue = end;
      }
      return done;
    }

    /** Waits a moment, so that attributes which are set together are judged together. */
    #refresh(): Promise<void> {
      this.#readyAfter = crashCount();
      this.#ready = this.#session.start().then(async () => {
        await (this.#turn ??= turnToOpen());
        await this.#queue;
        this.#configure();
        this.#display.update();
        await this.#session.settled();
      });
      return this.#ready;
    }

    #configure(): void {
      if (!this.#isStale || !runningEngine()) return;
      this.#isStale = false;
      this.#session.locale = localeOf(this);
      const given = names.filter((name) => this.hasAttribute(name));
      this.#session.configure(given.flatMap((name) => [name, this.getAttribute(name) ?? ""]));
    }

    #onSession(event: "change" | "progress"): void {
      if (event === "progress") return this.#display.showProgress();
      this.#display.update();
      const detail = this.#session.state;
      if (detail)
        this.dispatchEvent(new CustomEvent("bandit-change", { bubbles: true, composed: true, detail }));
    }
  }

  for (const name of names.filter((own) => !(own in HTMLElement.prototype))) {
    Object.defineProperty(BanditFigure.prototype, name, {
      get(this: HTMLElement): string | null {
        return this.getAttribute(name);
      },
      set(this: HTMLElement, value: AttributeValue): void {
        const text = toAttribute(value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
  customElements.define(info.tag, BanditFigure);
}
