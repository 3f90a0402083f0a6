import { campaignStore } from '../create-store';

export const useTravel = campaignStore({ choosing: false });
