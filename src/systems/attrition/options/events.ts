/** What the optional rules and the mages add to the log. All of it is public. */
export type OptionEvent =
  | { type: 'sureHits'; unit: string; card: number; hits: number }
  /** `card` is null for a stratagem on the gold card. */
  | { type: 'plays'; unit: string; target: string; ability: string; card: number | null }
  | { type: 'showsCards' | 'freezes' | 'thaws' | 'gainsCards'; unit: string; cards: number[] }
  | { type: 'terrainPays'; unit: string; cards: number }
  | { type: 'breaksCover'; unit: string }
  | { type: 'lends'; unit: string; target: string; card: number }
  | { type: 'spellEnds'; unit: string; card: number; fate: 'held' | 'lost' | 'kept' };

/** Why they make a unit give up cards. */
export type OptionCause = 'marching' | 'sure' | 'played' | 'stratagem' | 'transformed';
