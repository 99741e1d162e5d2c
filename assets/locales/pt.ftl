language-name = Português
language-font = sc

## The title page

welcome = Olá! Coma, cresça e cuidado com a cauda.
how-to-steer-keyboard = Vire com as setas ou { $keys }.
how-to-steer-touch = Deslize na tela para virar.
how-to-steer-gamepad = Vire com o analógico ou o direcional.
start = Começar
start-help-keyboard = Comece com Espaço.
start-help-touch = Comece em Jogar.
start-help-gamepad = Comece com A.
continue = Continuar
continue-help = O jogo que você deixou. Pontos: { $score }.
arcade = Arcade
arcade-help = Um nível a cada 5 comidas. Encha o campo.
classic = Clássico
classic-help = Cada ★ acelera. Cresça até 100.
board = Campo
board-help = Um campo de outro tamanho, ou um mapa.
steps-a-second = Passos por segundo no início: { $rate }.
slow = Lento
normal = Normal
fast = Rápido
faster = Turbo
fastest = Máximo
mute = Mudo
unmute = Com som
full-screen = Tela cheia
back = Voltar
change = Mudar
change-help = Jogo, ritmo, campo e extras.
best-of = Melhor { $score }
score-of = Pontos { $score }
no-best = Sem recorde
not-played = Novo hoje
days = Dias: { $count }
two-to-four = 2 a 4
create = Criar
create-help = Desenhe um mapa, teste e envie.
maze-count = { $count ->
    [0] Seus mapas
    [one] 1 mapa
   *[other] { $count } mapas
    }
autopilot-help = Veja-o jogar o jogo que você escolheu.
quit = Sair
your-game = Seu jogo
ok = Pronto

## Records and the daily game

daily = Diário
daily-help = Um mapa novo por dia, igual para todos.
streak = { $streak ->
    [one] Primeiro dia de uma série.
   *[other] { $streak } dias seguidos.
    }
daily-result = Blocksnake { $date }: ★ { $score }. Passos: { $steps }. Série: { $streak }.
last-game = Último jogo
records = Recordes
records-help = Os dez melhores conforme as regras.
no-records = Sem recorde ainda. Qualquer ponto vale.
record-help = Escolha uma linha para ver o replay.
steps-of = Passos: { $steps }
place = #
length = Tamanho
date = Data
unfinished = Inacabado
record = Pontos { $score }, tamanho { $length }, passos { $steps }, { $date }
month = Mês
weekdays = Se Te Qa Qi Sx Sá Do

## Settings

settings = Ajustes
settings-help = Idioma, visual, som e teclas.
true = Sim
false = Não
auto = Sistema
lang = Idioma
lang-help = As traduções são de um modelo de IA.
theme = Tema
theme-help = Em todos, cada coisa tem sua forma.
console = Console
phosphor = Fósforo verde
amber = Âmbar
lcd = LCD de bolso
contrast = Alto contraste
music = Música
music-help = O volume das músicas.
effects = Efeitos
effects-help = O volume dos outros sons.
smooth = Deslizar
smooth-help = A cobra desliza entre as casas. Vira sem atraso.
reduced-motion = Menos movimento
reduced-motion-help = Sem deslize, faíscas, tremor nem prévias animadas.
pad = Setas na tela
pad-help = Setas para tocar, além de deslizar.
level-help = O nível em que o Arcade começa.
keys = Teclas
keys-help = Escolha o que cada tecla faz.
key-up = Cima
key-left = Esquerda
key-down = Baixo
key-right = Direita
key-pause = Pausa
key-mute = Mudo
key-retry = Repetir
key-view = Replay
key-link = Copiar link
key-file = Criar arquivo
fixed-keys = Setas, Espaço, Enter e Esc sempre valem.
press-a-key = Aperte a nova tecla, ou Esc para manter a atual.
key-is-fixed = Essa tecla tem uso fixo. Aperte outra.
reset-keys = Restaurar teclas
colour = Cor
smooth-auto = Não no Clássico
key-hurry = Correr
skins = Peles
skins-help = As estrelas da campanha liberam mais.
skin-locked = Estrelas da campanha necessárias: { $count }.
new-skin = Nova pele: { $name }
skin-grass = Grama
skin-racer = Piloto
skin-ladybird = Joaninha
skin-bee = Vespa
skin-candy = Doce
skin-robot = Robô
skin-tiger = Tigre
skin-chess = Xadrez
skin-brick = Tijolo
skin-wave = Onda
skin-viper = Víbora
skin-dragon = Dragão

## In play

level = Nível
score = Pontos
best = Melhor
ghost = Sombra
playing = Em jogo
ready = Pronto
level-up = Nível { $level }!
pause = Pausa
paused = Pausado
resume = Retomar
menu = Menu
hurry-key = Segure { $key } e corra.
hurry-touch = Segure com outro dedo para correr.
shorter = Encolheu!

## The end

game-over = Fim de jogo
you-win = Vitória
hit_wall = Você bateu no muro.
hit_self = Você se mordeu.
won-full = Você encheu o campo!
won-length = Cresceu até { $length }!
new-best = Recorde!
play-again = Jogar mais
retry = Sombra
again = De novo
share = Enviar
speed = Ritmo
hit_obstacle = Você bateu em algo duro.
blasted = Uma mina te pegou.
lost = Um rival chegou antes.

## Replays

replay = Replay
play = Jogar
rewind = Recuar
skip = Pular
race = Competir
save-file = Salvar

## Notices

copied = Copiado.
cannot-copy = Não deu para copiar: { $cause }
saved-as = Salvo como { $name }
cannot-save = O jogo não consegue salvar, e vai seguir tentando. ({ $cause })
cannot-open = Erro ao abrir { $name }.
set-aside = { $name } está danificado, e foi guardado como { $new }.
left-alone = { $name } fica como está, e nada é salvo nele.
in-line = { $name }, linha { $line }:
saving-again = O jogo voltou a salvar, e já está em dia.
cannot-save-full = O jogo não consegue salvar: falta espaço. Vai seguir tentando.
cannot-save-blocked = O jogo não consegue salvar: falta permissão. Vai seguir tentando.
cannot-export = Nada foi salvo: { $cause }
copied-link = Link copiado. Mande para um amigo.
copied-code = Copiado. Seu amigo cola isto no Blocksnake.
cannot-paste = Não há texto para colar.
cannot-open-link = Erro ao abrir o link.
not-a-link = Não é um link do Blocksnake.
not-a-backup = Não é um backup completo: { $cause }
no-file-dialog = Este sistema não tem seletor de arquivos. Solte o arquivo na janela.
downloading = { $name } está indo para seus downloads.
maze-kept = { $name } já está nos seus mapas. É só jogar.
merged = Backup mesclado. Arquivos novos: { $count }.
saves-full = Máximo de jogos salvos: { $most }. O próximo que você deixar apaga o mais antigo ({ $count }).
continued-elsewhere = Esse jogo foi retomado em outra janela.
no-longer-recorded = O jogo chegou ao limite de um replay. O que vier depois não será salvo.

## What is wrong with a file

unreadable = Não dá para ler: { $cause }
too-large = Passa do limite de { $megabytes } MB.
not-utf8 = Não é texto UTF-8. Salve como UTF-8.
empty-file = It is empty.
newer = É de uma versão mais nova do Blocksnake.
newer-twist = "{ $name }" é um extra de uma versão mais nova, ou está mal escrito. Esta tem: { $allowed }.
bad-value = { $name } não pode ser "{ $value }". Permitidos: { $allowed }.
unknown-name = Nada se chama "{ $name }".
given-twice = { $name } está repetido.
not-a-setting = Deve ser nome = valor.
not-settings = Não contém ajustes.
not-a-replay = Não é um replay válido: { $cause }
replay-cut-off = O replay está cortado.
replay-too-long = Um replay pode ter até 10.000.000 de passos.
replay-untrue = Este replay não termina como diz.
link-cut-off = O link está cortado ou alterado.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Abrindo…
page-again = Repetir
page-copy = Copiar
page-no-webgl = Este navegador não tem WebGL2, que o jogo usa para desenhar. Ative a aceleração gráfica nas configurações, ou tente um Firefox, Chrome ou Safari recente.
page-download = Não deu para baixar o jogo. Confira sua conexão e tente de novo.
page-context-lost = O navegador retirou o contexto gráfico. Feche outras abas e tente de novo.
page-crash = O jogo parou por uma falha dele mesmo. Tente de novo.
page-copy-this = O navegador não deixou o jogo copiar isto:
page-close = Fechar
page-no-wasm = Este navegador não roda o WebAssembly do jogo. Atualize-o, ou desative o modo de bloqueio ou de segurança rígida.

## The autopilot

autopilot = Autopiloto
key-autopilot = Autopiloto
take-back = Reassumir
assisted = O trecho do autopiloto não vale recorde.
watch = Ver
path = Rota
done = Feito!
pilot-stuck = Não achou caminho até a comida.
pilot-crashed = Ele bateu.

## What is wrong with a maze

at = Linha { $line }, coluna { $column }: { $cause }
unknown-mark = '{ $mark }' é um caractere desconhecido. Permitidos: # . @ 0-9 * e o x m s ! e espaço.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = "{ $name }" é uma chave desconhecida. Permitidas: name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = O mapa não tem grade, e por isso nem início.
no-start = O mapa não tem início. Marque um com @.
too-many-starts = Um mapa tem no máximo 4 inícios.
lone-portal = O portal { $digit } está sozinho. Ele precisa de um par.
third-portal = O portal { $digit } aparece mais de duas vezes.
no-way-out = Este início não tem saída, nem à frente nem dos lados.
maze-too-large = Um mapa tem no máximo 256 × 256 casas.
blank-row = Há uma linha vazia na grade. Apague-a ou preencha com pontos.
no-end = Este "start" não tem a linha "end" depois da grade.
out-of-reach = Nenhuma cobra chega aqui.
twists-clash = Extras em conflito: { $cause }.
puzzle-with-rivals = Um enigma não pode ter rivais.
too-few-crates = Há mais marcas que caixas.
nothing-to-do = Não há o que fazer. Ponha comida, uma marca ou uma saída.
goal-too-high = A meta é maior que a comida colocada.

## Mazes

name-first-steps = De gatinhas
name-four-posts = Quatro paus
name-next-door = O vizinho
name-over-the-edge = Pela beirada
name-orchard = Pomar
name-shortcut = Atalho
name-jackpot = Bolada
name-bad-apples = Maçãs podres
name-rockfall = Avalanche
name-twins = Gêmeos
name-about-turn = Meia-volta
name-garden = Jardim
name-the-keep = O forte
name-weave = Trama
name-islands = Ilhas
name-comb = Pente
name-mirror = Espelho
name-quarry = Pedreira
name-tight-squeeze = Que aperto
name-the-gauntlet = Prova de fogo
name-pillars = Pilares
name-crossroads = Cruzamento
name-wormholes = Tocas
name-last-bite = A saideira
name-pick-me-up = Pega-pega
name-travel-light = Sem bagagem
name-special-delivery = Entrega expressa
name-loading-bay = Área de carga
name-meet-pip = Oi, Pipo
name-wrong-way-first = Na contramão
name-closing-time = Hora de fechar
name-back-out = De ré
name-stop-thief = Pega ladrão
name-fireflies = Vaga-lumes
name-slim-down = De dieta
name-medusa = Medusa
name-set-in-stone = Pedra e cal
name-looking-glass = Espelho meu
name-the-other-side = O outro lado
name-hold-out = Aguenta aí
name-wrong-door = Porta errada
name-will-of-the-wisp = Fogo-fátuo
name-hunted = Caçada
name-tread-lightly = Pisando em ovos
name-demolition = Demolição
name-minefield = Área minada
name-chain-reaction = Efeito dominó
name-leftovers = Sobras
name-heavy-lifting = Pegando pesado
name-night-shift = Corujão
name-air-freight = Frete aéreo
name-full-house = Casa cheia
name-short-fuse = Pavio curto
name-one-line = Um traço
name-long-haul = Longo curso
name-loose-end = Ponta solta
name-light-cycles = Motos de luz
name-both-ends = Duas pontas
name-live-wire = Dá choque
name-dead-weight = Peso morto
name-free-for-all = Vale-tudo
name-grand-tour = Grande volta
name-the-old-master = O velho mestre

## Twists

twists = Extras
no-twists = Sem extras
maze = Mapa
portal-help = Entre num portal e saia pelo gêmeo.
wrap = Volta
wrap-help = Saia por uma borda, entre pela outra.
foods = Comidas
foods-help = Várias comidas juntas.
bonus = Bônus
bonus-help = Um diamante a cada 5 comidas. Corra: vale mais.
bonus-worth = Bônus +{ $worth }
walls = Muros
walls-help = Um muro novo a cada duas comidas.
portals = Gêmeas
portals-help = Coma uma comida e saia pela gêmea.
reverse = Inverso
reverse-help = A cada comida, a cauda vira cabeça.
poison = Veneno
poison-help = A caveira te encurta em 3.
zen = Zen
zen-help = Sem morte. Espere nos obstáculos e recue.
waiting = Vire e siga.
powers = Poderes
powers-help = Pegue um escudo, câmera lenta ou um ímã.
power-shield = Escudo
power-slow = Lentidão
power-magnet = Ímã
roam = Fuga
roam-help = A comida passeia. Um ponto mostra aonde vai.
mines = Minas
mines-help = Passe perto da mina e a contagem começa. Afaste a cabeça.
statue = Estátua
statue-help = Cada comida deixa sua forma em pedra, por um tempo.
crates = Caixas
crates-help = Empurre a caixa até a marca e ganhe comida.
trail = Rastro
trail-help = A cauda não se move. Poupe espaço.
remains = Restos
remains-help = Cobra morta vira comida. Para 3 ou 4 cobras.

## The campaign

campaign = Campanha
campaign-help = Sessenta fases: labirintos, enigmas e duelos.
stage-help = Três estrelas: até o passo { $par }.
gold = Ouro!
silver = Prata
bronze = Bronze
gold-at = Ouro com { $par } ou menos.
steps = Passos
won-goal = Você atingiu a meta!
next-maze = Próxima fase
chapter-1 = Prado
chapter-2 = Porto
stage-locked = Vença mais fases para abrir esta.
stars = { $count } de 3 estrelas
chapter-3 = Armazém
chapter-4 = Ruínas
chapter-5 = Fundição
chapter-6 = Circuito
task-score = Coma { $goal }.
task-exit = Coma { $goal } e vá até a saída.
task-leave = Vá até a saída.
task-survive = Passos a resistir: { $steps }. Cada ponto tira { $each }.
task-fill = Encha a sala.
exit-open = Para a saída!
survive = Resista
show-me = Me mostre
puzzle = Enigma
puzzle-help = Um passo por toque. Desfazer é grátis.
duel = Duelo
hint = Dica
thinking = Pensando…
hint-way = Siga a linha.
hint-impossible = Daqui não dá. Desfaça!
hint-too-hard = Difícil demais dar dica.
rival = Rival
rival-pip = Pipo
rival-pip-help = Pipo vai direto na comida, e sonha acordado.
rival-magpie = Gralha
rival-magpie-help = Gralha quer a comida que você quiser.
rival-echo = Eco
rival-echo-help = Eco espelha seus passos. Aproveite.
rival-fang = Dente
rival-fang-help = Dente prefere te fechar a comer.
rival-coil = Mola
rival-coil-help = Mola cola nos muros e não perde espaço.
rival-onyx = Ônix
rival-onyx-help = Ônix não erra. Ouse mais.
the-end = Fim
ending = Do prado ao circuito, todos os rivais se curvam a você. Valeu por jogar!
stars-left = Estrelas que faltam: { $count }
all-stars = Toda estrela é sua.
statistics = Seus números
stat-stars = Estrelas
stat-stages = Fases
stat-puzzles = Enigmas
stat-duels = Duelos
stat-days = Dias jogados
stat-days-won = Vencidos
stat-streak = Série
stat-score = Mais pontos
stat-length = Maior cobra
stat-steps = Mais passos

## Versus

versus = Versus
versus-help = Até quatro cobras: amigos ou o computador.
versus-goal = Sobreviva aos outros, ou chegue antes a { $goal }.
too-few-seats = A partida pede dois jogadores ou mais.
too-few-starts = Faltam inícios neste mapa.
too-few-gamepads = Conecte um controle para cada um que quiser.
player = Jogador { $number }
player-short = J{ $number }
seat-help = Escolha uma vaga para pôr um bot, trocar ou esvaziar.
nobody = Ninguém
you = Você
arrows = Setas
ijkl = I J K L
numpad = Números 8456
gamepad = Controle
easy = Bot fácil
medium = Bot médio
hard = Bot forte
wins = Rounds
wins-help = Os rounds para ganhar a partida.
a-draw = Empate
round-drawn = Ninguém leva o round.
takes-the-round = Venceu o round
takes-the-match = Venceu a partida!
next-round = Novo round
rematch = Revanche
hit_snake = Você bateu em outra cobra.
join = Para entrar, use as setas, { $keys }, I J K L, o teclado numérico ou um controle.
join-touch = Toque numa vaga para pôr um bot, ou chame um amigo nesta tela.
halves = Cada um desliza na sua metade da tela.
add-a-friend = Mais um amigo
add-a-bot = Pôr um bot
empty-seat = Vaga livre
touch = Toque
no-keyboard = Uma vaga pede teclado. Toque nela para esvaziar.
fate-hit = batida: { $other }
fate-hit_wall = bateu no muro
fate-hit_self = se mordeu
fate-hit_snake = contra cobra
fate-hit_obstacle = contra bloco
fate-blasted = achou mina

## The editor

draw = Traçar
not-saved = { $name } (não salvo)
width = Largura
height = Altura
goal = Meta
goal-help = Pontos para vencer.
fill-it = Encher
save = Salvar
blank-maze = Novo mapa
unsaved = Ainda não salvo
save-first = Salvar antes
discard = Descartar
keep-drawing = Desenhar mais
undo = Anular
key-undo = Anular, recuar
try = Teste
tool-wall = Lápis
tool-wall-help = Traça muros. Comece em um para apagar.
tool-portal = Portal
tool-portal-help = Coloque em pares.
tool-start = Início
tool-start-help = Mova, ou toque nele para girar.
tool-rival = Mais inícios
tool-rival-help = Ponha ou tire, até 4.
share-link = Enviar link
share-file = Enviar arquivo
my-mazes = Meus mapas
options = Opções
name = Nome
no-name = Dê um nome ao mapa.
space = Espaço
edit = Editar
copy = Copiar
rename = Renomear
delete = Excluir
deleted = { $name } foi excluído.
undelete = Desfazer exclusão
tool-line = Linha
tool-line-help = Arraste de uma ponta à outra.
tool-box = Quadro
tool-box-help = Arraste de canto a canto.
tool-fill = Encher
tool-fill-help = Enche uma sala ou tira um muro.
tool-eraser = Borracha
tool-eraser-help = Apaga muros e portais.
undo-help = Desfaz a última mudança.
redo = Refazer
redo-help = Faz de novo.
mirror = Espelho
mirror-help = Desenha também do outro lado.
zoom = Zoom
zoom-help = Ou use a rodinha, ou dois dedos.
next-tool = Próxima
to-the-buttons = Botões
tool-thing = Coisas
tool-thing-help = Aperte de novo para outra coisa.
thing-food = Comida
thing-food-help = Se puser alguma, não surgem outras.
thing-exit = Saída
thing-exit-help = Abre ao atingir a meta.
thing-crate = Caixa
thing-crate-help = Precisa de marca.
thing-mark = Marca
thing-mark-help = Uma caixa nela vira comida.
thing-mine = Mina
thing-mine-help = Uma cabeça perto a acende.
thing-stone = Pedra
thing-stone-help = Uma mina explode a pedra rachada.
thing-poison = Veneno
thing-poison-help = Te encurta em 3.
survive-help = Por quantos passos resistir.
length-help = O tamanho da cobra no início.
set-par = Passos para o ouro: { $steps }

## Saved games, sharing and backups

saved-games = Jogos salvos
saved-games-help = Ficam os últimos que você deixou: { $most }.
data = Dados
data-help = Links, arquivos e troca de aparelho.
open-file = Abrir arquivo
open-file-help = Um replay ou um mapa.
paste = Colar link
paste-help = Um que um amigo te mandou.
back-up = Backup
back-up-help = Todos os seus jogos, recordes e mapas num só arquivo.
restore = Mesclar backup
restore-help = Soma o que ele contém. Nada aqui se perde.
to-beat = A bater
score-to-beat = Pontos a bater: { $score }
challenge-won = Você venceu seu amigo, { $own } a { $theirs }!
challenge-drawn = Empate, { $own } a { $theirs }.
challenge-lost = Seu amigo venceu, { $theirs } a { $own }.

## Online

online = Online
online-help = Mande um link e jogue com amigos de qualquer lugar.
with-friends = Com amigos
new-room = Nova sala
new-room-help = Gere um link e um código QR para seus amigos.
host = Sediar
host-help = Uma sala neste computador, para amigos na sua rede.
enter-code = Digitar código
enter-code-help = O código da sala tem seis letras.
room = Sala { $code }
connecting = Conectando…
reconnecting = Religando…
no-server = Nenhum servidor de salas responde ali. Para ter um, escolha Online e Sediar no jogo para computador, ou rode: blocksnake serve
connection-lost = A conexão caiu.
closed-version = Esta sala usa outra versão. Atualize o jogo ou recarregue a página.
closed-nonsense = O servidor não entendeu este jogo.
closed-too-fast = O jogo enviou demais, muito rápido.
closed-too-many = Gente demais entrou pelo seu endereço. Espere um minuto.
closed-room-full = A sala está cheia.
closed-server-full = O servidor não tem mais salas. Tente depois.
closed-idle = A sala fechou porque ninguém estava jogando.
closed-replaced = Você entrou nesta sala em outra janela.
closed-stopping = O servidor parou.
board-too-large = Máximo de casas no campo da sala: { $cells }.
cannot-host = Erro ao sediar: { $cause }
no-network = Este computador não está em rede local: só ele pode entrar.
no-site = Esta cópia não tem versão web: os amigos precisam do jogo instalado.
invite = Mande o link, mostre o código ou ponha um bot.
all-ready = O round começa com todos prontos.
waiting-for-others = Esperando os outros…
watching = Assistindo, até abrir uma vaga.
watchers = Plateia: { $count }
not-ready = Ainda não
away = Fora
leave = Sair
leave-again = Ainda há gente aqui. Aperte de novo para sair.
