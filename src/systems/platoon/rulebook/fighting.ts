import { ours, published, source, type Chapter } from '../../../contract/rulebook.ts';

export const fighting: Chapter = {
  title: { en: 'Fighting', fr: 'Le combat' },
  rules: [
    {
      id: 'P7',
      title: { en: 'Hitting', fr: 'Toucher' },
      paragraphs: [
        source({
          en: 'Roll a die for each shot, hitting on {hitNeed} or more. Modifiers add up fast: one pin, long range, a small target and soft cover all count against the same die.',
          fr: 'Lancez un dé par tir : il touche sur {hitNeed} ou plus. Les modificateurs s’accumulent vite : un marqueur, la longue portée, une petite cible et un couvert léger pèsent tous sur le même dé.',
        }),
        published({
          en: 'Add {pointBlankBonus} within {pointBlank}{scale, select, centimetres { cm} other {″}}. Take off {pinPenalty} for each of the shooter’s pins, {rangePenalty} over half range, {recruitPenalty} for recruits, {movingPenalty} on an Advance, {downPenalty} if the target is men who are Down, {smallPenalty} if it is {smallTarget} men or fewer, and {softCoverPenalty} for soft cover or {hardCoverPenalty} for hard. A shot that would need 7 or more needs a 6, and then another 6. A 1 always misses.',
          fr: 'Ajoutez {pointBlankBonus} à {pointBlank}{scale, select, centimetres { cm} other {″}} ou moins. Retirez {pinPenalty} par marqueur du tireur, {rangePenalty} au-delà de la demi-portée, {recruitPenalty} pour des recrues, {movingPenalty} lors d’une Avance, {downPenalty} contre des hommes À terre, {smallPenalty} contre {smallTarget} hommes ou moins, et {softCoverPenalty} pour un couvert léger ou {hardCoverPenalty} pour un lourd. Un tir qui demanderait 7 ou plus demande un 6, puis un autre. Un 1 rate toujours.',
        }),
        ours({
          en: 'A unit fires all that it can at one target. Sight runs from centre to centre, into and out of woods, buildings and hills, but not across them. Other units never block it. A target has the cover of the ground under its centre, or of a wall or hedge within {coverReach}{scale, select, centimetres { cm} other {″}} that the shot crosses.',
          fr: 'Une unité tire de toutes ses armes sur une seule cible. La vue va de centre à centre ; elle entre dans les bois, les bâtiments et les collines et en sort, mais ne les traverse pas. Les autres unités ne la gênent jamais. La cible profite du terrain sous son centre, ou d’un muret ou d’une haie à {coverReach}{scale, select, centimetres { cm} other {″}} ou moins que le tir franchit.',
        }),
      ],
    },
    {
      id: 'P8',
      title: { en: 'Damage', fr: 'Les dégâts' },
      paragraphs: [
        source({
          en: 'Each hit rolls one die against the target’s damage value, which runs from 3+ to 11+. Only heavy weapons can hurt armour.',
          fr: 'Chaque touche lance un dé contre le seuil de dégâts de la cible, qui va de 3+ à 11+. Seules les armes lourdes peuvent entamer un blindage.',
        }),
        published({
          en: 'Add the weapon’s penetration; a 1 always fails. Recruits are {recruitDamage}+, regulars {regularDamage}+ and veterans {veteranDamage}+, and each damaging hit removes a man. Soft vehicles are 6+, armoured cars 7+ and tanks 8+ to 11+. Against armour, add {sideBonus} from the side or {rearBonus} from the rear, and take off {spentPenalty} over half range. A unit that loses {testPercent}% of its men or more to one attack must pass a morale test, with its new pins, or be removed.',
          fr: 'Ajoutez la pénétration de l’arme ; un 1 échoue toujours. Les recrues sont à {recruitDamage}+, les réguliers à {regularDamage}+ et les vétérans à {veteranDamage}+ ; chaque réussite retire un homme. Les véhicules non blindés sont à 6+, les automitrailleuses à 7+ et les chars de 8+ à 11+. Contre un blindé, ajoutez {sideBonus} de flanc ou {rearBonus} de dos, et retirez {spentPenalty} au-delà de la demi-portée. Une unité qui perd {testPercent} % de ses hommes ou plus en une attaque doit réussir un test de moral, nouveaux marqueurs compris, ou être éliminée.',
        }),
        ours({
          en: 'A vehicle is armoured from {armouredFrom}+, and a weapon with neither penetration nor explosive cannot fire at it. Its front and its rear are each a quarter of the circle. Riflemen fall first, and the crews of special weapons last.',
          fr: 'Un véhicule est blindé à partir de {armouredFrom}+, et une arme sans pénétration ni explosif ne peut pas le viser. Son avant et son arrière couvrent chacun un quart de cercle. Les fusiliers tombent les premiers, les servants des armes spéciales les derniers.',
        }),
      ],
    },
    {
      id: 'P9',
      title: { en: 'Weapons', fr: 'Les armes' },
      paragraphs: [
        published({
          en: 'Each weapon has a range, shots and a penetration, which its unit’s card gives. A rifle has one shot to 24″, a submachine gun two to 12″, an assault rifle two to 24″, a light machine gun three to 30″ and a fixed machine gun four to 36″. A bazooka reaches 24″ at +5, and fixed anti-tank guns 48″ to 84″ at +4 to +7. A flamethrower reaches 6″ at +2, and scores {flameHits} hits without rolling to hit.',
          fr: 'Chaque arme a une portée, des tirs et une pénétration, que donne la carte de son unité. Un fusil tire une fois à 24″, une mitraillette deux fois à 12″, un fusil d’assaut deux fois à 24″, un fusil-mitrailleur trois fois à 30″ et une mitrailleuse fixe quatre fois à 36″. Un bazooka porte à 24″ avec +5, les canons antichars fixes de 48″ à 84″ avec +4 à +7. Un lance-flammes porte à 6″ avec +2, et inflige {flameHits} touches sans jet pour toucher.',
        }),
        published({
          en: 'A shell that lands gives hits, pins and penetration by its weight. Light: {lightHits}, {lightPins} and +{lightPenetration}. Medium: {mediumHits}, {mediumPins} and +{mediumPenetration}. Heavy: {heavyHits}, {heavyPins} and +{heavyPenetration}. Massive: {massiveHits}, {massivePins} and +{massivePenetration}. Indirect fire hits on {indirectNeed} whatever the modifiers, and is {rangingStep} easier for each round already fired at that target while neither unit has moved.',
          fr: 'Un obus au but donne des touches, des marqueurs et une pénétration selon son calibre. Léger : {lightHits}, {lightPins} et +{lightPenetration}. Moyen : {mediumHits}, {mediumPins} et +{mediumPenetration}. Lourd : {heavyHits}, {heavyPins} et +{heavyPenetration}. Très lourd : {massiveHits}, {massivePins} et +{massivePenetration}. Le tir indirect touche sur {indirectNeed}, sans modificateur, et gagne {rangingStep} par coup déjà tiré sur cette cible tant qu’aucune des deux unités n’a bougé.',
        }),
        ours({
          en: 'Indirect fire needs a Fire order, and a target beyond its shortest range that the crew{spotters, select, officers { or one of their officers} anyone { or any friend that is not a passenger} other {}} can see. A howitzer fires directly when that is easier. A shell hits armour only once, and from above it finds no weaker face. A gun that has both kinds of round uses solid shot on vehicles. A weapon’s crew fire nothing else, and its last man can still serve it. A vehicle with no turret fires only ahead.',
          fr: 'Le tir indirect demande un ordre de Feu, et une cible au-delà de la portée minimale, vue des servants{spotters, select, officers { ou d’un de leurs officiers} anyone { ou de tout ami qui n’est pas passager} other {}}. Un obusier tire à vue quand c’est plus facile. Un obus ne touche un blindé qu’une fois et, venu d’en haut, ne trouve pas de face plus faible. Un canon qui a les deux munitions réserve ses perforants aux véhicules. Les servants d’une arme n’en tirent pas d’autre, et le dernier peut encore la servir. Un véhicule sans tourelle ne tire que vers l’avant.',
        }),
      ],
    },
  ],
};
