format: 1
system: attrition
name: { en: Fantasy, fr: Fantastique }
summary:
  en: Mages lend their friends spells, which are cards like any other. Elves, dwarves and walking trees meet orcs, trolls and the dead.
  fr: Les mages prêtent à leurs amis des sorts, qui sont des cartes comme les autres. Elfes, nains et arbres en marche affrontent orques, trolls et morts-vivants.
version: '1.0'
settings:
  stratagems: true
include:
  - ../attrition/abilities.yaml
  - ../attrition/qualities.yaml
  - ../attrition/command.yaml
  - spells.yaml
  - wardens.yaml
  - horde.yaml
  - scenarios/fantasy.yaml
  - scenarios/barrows.yaml
