import type { Messages } from '../../text/words.ts';

/** The findings. A key that ends in `.do` is the advice that follows one. */
export const sentences = {
  estimate: { en: '{value} ({low} to {high})', fr: '{value} ({low} à {high})' },
  between: { en: '{value}, between {low} and {high}', fr: '{value}, entre {low} et {high}' },
  'unit.points': {
    en: 'percentage {count, plural, one {point} other {points}}',
    fr: '{count, plural, one {point} other {points}} de pourcentage',
  },
  'unit.turns': { en: 'turns', fr: 'tours' },
  noBattles: { en: 'No battle has ended yet.', fr: 'Aucune bataille n’est encore terminée.' },
  faults: {
    en: '{faults, plural, one {One battle} other {# battles}} broke down, and {faults, plural, one {is} other {are}} left out of these figures.',
    fr: '{faults, plural, one {Une bataille a tourné court sur une anomalie, et est exclue} other {# batailles ont tourné court sur une anomalie, et sont exclues}} de ces chiffres.',
  },
  'faults.do': {
    en: 'The first was battle {battle}: {cause}',
    fr: 'La première est la bataille {battle} : {cause}',
  },

  'sides.even': {
    en: 'The sides are evenly matched. {one} win {wins}. {other} win {others}.',
    fr: 'Les camps sont de force égale. Le camp « {one} » gagne {wins} ; le camp « {other} », {others}.',
  },
  'sides.unsure': {
    en: 'It is too soon to name a stronger side. {one} win {wins}. {other} win {others}.',
    fr: 'Il est trop tôt pour désigner le camp le plus fort. Le camp « {one} » gagne {wins} ; le camp « {other} », {others}.',
  },
  'sides.unsure.do': { en: 'More battles would settle it.', fr: 'Davantage de batailles trancheraient.' },
  'sides.ahead': {
    en: '{one} win {wins}. {other} win {others}.',
    fr: 'Le camp « {one} » gagne {wins} ; le camp « {other} », {others}.',
  },
  'sides.slight.do': {
    en: 'The edge is real but slight: few players would notice it.',
    fr: 'L’avantage est réel mais léger : peu de joueurs le remarqueraient.',
  },
  'sides.clear.do': {
    en: 'That is {odds} wins for each defeat. If you want an even fight, strengthen {weaker}: a sweep of one setting or card will say by how much.',
    fr: 'Cela fait {odds} victoires pour une défaite. Pour un combat égal, renforcez le camp « {weaker} » : un balayage d’un réglage ou d’une carte dira de combien.',
  },
  'sides.crushing.do': {
    en: '{other} hardly stand a chance. If that is not meant, change the armies or the terms of victory.',
    fr: 'Le camp « {other} » n’a presque aucune chance. Si ce n’est pas voulu, changez les armées ou les conditions de victoire.',
  },
  'sides.bots.do': {
    en: 'The sides have different bots, so this measures the bots as much as the armies. Have them change sides to tell the two apart.',
    fr: 'Les camps n’ont pas le même automate : on mesure donc les automates autant que les armées. Faites-les changer de camp pour distinguer les deux.',
  },
  bots: {
    en: 'Changing sides, {one} wins {wins}; {other} wins {others}.',
    fr: 'En changeant de camp, {one} gagne {wins} ; {other}, {others}.',
  },
  manyDraws: { en: 'Many battles are drawn: {draws}.', fr: 'Beaucoup de batailles sont nulles : {draws}.' },
  'manyDraws.do': {
    en: 'A tie-break, or more turns, would give more of them a winner.',
    fr: 'Un départage, ou davantage de tours, leur donnerait plus souvent un vainqueur.',
  },
  'first.helps': {
    en: 'The side that goes first wins more often, by {worth}.',
    fr: 'Le camp qui commence gagne plus souvent, de {worth}.',
  },
  'first.hurts': {
    en: 'The side that goes first wins less often, by {worth}.',
    fr: 'Le camp qui commence gagne moins souvent, de {worth}.',
  },
  'first.do': {
    en: 'That is a lot to hang on the opening. If luck decides who starts, consider giving the worse place something in return.',
    fr: 'C’est beaucoup pour un simple début de partie. Si le hasard décide qui commence, songez à offrir une contrepartie au moins bien loti.',
  },
  'first.none': {
    en: 'Going first makes no clear difference: {worth}.',
    fr: 'Jouer en premier ne fait pas de différence nette : {worth}.',
  },
  'first.always': {
    en: '{side} always go first, so its worth cannot be told from that of their army.',
    fr: 'Le camp « {side} » commence toujours : impossible de séparer cet avantage de celui de son armée.',
  },
  lasts: {
    en: 'A battle lasts {turns}. The commonest ending is “{ending}”, at {share}.',
    fr: 'Une bataille dure {turns}. La fin la plus fréquente est « {ending} », à {share}.',
  },
  halfway: {
    en: 'The side that leads at half time goes on to win {share} of the time.',
    fr: 'Le camp qui mène à mi-partie finit par gagner {share} des batailles.',
  },
  'halfway.early.do': {
    en: 'The second half seldom changes anything. Shorten the battle, or give the losing side a way back.',
    fr: 'La seconde moitié change rarement quelque chose. Abrégez la bataille, ou donnez au perdant un moyen de revenir.',
  },
  'halfway.late.do': {
    en: 'An early lead counts for little, so battles stay open to the end.',
    fr: 'Une avance précoce compte peu : les batailles restent ouvertes jusqu’au bout.',
  },
  deadliest: {
    en: 'The most damage is dealt by {unit}, with {dealt} a battle.',
    fr: 'L’unité qui inflige le plus de dégâts est {unit}, avec {dealt} par bataille.',
  },
  idle: {
    en: 'Hardly any damage is dealt by {units}.',
    fr: 'Presque aucun dégât n’est infligé par {units}.',
  },
  'idle.do': {
    en: 'Watch a battle to see whether they serve in other ways, or never reach the fight.',
    fr: 'Regardez une bataille pour voir si ces troupes servent autrement, ou n’arrivent jamais au combat.',
  },
  frailest: {
    en: 'Likeliest to fall: {unit}, at {fell}. Safest: {safest}, at {safe}.',
    fr: 'Tombe le plus souvent : {unit}, à {fell}. Le moins souvent : {safest}, à {safe}.',
  },
  unused: {
    en: '{abilities} never came into play.',
    fr: '{abilities} {count, plural, one {n’est jamais entrée} other {ne sont jamais entrées}} en jeu.',
  },
  'unused.do': {
    en: 'Either this scenario never calls for {count, plural, one {it} other {them}}, or the conditions are too narrow. Try another scenario before you cut anything.',
    fr: 'Soit ce scénario ne s’y prête jamais, soit les conditions sont trop étroites. Essayez un autre scénario avant de rien supprimer.',
  },
  andMore: { en: '{count} more', fr: '{count, plural, one {une autre} other {# autres}}' },
  spread: {
    en: '{measure}: from {low} for {lowest} to {high} for {highest}.',
    fr: '{measure} : de {low} pour {lowest} jusqu’à {high} pour {highest}.',
  },
  valueFor: { en: '{value} for {name}', fr: '{value} pour {name}' },
  pair: { en: '{measure}: {one}, against {other}.', fr: '{measure} : {one}, contre {other}.' },
  flat: {
    en: '{measure}: no clear difference, from {low} to {high}.',
    fr: '{measure} : pas de différence nette, de {low} à {high}.',
  },
  alike: { en: '{measure}: {value} throughout.', fr: '{measure} : {value} partout.' },
  quoted: { en: '“{name}”', fr: '« {name} »' },
  single: { en: '{measure}: {value}.', fr: '{measure} : {value}.' },

  'compare.same': {
    en: 'No difference at all: both sets of battles went exactly the same way.',
    fr: 'Aucune différence : les deux séries de batailles se sont déroulées exactement de la même façon.',
  },
  'compare.same.do': {
    en: 'If you changed something, it never came into play in this scenario, or these bots never use it.',
    fr: 'Si vous avez changé quelque chose, cela n’entre jamais en jeu dans ce scénario, ou ces automates ne s’en servent jamais.',
  },
  'compare.none': {
    en: 'No difference found in who wins. For {side}, any real change lies between {low} and {high} points.',
    fr: 'Aucune différence trouvée quant au vainqueur. Pour le camp « {side} », l’écart réel, s’il existe, est entre {low} et {high} points.',
  },
  'compare.wide.do': {
    en: 'A change that players would notice could still hide in that range. More battles would narrow it.',
    fr: 'Un écart que les joueurs remarqueraient peut encore s’y cacher. Davantage de batailles resserreraient la fourchette.',
  },
  'compare.found': {
    en: 'The change {way, select, up {helps} other {hurts}} {side} by {change}: their wins go from {before} to {after}.',
    fr: 'Le changement {way, select, up {aide} other {dessert}} le camp « {side} » de {change} : ses victoires passent de {before} à {after}.',
  },
  'compare.evens.do': { en: 'That makes the fight more even.', fr: 'Le combat en devient plus égal.' },
  'compare.skews.do': { en: 'That makes the fight less even.', fr: 'Le combat en devient moins égal.' },
  'compare.moves': {
    en: '{measure}: {way, select, up {up} other {down}} from {before} to {after}, a change of {change}.',
    fr: '{measure} : {way, select, up {en hausse} other {en baisse}}, de {before} à {after}, soit un écart de {change}.',
  },
  'compare.rest': {
    en: 'Nothing else that was measured changes by more than luck.',
    fr: 'Rien d’autre de ce qui a été mesuré ne change plus que par hasard.',
  },

  'sweep.even': {
    en: 'The sides are most even with {values}, where {side} take {share} of the decided battles.',
    fr: 'Les camps sont le plus égaux avec {values}. Le camp « {side} » remporte alors {share} des batailles décidées.',
  },
  'sweep.also.do': {
    en: 'As far as these battles show, so would {others}.',
    fr: 'D’après ces batailles, conviendrait aussi : {others}.',
  },
  'sweep.uneven': {
    en: 'Nothing tried evens the sides. The nearest is {values}, where {side} take {share} of the decided battles.',
    fr: 'Aucune valeur essayée n’égalise les camps. La plus proche est {values}, où le camp « {side} » remporte {share} des batailles décidées.',
  },
  'sweep.crosses.do': {
    en: 'The balance tips between {one} and {other}. Pair one of them with a smaller change.',
    fr: 'L’équilibre bascule entre {one} et {other}. Associez l’une de ces valeurs à un changement plus fin.',
  },
  'sweep.further.do': {
    en: 'Try a wider range, or something else.',
    fr: 'Essayez une plage plus large, ou autre chose.',
  },
  'sweep.flat': {
    en: 'No difference found in who wins: throughout, {side} take from {low} to {high} of the decided battles, which luck could explain.',
    fr: 'Aucune différence trouvée quant au vainqueur : le camp « {side} » remporte partout de {low} à {high} des batailles décidées, ce que le hasard peut expliquer.',
  },
  'sweep.alike': {
    en: 'No difference found in who wins: throughout, {side} take {low} of the decided battles.',
    fr: 'Aucune différence trouvée quant au vainqueur : le camp « {side} » remporte partout {low} des batailles décidées.',
  },
  'sweep.closest.do': {
    en: 'The nearest to even was {values}, but it would take more battles to show that this matters.',
    fr: 'Le plus proche de l’égalité est {values}, mais il faudrait davantage de batailles pour montrer que cela compte.',
  },
  'sweep.moot.do': {
    en: 'None of these values evens the sides, so look for the cause elsewhere.',
    fr: 'Aucune de ces valeurs n’égalise les camps : cherchez la cause ailleurs.',
  },
  'sweep.at': { en: '“{name}” at {value}', fr: '« {name} » à {value}' },
  'sweep.drawn': { en: 'No battle had a winner.', fr: 'Aucune bataille n’a eu de vainqueur.' },

  'price.unsure': {
    en: 'These battles do not yet show what any unit is worth.',
    fr: 'Ces batailles ne montrent pas encore ce que vaut chaque unité.',
  },
  'price.unsure.do': {
    en: 'It takes some thirty battles for each kind of unit before there is an estimate, and ten times that for a good one.',
    fr: 'Il faut une trentaine de batailles par type d’unité pour une première estimation, et dix fois plus pour une bonne.',
  },
  'price.fair': {
    en: 'No unit is clearly mispriced. Each worth is known to about {margin} points either way.',
    fr: 'Aucune unité n’est nettement mal évaluée. Chaque valeur est connue à environ {margin} points près.',
  },
  'price.unfair': {
    en: '{count, plural, one {One unit} other {# units}} of {all} {count, plural, one {is} other {are}} clearly mispriced.',
    fr: '{count, plural, one {Une unité} other {# unités}} sur {all} {count, plural, one {est nettement mal évaluée} other {sont nettement mal évaluées}}.',
  },
  'price.unfair.do': {
    en: 'The new costs are offered as a house rule. Bots undervalue what takes skill to use, so take the direction more seriously than the size.',
    fr: 'Les nouveaux coûts sont proposés en règle maison. Les automates sous-estiment ce qui demande du doigté : fiez-vous au sens de l’écart plus qu’à sa taille.',
  },
  'price.overpriced': { en: 'Most overpriced: {units}.', fr: 'Les plus chères pour leur valeur : {units}.' },
  'price.underpriced': {
    en: 'Most underpriced: {units}.',
    fr: 'Les moins chères pour leur valeur : {units}.',
  },
  'price.suspects': { en: 'Perhaps mispriced: {units}.', fr: 'Peut-être mal évaluées : {units}.' },
  'price.suspects.do': {
    en: 'In any list, one fair unit in twenty looks like this by luck. More battles would tell.',
    fr: 'Dans toute liste, une unité au juste prix sur vingt en a l’air par hasard. Davantage de batailles trancheraient.',
  },
  'price.unit': {
    en: '{unit}, worth {worth} at a cost of {cost}',
    fr: '{unit}, qui vaut {worth} pour un coût de {cost}',
  },
  'price.duels': {
    en: 'One against one, the best is {best}, winning {wins} of its duels, and the worst is {worst}, at {least}.',
    fr: 'En un contre un, la meilleure unité est {best}, avec {wins} de duels gagnés, et la pire {worst}, avec {least}.',
  },

  'study.wins': {
    en: '{trial}: {verdict, select, up {more wins than defeats} down {more defeats than wins} other {neither side is clearly ahead}}, with {wins} won and {defeats} lost.',
    fr: '{trial} : {verdict, select, up {plus de victoires que de défaites} down {plus de défaites que de victoires} other {personne n’a nettement l’avantage}}, avec {wins} de victoires et {defeats} de défaites.',
  },
  'study.change.do': {
    en: '{found, select, yes {Compared with} other {No clear change from}} “{first}”: {change}.',
    fr: '{found, select, yes {Par rapport à} other {Pas d’écart net avec}} « {first} » : {change}.',
  },
} satisfies Messages;
