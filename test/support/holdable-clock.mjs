// Loaded into a server's process. Each SIGUSR2 stops or restarts its clocks, and is answered.
const [monotonic, calendar] = [performance.now.bind(performance), Date.now];
let heldFor = 0;
let heldAt = null;

performance.now = () => (heldAt?.monotonic ?? monotonic()) - heldFor;
Date.now = () => Math.floor((heldAt?.calendar ?? calendar()) - heldFor);

process.on('SIGUSR2', () => {
  if (heldAt) heldFor += monotonic() - heldAt.monotonic;
  heldAt = heldAt ? null : { monotonic: monotonic(), calendar: calendar() };
  console.log(heldAt ? 'Clocks held' : 'Clocks running');
});
