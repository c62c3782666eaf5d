// What each exercise is about. Its requirements are not here: they come from the checks.
import type { ExerciseName } from '../names.ts';

export interface Task {
  readonly title: string;
  /** Markdown: the game, and the requests or calls that the requirements speak of. */
  readonly setting: string;
  /** Where the routes are open: an example of one's own, and Markdown on their placeholders. */
  readonly own?: { readonly routes: object; readonly placeholders: string };
}

const KAYLES = `Kayles is played on a row of pins, numbered from 0. Two players take turns to fell one pin, or two
that stand side by side. Whoever fells the last pin wins. A row is written with \`!\` for a standing pin and
\`x\` for a fallen one, as in \`!!!xx!!!!!\`.`;

export const TASKS: Readonly<Record<ExerciseName, Task>> = {
  'one-endpoint': {
    title: 'Battleship at one endpoint',
    setting: `Write an HTTP server that keeps one game of Battleship. The board is 10 by 10. \`x\` runs to the right and
\`y\` down, both from 0 to 9. Bodies are JSON.

| Request | Body | Answer |
| --- | --- | --- |
| \`POST /battleship\` | \`{"ships":[{"x":2,"y":1,"size":2,"direction":"H"}]}\` | starts a game with these ships. A direction is \`H\` or \`V\` |
| \`PUT /battleship\` | \`{"x":2,"y":1}\` | fires, and answers \`{"result":"WATER"}\`, \`{"result":"HIT"}\` or \`{"result":"SINK"}\` |
| \`DELETE /battleship\` | | ends the game |`,
  },
  'short-form': {
    title: 'Battleship with three ships',
    setting: `Write an HTTP server that keeps one game of Battleship. The board is 10 by 10, and a cell is \`[x, y]\`, with
\`[0, 0]\` at the **bottom** left. There are three ships, each vertical and three cells long. Bodies are JSON.

| Request | Body | Answer |
| --- | --- | --- |
| \`POST /create-game\` | \`[[0,9],[2,4],[3,5]]\` | starts a game. These are the ships' top cells |
| \`POST /make-move\` | \`[0,9]\` | fires, and says \`miss\`, \`hit\`, \`sunk\` or \`won\`, as in \`{"msg":"hit"}\` |`,
    own: {
      routes: {
        create: { route: 'POST /create-game', body: { tops: '{ships}' } },
        move: { route: 'POST /make-move', body: { at: ['{x}', '{y}'] } },
      },
      placeholders: `The checker fills in \`{x}\`, \`{y}\`, and \`{ships}\` as \`[[x, y], …]\` or \`{points}\` as \`[{"x":…,"y":…}, …]\`.`,
    },
  },
  'numeric-board': {
    title: 'Battleship on a board of numbers',
    setting: `Write an HTTP server that keeps one game of Battleship. A game is \`{"board":[…],"sunk":[…]}\`. \`board\` is
the 100 cells of a 10 by 10 board in reading order, with 0 for water. Each ship has a value from 1 to 10, which its
cells hold. \`sunk\` lists the values of the sunk ships, oldest first. A cell is \`[row, column]\`, from 0 at the top
left, or \`[index]\` in \`board\`. Bodies are JSON.

| Request | Body | Answer |
| --- | --- | --- |
| \`POST /create-game\` | \`{"ships":[[0,1]],"lens":[2],"verts":[false],"values":[5]}\` | a new game. The lists give each ship's top or left cell, its length, whether it is vertical, and its value |
| \`POST /make-move\` | \`{"shot":[0,1]}\` | the game after the shot, with the cell's new \`value\` and a \`msg\`: \`{"board":[0,15,5,…],"sunk":[],"value":15,"msg":"hit"}\` |
| \`POST /create-board\` | | a new game with no ships |
| \`GET /get-game\` | | the game |
| \`POST /save-game\` | a game | replaces the game with that one |`,
  },
  blinkayles: {
    title: 'A game of Kayles',
    setting: `${KAYLES}

Write an HTTP server that keeps one game between \`player1\` and \`player2\`. It answers in plain text.

| Request | Answer |
| --- | --- |
| \`POST /game\` | starts a game |
| \`POST /move/player1/3\` | that player fells pin 3. The answer is the row: \`!!!x!!!!!!\` |
| \`POST /move/player2/4,5\` | that player fells two pins. After the last pin, the answer is such as \`player2 is the winner!\` |`,
  },
  'blinkayles-tournament': {
    title: 'A knockout of Kayles',
    setting: `${KAYLES}

Write an HTTP server that runs a knockout between \`player0\`, \`player1\` and so on, one game at a time. You decide
who meets whom, and who starts. It answers in plain text.

| Request | Answer |
| --- | --- |
| \`POST /tournament/4\` | starts a knockout of four players |
| \`POST /game/6\` | starts its next game, on six pins, and names the pair: \`Players: player0, player1. Current player: player0\` |
| \`POST /move/3\` or \`POST /move/3,4\` | the player whose turn it is fells those pins. The answer has the row, and after the last pin \`player0 is the winner!\`. After the final it adds \`player0 wins the tournament!\` and \`player2 is runner up\` |`,
    own: {
      routes: {
        tournament: { route: 'POST /cup', body: { entrants: '{names}' } },
        game: 'POST /cup/games?pins={pins}',
        move: { route: 'PUT /cup/game', body: { player: '{player}', pins: '{pins}' } },
      },
      placeholders: `The checker fills in the players' \`{names}\` or their \`{count}\`, a game's number of \`{pins}\`, and a move's
\`{player}\` and its \`{pins}\` as a list, or as \`{pin1}\` and \`{pin2}\`.`,
    },
  },
  'battleship-class': {
    title: 'The Battleship class',
    setting: `Write a class \`Battleship\` that keeps one player's field of 10 by 10 cells. A cell is \`(row, column)\`, from 0
at the top left. A ship is its two ends, such as \`((2, 0), (2, 3))\`, and each of its cells is a deck. JavaScript has
lists in place of the tuples.

| Member | What it does |
| --- | --- |
| \`Battleship(ships)\` | lays a list of ships |
| \`fire(cell)\` | returns \`"Miss!"\`, \`"Hit!"\` or \`"Sunk!"\` |
| \`print_field()\`, or \`printField()\` | prints the field, as an extra task |`,
  },
};
