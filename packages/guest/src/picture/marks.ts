export interface Point {
  x: number;
  y: number;
}

/** A box on a screenshot, and the number to write on it. */
export interface Mark {
  left: number;
  top: number;
  right: number;
  bottom: number;
  index?: number;
}

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  data: Uint8Array;
}

type Colour = readonly [number, number, number];

const COLOURS: Colour[] = [
  [200, 20, 90],
  [0, 95, 200],
  [0, 120, 70],
  [150, 60, 190],
  [190, 80, 0],
];
const WHITE: Colour = [255, 255, 255];
const DARK: Colour = [40, 40, 40];
/** Seven rows of five dots for each digit, a row being a character in base 32. */
const DIGITS = [
  'ehhhhhe',
  '4c4444e',
  'eh1248v',
  'u11e11u',
  '26aiv22',
  'vgu11he',
  '68guhhe',
  'v124888',
  'ehhehhe',
  'ehhf12c',
];
const DOT = 2;
const DIGIT_WIDTH = 6 * DOT;
const TAG_HEIGHT = 9 * DOT;

function fill({ width, height, data }: Pixels, box: Mark, colour: Colour): void {
  for (let y = Math.max(0, Math.floor(box.top)); y < Math.min(height, box.bottom); y++) {
    for (let x = Math.max(0, Math.floor(box.left)); x < Math.min(width, box.right); x++) {
      data.set(colour, (y * width + x) * 4);
    }
  }
}

function outline(pixels: Pixels, box: Mark, colour: Colour, line: number): void {
  const outer = {
    left: box.left - line,
    top: box.top - line,
    right: box.right + line,
    bottom: box.bottom + line,
  };
  for (const side of [{ right: box.left }, { bottom: box.top }, { left: box.right }, { top: box.bottom }]) {
    fill(pixels, { ...outer, ...side }, colour);
  }
}

/** Above its box or, where that would hide another control, to its left. */
function tag(pixels: Pixels, mark: Mark, colour: Colour, marks: Mark[]): void {
  const digits = [...String(mark.index)];
  const width = digits.length * DIGIT_WIDTH + DOT;
  const isJustAbove = ({ left, right, bottom }: Mark) =>
    left < mark.left + width && right > mark.left && Math.abs(mark.top - bottom) < TAG_HEIGHT / 2;
  const isBeside = mark.left >= width && marks.some(isJustAbove);
  const left = Math.round(Math.max(0, Math.min(mark.left - (isBeside ? width : 1), pixels.width - width)));
  const top = Math.round(
    isBeside ? mark.top : mark.top >= TAG_HEIGHT ? mark.top - TAG_HEIGHT + 2 : mark.bottom - 2,
  );
  fill(pixels, { left, top, right: left + width, bottom: top + TAG_HEIGHT }, colour);
  for (const [place, digit] of digits.entries()) {
    for (const [row, dots] of [...(DIGITS[Number(digit)] ?? '')].entries()) {
      for (let column = 0; column < 5; column++) {
        if (!(Number.parseInt(dots, 32) & (16 >> column))) continue;
        const [x, y] = [left + place * DIGIT_WIDTH + (column + 1) * DOT, top + (row + 1) * DOT];
        fill(pixels, { left: x, top: y, right: x + DOT, bottom: y + DOT }, WHITE);
      }
    }
  }
}

/** Draws on the picture and not on the page, which could see the marks and move them. A mark with no number stands out. */
export function drawMarks(pixels: Pixels, marks: Mark[], blanks: Mark[] = []): void {
  const colourOf = ({ index = 0 }: Mark) => COLOURS[index % COLOURS.length] as Colour;
  for (const box of blanks) fill(pixels, box, DARK);
  for (const mark of marks) outline(pixels, mark, colourOf(mark), mark.index === undefined ? 5 : 1);
  for (const mark of marks) if (mark.index !== undefined) tag(pixels, mark, colourOf(mark), marks);
}
