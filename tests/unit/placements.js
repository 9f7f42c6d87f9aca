/** Every board on which a built-in search places a queen. It uses the search up. */
export function placementsOf(search) {
  const boards = [];
  while (search.step('queen')) {
    const { event, queens } = search.state;
    if (event.type === 'place') boards.push(queens.slice(0, event.row + 1));
  }
  search.dispose();
  return boards;
}
