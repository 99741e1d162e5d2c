language-name = Français
language-font = sc

## The title page

welcome = Salut ! Mange, grandis, gare à ta queue.
how-to-steer-keyboard = Dirige avec les flèches ou { $keys }.
how-to-steer-touch = Glisse le doigt et tourne.
how-to-steer-gamepad = Dirige avec le stick ou la croix.
start = Lancer
start-help-keyboard = Espace pour commencer.
start-help-touch = Touche Jouer, et go !
start-help-gamepad = A pour commencer.
continue = Continuer
continue-help = La partie que tu as laissée. Score : { $score }.
arcade = Arcade
arcade-help = Un niveau tous les 5 fruits. Remplis tout.
classic = Classique
classic-help = Plus vite à chaque ★. Grandis à 100.
board = Plateau
board-help = Une autre taille, ou un dédale.
steps-a-second = { $rate } pas par seconde, au départ.
slow = Lent
normal = Normal
fast = Vif
faster = Rapide
fastest = Éclair
mute = Muet
unmute = Son
full-screen = Plein écran
back = Retour
change = Changer
change-help = Jeu, vitesse, plateau et variantes.
best-of = Record { $score }
score-of = Score { $score }
no-best = Aucun record
not-played = Nouveau
days = Jours : { $count }
two-to-four = 2 à 4
create = Créer
create-help = Crée un dédale, teste, partage.
maze-count = { $count ->
    [0] Tes dédales
    [one] 1 dédale
   *[other] { $count } dédales
    }
autopilot-help = Regarde-le jouer au jeu que tu as choisi.
quit = Sortir
your-game = Ta partie
ok = OK

## Records and the daily game

daily = Du jour
daily-help = Un dédale par jour, le même pour tous.
streak = { $streak ->
    [one] Premier jour d'une série.
   *[other] { $streak } jours de suite.
    }
daily-result = Blocksnake { $date } : ★ { $score } en { $steps } pas. Série : { $streak }.
last-game = Dernier jeu
records = Records
records-help = Les dix meilleurs, selon les règles.
no-records = Aucun record. Tout score compte.
record-help = Choisis une ligne pour voir son replay.
steps-of = { $steps } pas
place = #
length = Taille
date = Date
unfinished = Inachevée
record = Score { $score }, taille { $length }, { $steps } pas, { $date }
month = Mois
weekdays = Lu Ma Me Je Ve Sa Di

## Settings

settings = Réglages
settings-help = Langue, aspect, son et touches.
true = Oui
false = Non
auto = Système
lang = Langue
lang-help = Les traductions viennent d'un modèle d'IA.
theme = Thème
theme-help = Dans chacun, tout a sa propre forme.
console = Console
phosphor = Phosphore vert
amber = Ambre
lcd = LCD de poche
contrast = Contraste fort
music = Musique
music-help = Le volume des mélodies.
effects = Effets
effects-help = Le volume des autres sons.
smooth = Glisse
smooth-help = Le serpent glisse entre les cases. Il tourne aussi vite.
reduced-motion = Moins animé
reduced-motion-help = Sans glisse, étincelles, secousses ni aperçus animés.
pad = Croix tactile
pad-help = Des flèches, en plus des gestes.
level-help = Le niveau de départ en Arcade.
keys = Touches
keys-help = Choisis le rôle des touches.
key-up = Haut
key-left = Gauche
key-down = Bas
key-right = Droite
key-pause = Pause
key-mute = Muet
key-retry = Rejouer
key-view = Replay
key-link = Copier lien
key-file = Exporter
fixed-keys = Flèches, Espace, Entrée et Échap restent actifs.
press-a-key = Appuie sur une touche, ou Échap pour annuler.
key-is-fixed = Touche réservée. Choisis-en une autre.
reset-keys = Touches de base
colour = Couleur
smooth-auto = Sauf Classique
key-hurry = Foncer
skins = Peaux
skins-help = Les étoiles de campagne en débloquent.
skin-locked = Étoiles de campagne requises : { $count }.
new-skin = Ta peau : { $name }
skin-grass = Herbe
skin-racer = Bolide
skin-ladybird = Coccinelle
skin-bee = Guêpe
skin-candy = Bonbon
skin-robot = Robot
skin-tiger = Tigre
skin-chess = Damier
skin-brick = Brique
skin-wave = Vague
skin-viper = Vipère
skin-dragon = Dragon

## In play

level = Niveau
score = Score
best = Record
ghost = Fantôme
playing = En jeu
ready = Prêt
level-up = Niveau { $level } !
pause = Pause
paused = En pause
resume = Reprise
menu = Menu
hurry-key = Tiens { $key } et fonce.
hurry-touch = Garde un second doigt posé pour foncer.
shorter = Rétréci !

## The end

game-over = Perdu
you-win = Gagné
hit_wall = Droit dans le mur.
hit_self = C'était ta queue.
won-full = Tu as rempli le plateau !
won-length = Tu mesures { $length } !
new-best = Record !
play-again = Rejouer
retry = Fantôme
again = Rejouer
share = Envoyer
speed = Vitesse
hit_obstacle = Tu as heurté un obstacle.
blasted = Boum, une mine.
lost = Un rival a été plus rapide.

## Replays

replay = Replay
play = Jouer
rewind = Reculer
skip = Passer
race = Défier
save-file = Export

## Notices

copied = Copié.
cannot-copy = Impossible de copier : { $cause }
saved-as = Sauvé sous { $name }
cannot-save = Sauvegarde impossible. Le jeu réessaiera. ({ $cause })
cannot-open = { $name } ne s'ouvre pas.
set-aside = { $name } est abîmé, et mis de côté sous { $new }.
left-alone = { $name } reste tel quel, et rien n'y est enregistré.
in-line = { $name }, ligne { $line } :
saving-again = La sauvegarde remarche, et tout est à jour.
cannot-save-full = Sauvegarde impossible : plus de place. Le jeu réessaiera.
cannot-save-blocked = Sauvegarde impossible : accès refusé. Le jeu réessaiera.
cannot-export = Rien d'enregistré : { $cause }
copied-link = Lien copié. Envoie-le à un ami.
copied-code = Copié. Ton ami n'a qu'à le coller dans Blocksnake.
cannot-paste = Aucun texte à coller.
cannot-open-link = Le lien ne s'ouvre pas.
not-a-link = Ce n'est pas un lien Blocksnake.
not-a-backup = L'archive est incomplète : { $cause }
no-file-dialog = Pas de sélecteur de fichiers ici. Dépose le fichier sur la fenêtre.
downloading = { $name } arrive dans tes téléchargements.
maze-kept = { $name } a rejoint tes dédales. À toi de jouer.
merged = Archive fusionnée. Nouveaux fichiers : { $count }.
saves-full = Parties gardées : { $most } au plus. La prochaine que tu laisses chasse les plus vieilles ({ $count }).
continued-elsewhere = Cette partie a été reprise dans une autre fenêtre.
no-longer-recorded = Le replay a atteint sa durée maximale. La suite n'est pas enregistrée.

## What is wrong with a file

unreadable = Lecture impossible : { $cause }
too-large = Il dépasse la limite de { $megabytes } Mo.
not-utf8 = Ce n'est pas de l'UTF-8. Enregistre en UTF-8.
empty-file = It is empty.
newer = Cela vient d'un Blocksnake plus récent.
newer-twist = "{ $name }" est une variante plus récente, ou mal écrite. Cette version a : { $allowed }.
bad-value = { $name } ne peut valoir "{ $value }". Permis : { $allowed }.
unknown-name = Rien ne s'appelle "{ $name }".
given-twice = { $name } figure deux fois.
not-a-setting = Il faut écrire nom = valeur.
not-settings = Il n'a aucun réglage.
not-a-replay = Ce replay n'est pas valide : { $cause }
replay-cut-off = Le replay est tronqué.
replay-too-long = Un replay compte au plus 10 000 000 de pas.
replay-untrue = Ce replay ne finit pas comme il le prétend.
link-cut-off = Le lien est tronqué ou modifié.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Patience…
page-again = Réessayer
page-copy = Copier
page-no-webgl = Ce navigateur n'a pas WebGL2, qui sert à afficher le jeu. Active l'accélération graphique dans ses réglages, ou essaie un Firefox, Chrome ou Safari récent.
page-download = Le jeu n'a pas pu être téléchargé. Vérifie ta connexion, puis réessaie.
page-context-lost = Le navigateur a retiré le contexte graphique. Ferme d'autres onglets, puis réessaie.
page-crash = Le jeu s'est arrêté sur une erreur interne. Réessaie.
page-copy-this = Le navigateur a empêché le jeu de copier ceci :
page-close = Fermer
page-no-wasm = Ce navigateur ne peut pas lancer le WebAssembly du jeu. Mets-le à jour, ou coupe son mode Isolement ou de sécurité stricte.

## The autopilot

autopilot = Autopilote
key-autopilot = Autopilote
take-back = Reprendre
assisted = L'autopilote n'établit aucun record.
watch = Voir
path = Trajet
done = Fini !
pilot-stuck = Aucun chemin vers le fruit.
pilot-crashed = Il a percuté.

## What is wrong with a maze

at = Ligne { $line }, colonne { $column } : { $cause }
unknown-mark = '{ $mark }' est un caractère inconnu. Permis : # . @ 0-9 * e o x m s ! et l'espace.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = "{ $name }" est une clé inconnue. Permis : name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = Le dédale est sans grille, donc sans départ.
no-start = Le dédale n'a pas de départ. Marque-le avec @.
too-many-starts = Un dédale a au plus 4 départs.
lone-portal = Le portail { $digit } est seul. Il lui en faut un second.
third-portal = Le portail { $digit } figure plus de deux fois.
no-way-out = Ce départ est sans issue, devant comme de côté.
maze-too-large = Un dédale a au plus 256 × 256 cases.
blank-row = La grille a une ligne vide. Supprime-la, ou remplis-la de points.
no-end = Ce "start" n'a pas de ligne "end" après sa grille.
out-of-reach = Aucun serpent n'y accède.
twists-clash = Conflit de variantes : { $cause }.
puzzle-with-rivals = Pas de rivaux dans une énigme.
too-few-crates = Il y a plus de marques que de caisses.
nothing-to-do = Rien à faire ici. Place un fruit, une marque ou une sortie.
goal-too-high = Le but dépasse le nombre de fruits placés.

## Mazes

name-first-steps = Premiers pas
name-four-posts = Quatre pieux
name-next-door = Le voisin
name-over-the-edge = Par-dessus bord
name-orchard = Verger
name-shortcut = Raccourci
name-jackpot = Gros lot
name-bad-apples = Gros pépins
name-rockfall = Éboulis
name-twins = Jumeaux
name-about-turn = Demi-tour
name-garden = Jardin
name-the-keep = Le donjon
name-weave = Tricot
name-islands = Archipel
name-comb = Peigne
name-mirror = Miroir
name-quarry = Carrière
name-tight-squeeze = À l'étroit
name-the-gauntlet = Rude épreuve
name-pillars = Piliers
name-crossroads = Carrefour
name-wormholes = Trou de ver
name-last-bite = Le dessert
name-pick-me-up = Remontant
name-travel-light = Voyager léger
name-special-delivery = Colis express
name-loading-bay = À quai
name-meet-pip = Voici Pip
name-wrong-way-first = Détour obligé
name-closing-time = On ferme
name-back-out = À reculons
name-stop-thief = Au voleur
name-fireflies = Lucioles
name-slim-down = Au régime
name-medusa = Méduse
name-set-in-stone = Pétrifié
name-looking-glass = Beau miroir
name-the-other-side = L'autre côté
name-hold-out = Tiens bon
name-wrong-door = Fausse porte
name-will-of-the-wisp = Feu follet
name-hunted = Traqué
name-tread-lightly = À pas de loup
name-demolition = Démolition
name-minefield = Champ miné
name-chain-reaction = Effet domino
name-leftovers = Les restes
name-heavy-lifting = Gros bras
name-night-shift = Nuit blanche
name-air-freight = Fret aérien
name-full-house = Salle comble
name-short-fuse = Mèche courte
name-one-line = D'un trait
name-long-haul = Long cours
name-loose-end = Fil perdu
name-light-cycles = Motos de néon
name-both-ends = Tête-bêche
name-live-wire = Survolté
name-dead-weight = Poids mort
name-free-for-all = Mêlée générale
name-grand-tour = Grand tour
name-the-old-master = Le vieux maître

## Twists

twists = Variantes
no-twists = Aucune
maze = Dédale
portal-help = Entre par un portail, sors par son jumeau.
wrap = Boucle
wrap-help = Sors par un bord, reviens par l'autre.
foods = Fruits
foods-help = Plusieurs fruits en jeu.
bonus = Bonus
bonus-help = Un diamant tous les 5 fruits. Tôt, il vaut plus.
bonus-worth = Bonus +{ $worth }
walls = Murs
walls-help = Un bloc de mur tous les deux fruits.
portals = Jumeaux
portals-help = Mange un fruit, sors par son jumeau.
reverse = Inverse
reverse-help = La tête devient queue à chaque fruit.
poison = Poison
poison-help = Le crâne te raccourcit de 3.
zen = Zen
zen-help = Pas de mort. Attends aux obstacles, et recule.
waiting = Tourne et file.
powers = Pouvoirs
powers-help = Ramasse un bouclier, un ralenti ou un aimant.
power-shield = Bouclier
power-slow = Ralenti
power-magnet = Aimant
roam = Balade
roam-help = Les fruits errent. Un point montre où ils vont.
mines = Mines
mines-help = Frôle une mine et elle s'amorce. Éloigne ta tête.
statue = Statue
statue-help = Chaque fruit laisse un temps ta forme en pierre.
crates = Caisses
crates-help = Pousse une caisse sur une marque : un fruit !
trail = Traînée
trail-help = La queue reste fixe. Garde de la place.
remains = Restes
remains-help = Un serpent mort se change en fruits. À 3 ou 4 serpents.

## The campaign

campaign = Campagne
campaign-help = Soixante étapes : dédales, énigmes et duels.
stage-help = Trois étoiles en { $par } pas au plus.
gold = Or !
silver = Argent
bronze = Bronze
gold-at = Pour l'or : { $par } ou moins.
steps = Pas
won-goal = Tu as atteint le but !
next-maze = La suite
chapter-1 = Prairie
chapter-2 = Port
stage-locked = Gagne d'autres étapes pour l'ouvrir.
stars = Étoiles : { $count }/3
chapter-3 = Entrepôt
chapter-4 = Ruines
chapter-5 = Fonderie
chapter-6 = Circuit
task-score = Mange { $goal }.
task-exit = Mange { $goal }, puis va à la sortie.
task-leave = Va à la sortie.
task-survive = Survis { $steps } pas. Chaque point en retire { $each }.
task-fill = Remplis tout.
exit-open = À la sortie !
survive = Survie
show-me = Solution
puzzle = Énigme
puzzle-help = Un pas par appui. Annule à volonté.
duel = Duel
hint = Indice
thinking = Voyons…
hint-way = Suis la ligne.
hint-impossible = Sans issue. Annule !
hint-too-hard = Trop dur pour un indice.
rival = Rival
rival-pip = Pip
rival-pip-help = Pip fonce droit sur les fruits, et rêvasse.
rival-magpie = Pie
rival-magpie-help = Pie veut toujours le fruit que tu veux.
rival-echo = Écho
rival-echo-help = Écho joue en miroir. Profites-en.
rival-fang = Croc
rival-fang-help = Croc aime mieux te bloquer que manger.
rival-coil = Spire
rival-coil-help = Spire longe les murs sans perdre de place.
rival-onyx = Onyx
rival-onyx-help = Onyx ne se trompe jamais. Ose plus.
the-end = Fin
ending = De la prairie au circuit, tous tes rivaux s'inclinent. Merci d'avoir joué.
stars-left = Étoiles à trouver : { $count }
all-stars = Tu as chaque étoile.
statistics = Bilan
stat-stars = Étoiles
stat-stages = Étapes
stat-puzzles = Énigmes
stat-duels = Duels
stat-days = Jours joués
stat-days-won = Victoires
stat-streak = Série
stat-score = Score record
stat-length = Taille record
stat-steps = Pas record

## Versus

versus = Versus
versus-help = Jusqu'à quatre serpents : amis ou ordinateur.
versus-goal = Survis aux autres, ou arrive en premier à { $goal }.
too-few-seats = Un match se joue au moins à deux.
too-few-starts = Ce dédale manque de départs.
too-few-gamepads = Branche une manette pour qui en veut une.
player = Joueur { $number }
player-short = J{ $number }
seat-help = Choisis une place : mets un bot, change-le ou vide-la.
nobody = Personne
you = Toi
arrows = Flèches
ijkl = I J K L
numpad = Pavé 8456
gamepad = Manette
easy = Bot facile
medium = Bot moyen
hard = Bot fort
wins = Manches
wins-help = Les manches pour gagner le match.
a-draw = Égalité
round-drawn = Personne n'a la manche.
takes-the-round = Victoire de manche
takes-the-match = Victoire du match !
next-round = Autre manche
rematch = Revanche
hit_snake = Tu as heurté un serpent.
join = Pour jouer, appuie sur les flèches, { $keys }, I J K L, le pavé ou une manette.
join-touch = Touche une place pour un bot, ou ajoute un ami sur cet écran.
halves = Chacun glisse le doigt sur sa moitié de l'écran.
add-a-friend = Ajouter un ami
add-a-bot = Ajouter bot
empty-seat = Place libre
touch = Gestes
no-keyboard = Une place exige un clavier. Touche-la pour la vider.
fate-hit = choc : { $other }
fate-hit_wall = dans le mur
fate-hit_self = sur sa queue
fate-hit_snake = sur un serpent
fate-hit_obstacle = dans un bloc
fate-blasted = sur une mine

## The editor

draw = Tracer
not-saved = { $name } (non sauvé)
width = Largeur
height = Hauteur
goal = But
goal-help = Le score qui gagne.
fill-it = Remplir
save = Sauver
blank-maze = Nouveau
unsaved = Pas enregistré
save-first = Sauver d'abord
discard = Abandonner
keep-drawing = Continuer
undo = Annuler
key-undo = Annuler, recul
try = Essai
tool-wall = Stylo
tool-wall-help = Trace des murs. Pars d'un mur pour gommer.
tool-portal = Portail
tool-portal-help = Place-les par paires.
tool-start = Départ
tool-start-help = Déplace-le, ou appuie : il tourne.
tool-rival = Autre départ
tool-rival-help = Ajoute ou ôte, jusqu'à 4.
share-link = Envoyer lien
share-file = Exporter
my-mazes = Dédales
options = Options
name = Nom
no-name = Il faut un nom.
space = Espace
edit = Éditer
copy = Copier
rename = Renommer
delete = Effacer
deleted = { $name } est effacé.
undelete = Restaurer
tool-line = Ligne
tool-line-help = Glisse d'un bout à l'autre.
tool-box = Cadre
tool-box-help = Glisse d'un coin à l'autre.
tool-fill = Seau
tool-fill-help = Remplit une salle, ou ôte un mur.
tool-eraser = Gomme
tool-eraser-help = Efface murs et portails.
undo-help = Annule la dernière action.
redo = Refaire
redo-help = La rétablit.
mirror = Miroir
mirror-help = Trace aussi de l'autre côté.
zoom = Zoom
zoom-help = Ou la molette, ou deux doigts.
next-tool = Autre outil
to-the-buttons = Boutons
tool-thing = Objets
tool-thing-help = Appuie encore pour un autre objet.
thing-food = Fruit
thing-food-help = Si tu en places, aucun autre ne vient.
thing-exit = Sortie
thing-exit-help = S'ouvre au but atteint.
thing-crate = Caisse
thing-crate-help = Exige une marque.
thing-mark = Marque
thing-mark-help = Une caisse y devient un fruit.
thing-mine = Mine
thing-mine-help = Une tête proche l'amorce.
thing-stone = Pierre
thing-stone-help = Une mine fait sauter la pierre fendue.
thing-poison = Poison
thing-poison-help = Il te raccourcit de 3.
survive-help = Le nombre de pas à tenir.
length-help = La taille d'un serpent au départ.
set-par = Fixer le par à { $steps } pas

## Saved games, sharing and backups

saved-games = Tes parties
saved-games-help = Tes dernières parties restent ({ $most } max).
data = Données
data-help = Liens, fichiers et changement d'appareil.
open-file = Ouvrir
open-file-help = Replay ou dédale.
paste = Coller un lien
paste-help = Celui qu'un ami t'a envoyé.
back-up = Archiver
back-up-help = Tes parties, records et dédales, en un seul fichier.
restore = Ajouter archive
restore-help = Ajoute son contenu. Rien n'est perdu ici.
to-beat = À battre
score-to-beat = Score à battre : { $score }
challenge-won = Tu bats ton ami, { $own } à { $theirs } !
challenge-drawn = Égalité, { $own } à { $theirs }.
challenge-lost = Ton ami gagne, { $theirs } à { $own }.

## Online

online = En ligne
online-help = Envoie un lien, et joue avec tes amis, même loin.
with-friends = Entre amis
new-room = Ton salon
new-room-help = Un lien et un code QR pour tes amis.
host = Inviter
host-help = Un salon sur cet ordinateur, pour les amis de ton réseau.
enter-code = Saisir un code
enter-code-help = Un code de salon a six lettres.
room = Salon { $code }
connecting = Connexion…
reconnecting = On reconnecte…
no-server = Aucun serveur de salons ne répond. Pour en avoir un, choisis En ligne, puis Inviter, dans le jeu de bureau, ou lance : blocksnake serve
connection-lost = La connexion est perdue.
closed-version = Ce salon a une autre version. Mets le jeu à jour, ou recharge la page.
closed-nonsense = Le serveur n'a pas compris ce jeu.
closed-too-fast = Ce jeu a trop envoyé, trop vite.
closed-too-many = Trop de connexions depuis ton adresse. Attends une minute.
closed-room-full = Le salon est plein.
closed-server-full = Plus de salon sur le serveur. Essaie plus tard.
closed-idle = Le salon a fermé, car personne ne jouait.
closed-replaced = Tu as rejoint ce salon dans une autre fenêtre.
closed-stopping = Le serveur s'est arrêté.
board-too-large = Cases par plateau, en salon : { $cells } au plus.
cannot-host = Pas de salon : { $cause }
no-network = Cet ordinateur n'est sur aucun réseau local : lui seul peut entrer.
no-site = Cette copie n'a pas de version web : il faut le jeu de bureau à tes amis.
invite = Envoie le lien, montre le code ou ajoute un bot.
all-ready = La manche débute quand tous sont prêts.
waiting-for-others = On attend les autres…
watching = Tu regardes, en attendant une place.
watchers = Public : { $count }
not-ready = Pas prêt
away = Absent
leave = Quitter
leave-again = Il reste des joueurs. Appuie encore pour partir.
