// Where progress in Learn and Practice is kept: on the device, or else for as long as the tab lives.

const VERSION = 1;
const KEYS = ['nqueens-learn', 'nqueens-practice'] as const;
type Key = (typeof KEYS)[number];

/** Anything may stand in storage, so a reader checks each field. */
type Fields = Record<string, unknown>;

/** The records that the device would not take. */
const unsaved = new Map<Key, Fields>();

export function fieldsOf(value: unknown): Fields {
  return Object(value);
}

function readDevice(key: Key): Fields {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(key) ?? 'null'));
  } catch {
    return {};
  }
}

/** False where storage is forbidden or full. */
function writeDevice(key: Key, record: Fields | undefined): boolean {
  try {
    if (record) localStorage.setItem(key, JSON.stringify(record));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** Empty if there is no record of this version. It is read anew, because other tabs write too. */
export function loadRecord(key: Key): Fields {
  const record = unsaved.get(key) ?? readDevice(key);
  return record.version === VERSION ? record : {};
}

export function saveRecord(key: Key, fields: object): void {
  const record = { version: VERSION, ...fields };
  // A later release's record is left for that release.
  const isNewer = Number(readDevice(key).version) > VERSION;
  if (!isNewer && writeDevice(key, record)) unsaved.delete(key);
  else unsaved.set(key, record);
}

export function isKeptOnDevice(): boolean {
  return unsaved.size === 0;
}

/** What a history entry must carry over a reload: only a record that the device would not take. */
export function memoFor(key: Key): unknown {
  return unsaved.get(key) ?? null;
}

/**
 * Takes back what `memoFor` gave. A memo without a version is from release df213ed, which kept all
 * progress in the history, and is returned for the view to take over.
 */
export function restoreMemo(key: Key, memo: unknown): Fields | undefined {
  if (!memo) return undefined;
  const fields = fieldsOf(memo);
  if (!('version' in fields)) return fields;
  if (fields.version === VERSION && !loadRecord(key).version) saveRecord(key, fields);
  return undefined;
}

/** Forgets all progress, and gives the function that brings it back. */
export function clearRecords(): () => void {
  const before = KEYS.map((key) => ({ key, record: loadRecord(key) }));
  for (const key of KEYS) {
    // An empty record keeps older history entries from being taken back.
    if (!writeDevice(key, undefined) || unsaved.has(key)) unsaved.set(key, { version: VERSION });
  }
  return () => {
    for (const { key, record } of before) if (record.version) saveRecord(key, record);
  };
}
