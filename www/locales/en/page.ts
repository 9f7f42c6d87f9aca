export const en = {
  views: {
    watch: 'Watch',
    learn: 'Learn',
    practice: 'Practice',
    code: 'Your code',
    compare: 'Compare',
    count: 'Count',
  },
  shortCode: 'Code',
  navigation: 'Views',
  menu: 'Menu',
  otherLanguage: '한국어',
  theme: 'Theme',
  themes: { auto: 'Automatic theme', light: 'Light theme', dark: 'Dark theme' },
  fromOne: 'Count rows and columns from 1',
  size: 'Board size N',
  smaller: 'Smaller board',
  larger: 'Larger board',
  strategy: 'Strategy',
  notDownloaded:
    'This part of the page could not be downloaded. Check the connection and try again, or reload the page.',
  close: 'Close',
};
