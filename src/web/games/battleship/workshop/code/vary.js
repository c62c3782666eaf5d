const free = board.lines(size).filter((line) => !line.some((c) => taken.includes(c)));
const ship = free[Math.floor(Math.random() * free.length)];
taken.push(...ship);
