// Drawing a result on a canvas, as a picture for a chat. The winners are at the top, on green felt.
// Under them is a table with a row for each player, and then some lines of text. All sizes are in
// pixels. The phone's own fonts are used, which show any script or emoji.

import ICONS from "../../../../templates/common/icons.json";
import { _, showPoints } from "../../wording/language.ts";

/** One player's row of the table. */
export type Row = {
  rank: number;
  name: string;
  /** The figure that the ranks go by. */
  value: string;
  /** Each round's score, in tenths. */
  rounds?: number[];
  /** A text to go under the name, if there are no `rounds`. */
  note?: string;
};

/** All that the picture shows: the result of a match, an evening (a series of them) or a league. */
export type Poster = {
  heading: string;
  winners: string;
  /** The words under the winners' names, such as "wins with 14.2". */
  verdict: string;
  rows: Row[];
  /** Who pays whom, and whatever else must be said. */
  lines: string[];
};

/** How a text is set. */
type TextStyle = {
  size: number;
  /** The most room that the text may take. */
  width: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
};

const WIDTH = 1080;
const TALLEST = 1620;
const MARGIN = 44;
const TABLE_TOP = 330;
/** The space between the table's edge and its rows. */
const PADDING = 12;
const FOOT_HEIGHT = 70;
const TALLEST_ROW = 150;
const SHORTEST_ROW = 54;
/** A row must be this tall to have a second line under the name. */
const TWO_LINES = 104;
/** The width for a name and for its second line. */
const NAME_WIDTH = 590;
/** A text that is too long shrinks to this share of its size at the least. */
const SMALLEST_SCALE = 0.45;
/** The spade is drawn in a square of this size. */
const ICON_SIZE = 24;
/** Beyond this many, rounds are drawn as bars. */
const MOST_ROUNDS_IN_FIGURES = 10;
/** The lines under the table share a fixed height. Beyond this many, they are hard to read. */
export const MOST_READABLE_LINES = 12;

const FELT = "#17785a";
const DEEP_FELT = "#0a3a2c";
const WATERMARK = "#ffffff14";
const GOLD = "#ffd466";
const PAPER = "#fffdf7";
const INK = "#1d1c19";
const SOFT_INK = "#5a574f";
const RED = "#b0251b";
const WINNERS_TINT = "#fff0bd";
/** The colours behind the first three ranks: gold, silver and bronze. */
const MEDALS = [GOLD, "#d5d9de", "#eebd94"];
const NO_MEDAL = "#efece3";

/** Draws the three things that the picture is made of: texts, boxes and spades. */
class Pen {
  context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.textBaseline = "middle";
  }

  /**
   * Write one line, with its middle at `y`. Too long a text is set smaller, and at last narrower.
   */
  write(text: string, x: number, y: number, style: TextStyle) {
    const { size, width, weight = 700, colour = INK, align = "left" } = style;
    const { context } = this;
    const font = (pixels: number) => `${weight} ${pixels}px system-ui, sans-serif`;
    context.font = font(size);
    const scale = Math.min(1, width / context.measureText(text).width);
    context.font = font(size * Math.max(scale, SMALLEST_SCALE));
    context.textAlign = align;
    context.fillStyle = colour;
    context.fillText(text, x, y, width);
  }

  /** Fill a rectangle whose corners are rounded by `radius`. */
  box(colour: string, x: number, y: number, width: number, height: number, radius = 0) {
    const { context } = this;
    const right = x + width;
    const bottom = y + height;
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
    context.setTransform(size / ICON_SIZE, 0, 0, size / ICON_SIZE, x, y);
    context.fillStyle = colour;
    context.fill(new Path2D(ICONS.spade));
    context.resetTransform();
  }
}

/** Draw the felt behind the whole picture, and the three lines above the table. */
function drawTop(pen: Pen, { heading, winners, verdict }: Poster, height: number) {
  const felt = pen.context.createRadialGradient(WIDTH / 2, 150, 0, WIDTH / 2, 150, height);
  felt.addColorStop(0, FELT);
  felt.addColorStop(1, DEEP_FELT);
  pen.context.fillStyle = felt;
  pen.context.fillRect(0, 0, WIDTH, height);
  pen.spade(WATERMARK, -70, 10, 330);
  pen.spade(WATERMARK, WIDTH - 260, 10, 330);
  const style: TextStyle = { size: 38, width: WIDTH - 2 * MARGIN, colour: PAPER, align: "center" };
  pen.write(heading, WIDTH / 2, 58, { ...style, weight: 400 });
  pen.write(winners, WIDTH / 2, 168, { ...style, size: 128, colour: GOLD });
  pen.write(verdict, WIDTH / 2, 274, { ...style, size: 50 });
}

/**
 * Draw a player's score in each round under their name: as figures, or as bars if there are many.
 * @param highest The largest size of anyone's score, which gets the tallest bar.
 */
function drawRounds(pen: Pen, rounds: number[], highest: number, x: number, y: number) {
  // The rounds share the name's width, but each gets 104 pixels at most.
  const step = Math.min(NAME_WIDTH / rounds.length, 104);
  rounds.forEach((points, index) => {
    const left = x + index * step;
    const isLoss = points < 0;
    if (rounds.length > MOST_ROUNDS_IN_FIGURES) {
      // A bar is from 1 to 21 pixels tall. It goes up from `y` for a gain, and down for a loss.
      const barHeight = (20 * Math.abs(points)) / highest + 1;
      pen.box(isLoss ? RED : FELT, left, isLoss ? y : y - barHeight, step * 0.75, barHeight);
    } else {
      const colour = isLoss ? RED : SOFT_INK;
      const style: TextStyle = { size: 32, width: step - 10, weight: 400, colour, align: "right" };
      pen.write(showPoints(points), left + step * 0.7, y, style);
    }
  });
}

/** Draw a rank in a disc at the left of its row. `size` is that of the name beside it. */
function drawMedal(pen: Pen, rank: number, middle: number, size: number) {
  const left = MARGIN + 28;
  const diameter = size * 1.2;
  const radius = diameter / 2;
  pen.box(MEDALS[rank - 1] ?? NO_MEDAL, left, middle - radius, diameter, diameter, radius);
  const style: TextStyle = { size: size * 0.7, width: size, align: "center" };
  pen.write(`${rank}`, left + radius, middle + 2, style);
}

/** Draw the table. Each row has a medal, a name with perhaps a second line, and a value. */
function drawRows(pen: Pen, rows: Row[], rowHeight: number) {
  // This is the size of a name's letters. The medal and the value are scaled from it.
  const size = Math.min(rowHeight * 0.62, 62);
  const left = MARGIN + 60 + size;
  const right = WIDTH - MARGIN - 30;
  const tableWidth = WIDTH - 2 * MARGIN;
  const highest = Math.max(1, ...rows.flatMap(({ rounds = [] }) => rounds.map(Math.abs)));
  pen.box(PAPER, MARGIN, TABLE_TOP, tableWidth, rows.length * rowHeight + 2 * PADDING, 32);
  rows.forEach(({ rank, name, value, rounds, note }, index) => {
    const top = TABLE_TOP + PADDING + index * rowHeight;
    const middle = top + rowHeight / 2;
    if (rank === 1)
      pen.box(WINNERS_TINT, MARGIN + PADDING, top + 2, tableWidth - 2 * PADDING, rowHeight - 4, 22);
    drawMedal(pen, rank, middle, size);

    const hasTwoLines = rowHeight >= TWO_LINES && Boolean(rounds?.length || note);
    const firstLine = hasTwoLines ? middle - rowHeight * 0.16 : middle;
    pen.write(name, left, firstLine, { size, width: NAME_WIDTH });
    const colour = value.startsWith("−") ? RED : INK;
    pen.write(value, right, middle, { size: size * 1.15, width: 230, colour, align: "right" });
    if (!hasTwoLines) return;

    const secondLine = middle + rowHeight * 0.25;
    const noteStyle = { size: 30, width: NAME_WIDTH, weight: 400, colour: SOFT_INK };
    if (rounds) drawRounds(pen, rounds, highest, left, secondLine);
    else if (note) pen.write(note, left, secondLine, noteStyle);
  });
}

/**
 * Draw the whole picture, and return its canvas. It is at most half again as tall as it is wide. If
 * some rows do not fit, the foot says how many.
 */
export function drawPoster(poster: Poster) {
  // The lines under the table share 500 pixels, and 50 more are left free around them.
  const lineHeight = Math.min(62, 500 / poster.lines.length);
  const belowTable = poster.lines.length * lineHeight + 50 + FOOT_HEIGHT;
  const roomForRows = TALLEST - TABLE_TOP - belowTable - 2 * PADDING;
  const rows = poster.rows.slice(0, Math.floor(roomForRows / SHORTEST_ROW));
  const rowHeight = Math.floor(Math.min(TALLEST_ROW, roomForRows / rows.length));
  const tableBottom = TABLE_TOP + rows.length * rowHeight + 2 * PADDING;

  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = Math.floor(tableBottom + belowTable);
  const pen = new Pen(canvas);
  drawTop(pen, poster, canvas.height);
  drawRows(pen, rows, rowHeight);

  const style: TextStyle = {
    size: lineHeight * 0.72,
    width: WIDTH - 2 * MARGIN,
    colour: PAPER,
    align: "center",
  };
  poster.lines.forEach((line, index) =>
    pen.write(line, WIDTH / 2, tableBottom + 34 + (index + 0.5) * lineHeight, style),
  );
  const leftOut = poster.rows.length - rows.length;
  const foot = leftOut ? _("%(count)s more", { count: leftOut }) : _("Callbreak score calculator");
  pen.write(foot, WIDTH / 2, canvas.height - 46, { ...style, size: 30, weight: 400 });
  return canvas;
}
