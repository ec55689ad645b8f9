import {
  type CanvasContext,
  COLOUR,
  circle,
  fill,
  stroke,
  textFont,
  write,
} from '../canvas/context.ts';

/** How a condition is shown. `icon` is a filled SVG path, 20 units wide, about its middle. */
interface Badge {
  readonly colour: string;
  readonly icon?: string;
}

const STARS =
  'M-3-9l2 5.5 5.5 2-5.5 2-2 5.5-2-5.5-5.5-2 5.5-2zM5 1l1.2 2.8 2.8 1.2-2.8 1.2-1.2 2.8-1.2-2.8-2.8-1.2 2.8-1.2z';
const FLAME = 'M0-10c1 5 7 7 7 12a7 7 0 0 1-14 0c0-2 1-4 3-6 0 2 1 3 2 3 1-3 0-6 2-9z';
const CROSSED_EYE = 'M-10 0q5-7 12-6l-8 10zM10 0q-5 7-12 6l8-10zM6-9l2 1.5-14 16.5-2-1.5z';

const BADGES = new Map<string, Badge>(
  Object.entries({
    dazed: { colour: '#fbd95b', icon: STARS },
    stunned: { colour: '#fbd95b', icon: 'M3-10l-10 12h6l-2 8 10-12h-6z' },
    empowered: { colour: '#62dd92', icon: 'M0-9l9 9h-5v8h-8v-8h-5z' },
    exposed: {
      colour: '#ff8f95',
      icon: 'M-1-9l-7 3q-1 11 6 15l1-6-4-4zM3-8l5 2q1 11-6 15l1-7-4-3z',
    },
    shielded: { colour: '#8db8fc', icon: 'M0-9l8 3q1 11-8 15-9-4-8-15z' },
    slowed: { colour: '#7fe0e6', icon: 'M-7-8h14v3l-5 5 5 5v3h-14v-3l5-5-5-5z' },
    stuck: {
      colour: '#ffb066',
      icon: 'M-7-2h2v-2a5 5 0 0 1 10 0v2h2v10h-14zM-2-2h4v-2a2 2 0 0 0-4 0z',
    },
    prone: { colour: '#d9c3a0', icon: 'M0 5l8-8h-5v-6h-6v6h-5zM-8 6h16v3h-16z' },
    invisible: { colour: '#cdd6ea', icon: CROSSED_EYE },
    blinded: { colour: '#c9a6ff', icon: CROSSED_EYE },
    berserk: { colour: '#ff8f95', icon: 'M-2-9l2 0-9 14zM6-9l1 2-13 16zM9-3v3l-8 9z' },
    burning: { colour: '#ffb066', icon: FLAME },
    poisoned: { colour: '#b7e36b', icon: 'M0-10q7 9 7 12a7 7 0 0 1-14 0q0-3 7-12z' },
  }),
);

const OTHER_COLOURS = ['#c9a6ff', '#ffa6d8', '#7fe0e6', '#b7e36b', '#ffb066', '#fbd95b'];

/** A condition with no badge of its own takes a colour from its name, the same on every screen. */
function badgeOf(name: string): Badge {
  const key = name.toLowerCase();
  const sum = Array.from(key).reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return BADGES.get(key) ?? { colour: OTHER_COLOURS[sum % OTHER_COLOURS.length] ?? COLOUR.text };
}

const MOST_BADGES = 3;
const RADIUS = 15;
/** From the first badge to the last. They sit on the rim, so that two leave the face clear. */
const SPREAD = 66;

/** A lone condition is spelled out. Several get a badge each, as far as there is room. */
export function drawConditions(context: CanvasContext, names: readonly string[]): void {
  const [first, second] = names;
  if (first && !second) {
    drawLabel(context, first, badgeOf(first).colour);
    return;
  }
  const shown = names.length > MOST_BADGES ? names.slice(0, MOST_BADGES - 1) : names;
  const badges = shown.map((name) => ({
    ...badgeOf(name),
    text: Array.from(name).slice(0, 2).join(''),
  }));
  if (shown !== names)
    badges.push({ colour: COLOUR.text, text: `+${names.length - shown.length}` });

  for (const [n, { colour, icon, text }] of badges.entries()) {
    context.save();
    context.translate(SPREAD * (n / (badges.length - 1) - 0.5), -RADIUS);
    circle(context, { x: 0, y: 0 }, RADIUS);
    fill(context, colour);
    stroke(context, COLOUR.dark, 2.5);
    context.font = textFont(18);
    context.fillStyle = COLOUR.dark;
    if (icon) context.fill(new Path2D(icon), 'evenodd');
    else write(context, text, { x: 0, y: 1 }, COLOUR.dark, 23);
    context.restore();
  }
}

const LONGEST_LABEL = 10;

function drawLabel(context: CanvasContext, name: string, colour: string): void {
  const letters = Array.from(name);
  const text =
    letters.length > LONGEST_LABEL
      ? `${letters
          .slice(0, LONGEST_LABEL - 2)
          .join('')
          .trim()}…`
      : name;
  context.font = textFont(19);
  const [width, height] = [Math.min(96, context.measureText(text).width + 11), 23];
  context.beginPath();
  context.roundRect(-width / 2, -height, width, height, 9);
  fill(context, colour);
  stroke(context, COLOUR.dark, 2.5);
  write(context, text, { x: 0, y: 1 - height / 2 }, COLOUR.dark, width - 8);
}

/** An arrow and the number, with their top left corner at the origin. */
export function drawHeight(context: CanvasContext, amount: number): void {
  const text = `${Math.abs(amount)}`;
  context.font = textFont(19);
  const [width, height] = [Math.min(30, context.measureText(text).width), 24];
  context.beginPath();
  context.roundRect(0, 0, width + 20, height, 9);
  fill(context, COLOUR.info);
  stroke(context, COLOUR.dark, 2.5);
  write(context, text, { x: 16 + width / 2, y: height / 2 + 1 }, COLOUR.dark, width);
  context.fill(new Path2D(amount > 0 ? 'M4 17h11l-5.5-11z' : 'M4 7h11l-5.5 11z'));
}
