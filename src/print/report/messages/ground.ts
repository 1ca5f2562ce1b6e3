import type { Messages } from '../../../text/words.ts';

export const groundMessages = {
  'name.ranks': { en: 'the {name}', fr: 'les {name}' },
  'name.single': { en: '{name}', fr: '{name}' },
  'name.others': {
    en: '{a} and {count} {n, plural, one {others} other {other units}}',
    fr: '{a} et {count} autres{n, plural, one {} other { unités}}',
  },
  'place.objective': { en: 'by {name}', fr: 'près {ofName}' },
  'place.terrain': {
    en: '{kind, select, wood {by the wood} grove {by the grove} scrub {by the scrub} rocks {by the rocks} ruin {by the ruin} marsh {by the marsh} crops {by the fields} river {by the river} ford {at the ford} road {along the road} hill {at the hill} pond {by the pond} building {by the building} wall {at the wall} hedge {at the hedge} other {nearby}}',
    fr: '{kind, select, wood {près du bois} grove {près du verger} scrub {près des broussailles} rocks {près des rochers} ruin {près de la ruine} marsh {au bord du marais} crops {près des cultures} river {au bord de la rivière} ford {au gué} road {le long de la route} hill {à la colline} pond {au bord de l’étang} building {près du bâtiment} wall {au muret} hedge {le long de la haie} other {non loin}}',
  },
  'place.open': {
    en: '{third, select, west {on the western flank} east {on the eastern flank} other {in the centre}}',
    fr: '{third, select, west {sur l’aile ouest} east {sur l’aile est} other {au centre}}',
  },
  'move.line': {
    en: '{way, select, b {The {army} come on in force, {a} fastest of all} c {The whole line of the {army} rolls forward, and {a} {n, plural, one {sets} other {set}} the pace} other {The {army} advance all along the line, with {a} covering the most ground}}',
    fr: '{way, select, b {Côté {army}, on marche en force, {a} au pas de course} c {Côté {army}, la ligne entière s’ébranle, et {a} {n, plural, one {donne} other {donnent}} l’allure} other {Côté {army}, toute la ligne avance, et {a} {n, plural, one {gagne} other {gagnent}} le plus de terrain}}',
  },
  'move.forward': {
    en: '{way, select, b {{a} {n, plural, one {closes} other {close}} on the enemy} c {{a} {n, plural, one {advances} other {advance}}} other {{a} {n, plural, one {pushes} other {push}} forward}}',
    fr: '{way, select, b {{a} {n, plural, one {marche} other {marchent}} à l’ennemi} c {{a} {n, plural, one {avance} other {avancent}}} other {{a} se {n, plural, one {porte} other {portent}} en avant}}',
  },
  'move.support': {
    en: '{way, select, b {{a} {n, plural, one {hurries} other {hurry}} toward the fighting} c {{a} {n, plural, one {closes} other {close}} in} other {{a} {n, plural, one {moves} other {move}} up}}',
    fr: '{way, select, b {{a} {n, plural, one {accourt} other {accourent}}} c {{a} se {n, plural, one {rapproche} other {rapprochent}}} other {{a} {n, plural, one {monte} other {montent}} en ligne}}',
  },
  'move.back': {
    en: '{way, select, b {{a} {n, plural, one {edges} other {edge}} away} other {{a} {n, plural, one {draws} other {draw}} back}}',
    fr: '{way, select, b {{a} {n, plural, one {prend} other {prennent}} du champ} other {{a} se {n, plural, one {replie} other {replient}}}}',
  },
  'move.both': { en: '{advance}, while {withdrawal}.', fr: '{advance}, mais {withdrawal}.' },
  objective: {
    en: '{way, select, b {The turn ends with {names} in the hands of the {army}.} other {The {army} now hold {names}.}}',
    fr: '{way, select, b {Côté {army}, on finit le tour en tenant {names}.} other {Côté {army}, on tient désormais {names}.}}',
  },
} satisfies Messages;
