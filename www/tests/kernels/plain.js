// The rules as docs/rules.md states them, on rows of states. Beyond the edge a cell is undefined.

export const [EMPTY, WALL, SAND, WATER] = [0, 1, 2, 3];

export function stepSand(rows, emitters) {
  for (const { x, y, state } of emitters) if (rows[y][x] === EMPTY) rows[y][x] = state;
  for (let y = rows.length - 1; y >= 0; y--) {
    for (let x = 0; x < rows[y].length; x++) {
      const grain = rows[y][x];
      const move = (right, down, into = EMPTY) => {
        if (rows[y + down]?.[x + right] !== into) return false;
        rows[y + down][x + right] = grain;
        rows[y][x] = into;
        return true;
      };
      if (grain === SAND) move(0, 1) || move(0, 1, WATER) || move(-1, 1) || move(1, 1);
      if (grain !== WATER || move(0, 1) || move(-1, 1) || move(1, 1) || move(-1, 0)) continue;
      if (move(1, 0)) x++;
    }
  }
  return rows;
}

export function stepLife(rows, rule, wraps) {
  const [born, survives] = rule
    .split("/")
    .map((half) => Array.from({ length: 9 }, (_, count) => Number(half.includes(count))));
  const [height, width] = [rows.length, rows[0].length];
  const at = wraps
    ? (x, y) => rows[(y + height) % height][(x + width) % width]
    : (x, y) => rows[y]?.[x] ?? 0;
  return rows.map((row, y) =>
    row.map((alive, x) => {
      let neighbours = -alive;
      for (let down = -1; down <= 1; down++) {
        neighbours += at(x - 1, y + down) + at(x, y + down) + at(x + 1, y + down);
      }
      return (alive ? survives : born)[neighbours];
    }),
  );
}
