import type { Messages } from '../../text/words.ts';

export const onlineMessages = {
  'seat.online': { en: 'A friend online', fr: 'Un ami, en ligne' },
  'seat.noServer': { en: 'A friend online (needs a server)', fr: 'Un ami, en ligne (serveur requis)' },
  'seat.onlineMeaning': {
    en: 'You get a link to send. The battle is kept on the server, so you can play it live or a move a day.',
    fr: 'Vous recevrez un lien à envoyer. La bataille reste sur le serveur : jouez-la en direct ou à raison d’un coup par jour.',
  },
  'list.title': { en: 'Your online battles', fr: 'Vos batailles en ligne' },
  'list.yourMove': { en: 'Your move', fr: 'À vous de jouer' },
  'list.undoAsked': { en: 'An undo is asked of you', fr: 'On vous demande une annulation' },
  'list.rematch': { en: 'A rematch awaits', fr: 'Une revanche vous attend' },
  'list.waiting': { en: 'Waiting for {players}', fr: 'On attend {players}' },
  'list.stopped': { en: 'Stopped by a fault', fr: 'Arrêtée par une anomalie' },
  'list.unreachable': { en: 'The server does not answer.', fr: 'Le serveur ne répond pas.' },
  'list.gone': {
    en: 'The server no longer knows this link.',
    fr: 'Le serveur ne reconnaît plus ce lien.',
  },
  'list.play': { en: 'Play', fr: 'Jouer' },
  'list.open': { en: 'Open', fr: 'Ouvrir' },
  'list.watch': { en: 'Watch', fr: 'Regarder' },
  'list.forget': { en: 'Remove from this list', fr: 'Retirer de la liste' },
  'list.forgetSure': {
    en: 'Only its link will bring you back to this battle.',
    fr: 'Seul son lien vous ramènera à cette bataille.',
  },
  'list.remove': { en: 'Remove', fr: 'Retirer' },
  player: {
    en: '{side}{who, select, you { (you)} bot { (computer)} named { ({name})} other {}}',
    fr: '{side}{who, select, you { (vous)} bot { (ordinateur)} named { ({name})} other {}}',
  },
  someone: {
    en: '{how, select, named {{name} ({side})} other {the {side}}}',
    fr: '{how, select, named {{name} ({side})} other {le camp « {side} »}}',
  },
  'invite.title': { en: '{scenario}: invitations', fr: '{scenario} : invitations' },
  'invite.lead': {
    en: 'Send each link to its player, or let them scan its code. No account is needed.',
    fr: 'Envoyez chaque lien à son joueur, ou faites-lui scanner le code. Aucun compte n’est nécessaire.',
  },
  'invite.leadWatchers': {
    en: 'Send the spectators’ link to all who will follow the battle, or let them scan its code. No account is needed.',
    fr: 'Envoyez le lien des spectateurs à qui veut suivre la bataille, ou faites scanner son code. Aucun compte n’est nécessaire.',
  },
  'invite.loopback': {
    en: 'These links work only on this computer. To let in a tablet or a friend on your network, restart the server with this command; the battle will still be here.',
    fr: 'Ces liens ne fonctionnent que sur cet ordinateur. Pour accueillir une tablette ou un ami de votre réseau, relancez le serveur avec cette commande ; la bataille sera toujours là.',
  },
  'invite.address': { en: 'Address of this computer', fr: 'Adresse de cet ordinateur' },
  'invite.seat': {
    en: 'Whoever opens this link plays this side and sees its secrets. Send it to one person.',
    fr: 'Qui ouvre ce lien joue ce camp et voit ses secrets. Ne l’envoyez qu’à une personne.',
  },
  'invite.spectators': { en: 'Spectators', fr: 'Spectateurs' },
  'invite.watching': {
    en: 'They see only what both sides know, and can read the chat. Share it freely.',
    fr: 'Ils ne voient que ce que savent les deux camps, et peuvent lire la discussion. À partager librement.',
  },
  'invite.own': {
    en: 'Your own link, to go on from another device. Keep it to yourself.',
    fr: 'Votre propre lien, pour continuer sur un autre appareil. Gardez-le pour vous.',
  },
  'invite.showOwn': { en: 'Show my link', fr: 'Afficher mon lien' },
  'invite.change': { en: 'Change my link', fr: 'Changer mon lien' },
  'invite.changeMeaning': {
    en: 'Whoever set up the battle has seen this link. Changing it shuts out everyone but this browser.',
    fr: 'La personne qui a préparé la bataille a vu ce lien. Le changer en ferme l’accès à tous, sauf à ce navigateur.',
  },
  'invite.changed': { en: 'Your link has changed.', fr: 'Votre lien a changé.' },
  'invite.replaced': {
    en: 'This player has changed their link. Only they have the new one.',
    fr: 'Cette personne a changé son lien. Elle seule connaît le nouveau.',
  },
  'invite.link': { en: 'Link: {who}', fr: 'Lien : {who}' },
  'invite.code': { en: 'QR code: {who}', fr: 'Code QR : {who}' },
  'invite.copy': { en: 'Copy', fr: 'Copier' },
  'invite.share': { en: 'Send', fr: 'Envoyer' },
  'invite.copied': { en: 'Copied', fr: 'Copié' },
  'invite.go': { en: 'Go to the battle', fr: 'Rejoindre la bataille' },
  links: { en: 'Links and QR codes', fr: 'Liens et codes QR' },
  greeting: {
    en: 'Your side: {side}. Keep your link: it brings you back to this battle, from any device.',
    fr: 'Votre camp : {side}. Gardez votre lien : il vous ramène à cette bataille, depuis tout appareil.',
  },
  'greeting.title': { en: 'Welcome', fr: 'Bienvenue' },
  'greeting.done': { en: 'Done', fr: 'Valider' },
  name: { en: 'Your name', fr: 'Votre nom' },
  presence: {
    en: '{screens, plural, =0 {not connected} one {connected} other {connected on # screens}}',
    fr: '{screens, plural, =0 {hors ligne} one {en ligne} other {en ligne sur # écrans}}',
  },
  spectators: {
    en: '{count, plural, =0 {nobody is watching} one {# spectator} other {# spectators}}',
    fr: '{count, plural, =0 {personne ne regarde} one {# spectateur} other {# spectateurs}}',
  },
  chat: { en: 'Chat', fr: 'Discussion' },
  'chat.title': { en: 'At the table', fr: 'Autour de la table' },
  'chat.unread': {
    en: '{count, plural, one {# new message} other {# new messages}}',
    fr: '{count, plural, one {# nouveau message} other {# nouveaux messages}}',
  },
  'chat.empty': { en: 'Nothing has been said yet.', fr: 'Personne n’a encore rien dit.' },
  'chat.message': { en: 'Message', fr: 'Message' },
  'chat.send': { en: 'Send', fr: 'Envoyer' },
  'chat.watching': { en: 'You are watching.', fr: 'Vous regardez la partie.' },
  waiting: { en: 'Waiting for {players}.', fr: 'On attend {players}.' },
  'waiting.bot': { en: 'The computer is thinking…', fr: 'L’ordinateur réfléchit…' },
  'waiting.away': {
    en: 'They are not connected. You can close this page: the battle is kept.',
    fr: 'Votre adversaire est hors ligne. Vous pouvez fermer cette page : la bataille est conservée.',
  },
  stopped: {
    en: 'A fault in the rules stopped this battle. It is kept, and you can download it.',
    fr: 'Une anomalie des règles a arrêté cette bataille. Elle est conservée, et vous pouvez la télécharger.',
  },
  lost: {
    en: 'Reconnecting to the server… {sending, select, true {Keep this page open, and your order will be sent.} other {Every move so far is safe.}}',
    fr: 'Reconnexion au serveur… {sending, select, true {Gardez cette page ouverte : votre ordre sera transmis.} other {Tous les coups joués sont en sûreté.}}',
  },
  unreached: {
    en: 'The server that keeps this battle does not answer at this address. This page keeps trying.',
    fr: 'Le serveur qui conserve cette bataille ne répond pas à cette adresse. Cette page continue d’essayer.',
  },
  'lost.retry': { en: 'Try now', fr: 'Réessayer' },
  'lost.turnedAway': {
    en: 'The server has closed this connection.',
    fr: 'Le serveur a fermé cette connexion.',
  },
  'undo.asked': {
    en: 'Will you let {player} take back their last decision? All that followed is undone, and any dice are rolled afresh.',
    fr: 'Laissez-vous {player} reprendre sa dernière décision ? Tout ce qui a suivi sera annulé, et les dés seront relancés.',
  },
  'undo.allow': { en: 'Allow', fr: 'Accepter' },
  'undo.decline': { en: 'Decline', fr: 'Refuser' },
  'undo.pending': {
    en: 'This undo goes back past a roll, a reveal or an enemy’s move, so your opponent has been asked.',
    fr: 'Cette annulation revient sur un jet, une révélation ou un coup adverse : votre adversaire doit l’accepter.',
  },
  'undo.withdraw': { en: 'Withdraw', fr: 'Y renoncer' },
  'undo.declined': { en: 'Your opponent declined the undo.', fr: 'Votre adversaire a refusé l’annulation.' },
  'rematch.offered': {
    en: 'A rematch is offered by {player}.',
    fr: 'Une revanche est proposée par {player}.',
  },
  'rematch.awaited': {
    en: 'You have offered a rematch. Your opponent can join it from your last battle.',
    fr: 'Vous avez proposé une revanche. Votre adversaire peut la rejoindre depuis votre dernière bataille.',
  },
  'rematch.join': { en: 'Join the rematch', fr: 'Rejoindre la revanche' },
  download: { en: 'Download the battle', fr: 'Télécharger la bataille' },
} satisfies Messages;
