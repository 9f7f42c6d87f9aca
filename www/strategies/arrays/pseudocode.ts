import type { Bounds } from '../descriptor.js';

export const pseudocode = ({ first, last, pastLast }: Bounds) => `\
Dfs(row)
  if row ${pastLast}
    ans = ans + 1 // @solution
    return
  for i from ${first} to ${last}
    if (row, i) is not allowed: continue // @puzzle
    col[row] = i // @try
    used = usedCol[i] or usedSum[row + i] // @lookup
      or usedDiff[row - i + ${last}] // @lookup
    if used: continue // @prune
    set those three to true // @place
    Dfs(row + 1) // @place
    set those three to false // @backtrack

Dfs(${first}) // @start
print ans // @done
`;
