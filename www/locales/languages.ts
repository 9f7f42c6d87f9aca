export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The supported language of a tag such as `ko-KR`. */
export function languageOf(tag: string): Language | undefined {
  return LANGUAGES.find((language) => language === tag.trim().toLowerCase().split(/[-_]/)[0]);
}
