language-name = Español
language-font = sc

## The title page

welcome = ¡Hola! Come, crece y ojo con la cola.
how-to-steer-keyboard = Gira con las flechas o { $keys }.
how-to-steer-touch = Desliza el dedo para girar.
how-to-steer-gamepad = Gira con la palanca o la cruceta.
start = Empezar
start-help-keyboard = Empieza con Espacio.
start-help-touch = Empieza con Jugar.
start-help-gamepad = Empieza con A.
continue = Continuar
continue-help = La partida que dejaste. Puntos: { $score }.
arcade = Arcade
arcade-help = Un nivel cada 5 comidas. Llena el tablero.
classic = Clásico
classic-help = Cada ★ te acelera. Crece hasta 100.
board = Tablero
board-help = Un tablero de otro tamaño, o un mapa.
steps-a-second = Pasos por segundo al empezar: { $rate }.
slow = Lento
normal = Normal
fast = Rápido
faster = Turbo
fastest = Máximo
mute = Mudo
unmute = Sonido
full-screen = Maximizar
back = Atrás
change = Cambiar
change-help = Juego, ritmo, tablero y extras.
best-of = Récord { $score }
score-of = Puntos { $score }
no-best = Sin récord
not-played = Nuevo hoy
days = Días: { $count }
two-to-four = 2 a 4
create = Crear
create-help = Dibuja un mapa, pruébalo y envíalo.
maze-count = { $count ->
    [0] Tus mapas
    [one] 1 mapa
   *[other] { $count } mapas
    }
autopilot-help = Mira cómo juega la partida que elegiste.
quit = Salir
your-game = Tu partida
ok = Listo

## Records and the daily game

daily = Diario
daily-help = Un mapa nuevo al día, igual para todos.
streak = { $streak ->
    [one] El primer día de una racha.
   *[other] { $streak } días seguidos.
    }
daily-result = Blocksnake { $date }: ★ { $score }. Pasos: { $steps }. Racha: { $streak }.
last-game = La última
records = Récords
records-help = Los diez mejores según las reglas.
no-records = Aún no hay récord. Cualquiera vale.
record-help = Elige una fila para ver su replay.
steps-of = Pasos: { $steps }
place = #
length = Largo
date = Fecha
unfinished = Sin acabar
record = Puntos { $score }, largo { $length }, pasos { $steps }, { $date }
month = Mes
weekdays = Lu Ma Mi Ju Vi Sá Do

## Settings

settings = Ajustes
settings-help = Idioma, aspecto, sonido y teclas.
true = Sí
false = No
auto = Sistema
lang = Idioma
lang-help = Las traducciones son de un modelo de IA.
theme = Tema
theme-help = En todos, cada cosa tiene su forma.
console = Consola
phosphor = Fósforo verde
amber = Ámbar
lcd = LCD portátil
contrast = Alto contraste
music = Música
music-help = El volumen de las melodías.
effects = Efectos
effects-help = El volumen de los demás sonidos.
smooth = Fluidez
smooth-help = La serpiente se desliza. Gira igual de rápido.
reduced-motion = Menos movimiento
reduced-motion-help = Sin deslizamiento, chispas, temblor ni vistas animadas.
pad = Cruceta táctil
pad-help = Flechas táctiles, además de deslizar.
level-help = El nivel en que empieza Arcade.
keys = Teclas
keys-help = Elige qué hace cada tecla.
key-up = Arriba
key-left = Izquierda
key-down = Abajo
key-right = Derecha
key-pause = Pausa
key-mute = Mudo
key-retry = Repetir
key-view = Replay
key-link = Copiar enlace
key-file = Crear archivo
fixed-keys = Flechas, Espacio, Enter y Esc siempre valen.
press-a-key = Pulsa la nueva tecla, o Esc para no cambiarla.
key-is-fixed = Esa tecla tiene un uso fijo. Pulsa otra.
reset-keys = Restaurar teclas
colour = Color
smooth-auto = No en Clásico
key-hurry = Correr
skins = Pieles
skins-help = Gana más con estrellas de la campaña.
skin-locked = Estrellas de campaña necesarias: { $count }.
new-skin = Nueva piel: { $name }
skin-grass = Hierba
skin-racer = Bólido
skin-ladybird = Mariquita
skin-bee = Abeja
skin-candy = Dulce
skin-robot = Robot
skin-tiger = Tigre
skin-chess = Ajedrez
skin-brick = Muro
skin-wave = Ola
skin-viper = Víbora
skin-dragon = Dragón

## In play

level = Nivel
score = Puntos
best = Récord
ghost = Sombra
playing = En juego
ready = Listo
level-up = ¡Nivel { $level }!
pause = Pausa
paused = En pausa
resume = Seguir
menu = Menú
hurry-key = Corre con { $key } pulsada.
hurry-touch = Mantén un segundo dedo para correr.
shorter = ¡Encoges!

## The end

game-over = Se acabó
you-win = ¡Ganaste!
hit_wall = Diste con el muro.
hit_self = Te mordiste.
won-full = ¡Llenaste el tablero!
won-length = ¡Creciste hasta { $length }!
new-best = ¡Récord!
play-again = Otra partida
retry = Sombra
again = Repetir
share = Enviar
speed = Ritmo
hit_obstacle = Te diste con algo duro.
blasted = Te dio una mina.
lost = Un rival llegó antes.

## Replays

replay = Replay
play = Jugar
rewind = Volver
skip = Saltar
race = Competir
save-file = Grabar

## Notices

copied = Copiado.
cannot-copy = No se pudo copiar: { $cause }
saved-as = Guardado: { $name }
cannot-save = El juego no puede guardar, y lo seguirá intentando. ({ $cause })
cannot-open = No se abre { $name }.
set-aside = { $name } está dañado, y se apartó como { $new }.
left-alone = { $name } queda como está, y no se guarda nada en él.
in-line = { $name }, línea { $line }:
saving-again = El juego vuelve a guardar, y ya está al día.
cannot-save-full = El juego no puede guardar: no hay espacio. Lo seguirá intentando.
cannot-save-blocked = El juego no puede guardar: no tiene permiso. Lo seguirá intentando.
cannot-export = No se guardó nada: { $cause }
copied-link = Enlace copiado. Envíalo a un amigo.
copied-code = Copiado. Tu amigo debe pegarlo en Blocksnake.
cannot-paste = No hay texto que pegar.
cannot-open-link = El enlace no se abre.
not-a-link = No es un enlace de Blocksnake.
not-a-backup = No es un respaldo completo: { $cause }
no-file-dialog = Este sistema no tiene selector de archivos. Suelta el archivo en la ventana.
downloading = { $name } va camino de tus descargas.
maze-kept = { $name } ya está en tus mapas. ¡A jugar!
merged = Respaldo añadido. Archivos nuevos: { $count }.
saves-full = Máximo de partidas guardadas: { $most }. La próxima que dejes borra la más antigua ({ $count }).
continued-elsewhere = Esa partida se continuó en otra ventana.
no-longer-recorded = La partida llegó al límite de un replay. Lo que sigue no se guarda.

## What is wrong with a file

unreadable = No se puede leer: { $cause }
too-large = Supera el límite de { $megabytes } MB.
not-utf8 = No es texto UTF-8. Guárdalo como UTF-8.
empty-file = It is empty.
newer = Es de una versión más nueva de Blocksnake.
newer-twist = "{ $name }" es un extra de una versión más nueva, o está mal escrito. Esta tiene: { $allowed }.
bad-value = { $name } no puede ser "{ $value }". Se admite: { $allowed }.
unknown-name = Nada se llama "{ $name }".
given-twice = { $name } está repetido.
not-a-setting = Debe ser nombre = valor.
not-settings = No contiene ajustes.
not-a-replay = No es un replay válido: { $cause }
replay-cut-off = El replay está cortado.
replay-too-long = Un replay admite hasta 10 000 000 de pasos.
replay-untrue = Este replay no termina como dice.
link-cut-off = El enlace está cortado o alterado.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Cargando…
page-again = Reintentar
page-copy = Copiar
page-no-webgl = Este navegador no tiene WebGL2, que el juego usa para dibujar. Activa la aceleración gráfica en sus ajustes, o prueba un Firefox, Chrome o Safari reciente.
page-download = No se pudo descargar el juego. Revisa tu conexión y vuelve a intentarlo.
page-context-lost = El navegador retiró el contexto gráfico. Cierra otras pestañas y vuelve a intentarlo.
page-crash = El juego se detuvo por un fallo suyo. Vuelve a intentarlo.
page-copy-this = El navegador no dejó al juego copiar esto:
page-close = Cerrar
page-no-wasm = Este navegador no puede ejecutar el WebAssembly del juego. Actualízalo, o quita su modo de aislamiento o seguridad estricta.

## The autopilot

autopilot = Autopiloto
key-autopilot = Autopiloto
take-back = Tomar el mando
assisted = Lo que juega el autopiloto no da récord.
watch = Ver
path = Ruta
done = ¡Hecho!
pilot-stuck = No halló camino a la comida.
pilot-crashed = Se estrelló.

## What is wrong with a maze

at = Línea { $line }, columna { $column }: { $cause }
unknown-mark = '{ $mark }' es un carácter desconocido. Se admiten: # . @ 0-9 * e o x m s ! y espacio.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = "{ $name }" es una clave desconocida. Se admiten: name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = Falta la cuadrícula, y con ella el inicio.
no-start = El mapa no tiene inicio. Marca uno con @.
too-many-starts = Un mapa admite hasta 4 inicios.
lone-portal = El portal { $digit } está solo. Necesita una pareja.
third-portal = El portal { $digit } aparece más de dos veces.
no-way-out = Este inicio no tiene salida, ni de frente ni de lado.
maze-too-large = Un mapa admite hasta 256 × 256 casillas.
blank-row = Hay una línea vacía en la cuadrícula. Bórrala o llénala de puntos.
no-end = Este "start" no tiene línea "end" tras la cuadrícula.
out-of-reach = Ninguna serpiente llega.
twists-clash = Dos extras chocan: { $cause }.
puzzle-with-rivals = Un puzle no admite rivales.
too-few-crates = Hay más marcas que cajas.
nothing-to-do = No hay nada que hacer. Pon comida, una marca o una salida.
goal-too-high = La meta supera la comida que hay puesta.

## Mazes

name-first-steps = A gatas
name-four-posts = Cuatro palos
name-next-door = El vecino
name-over-the-edge = Por la borda
name-orchard = Huerto
name-shortcut = Atajo
name-jackpot = El gordo
name-bad-apples = Fruta pasada
name-rockfall = Derrumbe
name-twins = Gemelos
name-about-turn = Media vuelta
name-garden = Jardín
name-the-keep = El torreón
name-weave = Telar
name-islands = Islas
name-comb = Peine
name-mirror = Espejo
name-quarry = Cantera
name-tight-squeeze = Con calzador
name-the-gauntlet = El calvario
name-pillars = Pilares
name-crossroads = El cruce
name-wormholes = Túneles
name-last-bite = El postre
name-pick-me-up = Tentempié
name-travel-light = Sin equipaje
name-special-delivery = Entrega urgente
name-loading-bay = Zona de carga
name-meet-pip = Hola, Pipo
name-wrong-way-first = Primero al revés
name-closing-time = Hora de cierre
name-back-out = De reversa
name-stop-thief = ¡Al ladrón!
name-fireflies = Lucecitas
name-slim-down = A dieta
name-medusa = Medusa
name-set-in-stone = De piedra
name-looking-glass = Tras el espejo
name-the-other-side = El otro lado
name-hold-out = Aguanta
name-wrong-door = Puerta falsa
name-will-of-the-wisp = Fuego fatuo
name-hunted = La presa
name-tread-lightly = Pies de plomo
name-demolition = Demolición
name-minefield = Zona minada
name-chain-reaction = Efecto dominó
name-leftovers = Las sobras
name-heavy-lifting = Peso pesado
name-night-shift = En vela
name-air-freight = Carga aérea
name-full-house = Lleno total
name-short-fuse = Mecha corta
name-one-line = Un trazo
name-long-haul = Para largo
name-loose-end = Cabo suelto
name-light-cycles = Motos de luz
name-both-ends = Cara y cruz
name-live-wire = Calambre
name-dead-weight = Peso muerto
name-free-for-all = Batalla campal
name-grand-tour = La Vuelta
name-the-old-master = El viejo maestro

## Twists

twists = Extras
no-twists = Sin extras
maze = Mapa
portal-help = Entra por un portal y sal por su gemelo.
wrap = Bucle
wrap-help = Sal por un borde y entra por el otro.
foods = Comidas
foods-help = Varias comidas a la vez.
bonus = Bonus
bonus-help = Un diamante cada 5 comidas. Corre y vale más.
bonus-worth = Bonus +{ $worth }
walls = Muros
walls-help = Un muro nuevo cada dos comidas.
portals = Gemelas
portals-help = Come una comida y sal por su gemela.
reverse = Al revés
reverse-help = Al comer, la cola pasa a ser cabeza.
poison = Veneno
poison-help = La calavera te acorta en 3.
zen = Zen
zen-help = No mueres. Espera ante obstáculos y retrocede.
waiting = Gira y sigue.
powers = Poderes
powers-help = Recoge un escudo, cámara lenta o un imán.
power-shield = Escudo
power-slow = Lentitud
power-magnet = Imán
roam = Paseo
roam-help = La comida pasea. Un punto indica adónde irá.
mines = Minas
mines-help = Roza una mina y empieza la cuenta atrás. Aleja la cabeza.
statue = Estatua
statue-help = Cada comida deja tu forma en piedra, por un rato.
crates = Cajas
crates-help = Empuja una caja a una marca y dará comida.
trail = Estela
trail-help = La cola no se mueve. Cuida tu espacio.
remains = Restos
remains-help = La que muere se vuelve comida. Para 3 o 4 serpientes.

## The campaign

campaign = Campaña
campaign-help = Sesenta fases: laberintos, puzles y duelos.
stage-help = Tres estrellas: hasta el paso { $par }.
gold = ¡Oro!
silver = Plata
bronze = Bronce
gold-at = Oro con { $par } o menos.
steps = Pasos
won-goal = ¡Llegaste a la meta!
next-maze = Siguiente
chapter-1 = Pradera
chapter-2 = Puerto
stage-locked = Supera más fases para abrir esta.
stars = { $count } de 3 estrellas
chapter-3 = Almacén
chapter-4 = Ruinas
chapter-5 = Fundición
chapter-6 = Circuito
task-score = Come { $goal }.
task-exit = Come { $goal } y ve a la salida.
task-leave = Ve a la salida.
task-survive = Pasos que aguantar: { $steps }. Cada punto resta { $each }.
task-fill = Llena la sala.
exit-open = ¡A la salida!
survive = Aguanta
show-me = Enséñame
puzzle = Puzle
puzzle-help = Un paso por pulsación. Deshacer es gratis.
duel = Duelo
hint = Pista
thinking = Pensando…
hint-way = Sigue la línea.
hint-impossible = Así no hay salida. ¡Deshaz!
hint-too-hard = Muy difícil dar pista.
rival = Rival
rival-pip = Pipo
rival-pip-help = Pipo va directo a la comida, y se despista.
rival-magpie = Urraca
rival-magpie-help = Urraca quiere la comida que tú quieras.
rival-echo = Eco
rival-echo-help = Eco te imita en espejo. Aprovéchalo.
rival-fang = Diente
rival-fang-help = Diente prefiere cortarte el paso a comer.
rival-coil = Rosca
rival-coil-help = Rosca se pega a los muros y ahorra espacio.
rival-onyx = Ónix
rival-onyx-help = Ónix no comete errores. Arriesga más.
the-end = Fin
ending = De la pradera al circuito, todo rival se inclina ante ti. Gracias por jugar.
stars-left = Estrellas por hallar: { $count }
all-stars = No te falta ni una ★.
statistics = Tus cifras
stat-stars = Estrellas
stat-stages = Fases
stat-puzzles = Puzles
stat-duels = Duelos
stat-days = Días jugados
stat-days-won = Ganados
stat-streak = Racha
stat-score = Más puntos
stat-length = Mayor serpiente
stat-steps = Más pasos

## Versus

versus = Versus
versus-help = Hasta cuatro serpientes: amigos o bots.
versus-goal = Sobrevive a los demás, o llega antes a { $goal }.
too-few-seats = Hacen falta dos jugadores o más.
too-few-starts = A este mapa le faltan inicios.
too-few-gamepads = Conecta un mando por cada uno que lo pida.
player = Jugador { $number }
player-short = J{ $number }
seat-help = Elige un puesto para poner un bot, cambiarlo o vaciarlo.
nobody = Nadie
you = Tú
arrows = Flechas
ijkl = I J K L
numpad = Números 8456
gamepad = Mando
easy = Bot fácil
medium = Bot medio
hard = Bot duro
wins = Rondas
wins-help = Las rondas que dan la victoria.
a-draw = Empate
round-drawn = Nadie gana la ronda.
takes-the-round = Gana la ronda
takes-the-match = ¡Gana la partida!
next-round = Otra ronda
rematch = Revancha
hit_snake = Diste con otra serpiente.
join = Para unirte, pulsa las flechas, { $keys }, I J K L, el teclado numérico o un mando.
join-touch = Toca un puesto para poner un bot, o suma un amigo en esta pantalla.
halves = Cada cual desliza en su mitad de la pantalla.
add-a-friend = Añadir amigo
add-a-bot = Añadir bot
empty-seat = Puesto libre
touch = Táctil
no-keyboard = Un puesto necesita teclado. Tócalo para vaciarlo.
fate-hit = choque: { $other }
fate-hit_wall = contra el muro
fate-hit_self = se mordió
fate-hit_snake = contra otra
fate-hit_obstacle = contra bloque
fate-blasted = pisó mina

## The editor

draw = Trazar
not-saved = { $name } (sin guardar)
width = Ancho
height = Alto
goal = Meta
goal-help = Puntos para ganar.
fill-it = Llenarlo
save = Grabar
blank-maze = Mapa nuevo
unsaved = Aún sin guardar
save-first = Guardar antes
discard = Descartar
keep-drawing = Dibujar más
undo = Anular
key-undo = Anular, volver
try = Prueba
tool-wall = Lápiz
tool-wall-help = Traza muros. Empieza en uno para borrar.
tool-portal = Portal
tool-portal-help = Ponlos por parejas.
tool-start = Inicio
tool-start-help = Muévelo, o púlsalo para girarlo.
tool-rival = Más inicios
tool-rival-help = Pon o quita, hasta 4.
share-link = Enviar enlace
share-file = Enviar archivo
my-mazes = Mis mapas
options = Opciones
name = Nombre
no-name = Ponle nombre al mapa.
space = Espacio
edit = Editar
copy = Copiar
rename = Nombrar
delete = Borrar
deleted = Se borró { $name }.
undelete = Recuperar
tool-line = Línea
tool-line-help = Arrastra de un extremo al otro.
tool-box = Marco
tool-box-help = Arrastra de esquina a esquina.
tool-fill = Llenar
tool-fill-help = Llena una sala o quita un muro.
tool-eraser = Goma
tool-eraser-help = Borra muros y portales.
undo-help = Deshace el último cambio.
redo = Rehacer
redo-help = Lo hace de nuevo.
mirror = Espejo
mirror-help = Dibuja también al otro lado.
zoom = Zoom
zoom-help = O usa la rueda, o dos dedos.
next-tool = Siguiente
to-the-buttons = Botones
tool-thing = Cosas
tool-thing-help = Pulsa de nuevo para otra cosa.
thing-food = Comida
thing-food-help = Si pones alguna, no aparece más.
thing-exit = Salida
thing-exit-help = Se abre con la meta.
thing-crate = Caja
thing-crate-help = Necesita una marca.
thing-mark = Marca
thing-mark-help = Aquí una caja se vuelve comida.
thing-mine = Mina
thing-mine-help = Una cabeza cerca la activa.
thing-stone = Piedra
thing-stone-help = Una mina vuela la piedra agrietada.
thing-poison = Veneno
thing-poison-help = Te acorta en 3.
survive-help = Los pasos que hay que aguantar.
length-help = El largo de la serpiente al empezar.
set-par = Pasos para el oro: { $steps }

## Saved games, sharing and backups

saved-games = Guardadas
saved-games-help = Se guardan las últimas que dejaste: { $most }.
data = Datos
data-help = Enlaces, archivos y cambio de dispositivo.
open-file = Abrir archivo
open-file-help = Un replay o un mapa.
paste = Pegar enlace
paste-help = Uno que te envió un amigo.
back-up = Respaldar
back-up-help = Todas tus partidas, récords y mapas, en un archivo.
restore = Añadir respaldo
restore-help = Añade lo que contiene. No pierdes nada.
to-beat = A batir
score-to-beat = Puntos a batir: { $score }
challenge-won = ¡Ganaste a tu amigo, { $own } a { $theirs }!
challenge-drawn = Empate, { $own } a { $theirs }.
challenge-lost = Gana tu amigo, { $theirs } a { $own }.

## Online

online = En línea
online-help = Envía un enlace y juega con amigos, donde estén.
with-friends = Con amigos
new-room = Nueva sala
new-room-help = Un enlace y un código QR para tus amigos.
host = Alojar
host-help = Una sala en este equipo, para amigos en tu red.
enter-code = Poner código
enter-code-help = Cada código tiene seis letras.
room = Sala { $code }
connecting = Conectando…
reconnecting = Otro intento…
no-server = Ahí no responde ningún servidor de salas. Para tener uno, elige En línea y Alojar en el juego de escritorio, o ejecuta: blocksnake serve
connection-lost = Se perdió la conexión.
closed-version = Esta sala usa otra versión. Actualiza el juego o recarga la página.
closed-nonsense = El servidor no entendió a este juego.
closed-too-fast = El juego envió demasiado, muy rápido.
closed-too-many = Han entrado demasiados desde tu dirección. Espera un minuto.
closed-room-full = La sala está llena.
closed-server-full = El servidor no tiene más salas. Prueba luego.
closed-idle = La sala se cerró porque nadie jugaba.
closed-replaced = Entraste en esta sala desde otra ventana.
closed-stopping = El servidor se detuvo.
board-too-large = Máximo de casillas en una sala: { $cells }.
cannot-host = Error al alojar: { $cause }
no-network = Este equipo no está en una red local: solo él puede unirse.
no-site = Esta copia no trae versión web: tus amigos necesitan la de escritorio.
invite = Envía el enlace, muestra el código o pon un bot.
all-ready = La ronda empieza con todos listos.
waiting-for-others = Esperando a los demás…
watching = Miras hasta que haya un puesto libre.
watchers = Mirando: { $count }
not-ready = No listo
away = Fuera
leave = Salir
leave-again = Aún hay gente aquí. Pulsa otra vez para salir.
