// Drawing a result as a picture for a chat. The phone's own fonts show any script or emoji.

import ICONS from "../../../../templates/common/icons.json";
import { _, showPoints } from "../../wording/language.ts";

export type Row = {
  rank: number;
  name: string;
  /** The figure that the ranks go by. */
  value: string;
  /** Each round's score, in tenths. */
  rounds?: number[];
  /** In place of those. */
  note?: string;
};

/** The result of a match, an evening or a league. */
export type Poster = {
  heading: string;
  winners: string;
  /** Under their names. */
  verdict: string;
  rows: Row[];
  /** Who pays whom, and whatever else must be said. */
  lines: string[];
};

export type Type = {
  size: number;
  width: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
};

const [WIDTH, TALLEST, MARGIN, TOP, FOOT] = [1080, 1620, 44, 330, 70];
const [TALLEST_ROW, SHORTEST_ROW, TWO_LINES] = [150, 54, 104];
/** Beyond this many, rounds are drawn as bars. */
const MOST_ROUNDS_IN_FIGURES = 10;
/** The lines under the table share a fixed height. Beyond this many, they are hard to read. */
export const MOST_READABLE_LINES = 12;
const [FELT, DEEP, GOLD, PAPER] = ["#17785a", "#0a3a2c", "#ffd466", "#fffdf7"];
const [INK, SOFT, RED, TINT] = ["#1d1c19", "#5a574f", "#b0251b", "#fff0bd"];
const MEDALS = [GOLD, "#d5d9de", "#eebd94"];

class Pen {
  context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.textBaseline = "middle";
  }

  /** Too long a text is set smaller, and at last narrower. */
  write(
    text: string,
    x: number,
    y: number,
    { size, width, weight = 700, colour = INK, align = "left" }: Type,
  ) {
    const { context } = this;
    const font = (pixels: number) => `${weight} ${pixels}px system-ui, sans-serif`;
    context.font = font(size);
    const fits = Math.min(1, width / context.measureText(text).width);
    Object.assign(context, { font: font(size * Math.max(fits, 0.45)), textAlign: align });
    context.fillStyle = colour;
    context.fillText(text, x, y, width);
  }

  box(colour: string, x: number, y: number, width: number, height: number, radius = 0) {
    const { context } = this;
    const [right, bottom] = [x + width, y + height];
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    context.fillStyle = colour;
    context.fill();
  }

  spade(colour: string, x: number, y: number, size: number) {
    const { context } = this;
    context.setTransform(size / 24, 0, 0, size / 24, x, y);
    context.fillStyle = colour;
    context.fill(new Path2D(ICONS.spade));
    context.resetTransform();
  }
}

function drawTop(pen: Pen, { heading, winners, verdict }: Poster, height: number) {
  const felt = pen.context.createRadialGradient(WIDTH / 2, 150, 0, WIDTH / 2, 150, height);
  felt.addColorStop(0, FELT);
  felt.addColorStop(1, DEEP);
  pen.context.fillStyle = felt;
  pen.context.fillRect(0, 0, WIDTH, height);
  pen.spade("#ffffff14", -70, 10, 330);
  pen.spade("#ffffff14", WIDTH - 260, 10, 330);
  const type: Type = { size: 38, width: WIDTH - 2 * MARGIN, colour: PAPER, align: "center" };
  pen.write(heading, WIDTH / 2, 58, { ...type, weight: 400 });
  pen.write(winners, WIDTH / 2, 168, { ...type, size: 128, colour: GOLD });
  pen.write(verdict, WIDTH / 2, 274, { ...type, size: 50 });
}

function drawRounds(
  pen: Pen,
  rounds: number[],
  highest: number,
  x: number,
  y: number,
  width: number,
) {
  const step = Math.min(width / rounds.length, 104);
  rounds.forEach((points, index) => {
    const [left, tall] = [x + index * step, (20 * Math.abs(points)) / highest + 1];
    if (rounds.length > MOST_ROUNDS_IN_FIGURES)
      return pen.box(points < 0 ? RED : FELT, left, points < 0 ? y : y - tall, step * 0.75, tall);
    const type = { size: 32, width: step - 10, weight: 400, colour: points < 0 ? RED : SOFT };
    pen.write(showPoints(points), left + step * 0.7, y, { ...type, align: "right" });
  });
}

/** @param tall Each row's height. */
function drawRows(pen: Pen, rows: Row[], tall: number) {
  const [size, hasTwoLines] = [Math.min(tall * 0.62, 62), tall >= TWO_LINES];
  const [left, right, room] = [MARGIN + 60 + size, WIDTH - MARGIN - 30, 590];
  const highest = Math.max(1, ...rows.flatMap(({ rounds = [] }) => rounds.map(Math.abs)));
  pen.box(PAPER, MARGIN, TOP, WIDTH - 2 * MARGIN, rows.length * tall + 24, 32);
  rows.forEach(({ rank, name, value, rounds, note }, index) => {
    const top = TOP + 12 + index * tall;
    const [middle, medal] = [top + tall / 2, size * 1.2];
    if (rank === 1) pen.box(TINT, MARGIN + 12, top + 2, WIDTH - 2 * MARGIN - 24, tall - 4, 22);
    pen.box(
      MEDALS[rank - 1] ?? "#efece3",
      MARGIN + 28,
      middle - medal / 2,
      medal,
      medal,
      medal / 2,
    );
    const badge = { size: size * 0.7, width: size, align: "center" as const };
    pen.write(`${rank}`, MARGIN + 28 + medal / 2, middle + 2, badge);
    const isTwo = hasTwoLines && Boolean(rounds?.length || note);
    pen.write(name, left, isTwo ? middle - tall * 0.16 : middle, { size, width: room });
    const colour = value.startsWith("−") ? RED : INK;
    pen.write(value, right, middle, { size: size * 1.15, width: 230, colour, align: "right" });
    const below = middle + tall * 0.25;
    if (isTwo && rounds) drawRounds(pen, rounds, highest, left, below, room);
    else if (isTwo && note)
      pen.write(note, left, below, { size: 30, width: room, weight: 400, colour: SOFT });
  });
}

/** It is at most half again as tall as it is wide. Rows that do not fit are counted. */
export function drawPoster(poster: Poster) {
  const lineHeight = Math.min(62, 500 / poster.lines.length);
  const below = poster.lines.length * lineHeight + 50 + FOOT;
  const room = TALLEST - TOP - below - 24;
  const rows = poster.rows.slice(0, Math.floor(room / SHORTEST_ROW));
  const tall = Math.floor(Math.min(TALLEST_ROW, room / rows.length));
  const bottom = TOP + rows.length * tall + 24;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: Math.floor(bottom + below) });
  const [pen, unseen] = [new Pen(canvas), poster.rows.length - rows.length];
  drawTop(pen, poster, canvas.height);
  drawRows(pen, rows, tall);
  const type: Type = {
    size: lineHeight * 0.72,
    width: WIDTH - 2 * MARGIN,
    colour: PAPER,
    align: "center",
  };
  poster.lines.forEach((line, index) =>
    pen.write(line, WIDTH / 2, bottom + 34 + (index + 0.5) * lineHeight, type),
  );
  const foot = unseen ? _("%(count)s more", { count: unseen }) : _("Callbreak score calculator");
  pen.write(foot, WIDTH / 2, canvas.height - 46, { ...type, size: 30, weight: 400 });
  return canvas;
}
