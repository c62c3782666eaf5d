const dark = board.unknown.filter((c) => (c.row + c.column) % 2 === 0);
if (dark.length > 0) choices = dark;
