import type { Bounds } from '../descriptor.js';

export const pseudocode = ({ first, last, pastLast }: Bounds) => `\
Check()
  safe = true
  for each pair of rows k < row
    if col[k] == col[row]: safe = false
    if row - k == abs(col[row] - col[k]): safe = false
  return safe

Dfs(row)
  if row ${pastLast}
    if Check() // @check
      ans = ans + 1 // @solution
    return
  for i from ${first} to ${last} // @backtrack
    if (row, i) is not allowed: continue // @puzzle
    col[row] = i // @try
    Dfs(row + 1) // @place

Dfs(${first}) // @start
print ans // @done
`;
