import type { Text } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';

// Plain texts and not ICU messages, so that working out a roll loads no formatter.

export function refuse(message: Text, column: number): never {
  throw InputError.of(message, { column });
}

export const WANTED = {
  term: { en: 'a number or dice, such as 2d6', fr: 'un nombre ou des dés, comme 2d6' },
  sides: {
    en: 'the die’s faces, as in d6, d%, dF or d{0,1,2}',
    fr: 'les faces du dé, comme dans d6, d%, dF ou d{0,1,2}',
  },
  face: { en: 'a face, as a whole number', fr: 'une face, sous forme de nombre entier' },
  moreFaces: { en: '“,” or “}”', fr: '« , » ou « } »' },
  kept: { en: 'how many dice to keep, as in 4k3', fr: 'le nombre de dés à garder, comme dans 4k3' },
  condition: {
    en: 'a face or a comparison, such as 1 or >=5',
    fr: 'une face ou une comparaison, comme 1 ou >=5',
  },
  target: {
    en: 'one whole number (to compare the total, put the dice in brackets)',
    fr: 'un nombre entier (pour comparer le total, mettez les dés entre parenthèses)',
  },
  closing: { en: '“)”', fr: '« ) »' },
  operator: {
    en: '+, -, *, a comparison, or after dice one of kh, kl, dh, dl, r, rr, !, !! and cs',
    fr: '+, -, *, une comparaison ou, après des dés, kh, kl, dh, dl, r, rr, !, !! ou cs',
  },
} satisfies Record<string, Text>;

export function expected({ en, fr }: Text, found: string | undefined): Text {
  return found === undefined
    ? { en: `The expression ends too soon. Add ${en}.`, fr: `L’expression s’arrête trop tôt. Ajoutez ${fr}.` }
    : {
        en: `“${found}” does not fit here. Write ${en}.`,
        fr: `«\u00a0${found}\u00a0» ne convient pas ici. Écrivez ${fr}.`,
      };
}

export const REFUSALS = {
  tooLong: {
    en: 'An expression may have at most 1,000 characters.',
    fr: 'Une expression compte au plus 1 000 caractères.',
  },
  tooDeep: {
    en: 'Brackets may nest at most 50 deep.',
    fr: 'Les parenthèses s’imbriquent sur 50 niveaux au plus.',
  },
  largeNumber: { en: 'A number may be at most 1,000,000,000.', fr: 'Un nombre vaut au plus 1 000 000 000.' },
  largeResult: {
    en: 'The result could be too large to hold exactly. Use smaller numbers.',
    fr: 'Le résultat pourrait être trop grand pour rester exact. Prenez des nombres plus petits.',
  },
  faces: { en: 'A die must have from 1 to 1,000 faces.', fr: 'Un dé doit avoir de 1 à 1 000 faces.' },
  chained: {
    en: 'Comparisons cannot be chained. Put the first in brackets.',
    fr: 'Les comparaisons ne s’enchaînent pas. Mettez la première entre parenthèses.',
  },
  twice: {
    en: 'These dice already have a modifier of this kind. Remove one of the two.',
    fr: 'Ces dés ont déjà un modificateur de ce genre. Retirez l’un des deux.',
  },
  endlessRerolls: {
    en: 'Every face is re-rolled, so this die could never stop. Leave it a face to stand on.',
    fr: 'Toutes les faces se relancent : ce dé ne s’arrêterait jamais. Laissez-lui une face où s’arrêter.',
  },
  endlessExplosions: {
    en: 'Every face explodes, so this die could never stop. Leave it a face to stand on.',
    fr: 'Toutes les faces explosent : ce dé ne s’arrêterait jamais. Laissez-lui une face où s’arrêter.',
  },
  depth: {
    en: 'The depth must be a whole number from 0 to 1,000.',
    fr: 'La profondeur doit être un nombre entier de 0 à 1 000.',
  },
  tooMuchWork: {
    en: 'The exact odds of this are too much work. Use fewer dice or fewer faces, or a smaller depth if they explode.',
    fr: 'Le calcul exact demanderait trop de travail. Prenez moins de dés ou de faces, ou une profondeur moindre s’ils explosent.',
  },
} satisfies Record<string, Text>;

export function badCount(count: number): Text {
  return {
    en: `A pool must have from 0 to 1,000 dice, and this one can have ${count}.`,
    fr: `Un groupe doit compter de 0 à 1 000 dés, et celui-ci peut en compter ${count}.`,
  };
}

export const WARNINGS = {
  joined: (digits: string): Text => ({
    en: `Spaces do not matter, so digits with a space between them were read as one number: ${digits}.`,
    fr: `Les espaces ne comptent pas\u00a0: des chiffres séparés par une espace ont été lus comme un seul nombre, ${digits}.`,
  }),
  counting: (spelling: string): Text => ({
    en: `This compares the total. To count the dice that succeed, write ${spelling}.`,
    fr: `Ceci compare le total. Pour compter les dés qui réussissent, écrivez ${spelling}.`,
  }),
  strictCounting: (spelling: string, inclusive: string): Text => ({
    en: `This compares the total. To count the dice that succeed, write ${spelling}, or ${inclusive} for what Roll20 would count.`,
    fr: `Ceci compare le total. Pour compter les dés qui réussissent, écrivez ${spelling}, ou ${inclusive} pour compter comme Roll20.`,
  }),
  neverExplodes: (notation: string): Text => ({
    en: `No face of ${notation} explodes. A comparison straight after “!” belongs to it; to compare the total, put the dice in brackets, as in (2d6!)>=9.`,
    fr: `Aucune face de ${notation} n’explose. Une comparaison placée juste après «\u00a0!\u00a0» lui appartient\u00a0; pour comparer le total, mettez les dés entre parenthèses, comme dans (2d6!)>=9.`,
  }),
  notUnequal: (target: number): Text => ({
    en: `After dice, “!=${target}” means that they explode on ${target}. For “is not ${target}”, write <>${target}.`,
    fr: `Après des dés, «\u00a0!=${target}\u00a0» signifie qu’ils explosent sur ${target}. Pour «\u00a0différent de ${target}\u00a0», écrivez <>${target}.`,
  }),
};
