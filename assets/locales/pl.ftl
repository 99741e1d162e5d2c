language-name = Polski
language-font = sc

## The title page

welcome = Cześć! Jedz, rośnij, uważaj na ogon.
how-to-steer-keyboard = Steruj strzałkami lub { $keys }.
how-to-steer-touch = Steruj, przesuwając palcem.
how-to-steer-gamepad = Steruj gałką lub krzyżakiem.
start = Start
start-help-keyboard = Spacja zaczyna grę.
start-help-touch = Stuknij Graj i ruszaj.
start-help-gamepad = A zaczyna grę.
continue = Kontynuuj
continue-help = Twoja przerwana gra, z wynikiem { $score }.
arcade = Arcade
arcade-help = Poziom co 5 owoców. Wypełnij planszę.
classic = Klasyka
classic-help = Szybciej z każdą ★. Urośnij do 100.
board = Plansza
board-help = Plansza innej wielkości albo mapa.
steps-a-second = Kroki na sekundę na starcie: { $rate }.
slow = Wolno
normal = Średnio
fast = Szybko
faster = Szybciej
fastest = Turbo
mute = Wycisz
unmute = Dźwięk
full-screen = Pełny ekran
back = Wróć
change = Zmień
change-help = Gra, tempo, plansza i dodatki.
best-of = Rekord { $score }
score-of = Wynik { $score }
no-best = Brak rekordu
not-played = Nowa gra
days = Dni: { $count }
two-to-four = 2 do 4
create = Twórz
create-help = Narysuj mapę, sprawdź i udostępnij.
maze-count = { $count ->
    [0] Twoje mapy
    [one] 1 mapa
    [few] { $count } mapy
    [many] { $count } map
   *[other] { $count } mapy
    }
autopilot-help = Zobacz, jak gra w wybraną przez ciebie grę.
quit = Wyjdź
your-game = Twoja gra
ok = Gotowe

## Records and the daily game

daily = Na dziś
daily-help = Co dzień nowa mapa, ta sama dla wszystkich.
streak = { $streak ->
    [one] Pierwszy dzień serii.
    [few] { $streak } dni z rzędu.
    [many] { $streak } dni z rzędu.
   *[other] { $streak } dnia z rzędu.
    }
daily-result = Blocksnake { $date }: ★ { $score }, kroki: { $steps }. Seria: { $streak }.
played-late = Played later
late-daily = An earlier day adds to no streak.
last-game = Ostatnio
records = Rekordy
records-help = Dziesięć najlepszych dla danych zasad.
no-records = Brak rekordów. Każdy wynik się liczy.
record-help = Wybierz wiersz, by obejrzeć powtórkę.
steps-of = Kroki: { $steps }
place = #
length = Długość
date = Data
unfinished = Przerwana
record = Wynik { $score }, długość { $length }, kroki { $steps }, { $date }
month = Miesiąc
weekdays = Pn Wt Śr Cz Pt So Nd

## Settings

settings = Ustawienia
settings-help = Język, wygląd, dźwięk i klawisze.
true = Tak
false = Nie
auto = System
lang = Język
lang-help = Tłumaczenia napisał model AI.
theme = Motyw
theme-help = W każdym rzeczy różnią się kształtem.
console = Konsola
phosphor = Zielony fosfor
amber = Miód
lcd = Mały LCD
contrast = Duży kontrast
music = Muzyka
music-help = Głośność melodii.
effects = Efekty
effects-help = Głośność pozostałych dźwięków.
smooth = Płynność
smooth-help = Wąż sunie między polami. Skręca równie szybko.
reduced-motion = Mniej ruchu
reduced-motion-help = Bez sunięcia, iskier, drgań i ruchomych podglądów.
pad = Pad na ekranie
pad-help = Strzałki do stukania, oprócz gestów.
level-help = Poziom startowy w trybie Arcade.
keys = Klawisze
keys-help = Wybierz, co robi który klawisz.
key-up = Góra
key-left = Lewo
key-down = Dół
key-right = Prawo
key-pause = Pauza
key-mute = Wycisz
key-retry = Ponów
key-view = Powtórka
key-link = Kopiuj link
key-file = Zapisz plik
fixed-keys = Strzałki, Spacja, Enter i Esc działają zawsze.
press-a-key = Naciśnij nowy klawisz. Esc zostawia stary.
key-is-fixed = Ten klawisz ma stałą rolę. Naciśnij inny.
reset-keys = Resetuj klawisze
colour = Kolor
smooth-auto = Nie w Klasyce
key-hurry = Sprint
skins = Skórki
skins-help = Gwiazdki z kampanii odblokują więcej.
skin-locked = Potrzebne gwiazdki z kampanii: { $count }.
new-skin = Skórka: { $name }
skin-grass = Trawa
skin-racer = Bolid
skin-ladybird = Biedronka
skin-bee = Osa
skin-candy = Lizak
skin-robot = Robot
skin-tiger = Tygrys
skin-chess = Szachy
skin-brick = Cegła
skin-wave = Fala
skin-viper = Żmija
skin-dragon = Smok

## In play

level = Poziom
score = Wynik
best = Rekord
ghost = Duch
playing = W grze
ready = Gotów
level-up = Poziom { $level }!
pause = Pauza
paused = Pauza
resume = Wznów
menu = Menu
hurry-key = Sprint: trzymaj { $key }.
hurry-touch = Trzymaj drugi palec, by przyspieszyć.
shorter = Krótszy!

## The end

game-over = Koniec gry
you-win = Wygrana
hit_wall = Prosto w ścianę.
hit_self = To był twój ogon.
won-full = Plansza wypełniona!
won-length = Masz długość { $length }!
new-best = Rekord!
play-again = Jeszcze raz
retry = Duch
again = Od nowa
share = Wyślij
speed = Tempo
hit_obstacle = To było coś twardego.
blasted = Dopadła cię mina.
lost = Rywal był pierwszy.

## Replays

replay = Powtórka
play = Graj
rewind = Cofnij
skip = Dalej
race = Wyścig
no-race = A match has no ghost to race.
save-file = Plik

## Notices

copied = W schowku.
cannot-copy = Nie udało się skopiować: { $cause }
saved-as = Zapisano: { $name }
cannot-save = Gra nie może zapisać, ale próbuje dalej. ({ $cause })
cannot-open = Błąd otwarcia: { $name }.
set-aside = Plik { $name } jest uszkodzony. Odłożono go jako { $new }.
left-alone = Plik { $name } zostaje bez zmian i nic się w nim nie zapisze.
in-line = { $name }, wiersz { $line }:
saving-again = Zapis znów działa, zaległości nadrobione.
cannot-save-full = Gra nie może zapisać: brak miejsca. Będzie próbować dalej.
cannot-save-blocked = Gra nie może zapisać: brak uprawnień. Będzie próbować dalej.
cannot-export = Nic nie zapisano: { $cause }
copied-link = Link skopiowany. Wyślij go znajomym.
copied-code = Skopiowano. Niech znajomy wklei to w Blocksnake.
cannot-paste = Brak tekstu do wklejenia.
cannot-open-link = Nie można otworzyć linku.
not-a-link = To nie jest link Blocksnake.
not-a-backup = To nie jest całe archiwum: { $cause }
no-file-dialog = Ten system nie ma okna wyboru plików. Upuść plik na okno gry.
downloading = { $name } zaraz trafi do pobranych.
maze-kept = { $name } jest wśród twoich map. Możesz grać.
merged = Archiwum scalone. Nowe pliki: { $count }.
continued-elsewhere = That game has been continued or deleted in another window.
no-longer-recorded = Powtórka nie może być dłuższa. Dalsza część gry nie zostanie zapisana.

## What is wrong with a file

unreadable = Błąd odczytu: { $cause }
too-large = Przekracza limit { $megabytes } MB.
not-utf8 = To nie tekst UTF-8. Zapisz go jako UTF-8.
empty-file = It is empty.
newer = Pochodzi z nowszej wersji Blocksnake.
newer-twist = "{ $name }" to dodatek z nowszej wersji albo literówka. Ta wersja ma: { $allowed }.
bad-value = { $name } nie może być "{ $value }". Dozwolone: { $allowed }.
unknown-name = Nieznana nazwa "{ $name }".
given-twice = { $name } podano dwa razy.
key-taken = { $key } is already the key for { $name }.
not-a-setting = Powinno być: nazwa = wartość.
not-settings = Nie zawiera ustawień.
not-a-replay = Nieprawidłowa powtórka: { $cause }
replay-cut-off = Powtórka jest ucięta.
replay-too-long = Powtórka może mieć najwyżej 10 000 000 kroków.
replay-untrue = Ta powtórka kończy się inaczej, niż podaje.
link-cut-off = Link jest ucięty lub zmieniony.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Ładowanie…
page-again = Ponów
page-copy = Kopiuj
page-no-webgl = Ta przeglądarka nie ma WebGL2, którym gra rysuje obraz. Włącz akcelerację grafiki w jej ustawieniach albo użyj nowej wersji Firefoksa, Chrome lub Safari.
page-download = Nie udało się pobrać gry. Sprawdź połączenie i spróbuj ponownie.
page-context-lost = Przeglądarka odebrała kontekst graficzny. Zamknij inne karty i spróbuj ponownie.
page-crash = Gra stanęła przez własny błąd. Spróbuj ponownie.
page-copy-this = Przeglądarka nie pozwoliła grze tego skopiować:
page-close = Zamknij
page-no-wasm = Ta przeglądarka nie może uruchomić WebAssembly gry. Zaktualizuj ją albo wyłącz tryb blokady lub ścisłych zabezpieczeń.

## The autopilot

autopilot = Autopilot
key-autopilot = Autopilot
take-back = Przejmij ster
assisted = Gra autopilota nie daje rekordu.
by-hand = What counts is the { $score } before it.
watch = Oglądaj
path = Trasa
done = Gotowe!
pilot-stuck = Nie znalazł drogi do owocu.
pilot-crashed = Rozbił się.

## What is wrong with a maze

at = Wiersz { $line }, kolumna { $column }: { $cause }
unknown-mark = '{ $mark }' to nieznany znak. Dozwolone: # . @ 0-9 * e o x m s ! i spacja.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = "{ $name }" to nieznany klucz. Dozwolone: name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = Mapa nie ma siatki, a więc i startu.
no-start = Mapa nie ma startu. Oznacz go znakiem @.
too-many-starts = Mapa ma najwyżej 4 starty.
lone-portal = Portal { $digit } nie ma pary. Potrzebny jest drugi.
third-portal = Portal { $digit } występuje ponad dwa razy.
no-way-out = Z tego startu nie ma wyjścia na wprost ani w bok.
maze-too-large = Mapa ma najwyżej 256 × 256 pól.
blank-row = W siatce jest pusty wiersz. Usuń go lub wypełnij kropkami.
no-end = Ten "start" nie ma wiersza "end" po siatce.
out-of-reach = Żaden wąż tu nie dotrze.
twists-clash = Sprzeczne dodatki: { $cause }.
puzzle-with-rivals = Zagadka nie może mieć rywali.
too-few-crates = Znaków jest więcej niż skrzyń.
nothing-to-do = Nie ma co robić. Dodaj owoc, znak lub wyjście.
goal-too-high = Cel przekracza liczbę rozłożonych owoców.

## Mazes

name-first-steps = Na początek
name-four-posts = Cztery słupy
name-next-door = Za ścianą
name-over-the-edge = Za krawędź
name-orchard = Sad
name-shortcut = Na skróty
name-jackpot = Kumulacja
name-bad-apples = Zgniłki
name-rockfall = Lawina
name-twins = Dwojaki
name-about-turn = W tył zwrot
name-garden = Ogród
name-the-keep = Twierdza
name-weave = Splot
name-islands = Wyspy
name-comb = Grabie
name-mirror = Lustro
name-quarry = Kopalnia
name-tight-squeeze = Ucho igielne
name-the-gauntlet = Próba ognia
name-pillars = Filary
name-crossroads = Rozdroże
name-wormholes = Tunele
name-last-bite = Ostatni kęs
name-pick-me-up = Na zdrowie
name-travel-light = Bez bagażu
name-special-delivery = List polecony
name-loading-bay = Załadunek
name-meet-pip = Oto Pip
name-wrong-way-first = Najpierw pod prąd
name-closing-time = Zamykamy
name-back-out = Rakiem
name-stop-thief = Złodziej
name-fireflies = Świetliki
name-slim-down = Na diecie
name-medusa = Meduza
name-set-in-stone = Jak skała
name-looking-glass = Lustrzany świat
name-the-other-side = Druga strona
name-hold-out = Wytrwaj
name-wrong-door = Nie te drzwi
name-will-of-the-wisp = Błędny ognik
name-hunted = Obława
name-tread-lightly = Na paluszkach
name-demolition = Rozbiórka
name-minefield = Pole minowe
name-chain-reaction = Efekt domina
name-leftovers = Resztki
name-heavy-lifting = Waga ciężka
name-night-shift = Nocna zmiana
name-air-freight = Lot z paczką
name-full-house = Pełna chata
name-short-fuse = Krótki lont
name-one-line = Ciurkiem
name-long-haul = Długa trasa
name-loose-end = Luźny wątek
name-light-cycles = Smugi światła
name-both-ends = Dwa końce
name-live-wire = Pod prądem
name-dead-weight = Kula u nogi
name-free-for-all = Wolna walka
name-grand-tour = Wielka pętla
name-the-old-master = Stary mistrz

## Twists

twists = Dodatki
no-twists = Brak
maze = Mapa
portal-help = Wejdź w portal, wyjdź drugim z pary.
wrap = Pętla
wrap-help = Wyjdź jednym brzegiem, wróć drugim.
foods = Owoce
foods-help = Kilka owoców naraz.
bonus = Bonus
bonus-help = Diament co 5 owoców. Szybciej znaczy więcej.
bonus-worth = Bonus +{ $worth }
walls = Ściany
walls-help = Nowy blok ściany co drugi owoc.
portals = Pary
portals-help = Zjedz owoc, wyjdź z drugiego z pary.
reverse = Odwrót
reverse-help = Każdy owoc zamienia głowę z ogonem.
poison = Trutka
poison-help = Czaszka skraca cię o 3.
zen = Zen
zen-help = Bez śmierci. Czekaj przy przeszkodach i cofaj.
waiting = Skręć i ruszaj.
powers = Moce
powers-help = Zbierz tarczę, spowolnienie lub magnes.
power-shield = Tarcza
power-slow = Wolny czas
power-magnet = Magnes
roam = Spacer
roam-help = Owoce wędrują. Kropka pokazuje dokąd.
mines = Miny
mines-help = Mijana mina zaczyna odliczać. Zabierz stamtąd głowę.
statue = Posąg
statue-help = Każdy owoc zostawia na chwilę twój kształt z kamienia.
crates = Skrzynie
crates-help = Wepchnij skrzynię na znak, a da owoc.
trail = Ślad
trail-help = Ogon stoi w miejscu. Oszczędzaj pola.
remains = Szczątki
remains-help = Martwy wąż zmienia się w owoce. Dla 3 lub 4 węży.

## The campaign

campaign = Kampania
campaign-help = 60 etapów: labirynty, zagadki i pojedynki.
stage-help = Limit kroków na 3 gwiazdki: { $par }.
gold = Złoto!
silver = Srebro
bronze = Brąz
gold-at = Złoto: { $par } lub mniej.
within-par = Within its par of { $par }!
par-is = Its par is { $par }.
steps = Kroki
won-goal = Cel osiągnięty!
next-maze = Kolejny etap
chapter-1 = Łąka
chapter-2 = Port
stage-locked = Przejdź więcej etapów, by go otworzyć.
stars = { $count } z 3 gwiazdek
chapter-3 = Magazyn
chapter-4 = Ruiny
chapter-5 = Huta
chapter-6 = Obwód
task-score = Zjedz { $goal }.
task-exit = Zjedz { $goal }, potem do wyjścia.
task-leave = Idź do wyjścia.
task-survive = Kroki do przetrwania: { $steps }. Punkt odejmuje { $each }.
task-fill = Wypełnij salę.
exit-open = Do wyjścia!
survive = Przetrwaj
show-me = Pokaż
puzzle = Zagadka
puzzle-help = Jedno naciśnięcie to krok. Cofaj do woli.
duel = Walka
hint = Rada
thinking = Myślę…
hint-way = Idź za linią.
hint-impossible = Stąd się nie da. Cofnij!
hint-too-hard = Za trudne na radę.
rival = Rywal
rival-pip = Pip
rival-pip-help = Pip pędzi prosto po owoce i buja w obłokach.
rival-magpie = Sroka
rival-magpie-help = Sroka chce tego samego owocu co ty.
rival-echo = Echo
rival-echo-help = Echo odbija twoje ruchy. Użyj tego.
rival-fang = Kieł
rival-fang-help = Kieł woli zajść ci drogę, niż jeść.
rival-coil = Zwój
rival-coil-help = Zwój trzyma się ścian i nie traci miejsca.
rival-onyx = Onyks
rival-onyx-help = Onyks nie robi błędów. Graj śmielej.
the-end = Koniec
ending = Od łąki po obwód każdy rywal chyli przed tobą głowę. Dzięki za grę.
stars-left = Gwiazdki do zdobycia: { $count }
all-stars = Masz komplet gwiazdek.
statistics = Statystyki
stat-stars = Gwiazdki
stat-stages = Etapy
stat-puzzles = Zagadki
stat-duels = Walki
stat-days = Dni gry
stat-days-won = Udane dni
stat-streak = Seria
stat-score = Rekord
stat-length = Najdłuższy wąż
stat-steps = Dystans

## Versus

versus = Mecz
versus-help = Do czterech węży: znajomi lub komputer.
versus-goal = Przeżyj innych lub zdobądź { $goal } przed nimi.
too-few-seats = Mecz wymaga co najmniej dwóch graczy.
too-few-starts = Ta mapa ma za mało startów.
too-few-gamepads = Podłącz pada każdemu, kto go chce.
player = Gracz { $number }
player-short = G{ $number }
seat-help = Wybierz miejsce, by dodać bota, zmienić je lub zwolnić.
nobody = Nikt
you = Ty
arrows = Strzałki
ijkl = I J K L
numpad = Cyfry 8456
gamepad = Pad
easy = Łatwy bot
medium = Średni bot
hard = Trudny bot
wins = Do ilu
wins-help = Tyle rund wygrywa mecz.
a-draw = Remis
round-drawn = Nikt nie wygrywa rundy.
takes-the-round = Zwycięzca rundy
takes-the-match = Zwycięzca meczu!
next-round = Nowa runda
rematch = Rewanż
hit_snake = Zderzenie z innym wężem.
join = Dołącz strzałkami, { $keys }, I J K L, klawiaturą numeryczną lub padem.
join-touch = Stuknij miejsce, by dodać bota, lub dodaj gracza na tym ekranie.
halves = Każdy przesuwa palcem po swojej połowie ekranu.
add-a-friend = Dodaj gracza
add-a-bot = Dodaj bota
empty-seat = Wolne
touch = Gesty
no-keyboard = Miejsce wymaga klawiatury. Stuknij, by je zwolnić.
fate-hit = bum: { $other }
fate-hit_wall = w ścianę
fate-hit_self = w swój ogon
fate-hit_snake = w innego węża
fate-hit_obstacle = w przeszkodę
fate-blasted = na minę

## The editor

draw = Rysuj
not-saved = { $name } (bez zapisu)
width = Kolumny
height = Wiersze
goal = Cel
goal-help = Wynik, który wygrywa.
fill-it = Wypełnij
save = Zapisz
blank-maze = Nowa mapa
unsaved = Nie zapisano
save-first = Najpierw zapisz
discard = Odrzuć
keep-drawing = Rysuj dalej
undo = Cofnij
key-undo = Cofnij
try = Test
tool-wall = Pióro
tool-wall-help = Rysuje ściany. Start na ścianie je zmazuje.
tool-portal = Portal
tool-portal-help = Stawiaj je parami.
tool-start = Start
tool-start-help = Przesuń lub naciśnij, by obrócić.
tool-rival = Inne starty
tool-rival-help = Dodaj lub usuń, najwyżej 4.
share-link = Wyślij link
share-file = Wyślij plik
my-mazes = Moje mapy
options = Opcje
name = Nazwa
no-name = Mapa musi mieć nazwę.
space = Spacja
edit = Edytuj
copy = Kopiuj
rename = Nazwij
delete = Usuń
deleted = Usunięto: { $name }.
undelete = Cofnij usunięcie
tool-line = Linia
tool-line-help = Przeciągnij od końca do końca.
tool-box = Ramka
tool-box-help = Przeciągnij od rogu do rogu.
tool-fill = Zalej
tool-fill-help = Wypełnia salę lub usuwa ścianę.
tool-eraser = Gumka
tool-eraser-help = Zmazuje ściany i portale.
undo-help = Cofa ostatnią zmianę.
redo = Ponów
redo-help = Przywraca ją.
mirror = Lustro
mirror-help = Rysuje też po drugiej stronie.
zoom = Lupa
zoom-help = Albo użyj kółka lub dwóch palców.
next-tool = Narzędzie
to-the-buttons = Przyciski
tool-thing = Rzeczy
tool-thing-help = Naciśnij znów, by zmienić rzecz.
thing-food = Owoc
thing-food-help = Gdy jakiś położysz, nowych nie będzie.
thing-exit = Wyjście
thing-exit-help = Cel zdobyty? Otwiera się.
thing-crate = Skrzynia
thing-crate-help = Wymaga znaku.
thing-mark = Znak
thing-mark-help = Skrzynia na nim staje się owocem.
thing-mine = Mina
thing-mine-help = Odpala ją głowa tuż obok.
thing-stone = Kamień
thing-stone-help = Wybuch miny usuwa spękany kamień.
thing-poison = Trutka
thing-poison-help = Skraca cię o 3.
survive-help = Ile kroków trzeba przetrwać.
length-help = Długość węża na starcie.
set-par = Ustaw normę kroków: { $steps }

## Saved games, sharing and backups

saved-games = Zapisane gry
no-saved-games = No game is waiting. Any that you leave is kept here.
list-page = Page
select = Select
selected = Selected
select-all = Select all
select-first = Choose the games to delete.
cancel = Cancel
keep = Keep
delete-saved-games = Saved games to delete: { $count }. Their records stay.
for-good = This cannot be undone.
saved-games-deleted = Deleted.
data = Pliki
data-help = Linki, pliki i przenosiny na inne urządzenie.
open-file = Otwórz plik
open-file-help = Powtórka lub mapa.
paste = Wklej link
paste-help = Taki, który masz od znajomych.
back-up = Archiwum
back-up-help = Wszystkie twoje gry, rekordy i mapy w jednym pliku.
restore = Scal archiwum
restore-help = Dodaje jego zawartość. Nic tu nie zginie.
to-beat = Do pobicia
score-to-beat = To beat: { $score }
challenge-won = Wygrywasz ze znajomym { $own } do { $theirs }!
challenge-drawn = Remis, { $own } do { $theirs }.
challenge-lost = Znajomy wygrywa { $theirs } do { $own }.
challenge-only-you = You reached the goal, and your friend did not!
challenge-only-they = Your friend wins, with the goal in { $theirs }.

## Online

online = Online
online-help = Wyślij link i graj ze znajomymi, gdziekolwiek są.
with-friends = Ze znajomymi
new-room = Nowy pokój
new-room-help = Weź link i kod QR dla znajomych.
host = Hostuj
host-help = Pokój na tym komputerze, dla znajomych w twojej sieci.
enter-code = Wpisz kod
enter-code-help = Kod pokoju ma sześć liter.
room = Pokój { $code }
connecting = Łączenie…
reconnecting = Łączę ponownie…
no-server = Nie odpowiada tam żaden serwer pokoi. By mieć własny, wybierz w grze na komputer Online, potem Hostuj, lub uruchom: blocksnake serve
connection-lost = Utracono połączenie.
closed-version = Ten pokój ma inną wersję. Zaktualizuj grę lub odśwież stronę.
closed-nonsense = Serwer nie zrozumiał tej gry.
closed-too-fast = Gra wysłała za dużo i za szybko.
closed-too-many = Zbyt wiele osób dołączyło z twojego adresu. Odczekaj minutę.
closed-room-full = Pokój jest pełny.
closed-server-full = Serwer nie ma wolnych pokoi. Spróbuj później.
closed-idle = Pokój zamknięto, bo nikt nie grał.
closed-replaced = Jesteś już w tym pokoju w innym oknie.
closed-stopping = Serwer został zatrzymany.
board-too-large = Limit pól planszy w pokoju: { $cells }.
cannot-host = Błąd hosta: { $cause }
no-network = Ten komputer nie jest w sieci lokalnej, więc tylko on może dołączyć.
no-site = Ta kopia nie ma wersji webowej, więc znajomi muszą mieć grę na komputer.
invite = Wyślij link, pokaż kod albo dodaj bota.
all-ready = Runda ruszy, gdy wszyscy będą gotowi.
waiting-for-others = Czekamy na resztę…
watching = Oglądasz, aż zwolni się miejsce.
watchers = Widzowie: { $count }
not-ready = Niegotów
away = Nie ma
leave = Wyjdź
leave-again = Inni wciąż tu są. Naciśnij ponownie, by wyjść.
