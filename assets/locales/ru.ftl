language-name = Русский
language-font = sc

## The title page

welcome = Привет! Ешь, расти, береги хвост.
how-to-steer-keyboard = Управляй стрелками или { $keys }.
how-to-steer-touch = Рули свайпами где угодно.
how-to-steer-gamepad = Управляй стиком или крестовиной.
start = Старт
start-help-keyboard = Жми пробел, чтобы начать.
start-help-touch = Нажми «Играть».
start-help-gamepad = Жми A, чтобы начать.
continue = Продолжить
continue-help = Отложенная игра, счёт: { $score }.
arcade = Аркада
arcade-help = Уровень за 5 порций еды. Заполни поле.
classic = Классика
classic-help = С каждой ★ быстрее. Дорасти до 100.
board = Поле
board-help = Поле другого размера или лабиринт.
steps-a-second = Шагов в секунду на старте: { $rate }.
slow = Тихо
normal = Обычно
fast = Быстро
faster = Быстрее
fastest = Вихрь
mute = Тишина
unmute = Звук
full-screen = Весь экран
back = Назад
change = Изменить
change-help = Игра, темп, поле и фишки.
best-of = Рекорд { $score }
score-of = Счёт { $score }
no-best = Рекорда нет
not-played = Новая игра
days = Дней: { $count }
two-to-four = 2-4
create = Создать
create-help = Нарисуй карту, испытай и поделись.
maze-count = { $count ->
    [0] Твои карты
    [one] { $count } карта
    [few] { $count } карты
   *[other] { $count } карт
    }
autopilot-help = Посмотри, как он сыграет в твою игру.
quit = Выйти
your-game = Твоя игра
ok = Готово

## Records and the daily game

daily = Вызов
daily-help = Каждый день новая карта, одна на всех.
streak = { $streak ->
    [1] Первый день серии.
    [one] { $streak } день подряд.
    [few] { $streak } дня подряд.
   *[other] { $streak } дней подряд.
    }
daily-result = Blocksnake { $date }: ★ { $score }, шагов: { $steps }. Серия: { $streak }.
played-late = Played later
late-daily = An earlier day adds to no streak.
last-game = Последняя
records = Рекорды
records-help = Десять лучших для каждого набора правил.
no-records = Рекордов нет. Подойдёт любой счёт.
record-help = Выбери строку, чтобы увидеть повтор.
steps-of = Шагов: { $steps }
place = #
length = Длина
date = Дата
unfinished = Не доиграна
record = Счёт { $score }, длина { $length }, шагов: { $steps }, { $date }
month = Месяц
weekdays = Пн Вт Ср Чт Пт Сб Вс

## Settings

settings = Настройки
settings-help = Язык, вид, звук и клавиши.
true = Да
false = Нет
auto = Система
lang = Язык
lang-help = Переводы сделаны нейросетью.
theme = Тема
theme-help = В любой всё различимо по форме.
console = Консоль
phosphor = Зелёный экран
amber = Янтарь
lcd = ЖК-экран
contrast = Контраст
music = Музыка
music-help = Громкость мелодий.
effects = Эффекты
effects-help = Громкость остальных звуков.
smooth = Плавность
smooth-help = Змейка скользит по клеткам. Повороты так же быстры.
reduced-motion = Меньше движения
reduced-motion-help = Без скольжения, искр, тряски и живых превью.
pad = Экранный пульт
pad-help = Стрелки на экране вдобавок к свайпам.
level-help = Уровень, с которого идёт Аркада.
keys = Кнопки
keys-help = Выбери, что делают клавиши.
key-up = Вверх
key-left = Влево
key-down = Вниз
key-right = Вправо
key-pause = Пауза
key-mute = Звук
key-retry = Заново
key-view = Повтор
key-link = Взять ссылку
key-file = Запись в файл
fixed-keys = Стрелки, пробел, Enter и Esc работают всегда.
press-a-key = Нажми новую клавишу или Esc для отмены.
key-is-fixed = Эта клавиша закреплена. Нажми другую.
reset-keys = Сбросить клавиши
colour = Цвет
smooth-auto = Кроме Классики
key-hurry = Разгон
skins = Скины
skins-help = Звёзды кампании открывают новые.
skin-locked = Нужно звёзд из кампании: { $count }.
new-skin = Новый скин: { $name }
skin-grass = Трава
skin-racer = Гонщик
skin-ladybird = Жучок
skin-bee = Пчела
skin-candy = Конфета
skin-robot = Робот
skin-tiger = Тигр
skin-chess = Шахматы
skin-brick = Кирпич
skin-wave = Волна
skin-viper = Гадюка
skin-dragon = Дракон

## In play

level = Уровень
score = Счёт
best = Рекорд
ghost = Призрак
playing = Идёт игра
ready = Готов
level-up = Уровень { $level }!
pause = Пауза
paused = Пауза
resume = Дальше
menu = Меню
hurry-key = Разгон: держи { $key }.
hurry-touch = Для разгона держи второй палец.
shorter = Короче!

## The end

game-over = Конец игры
you-win = Победа
hit_wall = На пути была стена.
hit_self = Ой, это твой хвост.
won-full = Поле заполнено!
won-length = Твоя длина - { $length }!
new-best = Рекорд!
play-again = Сыграть ещё
retry = Призрак
again = Заново
share = Другу
speed = Темп
hit_obstacle = На пути что-то твёрдое.
blasted = Тебя задела мина.
lost = Соперник успел раньше.

## Replays

replay = Повтор
play = Играть
rewind = Отмотать
skip = Дальше
race = Обогнать
no-race = A match has no ghost to race.
save-file = Файл

## Notices

copied = В буфере.
cannot-copy = Не удалось скопировать: { $cause }
saved-as = Сохранено: { $name }
cannot-save = Игра не может сохраниться, но будет пытаться. ({ $cause })
cannot-open = Не открыть { $name }.
set-aside = Файл { $name } повреждён и отложен как { $new }.
left-alone = Файл { $name } оставлен как есть, запись в него не идёт.
in-line = { $name }, строка { $line }:
saving-again = Сохранение снова работает, всё записано.
cannot-save-full = Игра не может сохраниться: нет места. Она будет пытаться.
cannot-save-blocked = Игра не может сохраниться: нет доступа. Она будет пытаться.
cannot-export = Ничего не сохранено: { $cause }
copied-link = Ссылка скопирована. Отправь другу.
copied-code = Скопировано. Пусть друг вставит это в Blocksnake.
cannot-paste = Нет текста для вставки.
cannot-open-link = Ссылка не открывается.
not-a-link = Это не ссылка Blocksnake.
not-a-backup = Это не целый архив: { $cause }
no-file-dialog = В этой системе нет окна выбора файлов. Перетащи файл в окно игры.
downloading = { $name } скоро будет в загрузках.
maze-kept = { $name } теперь в твоих картах, можно играть.
merged = Архив добавлен. Новых файлов: { $count }.
continued-elsewhere = That game has been continued or deleted in another window.
no-longer-recorded = Повтор достиг предельной длины. Дальше игра не записывается.

## What is wrong with a file

unreadable = Не удалось прочесть: { $cause }
too-large = Размер больше предела в { $megabytes } МБ.
not-utf8 = Это не текст UTF-8. Сохрани его в UTF-8.
empty-file = It is empty.
newer = Это из более новой версии Blocksnake.
newer-twist = «{ $name }» - фишка из новой версии или опечатка. В этой версии есть: { $allowed }.
bad-value = { $name } не может быть «{ $value }». Можно: { $allowed }.
unknown-name = Неизвестное имя «{ $name }».
given-twice = { $name } задано дважды.
key-taken = { $key } is already the key for { $name }.
not-a-setting = Нужно так: имя = значение.
not-settings = В нём нет настроек.
not-a-replay = Это неверный повтор: { $cause }
replay-cut-off = Повтор обрезан.
replay-too-long = В повторе может быть до 10 000 000 шагов.
replay-untrue = Повтор кончается не так, как в нём указано.
link-cut-off = Ссылка обрезана или изменена.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Загрузка…
page-again = Ещё раз
page-copy = Копия
page-no-webgl = В этом браузере нет WebGL2, а он нужен игре для графики. Включи аппаратное ускорение в настройках или попробуй свежий Firefox, Chrome или Safari.
page-download = Не удалось загрузить игру. Проверь соединение и попробуй ещё раз.
page-context-lost = Браузер отключил игре графику. Закрой другие вкладки и попробуй ещё раз.
page-crash = Игра остановилась из-за своей ошибки. Попробуй ещё раз.
page-copy-this = Браузер не дал игре скопировать это:
page-close = Закрыть
page-no-wasm = Этот браузер не может запустить WebAssembly игры. Обнови его или отключи режим блокировки или строгой защиты.

## The autopilot

autopilot = Автопилот
key-autopilot = Автопилот
take-back = Взять руль
assisted = Игра автопилота в рекорды не идёт.
by-hand = What counts is the { $score } before it.
watch = Глянуть
path = Путь
done = Готово!
pilot-stuck = Он не нашёл пути к еде.
pilot-crashed = Он разбился.

## What is wrong with a maze

at = Строка { $line }, столбец { $column }: { $cause }
unknown-mark = «{ $mark }» - неизвестный символ. Можно: # . @ 0-9 * e o x m s ! и пробел.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = «{ $name }» - неизвестный ключ. Можно: name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = На карте нет сетки, а значит, и старта.
no-start = На карте нет старта. Отметь его знаком @.
too-many-starts = На карте может быть до 4 стартов.
lone-portal = Портал { $digit } без пары. Нужен второй.
third-portal = Порталов { $digit } больше двух.
no-way-out = С этого старта нет хода ни вперёд, ни вбок.
maze-too-large = На карте не больше 256 × 256 клеток.
blank-row = В сетке есть пустая строка. Удали её или заполни точками.
no-end = У этого «start» нет строки «end» после сетки.
out-of-reach = Сюда змейке не добраться.
twists-clash = Фишки несовместимы: { $cause }.
puzzle-with-rivals = В задаче не бывает соперников.
too-few-crates = Меток больше, чем ящиков.
nothing-to-do = Тут нечего делать. Поставь еду, метку или выход.
goal-too-high = Цель больше, чем расставлено еды.

## Mazes

name-first-steps = Первые шаги
name-four-posts = Столбики
name-next-door = К соседям
name-over-the-edge = Через край
name-orchard = Яблоньки
name-shortcut = Напрямик
name-jackpot = Джекпот
name-bad-apples = Волчьи ягоды
name-rockfall = Камнепад
name-twins = Двойня
name-about-turn = Кругом!
name-garden = Садик
name-the-keep = Цитадель
name-weave = Косичка
name-islands = Острова
name-comb = Грабли
name-mirror = Зеркало
name-quarry = Карьер
name-tight-squeeze = В тесноте
name-the-gauntlet = Сквозь строй
name-pillars = Колонны
name-crossroads = Распутье
name-wormholes = Норы крота
name-last-bite = На закуску
name-pick-me-up = Подкрепись
name-travel-light = Налегке
name-special-delivery = Вам посылка
name-loading-bay = Погрузка
name-meet-pip = Это Пип
name-wrong-way-first = Сперва не туда
name-closing-time = Пора домой
name-back-out = Задний ход
name-stop-thief = Держи вора
name-fireflies = Светлячки
name-slim-down = На диете
name-medusa = Медуза
name-set-in-stone = Замри!
name-looking-glass = Зазеркалье
name-the-other-side = По ту сторону
name-hold-out = Держись
name-wrong-door = Не та дверь
name-will-of-the-wisp = Болотный огонёк
name-hunted = Облава
name-tread-lightly = На цыпочках
name-demolition = Под снос
name-minefield = Минное поле
name-chain-reaction = Цепная реакция
name-leftovers = Объедки
name-heavy-lifting = Раз-два, взяли
name-night-shift = Ночная смена
name-air-freight = Авиапочта
name-full-house = Аншлаг
name-short-fuse = Фитиль горит
name-one-line = Росчерк
name-long-haul = Дальнобой
name-loose-end = Ниточка
name-light-cycles = Светоциклы
name-both-ends = Тянитолкай
name-live-wire = Под током
name-dead-weight = Балласт
name-free-for-all = Куча-мала
name-grand-tour = Вокруг света
name-the-old-master = Старый мастер

## Twists

twists = Фишки
no-twists = Без фишек
maze = Карта
portal-help = Войди в портал - выйдешь из парного.
wrap = Кольцо
wrap-help = Уйдёшь за край - выйдешь с другого.
foods = Еда
foods-help = Несколько порций сразу.
bonus = Бонус
bonus-help = Алмаз за 5 порций. Чем быстрее, тем дороже.
bonus-worth = Бонус +{ $worth }
walls = Стены
walls-help = Новый блок стены за каждые 2 порции.
portals = Пары
portals-help = Съешь еду - выйдешь из парной.
reverse = Разворот
reverse-help = Еда меняет местами голову и хвост.
poison = Яд
poison-help = Череп укорачивает тебя на 3.
zen = Дзен
zen-help = Без смерти. Жди у преград и отматывай.
waiting = Сверни и ползи.
powers = Силы
powers-help = Подбирай щит, замедление или магнит.
power-shield = Щит
power-slow = Замедление
power-magnet = Магнит
roam = Побег
roam-help = Еда бродит. Точка показывает, куда она пойдёт.
mines = Мины
mines-help = Пройдёшь у мины - начнётся отсчёт. Уводи голову.
statue = Статуя
statue-help = После еды твой силуэт на время застывает в камне.
crates = Ящики
crates-help = Задвинь ящик на метку и получи еду.
trail = След
trail-help = Хвост стоит на месте. Экономь клетки.
remains = Останки
remains-help = Погибшая змейка станет едой. Для 3 или 4 змеек.

## The campaign

campaign = Кампания
campaign-help = 60 этапов: лабиринты, задачи и дуэли.
stage-help = Шагов на три звезды: до { $par }.
gold = Золото!
silver = Серебро
bronze = Бронза
gold-at = Для золота: не больше { $par }.
within-par = Within its par of { $par }!
par-is = Its par is { $par }.
steps = Шаги
won-goal = Цель достигнута!
next-maze = Новый этап
chapter-1 = Луг
chapter-2 = Гавань
stage-locked = Пройди ещё этапы, чтобы открыть этот.
stars = Звёзд: { $count } из 3
chapter-3 = Склад
chapter-4 = Руины
chapter-5 = Кузница
chapter-6 = Схема
task-score = Съешь { $goal }.
task-exit = Съешь { $goal } и ползи к выходу.
task-leave = Доползи до выхода.
task-survive = Продержись шагов: { $steps }. Очко снимает { $each }.
task-fill = Заполни комнату.
exit-open = К выходу!
survive = Выжить
show-me = Покажи
puzzle = Задача
puzzle-help = Одно нажатие - один шаг. Отмена бесплатна.
duel = Дуэль
hint = Совет
thinking = Думаю…
hint-way = Ползи по линии.
hint-impossible = Отсюда никак. Отмени ход!
hint-too-hard = Тут и совет не найти.
rival = Соперник
rival-pip = Пип
rival-pip-help = Пип мчит прямо к еде и витает в облаках.
rival-magpie = Сорока
rival-magpie-help = Сороке нужна та же еда, что и тебе.
rival-echo = Эхо
rival-echo-help = Эхо зеркалит твои ходы. Пользуйся.
rival-fang = Клык
rival-fang-help = Клыку милее подрезать тебя, чем поесть.
rival-coil = Виток
rival-coil-help = Виток жмётся к стенам и бережёт место.
rival-onyx = Оникс
rival-onyx-help = Оникс не ошибается. Будь смелее.
the-end = Конец
ending = От луга до схемы все соперники склонились перед тобой. Спасибо за игру!
stars-left = Осталось найти звёзд: { $count }
all-stars = Все звёзды твои.
statistics = Статистика
stat-stars = Звёзды
stat-stages = Этапы
stat-puzzles = Задачи
stat-duels = Дуэли
stat-days = Дней сыграно
stat-days-won = Дней побед
stat-streak = Серия
stat-score = Лучший счёт
stat-length = Рекорд длины
stat-steps = Рекорд шагов

## Versus

versus = Битва
versus-help = До четырёх змеек: друзья или компьютер.
versus-goal = Переживи всех или раньше всех набери { $goal }.
too-few-seats = Для матча нужно хотя бы два игрока.
too-few-starts = На этой карте мало стартов.
too-few-gamepads = Подключи геймпад каждому, кто его выбрал.
player = Игрок { $number }
player-short = И{ $number }
seat-help = Выбери место, чтобы добавить, сменить или убрать бота.
nobody = Никого
you = Ты
arrows = Стрелки
ijkl = I J K L
numpad = Цифры 8456
gamepad = Геймпад
easy = Лёгкий бот
medium = Средний бот
hard = Умный бот
wins = Победы
wins-help = Сколько раундов нужно выиграть.
a-draw = Ничья
round-drawn = Раунд не достался никому.
takes-the-round = Победитель раунда
takes-the-match = Победитель матча!
next-round = Новый раунд
rematch = Реванш
hit_snake = На пути другая змейка.
join = Чтобы войти, жми стрелки, { $keys }, I J K L, цифровой блок или геймпад.
join-touch = Нажми на место, чтобы добавить бота, или позови друга за экран.
halves = Каждый свайпает на своей половине экрана.
add-a-friend = Позвать друга
add-a-bot = Взять бота
empty-seat = Свободно
touch = Свайпы
no-keyboard = Месту нужна клавиатура. Нажми, чтобы освободить.
fate-hit = удар: { $other }
fate-hit_wall = удар о стену
fate-hit_self = укус себя
fate-hit_snake = удар о змею
fate-hit_obstacle = удар о блок
fate-blasted = взрыв мины

## The editor

draw = Рисуй
not-saved = { $name } (не записано)
width = Ширина
height = Высота
goal = Цель
goal-help = Счёт для победы.
fill-it = Всё поле
save = Запись
blank-maze = Новая
unsaved = Не сохранено
save-first = Сохранить
discard = Выбросить
keep-drawing = Рисовать ещё
undo = Отмена
key-undo = Отмена, откат
try = Тест
tool-wall = Перо
tool-wall-help = Рисует стены. Начни со стены - сотрёт.
tool-portal = Портал
tool-portal-help = Ставь их парами.
tool-start = Старт
tool-start-help = Двигай или нажми для поворота.
tool-rival = Ещё старты
tool-rival-help = Добавь или убери, до 4.
share-link = Дать ссылку
share-file = Дать файл
my-mazes = Мои карты
options = Опции
name = Имя
no-name = Карте нужно имя.
space = Пробел
edit = Правка
copy = Копия
rename = Назвать
delete = Удалить
deleted = Удалено: { $name }.
undelete = Отменить удаление
tool-line = Линия
tool-line-help = Тяни от одного конца к другому.
tool-box = Рамка
tool-box-help = Тяни от угла к углу.
tool-fill = Залить
tool-fill-help = Заливает комнату или убирает стену.
tool-eraser = Ластик
tool-eraser-help = Стирает стены и порталы.
undo-help = Отменяет последнюю правку.
redo = Снова
redo-help = Вернёт правку.
mirror = Зеркало
mirror-help = Рисует и на другой стороне.
zoom = Лупа
zoom-help = Или колёсиком, или двумя пальцами.
next-tool = Инструмент
to-the-buttons = Кнопки
tool-thing = Предметы
tool-thing-help = Нажми ещё раз для другого предмета.
thing-food = Еда
thing-food-help = Если поставить, новой еды не будет.
thing-exit = Выход
thing-exit-help = Открыт, когда цель взята.
thing-crate = Ящик
thing-crate-help = Ему нужна метка.
thing-mark = Метка
thing-mark-help = Ящик на ней становится едой.
thing-mine = Мина
thing-mine-help = Голова рядом зажжёт её.
thing-stone = Камень
thing-stone-help = Взрыв мины сносит треснувший камень.
thing-poison = Яд
thing-poison-help = Укорачивает тебя на 3.
survive-help = Сколько шагов надо прожить.
length-help = Длина змейки на старте.
set-par = Задать норму шагов: { $steps }

## Saved games, sharing and backups

saved-games = Сохранения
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
data = Файлы
data-help = Ссылки, файлы и перенос на другое устройство.
open-file = Открыть файл
open-file-help = Повтор или карта.
paste = Ввести ссылку
paste-help = Вставь ту, что прислал друг.
back-up = В архив
back-up-help = Все твои игры, рекорды и карты одним файлом.
restore = Добавить архив
restore-help = Добавит, что в нём есть. Ничего не пропадёт.
to-beat = Побей
score-to-beat = To beat: { $score }
challenge-won = Друг побеждён, { $own }:{ $theirs }!
challenge-drawn = Ничья, { $own }:{ $theirs }.
challenge-lost = Победа за другом, { $theirs }:{ $own }.
challenge-only-you = You reached the goal, and your friend did not!
challenge-only-they = Your friend wins, with the goal in { $theirs }.

## Online

online = Онлайн
online-help = Отправь ссылку и играй с друзьями где угодно.
with-friends = С друзьями
new-room = Создать
new-room-help = Новая комната: ссылка и QR-код для друзей.
host = Сервер
host-help = Комната на этом компьютере для друзей в твоей сети.
enter-code = Ввести код
enter-code-help = Код комнаты - шесть букв.
room = Комната { $code }
connecting = Соединяю…
reconnecting = Соединяю снова…
no-server = Сервер комнат там не отвечает. Чтобы его запустить, выбери в игре для ПК «Онлайн», затем «Сервер» или выполни: blocksnake serve
connection-lost = Связь потеряна.
closed-version = В этой комнате другая версия. Обнови игру или перезагрузи страницу.
closed-nonsense = Сервер не понял эту игру.
closed-too-fast = Игра слала слишком много и часто.
closed-too-many = С твоего адреса вошло слишком много игроков. Подожди минуту.
closed-room-full = В комнате нет мест.
closed-server-full = На сервере кончились комнаты. Зайди позже.
closed-idle = Комната закрылась: никто не играл.
closed-replaced = Ты уже в этой комнате в другом окне.
closed-stopping = Сервер остановлен.
board-too-large = Предел клеток для поля в комнате: { $cells }.
cannot-host = Сбой сервера: { $cause }
no-network = Этот компьютер не в локальной сети: войти можно только с него.
no-site = В этой копии нет веб-версии, друзьям нужна игра для ПК.
invite = Дай ссылку, покажи код или добавь бота.
all-ready = Раунд начнётся, когда все будут готовы.
waiting-for-others = Ждём остальных…
watching = Смотришь, пока нет мест.
watchers = Зрителей: { $count }
not-ready = Не готов
away = Отошёл
leave = Уйти
leave-again = Здесь ещё есть игроки. Нажми снова, чтобы выйти.
