/** How many nodes of finished subtrees a panel keeps unfolded. With pruning, N = 4 is shown whole. */
export function unfoldedNodes(n: number): number {
  return n <= 4 ? 60 : n <= 8 ? 24 : n;
}
