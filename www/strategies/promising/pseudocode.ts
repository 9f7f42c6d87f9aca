import type { Bounds } from '../descriptor.js';

export const pseudocode = ({ first, last, pastLast }: Bounds) => `\
Promising(row)
  safe = true
  for k from ${first} to row - 1
    if col[k] == col[row]: safe = false // @column
    if row - k == abs(col[row] - col[k]): safe = false // @diagonal
  return safe

Dfs(row)
  if row ${pastLast}
    ans = ans + 1 // @solution
    return
  for i from ${first} to ${last} // @backtrack
    if (row, i) is not allowed: continue // @puzzle
    col[row] = i // @try
    if not Promising(row): continue // @prune
    Dfs(row + 1) // @place

Dfs(${first}) // @start
print ans // @done
`;
