/** What the key speaks of. A reserved one is not the party's to take until the GM says so. */
export const VESSELS: { label: string; mode: string; name: string; reserved?: true }[] = [
  { label: '2014', mode: 'river-boat', name: 'Eelgate’s hire boat' },
  { label: '0714', mode: 'sailing-boat', name: 'The captain’s boat' },
  { label: '0714', mode: 'sailing-ship', name: 'The last ship south', reserved: true },
  { label: '2717', mode: 'riding-horse', name: 'Steppe horses' },
  { label: '1015', mode: 'wagon', name: 'The salt wagon' },
];
