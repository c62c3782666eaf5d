// A pupil's steps in the workshop, for the browser tests and the benchmark.

export const editor = (page) => page.getByRole('textbox', { name: 'Your bot’s code' });

/** As if pasted over all that was there. */
export async function write(page, source) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

/** Presses Run, and waits for the run to end. */
export async function run(page, start = page.getByRole('button', { name: 'Run', exact: true })) {
  await start.click();
  // Playwright's own waiting looks only twice a second, which is too coarse for a benchmark.
  const isOver = () => !document.querySelector('.workshop-progress');
  await page.waitForFunction(isOver, null, { polling: 50, timeout: 150_000 });
}

/** The mean score on show, and its interval. */
export async function shownScore(page) {
  const text = await page.locator('.workshop-figures > div').first().innerText();
  const [mean, low, high] = text.match(/[\d.]+/g).map(Number);
  return { mean, low, high };
}

/** It finishes ships, and searches on a chequerboard. */
export const HUNTER = {
  python: `import random

def fire(board):
    near = [c for hit in board.wounded for c in board.neighbours(hit) if board.at(c) == "unknown"]
    dark = [c for c in board.unknown if (c.row + c.column) % 2 == 0]
    cell = random.choice(near or dark or board.unknown)
    print("wounded:", board.wounded)
    return cell
`,
  javascript: `function fire(board) {
  const near = board.wounded.flatMap((hit) => board.neighbours(hit)).filter((c) => board.at(c) === 'unknown');
  const dark = board.unknown.filter((c) => (c.row + c.column) % 2 === 0);
  const choices = [near, dark, board.unknown].find((cells) => cells.length > 0);
  console.log('wounded:', board.wounded);
  return choices[Math.floor(Math.random() * choices.length)];
}
`,
};
