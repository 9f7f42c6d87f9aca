import type { Bounds } from '../descriptor.js';

export const pseudocode = ({ first, pastLast }: Bounds) => `\
Filter(row)
  for each empty row r
    take from open[r] what (row, col[row]) attacks
  return whether every empty row has an open square

Dfs(depth)
  if depth ${pastLast}
    ans = ans + 1 // @solution
    return
  row = the empty row with the fewest open squares // @choose
  for each i in open[row]
    col[row] = i // @try
    alive = Filter(row) // @filter
    if not alive: undo Filter, continue // @prune
    Dfs(depth + 1) // @place
    undo Filter // @backtrack

open[r] = all columns, for every row r
take from each open[r] what is not allowed // @puzzle
Dfs(${first}) // @start
print ans // @done
`;
