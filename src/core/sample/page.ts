/** A page of the sample's notebook. The players' part names only places on the Salt Road, which everyone knows. */
export interface SamplePage {
  title: string;
  playerNotes: string;
  /** A paragraph each. */
  notes: string[];
}
