const LIST = 'must be a list, with one item for each ship';

/** The published messages, in plain words. */
const REASONS: Readonly<Record<string, string>> = {
  'missing inputs': 'The body needs four lists: "ships", "lens", "verts" and "values".',
  'ships input not a 2D array': 'The ships must be a list of cells, and each cell a list: [[0,1]].',
  'lens input not an array': `"lens" ${LIST}.`,
  'verts input not an array': `"verts" ${LIST}.`,
  'values input not an array': `"values" ${LIST}.`,
  'mismatched inputs':
    'The four lists must be equally long. A bare list must have exactly three ships.',
  'ship off board': 'A ship starts off the board. Rows and columns are whole numbers from 0 to 9.',
  'invalid ship length': "A ship's length must be a whole number from 1 to 10.",
  'invalid ship orientation': 'Each of "verts" must be true or false, without quotes.',
  'invalid ship value': "A ship's value must be a whole number from 1 to 10.",
  'vertically oriented ship does not fully fit on board': 'A ship runs over the bottom edge.',
  'horizontally oriented ship does not fully fit on board': 'A ship runs over the right edge.',
  'cell contains ship': 'A ship lies on another, or on a cell of "board" that is not 0.',
  'board input not an array of 100 numbers': '"board" must be a list of 100 numbers, or left out.',
  'missing shot coordinates': 'The body needs a "shot", such as {"shot":[6,1]}.',
  'invalid shot input':
    'A shot is a list of whole numbers: [row, column] or [index], or a bare [x, y].',
  'shot off of board':
    'The shot is off the board. Rows and columns are 0 to 9, and an index is 0 to 99.',
  'no game': 'There is no game. POST /create-game to start one.',
  'game input not an object': 'The body must be an object with "board" and "sunk".',
  'board input not an array of numbers': '"board" must be a list of numbers.',
  'sunk input not an array of numbers': '"sunk" must be a list of numbers.',
};

export function reasonFor(message: string): string {
  return REASONS[message] ?? message;
}
