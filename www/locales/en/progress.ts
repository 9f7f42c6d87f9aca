export const en = {
  clear: 'Clear my progress',
  onDevice: 'Progress in Learn and Practice is kept on this device only.',
  inTab: 'This browser cannot store your progress, so it lasts only in this tab.',
  cleared: 'Your progress in Learn and Practice is cleared.',
  undo: 'Undo',
};
