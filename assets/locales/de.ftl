language-name = Deutsch
language-font = sc

## The title page

welcome = Hallo! Friss, wachse, beiß dich nicht.
how-to-steer-keyboard = Lenke mit den Pfeilen oder { $keys }.
how-to-steer-touch = Wische irgendwo zum Lenken.
how-to-steer-gamepad = Lenke mit Stick oder Steuerkreuz.
start = Start
start-help-keyboard = Starte mit der Leertaste.
start-help-touch = Tippe auf Spielen.
start-help-gamepad = Starte mit A.
continue = Fortsetzen
continue-help = Dein unterbrochenes Spiel. Punkte: { $score }.
arcade = Arcade
arcade-help = Alle 5 Happen ein Level. Fülle das Brett.
classic = Klassik
classic-help = Schneller mit jedem ★. Wachse auf 100.
board = Brett
board-help = Eine andere Größe oder eine Karte.
steps-a-second = Züge pro Sekunde am Anfang: { $rate }.
slow = Ruhig
normal = Normal
fast = Flott
faster = Schnell
fastest = Rasend
mute = Stumm
unmute = Ton an
full-screen = Vollbild
back = Zurück
change = Ändern
change-help = Spiel, Tempo, Brett und Extras.
best-of = Rekord { $score }
score-of = Punkte { $score }
no-best = Kein Rekord
not-played = Heute neu
days = Tage: { $count }
two-to-four = 2 bis 4
create = Bauen
create-help = Karte zeichnen, testen und teilen.
maze-count = { $count ->
    [0] Deine Karten
    [one] 1 Karte
   *[other] { $count } Karten
    }
autopilot-help = Sieh zu, wie er dein gewähltes Spiel spielt.
quit = Ende
your-game = Dein Spiel
ok = Fertig

## Records and the daily game

daily = Täglich
daily-help = Täglich eine neue Karte, für alle gleich.
streak = { $streak ->
    [one] Der erste Tag einer Serie.
   *[other] { $streak } Tage in Folge.
    }
daily-result = Blocksnake { $date }: ★ { $score }, Züge: { $steps }. Serie: { $streak }.
last-game = Zuletzt
records = Rekorde
records-help = Die zehn Besten je Regelsatz.
no-records = Noch kein Rekord. Jeder Punkt zählt.
record-help = Wähle eine Zeile für ihr Replay.
steps-of = Züge: { $steps }
place = #
length = Länge
date = Datum
unfinished = Unbeendet
record = Punkte { $score }, Länge { $length }, Züge { $steps }, { $date }
month = Monat
weekdays = Mo Di Mi Do Fr Sa So

## Settings

settings = Optionen
settings-help = Sprache, Optik, Ton und Tasten.
true = An
false = Aus
auto = System
lang = Sprache
lang-help = Die Texte hat ein KI-Modell übersetzt.
theme = Design
theme-help = In jedem hat alles seine eigene Form.
console = Konsole
phosphor = Phosphor grün
amber = Honig
lcd = Mini-LCD
contrast = Hoher Kontrast
music = Musik
music-help = Die Lautstärke der Musik.
effects = Effekte
effects-help = Die Lautstärke der anderen Töne.
smooth = Gleiten
smooth-help = Die Schlange gleitet übers Brett und lenkt genauso flink.
reduced-motion = Weniger Bewegung
reduced-motion-help = Ohne Gleiten, Funken, Wackeln und bewegte Vorschau.
pad = Touch-Tasten
pad-help = Pfeile zum Tippen, neben dem Wischen.
level-help = Das Level, mit dem Arcade beginnt.
keys = Tasten
keys-help = Wähle, welche Taste was tut.
key-up = Hoch
key-left = Links
key-down = Runter
key-right = Rechts
key-pause = Pause
key-mute = Stumm
key-retry = Nochmal
key-view = Replay
key-link = Link kopieren
key-file = Datei sichern
fixed-keys = Pfeile, Leertaste, Enter und Esc gehen immer.
press-a-key = Drücke die neue Taste. Esc behält die alte.
key-is-fixed = Die Taste ist fest belegt. Nimm eine andere.
reset-keys = Standardtasten
colour = Farbe
smooth-auto = Außer Klassik
key-hurry = Sprint
skins = Skins
skins-help = Kampagnensterne schalten mehr frei.
skin-locked = Nötige Sterne aus der Kampagne: { $count }.
new-skin = Neuer Skin: { $name }
skin-grass = Gras
skin-racer = Flitzer
skin-ladybird = Käfer
skin-bee = Biene
skin-candy = Bonbon
skin-robot = Roboter
skin-tiger = Tiger
skin-chess = Schach
skin-brick = Ziegel
skin-wave = Welle
skin-viper = Viper
skin-dragon = Drache

## In play

level = Level
score = Punkte
best = Rekord
ghost = Geist
playing = Im Spiel
ready = Bereit
level-up = Level { $level }!
pause = Pause
paused = Pausiert
resume = Weiter
menu = Menü
hurry-key = Sprint: halte { $key }.
hurry-touch = Halte einen zweiten Finger zum Sprinten.
shorter = Kürzer!

## The end

game-over = Spiel aus
you-win = Gewonnen
hit_wall = Da war die Wand.
hit_self = Das warst du selbst.
won-full = Das Brett ist voll!
won-length = Länge { $length } erreicht!
new-best = Rekord!
play-again = Noch einmal
retry = Geist
again = Nochmal
share = Teilen
speed = Tempo
hit_obstacle = Da war etwas Hartes.
blasted = Bumm, eine Mine.
lost = Ein Rivale war schneller.

## Replays

replay = Replay
play = Spielen
rewind = Zurück
skip = Weiter
race = Antreten
save-file = Datei

## Notices

copied = Kopiert.
cannot-copy = Kopieren ging nicht: { $cause }
saved-as = Gesichert: { $name }
cannot-save = Sichern geht nicht. Das Spiel versucht es weiter. ({ $cause })
cannot-open = { $name } geht nicht auf.
set-aside = { $name } ist defekt und liegt nun als { $new } beiseite.
left-alone = { $name } bleibt, wie es ist. Darin wird nichts gesichert.
in-line = { $name }, Zeile { $line }:
saving-again = Sichern geht wieder, alles ist nachgeholt.
cannot-save-full = Das Spiel kann nicht sichern: kein Platz. Es versucht es weiter.
cannot-save-blocked = Das Spiel kann nicht sichern: keine Erlaubnis. Es versucht es weiter.
cannot-export = Nichts gesichert: { $cause }
copied-link = Link kopiert. Schick ihn Freunden.
copied-code = Kopiert. Dein Freund fügt das in Blocksnake ein.
cannot-paste = Kein Text zum Einfügen da.
cannot-open-link = Der Link geht nicht auf.
not-a-link = Das ist kein Blocksnake-Link.
not-a-backup = Das ist kein ganzes Backup: { $cause }
no-file-dialog = Dieses System hat keinen Dateidialog. Zieh die Datei ins Fenster.
downloading = { $name } landet gleich in deinen Downloads.
maze-kept = { $name } liegt spielbereit bei deinen Karten.
merged = Backup übernommen. Neue Dateien: { $count }.
saves-full = Limit für Spielstände: { $most }. Der nächste verdrängt die ältesten ({ $count }).
continued-elsewhere = Das Spiel wurde in einem anderen Fenster fortgesetzt.
no-longer-recorded = Länger kann ein Replay nicht sein. Was jetzt folgt, wird nicht gesichert.

## What is wrong with a file

unreadable = Sie ist nicht lesbar: { $cause }
too-large = Sie ist über dem Limit von { $megabytes } MB.
not-utf8 = Kein UTF-8-Text. Speichere sie als UTF-8.
empty-file = It is empty.
newer = Das stammt aus einem neueren Blocksnake.
newer-twist = "{ $name }" ist ein Extra aus einer neueren Version oder vertippt. Diese hat: { $allowed }.
bad-value = { $name } darf nicht "{ $value }" sein. Erlaubt: { $allowed }.
unknown-name = Nichts heißt "{ $name }".
given-twice = { $name } kommt doppelt vor.
not-a-setting = Erwartet wird Name = Wert.
not-settings = Sie hat keine Optionen.
not-a-replay = Das ist kein gültiges Replay: { $cause }
replay-cut-off = Das Replay bricht ab.
replay-too-long = Ein Replay darf höchstens 10.000.000 Züge haben.
replay-untrue = Dieses Replay endet anders, als es angibt.
link-cut-off = Der Link ist gekürzt oder verändert.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Lädt…
page-again = Nochmal
page-copy = Kopie
page-no-webgl = Diesem Browser fehlt WebGL2, womit das Spiel zeichnet. Schalte in seinen Einstellungen die Grafikbeschleunigung ein oder nimm einen neuen Firefox, Chrome oder Safari.
page-download = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und versuch es noch einmal.
page-context-lost = Der Browser hat den Grafikkontext entzogen. Schließe andere Tabs und versuch es noch einmal.
page-crash = Ein eigener Fehler hat das Spiel gestoppt. Versuch es noch einmal.
page-copy-this = Der Browser ließ das Spiel dies nicht kopieren:
page-close = Zurück
page-no-wasm = Dieser Browser kann das WebAssembly des Spiels nicht ausführen. Aktualisiere ihn oder beende den Blockier- oder Sicherheitsmodus.

## The autopilot

autopilot = Autopilot
key-autopilot = Autopilot
take-back = Übernehmen
assisted = Der Autopilot stellt keinen Rekord auf.
watch = Ansehen
path = Weg
done = Fertig!
pilot-stuck = Er fand keinen Weg zum Futter.
pilot-crashed = Gecrasht.

## What is wrong with a maze

at = Zeile { $line }, Spalte { $column }: { $cause }
unknown-mark = '{ $mark }' ist ein unbekanntes Zeichen. Erlaubt: # . @ 0-9 * e o x m s ! und Leerzeichen.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = "{ $name }" ist ein unbekannter Schlüssel. Erlaubt: name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = Die Karte hat kein Raster, also keinen Start.
no-start = Die Karte hat keinen Start. Setze ihn mit @.
too-many-starts = Eine Karte hat bis zu 4 Starts.
lone-portal = Portal { $digit } ist allein. Es braucht ein zweites.
third-portal = Portal { $digit } kommt öfter als zweimal vor.
no-way-out = Dieser Start hat vorn und seitlich keinen Ausweg.
maze-too-large = Eine Karte hat bis zu 256 × 256 Felder.
blank-row = Im Raster ist eine Leerzeile. Lösche sie oder fülle sie mit Punkten.
no-end = Diesem "start" fehlt die Zeile "end" nach dem Raster.
out-of-reach = Keine Schlange kommt hin.
twists-clash = Extras im Konflikt: { $cause }.
puzzle-with-rivals = Ein Rätsel erlaubt keine Rivalen.
too-few-crates = Es gibt mehr Marken als Kisten.
nothing-to-do = Es gibt nichts zu tun. Setze Futter, Marke oder Ausgang.
goal-too-high = Das Ziel ist höher, als Futter gesetzt ist.

## Mazes

name-first-steps = Aller Anfang
name-four-posts = Vier Pfosten
name-next-door = Nebenan
name-over-the-edge = Über den Rand
name-orchard = Obstwiese
name-shortcut = Abkürzung
name-jackpot = Jackpot
name-bad-apples = Faule Äpfel
name-rockfall = Felssturz
name-twins = Doppelt
name-about-turn = Kehrtwende
name-garden = Garten
name-the-keep = Bergfried
name-weave = Gewebe
name-islands = Inseln
name-comb = Kamm
name-mirror = Spiegel
name-quarry = Grube
name-tight-squeeze = Bauch rein
name-the-gauntlet = Spießruten
name-pillars = Säulen
name-crossroads = Kreuzung
name-wormholes = Wurmlöcher
name-last-bite = Nachtisch
name-pick-me-up = Stärkung
name-travel-light = Ohne Ballast
name-special-delivery = Eilpaket
name-loading-bay = Laderampe
name-meet-pip = Hallo, Pip
name-wrong-way-first = Erst andersrum
name-closing-time = Feierabend
name-back-out = Rückzieher
name-stop-thief = Diebesjagd
name-fireflies = Glühkäfer
name-slim-down = Fastenkur
name-medusa = Medusa
name-set-in-stone = Stein und Bein
name-looking-glass = Spieglein
name-the-other-side = Die andere Seite
name-hold-out = Halt durch
name-wrong-door = Falsche Tür
name-will-of-the-wisp = Irrlicht
name-hunted = Gejagt
name-tread-lightly = Leise Sohlen
name-demolition = Abriss
name-minefield = Minenfeld
name-chain-reaction = Domino-Effekt
name-leftovers = Resteessen
name-heavy-lifting = Kraftakt
name-night-shift = Nachtwache
name-air-freight = Luftfracht
name-full-house = Volles Haus
name-short-fuse = Kurze Lunte
name-one-line = Ein Strich
name-long-haul = Fernfahrt
name-loose-end = Loses Ende
name-light-cycles = Lichtspur
name-both-ends = Zwei Enden
name-live-wire = Unter Strom
name-dead-weight = Klotz am Bein
name-free-for-all = Getümmel
name-grand-tour = Rundreise
name-the-old-master = Der alte Meister

## Twists

twists = Extras
no-twists = Ohne Extras
maze = Karte
portal-help = Zum Portal hinein, zum Zwilling hinaus.
wrap = Offen
wrap-help = Am einen Rand raus, am anderen rein.
foods = Futter
foods-help = Mehrere Happen zugleich.
bonus = Bonus
bonus-help = Alle 5 Happen ein Diamant. Eile bringt mehr.
bonus-worth = Bonus +{ $worth }
walls = Wände
walls-help = Ein neuer Wandblock alle zwei Happen.
portals = Paare
portals-help = Friss einen Happen, komm am Zwilling raus.
reverse = Umkehr
reverse-help = Kopf und Schwanz tauschen je Happen.
poison = Gift
poison-help = Der Schädel kürzt dich um 3.
zen = Zen
zen-help = Kein Tod. Warte an Hindernissen, spul zurück.
waiting = Bieg jetzt ab.
powers = Kräfte
powers-help = Sammle Schild, Zeitlupe oder Magnet.
power-shield = Schild
power-slow = Zeitlupe
power-magnet = Magnet
roam = Bummel
roam-help = Futter wandert. Ein Punkt zeigt, wohin.
mines = Minen
mines-help = Streifst du eine Mine, tickt sie. Bring den Kopf weg.
statue = Statue
statue-help = Jeder Happen lässt eine Weile dein Steinbild zurück.
crates = Kisten
crates-help = Schieb eine Kiste auf eine Marke für Futter.
trail = Spur
trail-help = Der Schwanz bleibt liegen. Spar Platz.
remains = Reste
remains-help = Tote Schlangen werden Futter. Für 3 oder 4 Schlangen.

## The campaign

campaign = Kampagne
campaign-help = Sechzig Etappen: Labyrinthe, Rätsel, Duelle.
stage-help = Zuglimit für drei Sterne: { $par }.
gold = Gold!
silver = Silber
bronze = Bronze
gold-at = Gold gibt es bis { $par }.
steps = Züge
won-goal = Du bist am Ziel!
next-maze = Weiter
chapter-1 = Wiese
chapter-2 = Hafen
stage-locked = Schaffe mehr Etappen, um sie zu öffnen.
stars = { $count }/3 Sterne
chapter-3 = Lagerhaus
chapter-4 = Ruinen
chapter-5 = Gießerei
chapter-6 = Platine
task-score = Friss { $goal }.
task-exit = Friss { $goal }, dann zum Ausgang.
task-leave = Ab zum Ausgang.
task-survive = Züge zu überleben: { $steps }. Jeder Punkt spart { $each }.
task-fill = Fülle den Raum.
exit-open = Zum Ausgang!
survive = Überleben
show-me = Zeig mal
puzzle = Rätsel
puzzle-help = Ein Zug pro Druck. Zurück kostet nichts.
duel = Duell
hint = Tipp
thinking = Moment…
hint-way = Folge der Linie.
hint-impossible = Kein Weg mehr. Zurück!
hint-too-hard = Zu schwer für Tipps.
rival = Rivale
rival-pip = Pip
rival-pip-help = Pip rennt stur zum Futter und träumt gern.
rival-magpie = Elster
rival-magpie-help = Elster will genau den Happen, den du willst.
rival-echo = Echo
rival-echo-help = Echo spiegelt deine Züge. Nutze das.
rival-fang = Zahn
rival-fang-help = Zahn blockiert dich lieber, als zu fressen.
rival-coil = Knäuel
rival-coil-help = Knäuel klebt an der Wand und spart Platz.
rival-onyx = Onyx
rival-onyx-help = Onyx macht keine Fehler. Sei kühner.
the-end = Ende
ending = Von der Wiese bis zur Platine verneigt sich jeder Rivale vor dir. Danke fürs Spielen.
stars-left = Noch offene Sterne: { $count }
all-stars = Alle Sterne sind dein.
statistics = Statistik
stat-stars = Sterne
stat-stages = Etappen
stat-puzzles = Rätsel
stat-duels = Duelle
stat-days = Spieltage
stat-days-won = Siegtage
stat-streak = Serie
stat-score = Bestwert
stat-length = Größte Länge
stat-steps = Meiste Züge

## Versus

versus = Versus
versus-help = Bis zu vier Schlangen: Freunde oder Computer.
versus-goal = Überlebe die anderen oder hol zuerst { $goal }.
too-few-seats = Ein Match braucht mindestens zwei.
too-few-starts = Diese Karte hat zu wenige Starts.
too-few-gamepads = Schließ für alle, die eins wollen, ein Pad an.
player = Spieler { $number }
player-short = S{ $number }
seat-help = Wähle einen Platz: Bot setzen, ändern oder leeren.
nobody = Niemand
you = Du
arrows = Pfeile
ijkl = I J K L
numpad = Ziffern 8456
gamepad = Gamepad
easy = Bot leicht
medium = Bot mittel
hard = Bot schwer
wins = Siege
wins-help = So viele Runden gewinnen das Match.
a-draw = Remis
round-drawn = Niemand holt die Runde.
takes-the-round = Sieg in dieser Runde
takes-the-match = Sieg im Match!
next-round = Neue Runde
rematch = Revanche
hit_snake = Da war eine Schlange.
join = Zum Mitspielen drücke Pfeile, { $keys }, I J K L, Ziffernblock oder Gamepad.
join-touch = Tippe auf einen Platz für einen Bot, oder spielt hier zu zweit.
halves = Jeder wischt auf seiner Hälfte des Bildschirms.
add-a-friend = Freund dazu
add-a-bot = Bot dazu
empty-seat = Platz frei
touch = Wischen
no-keyboard = Ein Platz braucht eine Tastatur. Tippen leert ihn.
fate-hit = Crash: { $other }
fate-hit_wall = in Wand
fate-hit_self = Selbstbiss
fate-hit_snake = in Schlange
fate-hit_obstacle = in Block
fate-blasted = auf Mine

## The editor

draw = Malen
not-saved = { $name } (ungesichert)
width = Breite
height = Höhe
goal = Ziel
goal-help = Die Punkte zum Sieg.
fill-it = Füllen
save = Sichern
blank-maze = Neue Karte
unsaved = Nicht gesichert
save-first = Erst sichern
discard = Verwerfen
keep-drawing = Weiter malen
undo = Zurück
key-undo = Zurück, spulen
try = Test
tool-wall = Stift
tool-wall-help = Malt Wände. Auf einer begonnen, radiert er.
tool-portal = Portal
tool-portal-help = Setze sie paarweise.
tool-start = Start
tool-start-help = Versetze ihn. Drücken dreht ihn.
tool-rival = Mehr Starts
tool-rival-help = Setzen oder löschen, bis 4.
share-link = Link teilen
share-file = Datei teilen
my-mazes = Karten
options = Optionen
name = Name
no-name = Der Name fehlt noch.
space = Leer
edit = Ändern
copy = Kopie
rename = Benennen
delete = Löschen
deleted = { $name } ist gelöscht.
undelete = Löschen widerrufen
tool-line = Linie
tool-line-help = Zieh von einem Ende zum anderen.
tool-box = Box
tool-box-help = Zieh von Ecke zu Ecke.
tool-fill = Füllen
tool-fill-help = Füllt Räume oder entfernt Wände.
tool-eraser = Radierer
tool-eraser-help = Radiert Wände und Portale.
undo-help = Nimmt die letzte Aktion zurück.
redo = Vor
redo-help = Holt sie zurück.
mirror = Spiegel
mirror-help = Malt auch auf der anderen Seite.
zoom = Zoom
zoom-help = Auch per Mausrad oder zwei Fingern.
next-tool = Werkzeug
to-the-buttons = Knöpfe
tool-thing = Dinge
tool-thing-help = Nochmal drücken für das nächste.
thing-food = Futter
thing-food-help = Setzt du welches, kommt kein neues.
thing-exit = Ausgang
thing-exit-help = Öffnet sich beim Ziel.
thing-crate = Kiste
thing-crate-help = Braucht eine Marke.
thing-mark = Marke
thing-mark-help = Eine Kiste darauf wird zu Futter.
thing-mine = Mine
thing-mine-help = Ein Kopf daneben zündet sie.
thing-stone = Stein
thing-stone-help = Eine Mine sprengt rissigen Stein weg.
thing-poison = Gift
thing-poison-help = Es kürzt dich um 3.
survive-help = So viele Züge heißt es überleben.
length-help = So lang ist eine Schlange am Start.
set-par = Par auf { $steps } setzen

## Saved games, sharing and backups

saved-games = Deine Spiele
saved-games-help = Die letzten bleiben erhalten (bis zu { $most }).
data = Dateien
data-help = Links, Dateien und Umzug auf ein anderes Gerät.
open-file = Datei öffnen
open-file-help = Replay oder Karte.
paste = Link einfügen
paste-help = Einen, den dir jemand geschickt hat.
back-up = Backup
back-up-help = Alle deine Spiele, Rekorde und Karten in einer Datei.
restore = Backup einlesen
restore-help = Ergänzt den Inhalt. Hier geht nichts verloren.
to-beat = Vorgabe
score-to-beat = Zu schlagen: { $score }
challenge-won = Du gewinnst, { $own } zu { $theirs }!
challenge-drawn = Remis, { $own } zu { $theirs }.
challenge-lost = Dein Freund gewinnt, { $theirs } zu { $own }.

## Online

online = Online
online-help = Schick einen Link und spiel mit Freunden überall.
with-friends = Mit Freunden
new-room = Neuer Raum
new-room-help = Hol dir Link und QR-Code für deine Freunde.
host = Hosten
host-help = Ein Raum auf diesem Computer, für Freunde in deinem Netz.
enter-code = Code eingeben
enter-code-help = Ein Raumcode hat sechs Buchstaben.
room = Raum { $code }
connecting = Verbinde…
reconnecting = Verbinde neu…
no-server = Dort antwortet kein Raumserver. Wähle für einen eigenen im Desktop-Spiel Online, dann Hosten, oder starte: blocksnake serve
connection-lost = Die Verbindung ist weg.
closed-version = Der Raum hat eine andere Version. Aktualisiere das Spiel oder lade die Seite neu.
closed-nonsense = Der Server hat dieses Spiel nicht verstanden.
closed-too-fast = Das Spiel sandte zu schnell zu viel.
closed-too-many = Zu viele Beitritte von deiner Adresse. Warte eine Minute.
closed-room-full = Der Raum ist voll.
closed-server-full = Der Server ist voll belegt. Versuch es später.
closed-idle = Der Raum ist zu, weil niemand gespielt hat.
closed-replaced = Du bist nun in einem anderen Fenster im Raum.
closed-stopping = Der Server wurde beendet.
board-too-large = Felder pro Brett im Raum: höchstens { $cells }.
cannot-host = Host-Fehler: { $cause }
no-network = Dieser Computer ist in keinem lokalen Netz. Nur er kann beitreten.
no-site = Diese Kopie hat keine Webversion. Freunde brauchen das Desktop-Spiel.
invite = Teile den Link, zeig den Code oder hol einen Bot.
all-ready = Die Runde startet, wenn alle bereit sind.
waiting-for-others = Warte auf die anderen…
watching = Du schaust zu, bis ein Platz frei ist.
watchers = Zuschauer: { $count }
not-ready = Noch nicht
away = Weg
leave = Gehen
leave-again = Andere sind noch hier. Drück noch einmal, um zu gehen.
