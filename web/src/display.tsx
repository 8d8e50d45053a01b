/** A session on the page: its HTML kept current, and its canvases painted while they are in view. */

import { render } from "preact";
import { figureInfo } from "./catalog.ts";
import { runningEngine } from "./engine.ts";
import { onNextFrame } from "./frames.ts";
import { sayIn } from "./language.ts";
import { localeOf, translationsFor } from "./locale.ts";
import { type Look, readLook, styleSheet } from "./look.ts";
import { fit, overflows } from "./present/fit.ts";
import { onPresenterKey } from "./present/keys.ts";
import { Stage } from "./present/stage.ts";
import { fitCanvas } from "./resolution.ts";
import type { Session } from "./session.ts";
import { type Watcher, watch } from "./surroundings.ts";
import { Failure, Figure } from "./ui/figure.tsx";
import { handleKeys } from "./ui/keys.ts";
import { type Shell, ShellContext } from "./ui/shell.ts";
import type { View } from "./view.ts";

const EASE_MS = 150;
/** In em, for a figure that is not laid out yet. */
const ASSUMED_WIDTH = 44;
/** A stall, such as a hidden tab, does not count as time played. */
const LONGEST_TICK_MS = 100;

/** Showing progress more often would take a large share of the time from the work itself. */
const PROGRESS_MS = 40;

/** How long after a change a chart may keep its last picture, dimmed, in place of one with parts missing. */
const HOLD_MS = 600;

/** Figures out of view keep their bitmaps for a quick return, but only this many. */
const MOST_RESTING = 8;

/** The longest out of view comes first. */
const resting = new Set<Display>();

export class Display implements Watcher {
  readonly host: HTMLElement;
  readonly root = document.createElement("div");
  /** As wide as the figure and one em high, so that watching it catches a change in either. */
  readonly ruler = document.createElement("div");
  readonly #content = document.createElement("div");
  readonly #session: Session;
  readonly #shell: Shell;

  #unwatch: (() => void) | undefined;
  #stage: Stage | undefined;
  /** The screen and the blocks that the presented figure was last fitted for. */
  #fitted = "";
  #view: View | undefined;
  #look: Look | undefined;
  #width = ASSUMED_WIDTH;
  #isVisible = false;
  #needs = { render: false, look: true, paint: true };
  #renderedAt = 0;
  #changedAt = 0;
  #hasPainted = false;
  #easeStart: number | undefined;
  #lastTick: number | undefined;

  constructor(host: HTMLElement, session: Session) {
    this.host = host;
    this.#session = session;
    this.#shell = {
      host,
      session,
      say: (key, values) => session.peek((_, engine) => sayIn(engine, key, values, session.locale)) ?? "",
      present: (isOn) => this.#present(isOn),
      restage: () => {
        if (!this.#stage) return;
        this.#keepFocus();
        this.update();
      },
    };
    const { root, ruler } = this;
    root.className = "frame";
    root.tabIndex = -1;
    handleKeys(root);
    root.addEventListener("contextrestored", () => this.surroundingsChanged(), true);
    ruler.className = "ruler";
    this.#content.className = "figure";
    root.append(ruler, this.#content);
    host.attachShadow({ mode: "open" }).append(root);
    render(<slot />, this.#content);
  }

  connect(): void {
    if (this.host.shadowRoot) this.host.shadowRoot.adoptedStyleSheets = [styleSheet(this.host.ownerDocument)];
    this.host.toggleAttribute("data-prevent-swipe", true);
    this.#watchAfresh();
    this.#needs.look = true;
  }

  disconnect(): void {
    this.#present(false);
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#isVisible = false;
    this.#freeCanvases();
  }

  /** For `act("present")`, which throws what it refuses. */
  presentOnRequest(value: string): void {
    const isOn = !/^(false|off|no|0)$/i.test(value.trim());
    if (isOn && !/^(true|on|yes|1|)$/i.test(value.trim())) {
      throw new Error(this.#shell.say("present.value", { item: value }));
    }
    if (this.#session.error !== null) throw new Error(this.#session.error);
    if (isOn && !this.host.isConnected) throw new Error(this.#shell.say("present.detached"));
    this.#present(isOn);
  }

  /** The colours in use, read afresh, since a figure out of view does not follow them. */
  palette(): Uint32Array | undefined {
    return this.#view && this.host.isConnected ? this.#readLook(this.#view).palette : undefined;
  }

  /** The HTML follows within this task, and the canvases on the next frame. */
  update(): void {
    if (!this.#unwatch) return;
    // Measuring before any figure renders spares the page a layout for each.
    if (!this.#view) this.#measure();
    this.#changedAt = performance.now();
    this.#needs.render = true;
    // A figure that is playing steps on the next frame, and would be rendered twice for it.
    if (this.#isVisible && this.#session.peek((figure) => figure.playing())) return this.#wake();
    queueMicrotask(() => this.#needs.render && this.#render());
  }

  showProgress(): void {
    if (performance.now() - this.#renderedAt < PROGRESS_MS) return;
    this.#needs.render = true;
    this.#wake();
  }

  visibilityChanged(isInView: boolean): void {
    const isVisible = isInView || this.#stage !== undefined;
    if (isVisible) resting.delete(this);
    else if (this.#isVisible) resting.add(this);
    const [longest] = resting;
    if (longest && resting.size > MOST_RESTING) longest.#freeCanvases();
    this.#isVisible = isVisible;
    this.#lastTick = undefined;
    this.surroundingsChanged();
  }

  resized(): void {
    onNextFrame(this.#remeasure);
  }

  surroundingsChanged(): void {
    this.#session.speak(localeOf(this.host));
    if (this.#stage) this.#needs.render = true;
    this.#needs.look = true;
    this.#needs.paint = true;
    this.#wake();
  }

  #present(isOn: boolean): void {
    const before = this.#stage;
    if (isOn === (before !== undefined)) return;
    const onKey = (event: KeyboardEvent): void => {
      const hasSeek = figureInfo(this.host.localName).actions.some(({ name }) => name === "seek");
      onPresenterKey(event, this.#shell, hasSeek && !this.#view?.hidden.includes("seek"));
    };
    before?.close();
    this.#stage = isOn ? new Stage(this.root, onKey, () => this.#present(false)) : undefined;
    this.#fitted = "";
    this.#measure();
    this.#render();
    before?.returnFocus();
    this.#watchAfresh();
  }

  #watchAfresh(): void {
    this.#isVisible = false;
    this.#unwatch?.();
    this.#unwatch = watch(this);
  }

  #wake(): void {
    if (this.#isVisible) onNextFrame(this.#frame);
  }

  #measure(): void {
    const { width, height } = getComputedStyle(this.ruler);
    const main = this.#stage && this.root.querySelector(".beside .main");
    this.#width = parseFloat(main ? getComputedStyle(main).width : width) / parseFloat(height) || this.#width;
  }

  readonly #remeasure = (): void => {
    const before = this.#width;
    this.#measure();
    if (this.#width !== before && this.#view) this.#render();
    this.surroundingsChanged();
  };

  /** The observer of sight reports only after a frame, which would show empty canvases. */
  readonly #firstFrame = (now: number): void => {
    const { top, bottom } = this.host.getBoundingClientRect();
    if (this.#isVisible || bottom <= 0 || top >= innerHeight) return;
    this.#isVisible = true;
    this.#frame(now);
  };

  readonly #frame = (now: number): void => {
    if (!this.#isVisible) return;
    const isPlaying = this.#session.tick(Math.min(now - (this.#lastTick ?? now), LONGEST_TICK_MS) / 1000);
    this.#lastTick = isPlaying ? now : undefined;
    if (this.#needs.render) this.#render();
    if (this.#needs.paint) {
      // The first frame of a change already shows some of it.
      this.#easeStart ??= now - 16;
      // Easing toward a result that is still being computed would only hold it up.
      const isStill = this.#view?.progress !== null || matchMedia("(prefers-reduced-motion: reduce)").matches;
      const share = isStill ? 1 : Math.min(1, (now - this.#easeStart) / EASE_MS);
      this.#paint(1 - (1 - share) ** 3);
      this.#needs.paint = share < 1;
    }
    if (isPlaying || this.#needs.paint) this.#wake();
  };

  #render(): void {
    const hadFocus = this.host.shadowRoot?.activeElement;
    this.#renderOnce();
    this.#fitStage();
    this.#renderedAt = performance.now();
    if (hadFocus) this.#keepFocus();
  }

  /** A control that goes away would leave the focus, and with it the keys, to the page. */
  #keepFocus(): void {
    if (!this.host.shadowRoot?.activeElement) this.root.focus({ preventScroll: true });
  }

  #fitStage(): void {
    if (!this.#stage) return;
    if (this.#session.error !== null) return this.#present(false);
    const { root } = this;
    const situation = (): string =>
      [
        root.offsetWidth,
        root.offsetHeight,
        root.querySelectorAll(".settings, .body :is(canvas, tr, button)").length,
      ].join();
    const isSame = situation() === this.#fitted;
    if (isSame && !overflows(root)) return;
    const draw = (): void => {
      this.#measure();
      this.#renderOnce();
    };
    fit(root, draw, isSame);
    this.#fitted = situation();
  }

  #renderOnce(): void {
    this.#needs.render = false;
    if (!this.#unwatch) return;
    const session = this.#session;
    this.root.lang = translationsFor(session.locale).length > 0 ? session.locale : "en";
    const view = session.peek((figure): View => figure.view(this.#width, false));
    if (view) {
      this.#needs.look ||= view.theme !== this.#view?.theme;
      if (!this.#view) {
        this.#readLook(view);
        // Until now it had no height, and a whole page of figures counted as in view.
        this.#watchAfresh();
        onNextFrame(this.#firstFrame);
      }
      this.#view = view;
      const isPlaying = session.peek((figure) => figure.playing()) ?? false;
      const figure = (
        <Figure
          view={view}
          notice={session.notice}
          isPlaying={isPlaying}
          isPresenting={this.#stage !== undefined}
        />
      );
      render(<ShellContext.Provider value={this.#shell}>{figure}</ShellContext.Provider>, this.#content);
      this.#easeStart = undefined;
      this.#needs.paint = true;
      this.#wake();
    } else if (session.error !== null) {
      this.#look = readLook(this.host, this.root, "auto");
      this.#needs.look = true;
      const tag = this.host.localName;
      render(<Failure tag={tag} message={session.error} keepsChildren={!runningEngine()} />, this.#content);
    }
  }

  #readLook(view: View): Look {
    this.#needs.look = false;
    this.#look = readLook(this.host, this.root, view.theme);
    return this.#look;
  }

  #paint(eased: number): void {
    if (!this.#view) return;
    const { font, palette } = this.#needs.look || !this.#look ? this.#readLook(this.#view) : this.#look;
    const mayHold = this.#hasPainted && performance.now() - this.#changedAt < HOLD_MS;
    this.#hasPainted = true;
    for (const canvas of this.#canvases()) {
      if (canvas.toggleAttribute("data-stale", mayHold && canvas.hasAttribute("data-incomplete"))) continue;
      const em = fitCanvas(canvas);
      const id = canvas.dataset["chart"] ?? "";
      if (em) this.#session.peek((figure) => figure.paint(id, canvas, em, font, palette, eased));
    }
  }

  /** Browsers limit the canvas memory of a page, and are slow to collect it. */
  #freeCanvases(): void {
    resting.delete(this);
    this.#hasPainted = false;
    for (const canvas of this.#canvases()) canvas.width = 0;
  }

  #canvases(): NodeListOf<HTMLCanvasElement> {
    return this.#content.querySelectorAll("canvas[data-chart]");
  }
}
