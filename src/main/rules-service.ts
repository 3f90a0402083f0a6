import type { Failure, GmUpdate, OpenCampaign } from '../contract/gm';
import { Refusal, refusalOf } from '../core/base/refusal';
import { counted } from '../core/base/words';
import type { Command } from '../core/campaign/commands/all';
import { execute, type Outcome } from '../core/campaign/commands/execute';
import { withAnswers, type Answers, type Wanted } from '../core/campaign/commands/table-dice';
import { amend, type Amendment } from '../core/campaign/history/amend';
import { bringBack } from '../core/campaign/history/bring-back';
import { rewind } from '../core/campaign/history/rewind';
import type { Campaign } from '../core/store/campaign';
import { BackupSchedule } from '../storage/backup-schedule';
import { backUp } from '../storage/backups';
import { CampaignFile, type AppliedStep } from '../storage/campaign-file';
import { EXTERNAL_CHANGES } from '../storage/file-watch';
import { branchOf, storyAt } from './history-queries';
import { TextSaver } from './text-saver';

interface Open {
  file: CampaignFile;
  backups: BackupSchedule;
  textSaver: TextSaver;
}

export interface ServiceOptions {
  publish(update: GmUpdate): void;
  /** Where text waits that its campaign could not take. */
  textFolder: string;
  /** Asked when closing would lose work. True once the GM has saved it elsewhere or given it up, false to try again. */
  rescue(cause: string): boolean;
}

/** Owns the open campaign. Every change is checked, stored and only then told to the windows. */
export class RulesService {
  private current: Open | null = null;
  /** The campaign as it stood when the GM was last told that its file is lost. */
  private toldLost: Campaign | undefined;

  constructor(private readonly options: ServiceOptions) {}

  get file(): CampaignFile {
    return this.opened.file;
  }

  get textSaver(): TextSaver {
    return this.opened.textSaver;
  }

  get campaign(): Campaign | undefined {
    return this.current?.file.campaign;
  }

  get snapshot(): OpenCampaign | null {
    if (!this.current) return null;
    const { file, textSaver } = this.current;
    return {
      path: file.path,
      contents: file.campaign.contents,
      history: file.history,
      unsaved: textSaver.texts,
      halfNamed: textSaver.halfNamed,
    };
  }

  /**
   * A file that will not open leaves the present campaign as it is. With `recovery`, which says why, it stands in for the
   * present one, and the table carries on. With `isCopy` it already holds all of that one's work.
   */
  open(path: string | null, recovery?: string, isCopy = false): void {
    const { publish, textFolder } = this.options;
    const file = path === null ? null : CampaignFile.open(path);
    const carried = isCopy ? this.textSaver.handOver() : [];
    const warning = isCopy ? this.file.close() : this.release();
    this.current = file && {
      file,
      backups: new BackupSchedule(file),
      textSaver: new TextSaver(file, textFolder, publish, (store) => this.store('done', store), carried),
    };
    publish({ type: 'opened', open: this.snapshot, recovers: recovery !== undefined });
    this.retryText();
    if (warning) publish({ type: 'failure', ...warning, message: [recovery, warning.message].join(' ').trim() });
    else if (recovery) publish({ type: 'notice', text: recovery });
  }

  /**
   * Closes the campaign once none of its work would be lost, and returns what the GM should be told.
   * A restore wants no closing backup, which could prune the one that it is about to use.
   */
  release({ backUp = true } = {}): Failure | undefined {
    if (!this.current) return undefined;
    let warning: Failure | undefined;
    for (let lost; (lost = refusalOf(() => (warning = this.secure(backUp)))) && !this.options.rescue(lost.message););
    this.file.close();
    this.current = null;
    return warning;
  }

  /** Stores the text that an earlier failure left waiting, if it now can be. */
  retryText(): void {
    this.current?.textSaver.retry();
  }

  /** Notices a file that was lost or replaced while the GM changed nothing, and says whether their version is safe. */
  checkFile(): void {
    if (!this.current || this.toldLost === this.campaign) return;
    const { file, backups } = this.current;
    // A file that cannot be read just now is left for the next step to report.
    let lost = false;
    refusalOf(() => (lost = file.externalChange !== null));
    const refusal = lost ? refusalOf(() => file.requireNoExternalChange()) : undefined;
    if (!refusal) return;
    this.toldLost = file.campaign;
    const failure = backups.onLoss();
    const outcome = failure ? `No backup was made. ${failure.message}` : 'Your version is now in Backups.';
    this.options.publish({ type: 'failure', code: refusal.code, message: `${refusal.message} ${outcome}` });
  }

  /** Stores nothing while the table still owes a roll. */
  run(command: Command, answers: Answers): Wanted | null {
    const { file } = this;
    const whole = command?.type === 'add-note' ? this.textSaver.withHeldPictures(command) : command;
    const played = withAnswers(file.campaign, answers, (dice) => execute(file.campaign, whole, dice));
    if (played.wanted) return played.wanted;
    const outcome = played.value;
    if (outcome) this.change('done', () => file.commit(outcome));
    if (command.type === 'add-note') this.textSaver.hold({ ...command, text: '' });
    return null;
  }

  amend({ step, ...amendment }: Amendment, answers: Answers): Wanted | null {
    const { file } = this;
    const played = file.readingToChange(() =>
      withAnswers(file.campaign, answers, (dice) => amend(file.campaign, storyAt(file, step), amendment, dice)),
    );
    if (played.wanted) return played.wanted;
    const { steps, dropped } = played.value;
    const aside = `That changes what came after, so ${counted(dropped, 'later step was', 'later steps were')} set aside.`;
    this.commit(steps, dropped ? aside : undefined);
    return null;
  }

  /** Takes back all play after an entry of the journal. */
  rewind(entry: number): void {
    const { file } = this;
    const source = file.sourceOf(entry);
    const steps = file.readingToChange(() => {
      const stretch = storyAt(file, source?.step);
      return rewind(file.campaign, stretch, stretch[0].events[source!.event]!);
    });
    this.commit(steps, 'Rewound. Your writing and map edits stay, and Undo brings the play back.');
  }

  bringBack(end: number, withPlay: boolean): void {
    const { file } = this;
    this.commit(
      file.readingToChange(() => bringBack(file.campaign, branchOf(file, end), withPlay)),
      'Brought back.',
    );
  }

  /** With `playOnly`, later writing and map edits are passed over. */
  undo(playOnly: boolean): void {
    this.change('undone', () => (playOnly ? this.file.undoPlay() : this.file.undo()));
  }

  redo(): void {
    this.change('redone', () => this.file.redo());
  }

  private get opened(): Open {
    if (!this.current) throw new Refusal('missing', 'No campaign is open.');
    return this.current;
  }

  private commit(steps: Outcome[], said?: string): void {
    this.file.requireFit(steps);
    this.change('done', () => this.file.commit(...steps));
    if (said) this.options.publish({ type: 'notice', text: said });
  }

  private change(...args: Parameters<RulesService['store']>): void {
    this.store(...args);
    const refusal = this.textSaver.retry();
    if (refusal?.code === 'unsaved')
      this.options.publish({ type: 'failure', code: refusal.code, message: refusal.message });
  }

  /** Play goes on without a backup, but the GM is told. */
  private store(how: 'done' | 'undone' | 'redone', store: () => AppliedStep | null): void {
    const { file, backups } = this.opened;
    const failure = refusalOf(() => (file.externalChange ? backups.onLoss() : backups.beforeChange()));
    const applied = store();
    if (applied) {
      // The window has what was there before, and a picture is slow to send.
      const changes = {
        ...applied.changes,
        records: applied.changes.records.map((each) => ({ ...each, before: null })),
      };
      this.options.publish({ type: 'changed', how, label: applied.label, changes, history: file.history });
    }
    if (failure)
      this.options.publish({ type: 'failure', code: 'file', message: `No backup was made. ${failure.message}` });
  }

  /** Refuses if some work would be nowhere once the file is closed. */
  private secure(withBackup: boolean): Failure | undefined {
    const { file, backups, textSaver } = this.opened;
    textSaver.finishLabels();
    textSaver.retry();
    const { externalChange } = file;
    if (externalChange) {
      let whole = true;
      backUp(file.path, 'closing', (path) => (whole = textSaver.saveCopy(path)));
      refusalOf(() => textSaver.keep());
      const lack = whole ? '' : ', without its journal';
      const message = `Your version of “${file.campaign.the('about').name}” is now in Backups${lack}, since ${EXTERNAL_CHANGES[externalChange].replace(/\bit\b/, 'its file')}.`;
      return { code: 'restorable', message };
    }
    textSaver.keep();
    const failure = withBackup && refusalOf(() => backups.onClosing());
    if (!failure) return undefined;
    return { code: 'file', message: `The campaign is stored, but no closing backup was made. ${failure.message}` };
  }
}
