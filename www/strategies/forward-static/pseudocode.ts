import type { Bounds } from '../descriptor.js';

export const pseudocode = ({ first, pastLast }: Bounds) => `\
Filter(row)
  for each row r below row
    take from open[r] what (row, col[row]) attacks
  return whether each of them has an open square

Dfs(row)
  if row ${pastLast}
    ans = ans + 1 // @solution
    return
  choices = open[row] // @choose
  for each i in choices
    col[row] = i // @try
    alive = Filter(row) // @filter
    if not alive: undo Filter, continue // @prune
    Dfs(row + 1) // @place
    undo Filter // @backtrack

open[r] = all columns, for every row r
take from each open[r] what is not allowed // @puzzle
Dfs(${first}) // @start
print ans // @done
`;
