language-name = Italiano
language-font = sc

## The title page

welcome = Ciao! Mangia, cresci e occhio alla coda.
how-to-steer-keyboard = Gira con le frecce o { $keys }.
how-to-steer-touch = Scorri ovunque per girare.
how-to-steer-gamepad = Gira con la levetta o la croce.
start = Inizia
start-help-keyboard = Inizia con Spazio.
start-help-touch = Inizia con Gioca.
start-help-gamepad = Premi A e si parte.
continue = Continua
continue-help = La partita che hai lasciato. Punti: { $score }.
arcade = Arcade
arcade-help = Un livello ogni 5 cibi. Riempi il campo.
classic = Classico
classic-help = Ogni ★ ti accelera. Cresci fino a 100.
board = Campo
board-help = Un campo di altra misura, o una mappa.
steps-a-second = Passi al secondo, all'inizio: { $rate }.
slow = Lento
normal = Normale
fast = Veloce
faster = Turbo
fastest = Massimo
mute = Muto
unmute = Audio
full-screen = Tutto schermo
back = Torna
change = Cambia
change-help = Gioco, ritmo, campo e varianti.
best-of = Record { $score }
score-of = Punti { $score }
no-best = Da provare
not-played = Nuova oggi
days = Giorni: { $count }
two-to-four = Da 2 a 4
create = Crea
create-help = Disegna una mappa, provala e inviala.
maze-count = { $count ->
    [0] Le tue mappe
    [one] 1 mappa
   *[other] { $count } mappe
    }
autopilot-help = Guardalo giocare la partita che hai scelto.
quit = Esci
your-game = Partita
ok = Fatto

## Records and the daily game

daily = Oggi
daily-help = Ogni giorno una mappa, uguale per tutti.
streak = { $streak ->
    [one] Il primo giorno di una serie.
   *[other] { $streak } giorni di fila.
    }
daily-result = Blocksnake { $date }: ★ { $score }. Passi: { $steps }. Serie: { $streak }.
last-game = L'ultima
records = Record
records-help = I dieci migliori, secondo le regole.
no-records = Nessun record. Ogni punteggio va bene.
record-help = Scegli una riga per vederne il replay.
steps-of = Passi: { $steps }
place = #
length = Misura
date = Data
unfinished = In sospeso
record = Punti { $score }, misura { $length }, passi { $steps }, { $date }
month = Mese
weekdays = Lu Ma Me Gi Ve Sa Do

## Settings

settings = Opzioni
settings-help = Lingua, aspetto, audio e tasti.
true = Sì
false = No
auto = Sistema
lang = Lingua
lang-help = Le traduzioni sono di un modello di IA.
theme = Tema
theme-help = In tutti, ogni cosa ha la sua forma.
console = Console
phosphor = Fosfori verdi
amber = Ambra
lcd = LCD da tasca
contrast = Alto contrasto
music = Musica
music-help = Il volume dei brani.
effects = Effetti
effects-help = Il volume degli altri suoni.
smooth = Fluidità
smooth-help = Il serpente scivola tra le caselle. Gira senza ritardi.
reduced-motion = Meno movimento
reduced-motion-help = Niente fluidità, scintille, scosse o anteprime animate.
pad = Frecce a video
pad-help = Frecce da toccare, oltre a scorrere.
level-help = Il livello da cui parte Arcade.
keys = Tasti
keys-help = Scegli cosa fa ogni tasto.
key-up = Su
key-left = Sinistra
key-down = Giù
key-right = Destra
key-pause = Pausa
key-mute = Muto
key-retry = Riprova
key-view = Replay
key-link = Copia un link
key-file = Salva un file
fixed-keys = Frecce, Spazio, Invio ed Esc valgono sempre.
press-a-key = Premi il nuovo tasto, o Esc per non cambiarlo.
key-is-fixed = Quel tasto è riservato. Premine un altro.
reset-keys = Ripristina tasti
colour = Colore
smooth-auto = Non in Classico
key-hurry = Corri
skins = Pelli
skins-help = Sbloccane con le stelle della campagna.
skin-locked = Stelle della campagna richieste: { $count }.
new-skin = Nuova pelle: { $name }
skin-grass = Erba
skin-racer = Bolide
skin-ladybird = Coccinella
skin-bee = Ape
skin-candy = Bonbon
skin-robot = Robot
skin-tiger = Tigre
skin-chess = Scacchi
skin-brick = Mattone
skin-wave = Onda
skin-viper = Vipera
skin-dragon = Drago

## In play

level = Livello
score = Punti
best = Record
ghost = Ombra
playing = In gioco
ready = Pronto
level-up = Livello { $level }!
pause = Pausa
paused = In pausa
resume = Riprendi
menu = Menu
hurry-key = Tieni { $key } e corri.
hurry-touch = Tieni giù un secondo dito per correre.
shorter = Più corto!

## The end

game-over = Game over
you-win = Hai vinto
hit_wall = Hai urtato il muro.
hit_self = Ti sei morso.
won-full = Hai riempito il campo!
won-length = Ora misuri { $length }!
new-best = Record!
play-again = Gioca ancora
retry = Ombra
again = Ancora
share = Invia
speed = Ritmo
hit_obstacle = Hai urtato un ostacolo.
blasted = Mina fatale.
lost = Un rivale è arrivato prima.

## Replays

replay = Replay
play = Gioca
rewind = Indietro
skip = Salta
race = Sfidalo
save-file = File

## Notices

copied = Copiato.
cannot-copy = Copia non riuscita: { $cause }
saved-as = Salvato: { $name }
cannot-save = Il gioco non riesce a salvare, e riproverà. ({ $cause })
cannot-open = { $name } non si apre.
set-aside = { $name } è danneggiato: messo da parte come { $new }.
left-alone = { $name } resta com'è, e non vi si salva nulla.
in-line = { $name }, riga { $line }:
saving-again = Il gioco salva di nuovo, e ha recuperato tutto.
cannot-save-full = Il gioco non riesce a salvare: manca spazio. Riproverà.
cannot-save-blocked = Il gioco non riesce a salvare: non ha il permesso. Riproverà.
cannot-export = Niente di salvato: { $cause }
copied-link = Link copiato. Mandalo a un amico.
copied-code = Copiato. Il tuo amico lo incolla in Blocksnake.
cannot-paste = Nessun testo da incollare.
cannot-open-link = Il link non si apre.
not-a-link = Non è un link di Blocksnake.
not-a-backup = Non è un backup completo: { $cause }
no-file-dialog = Questo sistema non ha un selettore di file. Trascina il file sulla finestra.
downloading = { $name } è in arrivo tra i tuoi download.
maze-kept = { $name } è tra le tue mappe, pronta da giocare.
merged = Backup unito. Nuovi file: { $count }.
saves-full = Partite salvabili: { $most }. La prossima che lasci cancella la più vecchia ({ $count }).
continued-elsewhere = Quella partita è stata ripresa in un'altra finestra.
no-longer-recorded = La partita ha raggiunto il limite di un replay. Il seguito non si salva.

## What is wrong with a file

unreadable = Non si può leggere: { $cause }
too-large = Supera il limite di { $megabytes } MB.
not-utf8 = Non è testo UTF-8. Salvalo come UTF-8.
empty-file = It is empty.
newer = È di una versione più recente di Blocksnake.
newer-twist = "{ $name }" è una variante di una versione più recente, o un refuso. Questa ha: { $allowed }.
bad-value = { $name } non può essere "{ $value }". Ammessi: { $allowed }.
unknown-name = Niente si chiama "{ $name }".
given-twice = { $name } è ripetuto.
not-a-setting = Deve essere nome = valore.
not-settings = Non contiene opzioni.
not-a-replay = Non è un replay valido: { $cause }
replay-cut-off = Il replay è troncato.
replay-too-long = Un replay può avere fino a 10.000.000 di passi.
replay-untrue = Questo replay non finisce come dichiara.
link-cut-off = Il link è troncato o alterato.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Carico…
page-again = Riprova
page-copy = Copia
page-no-webgl = Questo browser non ha WebGL2, che il gioco usa per disegnare. Attiva l'accelerazione grafica nelle impostazioni, o prova un Firefox, Chrome o Safari recente.
page-download = Impossibile scaricare il gioco. Controlla la connessione e riprova.
page-context-lost = Il browser ha tolto il contesto grafico. Chiudi le altre schede e riprova.
page-crash = Il gioco si è fermato per un suo errore. Riprova.
page-copy-this = Il browser ha impedito al gioco di copiare questo:
page-close = Chiudi
page-no-wasm = Questo browser non esegue il WebAssembly del gioco. Aggiornalo, o disattiva la modalità di isolamento o di sicurezza rigida.

## The autopilot

autopilot = Autopilota
key-autopilot = Autopilota
take-back = Guida tu
assisted = Con l'autopilota non si fanno record.
watch = Guarda
path = Rotta
done = Fatto!
pilot-stuck = Non ha trovato la via al cibo.
pilot-crashed = Ha sbattuto.

## What is wrong with a maze

at = Riga { $line }, colonna { $column }: { $cause }
unknown-mark = '{ $mark }' è un carattere sconosciuto. Ammessi: # . @ 0-9 * e o x m s ! e lo spazio.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = "{ $name }" è una chiave sconosciuta. Ammesse: name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = Manca la griglia, quindi anche la partenza.
no-start = La mappa non ha partenza. Indicala con @.
too-many-starts = Una mappa ha fino a 4 partenze.
lone-portal = Il portale { $digit } è da solo. Ne serve un secondo.
third-portal = Il portale { $digit } compare più di due volte.
no-way-out = Questa partenza non ha sbocchi, né avanti né di lato.
maze-too-large = Una mappa ha fino a 256 × 256 caselle.
blank-row = C'è una riga vuota nella griglia. Eliminala o riempila di punti.
no-end = Questo "start" non ha la riga "end" dopo la griglia.
out-of-reach = Nessun serpente ci arriva.
twists-clash = Varianti in conflitto: { $cause }.
puzzle-with-rivals = Un enigma non può avere rivali.
too-few-crates = Ci sono più segni che casse.
nothing-to-do = Non c'è niente da fare. Metti cibo, un segno o un'uscita.
goal-too-high = La meta supera il cibo che hai messo.

## Mazes

name-first-steps = Primi passi
name-four-posts = Quattro pali
name-next-door = Il vicino
name-over-the-edge = Oltre il bordo
name-orchard = Frutteto
name-shortcut = Via breve
name-jackpot = Tombola
name-bad-apples = Mele marce
name-rockfall = Frana
name-twins = Gemelli
name-about-turn = Dietro front
name-garden = Giardino
name-the-keep = La rocca
name-weave = Trama
name-islands = Isole
name-comb = Denti
name-mirror = Specchio
name-quarry = Cava
name-tight-squeeze = Alle strette
name-the-gauntlet = Forche caudine
name-pillars = Pilastri
name-crossroads = Crocevia
name-wormholes = Cunicoli
name-last-bite = Il dessert
name-pick-me-up = Tiramisù
name-travel-light = Senza bagagli
name-special-delivery = Consegna speciale
name-loading-bay = Carico merci
name-meet-pip = Ecco Pip
name-wrong-way-first = Prima contromano
name-closing-time = Si chiude
name-back-out = In retro
name-stop-thief = Al ladro!
name-fireflies = Lucciole
name-slim-down = A dieta
name-medusa = Medusa
name-set-in-stone = Di sasso
name-looking-glass = Allo specchio
name-the-other-side = L'altro lato
name-hold-out = Tieni duro
name-wrong-door = Falsa porta
name-will-of-the-wisp = Fuoco fatuo
name-hunted = Braccato
name-tread-lightly = Piedi di piombo
name-demolition = Tutto giù
name-minefield = Zona minata
name-chain-reaction = Effetto domino
name-leftovers = Avanzi
name-heavy-lifting = Pesi massimi
name-night-shift = Ore piccole
name-air-freight = Via aerea
name-full-house = Pienone
name-short-fuse = Miccia corta
name-one-line = Un tratto
name-long-haul = Via lunga
name-loose-end = Filo libero
name-light-cycles = Moto di luce
name-both-ends = Testacoda
name-live-wire = La scossa
name-dead-weight = Peso morto
name-free-for-all = Gran mischia
name-grand-tour = Grand tour
name-the-old-master = Il gran maestro

## Twists

twists = Varianti
no-twists = Nessuna
maze = Mappa
portal-help = Entra in un portale, esci dal gemello.
wrap = Giro
wrap-help = Esci da un bordo, rientra dall'altro.
foods = Cibi
foods-help = Più cibi alla volta.
bonus = Bonus
bonus-help = Un diamante ogni 5 cibi. Se corri vale di più.
bonus-worth = Bonus +{ $worth }
walls = Muri
walls-help = Un nuovo blocco di muro ogni due cibi.
portals = Gemelli
portals-help = Mangia un cibo, esci dal suo gemello.
reverse = Inverso
reverse-help = A ogni cibo, la coda diventa testa.
poison = Veleno
poison-help = Il teschio ti accorcia di 3.
zen = Zen
zen-help = Non muori. Sosta agli ostacoli e torna indietro.
waiting = Gira e riparti.
powers = Poteri
powers-help = Prendi uno scudo, la moviola o un magnete.
power-shield = Scudo
power-slow = Moviola
power-magnet = Magnete
roam = Fuga
roam-help = Il cibo vaga. Un punto mostra dove andrà.
mines = Mine
mines-help = Sfiora una mina e parte il timer. Allontana la testa.
statue = Statua
statue-help = Ogni cibo lascia la tua sagoma in pietra, per un po'.
crates = Casse
crates-help = Spingi una cassa su un segno e avrai cibo.
trail = Scia
trail-help = La coda resta ferma. Occhio allo spazio.
remains = Resti
remains-help = Chi muore diventa cibo. Per 3 o 4 serpenti.

## The campaign

campaign = Campagna
campaign-help = Sessanta tappe: labirinti, enigmi e duelli.
stage-help = Tre stelle entro il passo { $par }.
gold = Oro!
silver = Argento
bronze = Bronzo
gold-at = Oro con { $par } o meno.
steps = Passi
won-goal = Hai raggiunto la meta!
next-maze = Prossima
chapter-1 = Prato
chapter-2 = Porto
stage-locked = Supera altre tappe per aprire questa.
stars = Stelle: { $count } su 3
chapter-3 = Magazzino
chapter-4 = Rovine
chapter-5 = Fonderia
chapter-6 = Circuito
task-score = Mangia { $goal }.
task-exit = Mangia { $goal }, poi vai all'uscita.
task-leave = Vai all'uscita.
task-survive = Passi da resistere: { $steps }. Ogni punto ne toglie { $each }.
task-fill = Riempi tutto.
exit-open = All'uscita!
survive = Resisti
show-me = Mostrami
puzzle = Enigma
puzzle-help = Un passo per tocco. Annullare è gratis.
duel = Duello
hint = Aiuto
thinking = Ci penso…
hint-way = Segui la linea.
hint-impossible = Da qui non si può. Annulla!
hint-too-hard = Troppo dura aiutarti.
rival = Rivale
rival-pip = Pip
rival-pip-help = Pip corre dritto al cibo, e si distrae.
rival-magpie = Gazza
rival-magpie-help = Gazza vuole proprio il cibo che vuoi tu.
rival-echo = Eco
rival-echo-help = Eco ti fa da specchio. Approfittane.
rival-fang = Zanna
rival-fang-help = Zanna ama tagliarti la strada più del cibo.
rival-coil = Spira
rival-coil-help = Spira rasenta i muri e non spreca spazio.
rival-onyx = Onice
rival-onyx-help = Onice non sbaglia mai. Osa di più.
the-end = Fine
ending = Dal prato al circuito, ogni rivale si inchina a te. Grazie per aver giocato.
stars-left = Stelle da trovare: { $count }
all-stars = Ogni stella è tua.
statistics = I tuoi dati
stat-stars = Stelle
stat-stages = Tappe
stat-puzzles = Enigmi
stat-duels = Duelli
stat-days = Giorni attivi
stat-days-won = Vinti
stat-streak = Serie
stat-score = Record punti
stat-length = Misura massima
stat-steps = Record passi

## Versus

versus = Versus
versus-help = Fino a quattro serpenti: amici o computer.
versus-goal = Sopravvivi agli altri, o arriva prima a { $goal }.
too-few-seats = Servono almeno due giocatori.
too-few-starts = La mappa ha troppo poche partenze.
too-few-gamepads = Collega un gamepad per chiunque ne voglia uno.
player = Giocatore { $number }
player-short = G{ $number }
seat-help = Scegli un posto per mettere un bot, cambiarlo o liberarlo.
nobody = Nessuno
you = Tu
arrows = Frecce
ijkl = I J K L
numpad = Numeri 8456
gamepad = Gamepad
easy = Bot facile
medium = Bot medio
hard = Bot forte
wins = Round
wins-help = I round per vincere la partita.
a-draw = Pareggio
round-drawn = Nessuno vince il round.
takes-the-round = Vince il round
takes-the-match = Vince la partita!
next-round = Nuovo round
rematch = Rivincita
hit_snake = Hai urtato un serpente.
join = Per entrare, premi le frecce, { $keys }, I J K L, il tastierino o un gamepad.
join-touch = Tocca un posto per un bot, o aggiungi un amico su questo schermo.
halves = Ognuno scorre sulla sua metà dello schermo.
add-a-friend = Aggiungi amico
add-a-bot = Metti bot
empty-seat = Posto libero
touch = Tocco
no-keyboard = Un posto vuole la tastiera. Toccalo per liberarlo.
fate-hit = urto: { $other }
fate-hit_wall = contro il muro
fate-hit_self = si è morso
fate-hit_snake = contro serpe
fate-hit_obstacle = contro blocco
fate-blasted = su una mina

## The editor

draw = Crea
not-saved = { $name } (non salvata)
width = Base
height = Altezza
goal = Meta
goal-help = I punti per vincere.
fill-it = Riempila
save = Salva
blank-maze = Nuova
unsaved = Non salvata
save-first = Prima salva
discard = Scarta
keep-drawing = Disegna ancora
undo = Annulla
key-undo = Annulla, torna
try = Prova
tool-wall = Penna
tool-wall-help = Traccia muri. Parti da uno per cancellare.
tool-portal = Portale
tool-portal-help = Mettili a coppie.
tool-start = Partenza
tool-start-help = Spostala, o premila per girarla.
tool-rival = Più partenze
tool-rival-help = Metti o togli, fino a 4.
share-link = Invia un link
share-file = Invia un file
my-mazes = Le mappe
options = Opzioni
name = Nome
no-name = Dai un nome alla mappa.
space = Spazio
edit = Cambia
copy = Copia
rename = Rinomina
delete = Elimina
deleted = Hai eliminato { $name }.
undelete = Ripristina
tool-line = Linea
tool-line-help = Trascina da un capo all'altro.
tool-box = Box
tool-box-help = Trascina da angolo ad angolo.
tool-fill = Riempi
tool-fill-help = Riempie un'area o toglie un muro.
tool-eraser = Gomma
tool-eraser-help = Cancella muri e portali.
undo-help = Annulla l'ultima modifica.
redo = Rifai
redo-help = La rifà.
mirror = Specchio
mirror-help = Disegna anche sull'altro lato.
zoom = Zoom
zoom-help = O usa la rotella, o due dita.
next-tool = Prossimo
to-the-buttons = Pulsanti
tool-thing = Oggetti
tool-thing-help = Premi ancora per un altro oggetto.
thing-food = Cibo
thing-food-help = Se ne metti, non ne appare altro.
thing-exit = Uscita
thing-exit-help = Si apre a meta raggiunta.
thing-crate = Cassa
thing-crate-help = Le serve un segno.
thing-mark = Segno
thing-mark-help = Qui una cassa diventa cibo.
thing-mine = Mina
thing-mine-help = Una testa vicina la innesca.
thing-stone = Pietra
thing-stone-help = Una mina fa saltare la pietra crepata.
thing-poison = Veleno
thing-poison-help = Ti accorcia di 3.
survive-help = Per quanti passi resistere.
length-help = Quanto è lungo il serpente all'inizio.
set-par = Passi per l'oro: { $steps }

## Saved games, sharing and backups

saved-games = Salvate
saved-games-help = Restano le ultime che hai lasciato: { $most }.
data = File
data-help = Link, file e passaggio a un altro dispositivo.
open-file = Apri un file
open-file-help = Un replay o una mappa.
paste = Incolla link
paste-help = Uno che ti ha mandato un amico.
back-up = Backup
back-up-help = Tutte le tue partite, record e mappe in un solo file.
restore = Unisci un backup
restore-help = Aggiunge ciò che contiene. Non perdi nulla.
to-beat = Batti
score-to-beat = Punti da battere: { $score }
challenge-won = Hai battuto il tuo amico, { $own } a { $theirs }!
challenge-drawn = Pareggio, { $own } a { $theirs }.
challenge-lost = Vince il tuo amico, { $theirs } a { $own }.

## Online

online = Online
online-help = Manda un link e gioca con gli amici, ovunque siano.
with-friends = Con gli amici
new-room = Nuova sala
new-room-help = Ottieni un link e un codice QR per gli amici.
host = Ospita
host-help = Una sala su questo computer, per amici nella tua rete.
enter-code = Digita codice
enter-code-help = Ogni codice ha sei lettere.
room = Sala { $code }
connecting = Mi collego…
reconnecting = Mi ricollego…
no-server = Lì non risponde nessun server di sale. Per averne uno, scegli Online, poi Ospita, nel gioco per desktop, o esegui: blocksnake serve
connection-lost = La connessione è caduta.
closed-version = Questa sala usa un'altra versione. Aggiorna il gioco o ricarica la pagina.
closed-nonsense = Il server non ha capito questo gioco.
closed-too-fast = Il gioco ha inviato troppo, e in fretta.
closed-too-many = Troppi accessi dal tuo indirizzo. Aspetta un minuto.
closed-room-full = La sala è piena.
closed-server-full = Il server non ha più sale. Riprova più tardi.
closed-idle = La sala ha chiuso perché nessuno giocava.
closed-replaced = Sei in questa sala da un'altra finestra.
closed-stopping = Il server si è fermato.
board-too-large = Massimo di caselle in una sala: { $cells }.
cannot-host = Non puoi ospitare: { $cause }
no-network = Questo computer non è in una rete locale: nessun altro può entrare.
no-site = Questa copia non ha la versione web: agli amici serve quella desktop.
invite = Invia il link, mostra il codice o aggiungi un bot.
all-ready = Il round inizia quando tutti sono pronti.
waiting-for-others = In attesa degli altri…
watching = Guardi finché non si libera un posto.
watchers = Pubblico: { $count }
not-ready = Non pronto
away = Via
leave = Esci
leave-again = Ci sono ancora altri. Premi di nuovo per uscire.
