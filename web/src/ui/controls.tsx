/** Buttons, choices and switches, and the dispatch to every kind of control. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Button, Choice, Control, Select, Switch } from "../view.ts";
import { CopyControl } from "./copy.tsx";
import { FieldControl, Refusal, SliderControl } from "./inputs.tsx";
import { useAttempt } from "./shell.ts";

const ICONS: Record<string, string> = {
  play: "M2 1l9 5-9 5z",
  pause: "M2 1h3v10H2zM7 1h3v10H7z",
  plus: "M5.2 1h1.6v4.2H11v1.6H6.8V11H5.2V6.8H1V5.2h4.2z",
  cross: "M2.6 1.5L6 4.9l3.4-3.4 1.1 1.1L7.1 6l3.4 3.4-1.1 1.1L6 7.1l-3.4 3.4-1.1-1.1L4.9 6 1.5 2.6z",
  minus: "M1 5.2h10v1.6H1z",
};

/** Controls from the first one marked `apart` onward stay together at the far end of the row. */
export function Controls({ controls }: { controls: Control[] }): JSX.Element {
  const split = controls.findIndex((control) => control.apart);
  const show = (some: Control[]): JSX.Element[] =>
    some.map((control) => <AnyControl key={control.id} {...control} />);
  return (
    <>
      {show(split < 0 ? controls : controls.slice(0, split))}
      {split >= 0 && <div class="apart">{show(controls.slice(split))}</div>}
    </>
  );
}

function AnyControl({ widget, ...control }: Control): JSX.Element {
  switch (widget.type) {
    case "button":
      return <ButtonControl {...control} widget={widget} />;
    case "choice":
      return <ChoiceControl {...control} widget={widget} />;
    case "select":
      return <SelectControl {...control} widget={widget} />;
    case "slider":
      return <SliderControl {...control} widget={widget} />;
    case "field":
      return <FieldControl {...control} widget={widget} />;
    case "switch":
      return <SwitchControl {...control} widget={widget} />;
    case "copy":
      return <CopyControl {...control} widget={widget} />;
    case "note":
      return <span class="remark">{control.label}</span>;
  }
}

function ButtonControl({ action, label, help, disabled, widget }: Control<Button>): JSX.Element {
  const { attempt, refusal } = useAttempt(action);
  const isCompact = widget.look === "compact";
  const name = isCompact ? label : (help ?? undefined);
  // A press takes the focus from a field, whose value may enable the button before the click arrives.
  const wasDisabled = useRef(false);
  // A button that is truly disabled would drop the keyboard's focus.
  return (
    <>
      <button
        type="button"
        class={`button ${widget.look}`}
        data-action={action}
        data-value={widget.value || undefined}
        aria-label={name}
        title={name}
        aria-disabled={disabled || undefined}
        aria-keyshortcuts={widget.key ?? undefined}
        onPointerDown={() => (wasDisabled.current = disabled)}
        onClick={({ detail }) => disabled || (detail > 0 && wasDisabled.current) || attempt(widget.value)}
      >
        {widget.icon && (
          <svg viewBox="0 0 12 12" aria-hidden="true">
            <path d={ICONS[widget.icon]} />
          </svg>
        )}
        {!isCompact && <span>{label}</span>}
        {widget.note && <small> {widget.note}</small>}
      </button>
      <Refusal message={refusal} />
    </>
  );
}

function ChoiceControl({ action, label, help, widget }: Control<Choice>): JSX.Element {
  const { attempt, refusal } = useAttempt(action);
  return (
    <div class="choice-row" title={help ?? undefined}>
      {help && <span class="label">{label}</span>}
      <div class="choice" role="group" aria-label={label}>
        {widget.options.map(([value, name], at) => (
          <button
            key={at}
            type="button"
            data-action={action}
            data-value={value}
            aria-pressed={value === widget.selected}
            onClick={() => attempt(value)}
          >
            {name}
          </button>
        ))}
      </div>
      <Refusal message={refusal} />
    </div>
  );
}

function SelectControl({ action, label, help, disabled, widget }: Control<Select>): JSX.Element {
  const { attempt, refusal } = useAttempt(action);
  return (
    <label class="select" title={help ?? undefined}>
      {help && <span>{label}</span>}
      <select
        class={widget.selected === "" ? "menu" : undefined}
        data-action={action}
        aria-label={label}
        disabled={disabled}
        value={widget.selected}
        onChange={({ currentTarget }) => {
          const { value } = currentTarget;
          // Only the next view moves it, so a refused choice does not stay on show.
          currentTarget.value = widget.selected;
          attempt(value);
        }}
      >
        {widget.selected === "" && <option value="">{label}</option>}
        {widget.options.map(([value, name], at) => (
          <option key={at} value={value}>
            {name}
          </option>
        ))}
      </select>
      <Refusal message={refusal} />
    </label>
  );
}

function SwitchControl({ action, label, help, widget }: Control<Switch>): JSX.Element {
  const { attempt, refusal } = useAttempt(action);
  return (
    <label class="switch" title={help ?? undefined}>
      <input
        type="checkbox"
        data-action={action}
        checked={widget.on}
        onChange={() => attempt(String(!widget.on))}
      />
      {label}
      <Refusal message={refusal} />
    </label>
  );
}
