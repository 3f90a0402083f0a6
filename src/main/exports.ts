// The journal and the rules, as files. The GM picks each path in a dialog of the main process.
import { dialog, type BrowserWindow } from 'electron';
import { basename, dirname } from 'node:path';
import { JOURNAL_FORMAT_NAMES, type Request } from '../contract/gm';
import type { Rulebook } from '../core/campaign/rulebook';
import { writeRuleSet } from '../formats/rule-set/file';
import type { CampaignFile } from '../storage/campaign-file';
import { readGameFile } from '../storage/game-file';
import { writeOut } from '../storage/staging';
import { writeWhole } from '../storage/whole-file';
import type { Export } from './exporter';
import { runJob } from './jobs/run-job';
import { longPdfWriter } from './long-pdf';
import { pickSavePath } from './save-dialog';

const RULE_SETS = { name: 'Coldtrail rule sets', extensions: ['json'] };

export function journalExport(window: BrowserWindow, file: CampaignFile, order: Request<'export-journal'>): Export {
  const { telling, format, extract } = order;
  const { session, days, audience } = extract;
  const span = session ? `session ${session}` : days && `days ${days.join('-')}`;
  const part = telling === 'recap' ? `${span ?? ''} recap`.trim() : (span ?? 'journal');
  return {
    pickPath: () =>
      pickSavePath(window, file, {
        what: audience === 'gm' ? part : `${part} for players`,
        filter: { name: JOURNAL_FORMAT_NAMES[format], extensions: [format] },
      }),
    async writerFor(path, signal) {
      const text = await runJob(signal, 'journal', file.path, order);
      return format === 'pdf' ? longPdfWriter(text, path, signal) : { finish: async () => writeOut(path, text) };
    },
  };
}

export async function exportRules(
  window: BrowserWindow,
  file: CampaignFile,
  rulebook: Rulebook,
): Promise<string | null> {
  const path = await pickSavePath(window, file, { what: 'rules', filter: RULE_SETS });
  if (path) writeWhole(path, true, writeRuleSet(rulebook));
  return path && basename(path);
}

export async function importRules(window: BrowserWindow, campaignPath: string | undefined): Promise<Rulebook | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...(campaignPath && { defaultPath: dirname(campaignPath) }),
    filters: [RULE_SETS],
    properties: ['openFile'],
  });
  return filePaths[0] ? readGameFile(filePaths[0]) : null;
}
