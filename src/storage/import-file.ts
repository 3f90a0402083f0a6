// Reads a file to import, for the app and the command line alike.
import { basename, extname } from 'node:path';
import { Refusal } from '../core/base/refusal';
import type { GameChoice } from '../core/campaign/games';
import type { Campaign } from '../core/store/campaign';
import { addNamedPictures, pictureNameOf } from '../core/world/note-pictures';
import { decodeText } from '../formats/common/decode';
import { parseJson } from '../formats/common/json';
import { guessesFor } from '../formats/common/source-map/guesses';
import { Tally } from '../formats/common/source-map/tally';
import { withTidyNames } from '../formats/common/source-map/tidy-names';
import { campaignFrom } from '../formats/common/source-map/to-campaign';
import { OWN_FORMAT, type Corrections, type ImportReport, type KeyColumns } from '../formats/import-preview';
import { NO_HEXES, readNotes } from '../formats/key-notes/read';
import { reviserOf } from '../formats/key-notes/revise';
import { pagesOnto } from '../formats/key-notes/revise-pages';
import { guessKeyOptions } from '../formats/key-table/guess';
import { keyMerge } from '../formats/key-table/merge';
import type { KeyOptions } from '../formats/key-table/options';
import { readKeyTable } from '../formats/key-table/read';
import { sheetOf } from '../formats/key-table/sheets';
import { isWorkbook, keyIn, readMap, type Key } from '../formats/readers';
import { MOST_WORKBOOK_MEGABYTES, readWorkbook, type Workbook } from '../formats/workbook/read';
import { isArchive, readArchive } from './archive';
import type { Archive } from './archive-contents';
import { isFolder, notesIn } from './notes-folder';
import { MOST_IMPORT_MEGABYTES, readBytes, siblingsOf } from './whole-file';

const corrected = <Value>(guessed: Record<string, Value>, given: Map<string, Value>) =>
  Object.fromEntries(
    Object.entries(guessed).map(([name, guess]) => [name, given.has(name) ? given.get(name)! : guess]),
  );

function keyInFolder(path: string): Key {
  const leftOut = new Tally();
  const { notes, pictures } = notesIn(path, leftOut);
  return { ...readNotes(notes, 'Folder of notes', leftOut), pictures };
}

export class ImportFile {
  /** Null unless it is a hex key. */
  readonly key: KeyColumns | null;
  private readonly bytes: Uint8Array = new Uint8Array();
  private readonly found: (Key & Pick<KeyColumns, 'sheet' | 'sheets'>) | undefined;

  /** Only a workbook has to be waited for. */
  static open(path: string, corrections: Corrections): ImportFile | Promise<ImportFile> {
    if (!isWorkbook(path) || isFolder(path)) return new ImportFile(path, corrections);
    return readWorkbook(readBytes(path, MOST_WORKBOOK_MEGABYTES)).then(
      (book) => new ImportFile(path, corrections, book),
    );
  }

  constructor(
    private readonly path: string,
    private readonly corrections: Corrections,
    workbook?: Workbook,
  ) {
    if (workbook) this.found = sheetOf(workbook, corrections.sheet);
    else if (isFolder(path)) this.found = keyInFolder(path);
    else {
      this.bytes = readBytes(path, MOST_IMPORT_MEGABYTES);
      this.found = keyIn(basename(path), this.bytes);
    }
    const { table, sheet, sheets } = this.found ?? {};
    this.key = table
      ? { headers: table.headers, options: corrections.key ?? guessKeyOptions(table), sheet, sheets }
      : null;
  }

  correctKey(part: Partial<KeyOptions>): void {
    if (this.key) this.key.options = { ...this.key.options, ...part };
  }

  /** A Coldtrail campaign keeps its own name, dice and game. */
  asCampaign(name: string, seed: number, game?: GameChoice): ImportReport & { archive: Archive } {
    const json = !this.key && extname(this.path).toLowerCase() === '.json' && parseJson(decodeText(this.bytes));
    if (isArchive(json))
      return { format: OWN_FORMAT, guesses: { terrains: {}, sites: {} }, leftOut: [], archive: readArchive(json) };
    if (this.found?.hexless) throw new Refusal('invalid', NO_HEXES);
    const { source, guesses } = this.read();
    const { campaign, leftOut } = campaignFrom(source, guesses, name, seed, game);
    addNamedPictures(campaign, this.found?.pictures ?? []);
    return { format: source.format, guesses, leftOut, archive: { campaign } };
  }

  mergedOnto(campaign: Campaign): ImportReport & ReturnType<typeof keyMerge> {
    if (!this.found) throw new Refusal('invalid', 'Only a hex key can be merged onto a map, and this is not one.');
    const { source, guesses } = this.read();
    const { exported = [], pages = [] } = this.found;
    const revise = exported.length ? reviserOf(campaign, exported) : undefined;
    const pagesFor = (leftOut: Tally) => pagesOnto(campaign, pages, leftOut);
    const merge = keyMerge(campaign, source, guesses, revise, pagesFor);
    const pictures = (this.found.pictures ?? []).filter((data) => !campaign.get('picture', pictureNameOf(data)));
    if (pictures.length) Object.assign(merge.command, { pictures });
    return { format: source.format, guesses, ...merge };
  }

  private read() {
    const source = this.found
      ? { ...readKeyTable(this.found.table, this.key!.options), pages: this.found.pages ?? [] }
      : withTidyNames(readMap(basename(this.path), this.bytes, siblingsOf(this.path)));
    const { terrains, sites, ...looks } = guessesFor(source);
    return {
      source,
      guesses: {
        ...looks,
        terrains: corrected(terrains, this.corrections.terrains),
        sites: corrected(sites, this.corrections.sites),
      },
    };
  }
}
