import { checked } from '../core/base/refusal';
import { planSchema } from '../core/campaign/create';
import { generate } from '../core/generator/generate';
import { campaignOnLand } from '../core/generator/into-campaign';
import { recipeSchema } from '../core/generator/land';
import { CampaignFile } from '../storage/campaign-file';
import { gameNamed } from './game-file';
import { UsageError, type OptionsOf } from './program';
import { refuseToReplace } from './replace';

export function generateCampaign(options: OptionsOf<'generate'>): void {
  const { output, force = false, name, game, columns, rows, top, shifted, season, ...sliders } = options;
  if (!output) throw new UsageError('generate needs -o and a file to write.');
  const plan = checked(planSchema.omit({ ground: true }), { name, columns, rows, top, shifted, season });
  const recipe = checked(recipeSchema, sliders);
  const chosen = gameNamed(game);
  refuseToReplace(output, force);
  const area = {
    top: plan.top,
    shifted: plan.shifted,
    columns: plan.columns,
    rows: plan.rows,
    origin: { col: 0, row: 0 },
  };
  CampaignFile.create(output, campaignOnLand({ ...plan, game: chosen }, generate(area, recipe), recipe.seed), {
    replace: force,
  });
}
