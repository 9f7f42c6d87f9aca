export const en = {
  range: (min: string, max: string) => `Enter ${min} to ${max}`,
  from: (min: string) => `Enter ${min} or more`,
  noCounts: 'The counts appear as the search runs.',
};
