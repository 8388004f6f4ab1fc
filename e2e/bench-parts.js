// What the benchmarks of both hosts share.

const RULES = ["Freestyle", "Standard", "Renju"];
const SURNAMES = ["Tamm", "Ivanov", "Nakamura", "王", "陳", "Nguyễn", "Karlsson", "Kozlova"];

export function report(name, samples, unit = "ms") {
  const sorted = samples.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map((ms) => ms.toFixed(0));
  console.log(`${name}: median ${median} ${unit}, worst ${worst} ${unit} (${sorted.length} runs)`);
}

/** Runs in each page, and notes the end of the frame that first shows the board or a new stone. */
export function stopwatch() {
  // The first task after the frame, ahead of the timers that the page has set for later drawing.
  const afterFrame = (note) =>
    requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
  const times = { board: null, moves: [] };
  let [clicked, stones, shown] = [0, 0, null];
  globalThis.times = times;
  // A finger or a button is lifted before the click, if there is one.
  addEventListener("pointerup", ({ timeStamp }) => {
    clicked = timeStamp;
  });
  new MutationObserver(() => {
    const board = document.querySelector("wuziqi-board .edge")?.closest("wuziqi-board");
    if (board && board !== shown) {
      [shown, times.board] = [board, null];
      afterFrame(() => {
        times.board = performance.now() - clicked;
      });
    }
    const before = stones;
    stones = document.querySelectorAll("wuziqi-board .stone").length;
    if (stones > before) afterFrame(() => times.moves.push(performance.now() - clicked));
  }).observe(document, { childList: true, subtree: true });
}

export async function boardTime(page) {
  return (
    await page.waitForFunction(() => globalThis.times.board, null, { polling: 200 })
  ).jsonValue();
}

/** Gives whole numbers under a limit, the same on every run. */
export function randomBelow() {
  let state = 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** SGF games of 20 to 60 moves, scattered round the centre, and the same on every run. */
export function makeGames(count) {
  const below = randomBelow();
  const name = () => `${SURNAMES[below(SURNAMES.length)]} ${below(500)}`;
  const line = () => "abcdefghijklmno"[below(8) + below(8)];
  const game = () => {
    const [points, length] = [new Set(), 20 + below(41)];
    while (points.size < length) points.add(line() + line());
    const moves = [...points].map((point, index) => `;${"BW"[index % 2]}[${point}]`).join("");
    const date = `${2000 + below(25)}-0${1 + below(9)}-1${below(10)}`;
    const about = `PB[${name()}]PW[${name()}]EV[Open tournament ${below(2000)}]DT[${date}]`;
    return `(;GM[4]FF[4]SZ[15]RU[${RULES[below(3)]}]${about}RE[${"BW"[below(2)]}+R]${moves})\n`;
  };
  return Array.from({ length: count }, game).join("");
}
