import type { Messages } from '../../../text/words.ts';

/**
 * `a` is the subject and `b` the target; `n` and `m` are their grammatical numbers, and `way` varies the wording.
 * A name has no known gender, so French uses no participle that would have to agree.
 */
export const fightingMessages = {
  'fight.charge': {
    en: '{way, select, b {{a} {n, plural, one {falls} other {fall}} upon {b}} c {{a} {n, plural, one {rushes} other {rush}} {b}} other {{a} {n, plural, one {charges} other {charge}} {b}}}',
    fr: '{way, select, b {{a} {n, plural, one {fond} other {fondent}} sur {b}} c {{a} se {n, plural, one {rue} other {ruent}} sur {b}} other {{a} {n, plural, one {charge} other {chargent}} {b}}}',
  },
  'fight.flank': {
    en: '{way, select, b {{a} {n, plural, one {strikes} other {strike}} the open flank of {b}} other {{a} {n, plural, one {outflanks} other {outflank}} and {n, plural, one {attacks} other {attack}} {b}}}',
    fr: '{way, select, b {{a} {n, plural, one {déborde} other {débordent}} et {n, plural, one {assaille} other {assaillent}} {b}} other {{a} {n, plural, one {prend} other {prennent}} de flanc {b}}}',
  },
  'fight.melee': {
    en: '{way, select, b {{a} {n, plural, one {lays} other {lay}} into {b}} c {{a} {n, plural, one {presses} other {press}} {b}} other {{a} {n, plural, one {attacks} other {attack}} {b}}}',
    fr: '{way, select, b {{a} {n, plural, one {frappe} other {frappent}} {b}} c {{a} {n, plural, one {presse} other {pressent}} {b}} other {{a} {n, plural, one {attaque} other {attaquent}} {b}}}',
  },
  'fight.shot': {
    en: '{way, select, b {{a} {n, plural, one {lets} other {let}} fly at {b}} c {{a} {n, plural, one {takes} other {take}} aim at {b}} other {{a} {n, plural, one {shoots} other {shoot}} at {b}}}',
    fr: '{way, select, b {{a} {n, plural, one {prend} other {prennent}} pour cible {b}} c {{a} {n, plural, one {vise} other {visent}} {b}} other {{a} {n, plural, one {tire} other {tirent}} sur {b}}}',
  },
  'fight.finish': {
    en: '{way, select, b {{a} {n, plural, one {makes} other {make}} an end of {b}} other {{a} {n, plural, one {finishes} other {finish}} off {b}}}',
    fr: '{way, select, b {{a} en {n, plural, one {finit} other {finissent}} avec {b}} other {{a} {n, plural, one {achève} other {achèvent}} {b}}}',
  },
  'outcome.none': {
    en: '{way, select, b {and the fight hangs in the balance} c {to no effect} other {but neither gives way}}',
    fr: '{way, select, b {et le combat reste indécis} c {sans résultat} other {mais nul ne cède}}',
  },
  'dealt.losses': {
    en: '{way, select, b {who {m, plural, one {is hurt} other {lose men}}} other {who {m, plural, one {is wounded} other {take losses}}}}',
    fr: '{way, select, b {qui {m, plural, one {accuse le coup} other {perdent du monde}}} other {qui {m, plural, one {reçoit une blessure} other {subissent des pertes}}}}',
  },
  'dealt.recoil': {
    en: '{way, select, b {who {m, plural, one {is} other {are}} driven back} c {who {m, plural, one {falls} other {fall}} back} other {who {m, plural, one {gives} other {give}} ground}}',
    fr: '{way, select, b {qui {m, plural, one {doit} other {doivent}} reculer} c {qui {m, plural, one {plie} other {plient}}} other {qui {m, plural, one {cède} other {cèdent}} du terrain}}',
  },
  'dealt.mauling': {
    en: '{way, select, b {who {m, plural, one {suffers} other {suffer}} heavily} other {who {m, plural, one {is} other {are}} badly mauled}}',
    fr: '{way, select, b {qui le {m, plural, one {paie} other {paient}} cher} other {qui {m, plural, one {souffre} other {souffrent}} durement}}',
  },
  'dealt.fall': {
    en: '{way, select, b {who {m, plural, one {is} other {are}} knocked flat} c {who {m, plural, one {hits} other {hit}} the ground} other {who {m, plural, one {goes} other {go}} down}}',
    fr: '{way, select, b {qui {m, plural, one {tombe} other {tombent}} à terre} c {qui {m, plural, one {roule} other {roulent}} au sol} other {qui {m, plural, one {mord} other {mordent}} la poussière}}',
  },
  'dealt.flight': {
    en: '{way, select, b {who {m, plural, one {takes} other {take}} to flight} other {who {m, plural, one {turns} other {turn}} and {m, plural, one {runs} other {run}}}}',
    fr: '{way, select, b {qui {m, plural, one {prend} other {prennent}} la fuite} other {qui {m, plural, one {tourne} other {tournent}} les talons}}',
  },
  'dealt.routed': {
    en: '{way, select, b {who {m, plural, one {is} other {are}} put to rout} c {who {m, plural, one {flees for good} other {scatter for good}}} other {who {m, plural, one {breaks} other {break}} and {m, plural, one {quits} other {quit}} the field}}',
    fr: '{way, select, b {qui {m, plural, one {quitte le champ de bataille} other {se débandent}}} c {qui {m, plural, one {part} other {partent}} en déroute} other {qui {m, plural, one {lâche} other {lâchent}} pied pour de bon}}',
  },
  'dealt.slain': {
    en: '{way, select, b {who {m, plural, one {falls dead} other {are wiped out}}} other {who {m, plural, one {is slain} other {are cut to pieces}}}}',
    fr: '{way, select, b {qui {m, plural, one {succombe} other {succombent}}} other {qui {m, plural, one {y laisse la vie} other {se font tailler en pièces}}}}',
  },
  'taken.losses': {
    en: 'but {n, plural, one {comes} other {come}} off worse',
    fr: 'mais {n, plural, one {a} other {ont}} le dessous',
  },
  'taken.recoil': {
    en: '{way, select, b {only to be driven off} other {but {n, plural, one {is} other {are}} thrown back}}',
    fr: '{way, select, b {mais se {n, plural, one {fait} other {font}} repousser} other {mais {n, plural, one {doit} other {doivent}} reculer}}',
  },
  'taken.mauling': {
    en: 'but {n, plural, one {pays} other {pay}} dearly for it',
    fr: 'mais le {n, plural, one {paie} other {paient}} cher',
  },
  'taken.fall': {
    en: '{way, select, b {only to be thrown to the ground} other {but {n, plural, one {is} other {are}} knocked down}}',
    fr: '{way, select, b {mais se {n, plural, one {retrouve} other {retrouvent}} à terre} other {mais {n, plural, one {mord} other {mordent}} la poussière}}',
  },
  'taken.flight': {
    en: 'but {n, plural, one {loses} other {lose}} heart and {n, plural, one {runs} other {run}}',
    fr: 'mais {n, plural, one {perd} other {perdent}} courage et {n, plural, one {fuit} other {fuient}}',
  },
  'taken.routed': {
    en: '{way, select, b {only to break and quit the field} other {but {n, plural, one {is} other {are}} beaten and put to rout}}',
    fr: '{way, select, b {mais {n, plural, one {lâche} other {lâchent}} pied pour de bon} other {mais {n, plural, one {a} other {ont}} le dessous et {n, plural, one {part} other {partent}} en déroute}}',
  },
  'taken.slain': {
    en: 'and {n, plural, one {dies} other {perish}} in the attempt',
    fr: 'et y {n, plural, one {laisse la vie} other {périssent}}',
  },
  'aftermath.shaken': {
    en: '{way, select, b {{a} {n, plural, one {wavers} other {waver}} at the sight.} other {The shock spreads to {a}.}}',
    fr: '{way, select, b {à cette vue, {a} {n, plural, one {vacille} other {vacillent}}.} other {Le choc ébranle {a}.}}',
  },
  'aftermath.flight': {
    en: '{way, select, b {{a} {n, plural, one {loses} other {lose}} heart and {n, plural, one {runs} other {run}}.} other {Panic spreads: {a} {n, plural, one {runs} other {run}} for the rear.}}',
    fr: '{way, select, b {{a} {n, plural, one {perd} other {perdent}} courage et {n, plural, one {détale} other {détalent}}.} other {La panique gagne : {a} {n, plural, one {fuit} other {fuient}} vers l’arrière.}}',
  },
  'aftermath.routed': {
    en: '{way, select, b {{a} {n, plural, one {has} other {have}} seen enough, and {n, plural, one {is} other {are}} gone.} other {It is too much for {a}, who {n, plural, one {quits} other {quit}} the field.}}',
    fr: '{way, select, b {{a} en {n, plural, one {a} other {ont}} assez vu et {n, plural, one {déserte} other {désertent}}.} other {C’en est trop pour {a}, qui {n, plural, one {quitte} other {quittent}} le champ de bataille.}}',
  },
  'aftermath.slain': {
    en: '{a} {n, plural, one {is} other {are}} lost.',
    fr: '{a} {n, plural, one {succombe} other {succombent}}.',
  },
  'volley.first': {
    en: '{way, select, b {{a} {n, plural, one {keeps} other {keep}} up a galling fire on {b}.} c {{a} {n, plural, one {wears} other {wear}} down {b} from a distance.} other {Shooting from {a} takes its toll on {b}.}}',
    fr: '{way, select, b {{a} {n, plural, one {harcèle} other {harcèlent}} {b} à distance.} c {De loin, {a} {n, plural, one {use} other {usent}} peu à peu {b}.} other {{a} {n, plural, one {fait} other {font}} pleuvoir les traits sur {b}.}}',
  },
  'volley.reply': {
    en: '{way, select, b {{a} {n, plural, one {answers} other {answer}} in kind against {b}.} other {For the other side, {a} {n, plural, one {scores} other {score}} hits on {b}.}}',
    fr: '{way, select, b {{a} {n, plural, one {riposte} other {ripostent}} sur {b}.} other {En face, {a} {n, plural, one {touche} other {touchent}} {b}.}}',
  },
  'idle.shot': {
    en: '{way, select, b {Shots from {a} do no real harm.} other {{a} {n, plural, one {shoots} other {shoot}}, to little effect.}}',
    fr: '{way, select, b {{a} {n, plural, one {tire} other {tirent}} en pure perte.} other {{a} {n, plural, one {tire} other {tirent}}, sans grand effet.}}',
  },
  'idle.clash': {
    en: '{way, select, b {{a} {n, plural, one {attacks} other {attack}}, but {n, plural, one {settles} other {settle}} nothing.} other {{a} {n, plural, one {trades} other {trade}} blows with the enemy, and little comes of it.}}',
    fr: '{way, select, b {{a} {n, plural, one {attaque} other {attaquent}}, sans emporter la décision.} other {{a} {n, plural, one {échange} other {échangent}} des coups avec l’ennemi, sans rien décider.}}',
  },
} satisfies Messages;
