import type { Bounds } from '../descriptor.js';

export const pseudocode = ({ first, pastLast }: Bounds) => `\
Dfs(row, cols, left, right)
  if row ${pastLast}
    ans = ans + 1 // @solution
    return
  open = the columns in none of cols, left, right // @mask
  take from open what is not allowed in row // @puzzle @mask
  for each i in open // @backtrack
    col[row] = i // @try
    Dfs(row + 1, cols with i, // @place
      left with i, moved one column left, // @place
      right with i, moved one column right) // @place

Dfs(${first}, {}, {}, {}) // @start
print ans // @done
`;
