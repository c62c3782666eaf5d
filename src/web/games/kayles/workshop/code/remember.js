const key = row.groups.map((group) => group.length).sort().join();
if (!known.has(key)) {
  // ...
}
