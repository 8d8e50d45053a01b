/** A figure's view as it comes from the engine; crates/kit/src/view says what the fields mean. */

export interface View {
  title: string;
  blocks: Block[];
  settings: Control[];
  seed: string;
  theme: "auto" | "light" | "dark";
  progress: number | null;
  hidden: string[];
}

export type Block =
  { chart: Chart } | { sentence: string } | { controls: Control[] } | { table: Table } | { columns: Block[] };

export interface Chart {
  id: string;
  height: number;
  margin: { left: number; right: number; top: number; bottom: number };
  description: string;
  pads: Control[];
  overlay: Control[];
  drag: string | null;
  incomplete: boolean;
}

export interface Control<W extends Widget = Widget> {
  id: string;
  action: string;
  label: string;
  help: string | null;
  disabled: boolean;
  apart: boolean;
  group: string | null;
  widget: W;
}

export interface Button {
  type: "button";
  value: string;
  look: "plain" | "primary" | "marked" | "compact";
  note: string | null;
  icon: string | null;
  key: string | null;
}

export interface Choice {
  type: "choice";
  options: [value: string, label: string][];
  selected: string;
}

export interface Select extends Omit<Choice, "type"> {
  type: "select";
}

export interface Slider {
  type: "slider";
  min: number;
  max: number;
  step: number;
  stops: number[] | null;
  number: number;
  text: string;
}

export interface Field {
  type: "field";
  text: string;
  placeholder: string | null;
}

export interface Switch {
  type: "switch";
  on: boolean;
}

export interface Copy {
  type: "copy";
  text: string;
}

export type Widget = Copy | Button | Choice | Select | Slider | Field | Switch | { type: "note" };

export interface Table {
  head: string[];
  rows: Cell[][];
}

export interface Cell {
  text: string;
  note: string | null;
  swatch: string | null;
  stress: string | null;
  controls: Control[];
}

export type Point = [x: number, y: number];

export interface Spot {
  bounds: [near: Point, far: Point];
  tip: string | null;
  action: [name: string, value: string] | null;
}
