language-name = English
language-font = sc

## The title page

welcome = Welcome! Eat, grow, mind your tail.
how-to-steer-keyboard = Steer with the arrows or { $keys }.
how-to-steer-touch = Swipe anywhere to steer.
how-to-steer-gamepad = Steer with the stick or the D-pad.
start = Start
start-help-keyboard = Press Space to start.
start-help-touch = Tap Play to start.
start-help-gamepad = Press A to start.
continue = Continue
continue-help = The game that you left, at a score of { $score }.
arcade = Arcade
arcade-help = A level every 5 foods. Fill the board.
classic = Classic
classic-help = Faster with each ★. Grow to 100.
board = Board
board-help = A board of another size, or a maze.
steps-a-second = { $rate } steps a second, at the start.
slow = Slow
normal = Normal
fast = Fast
faster = Faster
fastest = Fastest
mute = Mute
unmute = Unmute
full-screen = Full screen
back = Back
change = Change
change-help = The game, pace, board and twists.
best-of = Best { $score }
score-of = Score { $score }
no-best = No best yet
not-played = New today
days = { $count } days
two-to-four = 2 to 4
create = Create
create-help = Draw a maze, try it and share it.
maze-count = { $count ->
    [0] Your mazes
    [one] 1 maze
   *[other] { $count } mazes
    }
autopilot-help = See it play the game that you have chosen.
quit = Quit
your-game = Your game
ok = Done

## Records and the daily game

daily = Daily
daily-help = A new maze each day, the same for all.
streak = { $streak ->
    [one] The first day of a streak.
   *[other] { $streak } days in a row.
    }
daily-result = Blocksnake { $date }: ★ { $score } in { $steps } steps. Streak: { $streak }.
last-game = Last game
records = Records
records-help = The ten best for each set of rules.
no-records = No record yet. Any score will do.
record-help = Choose a row to watch its replay.
steps-of = { $steps } steps
place = #
length = Length
date = Date
unfinished = Unfinished
record = Score { $score }, { $length } long, { $steps } steps, { $date }
month = Month
weekdays = Mo Tu We Th Fr Sa Su

## Settings

settings = Settings
settings-help = Language, look, sound and keys.
true = On
false = Off
auto = System
lang = Language
lang-help = The translations are model-written.
theme = Theme
theme-help = In each, shapes tell things apart.
console = Console
phosphor = Green phosphor
amber = Amber
lcd = Pocket LCD
contrast = High contrast
music = Music
music-help = The volume of the tunes.
effects = Effects
effects-help = The volume of the other sounds.
smooth = Sliding
smooth-help = The snake slides between cells. Turns are as quick.
reduced-motion = Reduced motion
reduced-motion-help = No sliding, sparks, shaking or moving previews.
pad = On-screen pad
pad-help = Arrows to tap, as well as swipes.
level-help = The level that Arcade starts at.
keys = Keys
keys-help = Choose which key does what.
key-up = Up
key-left = Left
key-down = Down
key-right = Right
key-pause = Pause
key-mute = Mute
key-retry = Retry
key-view = Replay
key-link = Copy a link
key-file = Save a file
fixed-keys = Arrows, Space, Enter and Esc always work.
press-a-key = Press the new key, or Esc to keep the old.
key-is-fixed = That key has a fixed job. Press another.
reset-keys = Reset the keys
colour = Colour
smooth-auto = Not in Classic
key-hurry = Hurry
skins = Skins
skins-help = The campaign's stars unlock more.
skin-locked = It takes { $count } stars from the campaign.
new-skin = New skin: { $name }
skin-grass = Grass
skin-racer = Racer
skin-ladybird = Ladybird
skin-bee = Bee
skin-candy = Candy
skin-robot = Robot
skin-tiger = Tiger
skin-chess = Chess
skin-brick = Brick
skin-wave = Wave
skin-viper = Viper
skin-dragon = Dragon

## In play

level = Level
score = Score
best = Best
ghost = Ghost
playing = Playing
ready = Ready
level-up = Level { $level }!
pause = Pause
paused = Paused
resume = Resume
menu = Menu
hurry-key = Hold { $key } to hurry.
hurry-touch = Hold a second finger down to hurry.
shorter = Shorter!

## The end

game-over = Game over
you-win = You win
hit_wall = You hit the wall.
hit_self = You bit yourself.
won-full = You filled the board!
won-length = You grew to { $length }!
new-best = New best!
play-again = Play again
retry = Ghost
again = Again
share = Share
speed = Speed
hit_obstacle = You hit something hard.
blasted = A mine got you.
lost = A rival got there first.

## Replays

replay = Replay
play = Play
rewind = Rewind
skip = Skip
race = Race it
save-file = File

## Notices

copied = Copied.
cannot-copy = Nothing could be copied: { $cause }
saved-as = Saved as { $name }
cannot-save = The game cannot save, and will keep trying. ({ $cause })
cannot-open = Cannot open { $name }.
set-aside = { $name } is damaged, and was set aside as { $new }.
left-alone = { $name } is left as it is, and nothing is saved in it.
in-line = { $name }, line { $line }:
saving-again = The game can save again, and has caught up.
cannot-save-full = The game cannot save: there is no room. It will keep trying.
cannot-save-blocked = The game cannot save: it is not allowed to. It will keep trying.
cannot-export = Nothing was saved: { $cause }
copied-link = Link copied. Send it to a friend.
copied-code = Copied. Your friend pastes this into Blocksnake.
cannot-paste = There is no text to paste.
cannot-open-link = Cannot open the link.
not-a-link = It is not a Blocksnake link.
not-a-backup = It is not a whole backup: { $cause }
no-file-dialog = This system has no file dialog. Drop the file on the window instead.
downloading = { $name } is on its way to your downloads.
maze-kept = { $name } is among your mazes, ready to play.
merged = The backup is merged in. New files: { $count }.
saves-full = { $most } games can be saved. The next that you leave pushes out the oldest ({ $count }).
continued-elsewhere = That game has been continued in another window.
no-longer-recorded = This game is as long as a replay can be. What follows is not saved.

## What is wrong with a file

unreadable = It cannot be read: { $cause }
too-large = It is over the limit of { $megabytes } MB.
not-utf8 = It is not UTF-8 text. Save it as UTF-8.
empty-file = It is empty.
newer = It is from a newer release of Blocksnake.
newer-twist = "{ $name }" is a twist from a newer release, or is misspelt. This one has: { $allowed }.
bad-value = { $name } cannot be "{ $value }". Allowed: { $allowed }.
unknown-name = Nothing is called "{ $name }".
given-twice = { $name } is given twice.
not-a-setting = It should read name = value.
not-settings = It holds no settings.
not-a-replay = It is not a valid replay: { $cause }
replay-cut-off = The replay is cut off.
replay-too-long = A replay may have at most 10,000,000 steps.
replay-untrue = This replay does not end as it claims to.
link-cut-off = The link is cut off or changed.
link-is-a-maze = It holds a maze, and not a replay.
link-is-a-replay = It holds a replay, and not a maze.

## The web page around the game

page-loading = Loading…
page-again = Try again
page-copy = Copy
page-no-webgl = This browser has no WebGL2, which the game draws with. Turn on graphics acceleration in its settings, or try a recent Firefox, Chrome or Safari.
page-download = The game could not be downloaded. Check your connection, then try again.
page-context-lost = The browser took the graphics context away. Close other tabs, then try again.
page-crash = The game stopped on a fault of its own. Please try again.
page-copy-this = The browser did not let the game copy this:
page-close = Close
page-no-wasm = This browser cannot run the game's WebAssembly. Update it, or turn off its lockdown or strict security mode.

## The autopilot

autopilot = Autopilot
key-autopilot = Autopilot
take-back = Take it back
assisted = The autopilot's part sets no record.
watch = Watch
path = Path
done = Done!
pilot-stuck = It found no way to the food.
pilot-crashed = It crashed.

## What is wrong with a maze

at = Line { $line }, column { $column }: { $cause }
unknown-mark = '{ $mark }' is an unknown character. Allowed: # . @ 0-9 * e o x m s ! and space.
hash-comment = A comment starts with ; and not with #, which is a wall.
unknown-key = "{ $name }" is an unknown key. Allowed: name, heading, wrap, foods, twists, goal, par, survive, length, puzzle, rivals.
no-grid = The maze has no grid, and so no start.
no-start = The maze has no start. Mark one with @.
too-many-starts = A maze has at most 4 starts.
lone-portal = Portal { $digit } is a lone portal. It needs a second one.
third-portal = Portal { $digit } appears more than twice.
no-way-out = This start has no way out, ahead or to the side.
maze-too-large = A maze has at most 256 × 256 cells.
blank-row = A blank line is inside the grid. Delete it, or fill it with dots.
no-end = This "start" has no "end" line after its grid.
out-of-reach = No snake can reach this.
twists-clash = Two twists clash: { $cause }.
puzzle-with-rivals = A puzzle cannot have rivals.
too-few-crates = There are more marks than crates.
nothing-to-do = There is nothing to do. Place food, a mark or an exit.
goal-too-high = The goal is more than the food that is placed.

## Mazes

name-first-steps = First steps
name-four-posts = Four posts
name-next-door = Next door
name-over-the-edge = Over the edge
name-orchard = Orchard
name-shortcut = Shortcut
name-jackpot = Jackpot
name-bad-apples = Bad apples
name-rockfall = Rockfall
name-twins = Twins
name-about-turn = About turn
name-garden = Garden
name-the-keep = The keep
name-weave = Weave
name-islands = Islands
name-comb = Comb
name-mirror = Mirror
name-quarry = Quarry
name-tight-squeeze = Tight squeeze
name-the-gauntlet = The gauntlet
name-pillars = Pillars
name-crossroads = Crossroads
name-wormholes = Wormholes
name-last-bite = Last bite
name-pick-me-up = Pick me up
name-travel-light = Travel light
name-special-delivery = Special delivery
name-loading-bay = Loading bay
name-meet-pip = Meet Pip
name-wrong-way-first = Wrong way first
name-closing-time = Closing time
name-back-out = Back out
name-stop-thief = Stop thief
name-fireflies = Fireflies
name-slim-down = Slim down
name-medusa = Medusa
name-set-in-stone = Set in stone
name-looking-glass = Looking glass
name-the-other-side = The other side
name-hold-out = Hold out
name-wrong-door = Wrong door
name-will-of-the-wisp = Will of the wisp
name-hunted = Hunted
name-tread-lightly = Tread lightly
name-demolition = Demolition
name-minefield = Minefield
name-chain-reaction = Chain reaction
name-leftovers = Leftovers
name-heavy-lifting = Heavy lifting
name-night-shift = Night shift
name-air-freight = Air freight
name-full-house = Full house
name-short-fuse = Short fuse
name-one-line = One line
name-long-haul = Long haul
name-loose-end = Loose end
name-light-cycles = Light cycles
name-both-ends = Both ends
name-live-wire = Live wire
name-dead-weight = Dead weight
name-free-for-all = Free for all
name-grand-tour = Grand tour
name-the-old-master = The old master

## Twists

twists = Twists
no-twists = No twists
maze = Maze
portal-help = Enter a portal, come out of its twin.
wrap = Wrap
wrap-help = Leave by one edge, enter by the other.
foods = Foods
foods-help = Several foods at once.
bonus = Bonus
bonus-help = A diamond every 5 foods. Hurry for more.
bonus-worth = Bonus +{ $worth }
walls = Walls
walls-help = A new wall block every second food.
portals = Twins
portals-help = Eat one food, come out of its twin.
reverse = Reverse
reverse-help = Head and tail swap at each food.
poison = Poison
poison-help = The skull makes you 3 shorter.
zen = Zen
zen-help = No death. Wait at obstacles, and rewind.
waiting = Turn to go on.
powers = Powers
powers-help = Pick up a shield, slow time or a magnet.
power-shield = Shield
power-slow = Slow time
power-magnet = Magnet
roam = Roam
roam-help = Food wanders. A dot shows where it goes next.
mines = Mines
mines-help = Pass a mine and it counts down. Get your head clear.
statue = Statue
statue-help = Each food leaves your shape in stone, for a while.
crates = Crates
crates-help = Push a crate onto a mark to get its food.
trail = Trail
trail-help = The tail never moves. Mind your room.
remains = Remains
remains-help = A dead snake turns into food. For 3 or 4 snakes.

## The campaign

campaign = Campaign
campaign-help = Sixty stages: mazes, puzzles and duels.
stage-help = Three stars within { $par } steps.
gold = Gold!
silver = Silver
bronze = Bronze
gold-at = Gold takes { $par } or fewer.
steps = Steps
won-goal = You reached the goal!
next-maze = Next stage
chapter-1 = Meadow
chapter-2 = Harbour
stage-locked = Beat more stages to open this one.
stars = { $count } of 3 stars
chapter-3 = Warehouse
chapter-4 = Ruins
chapter-5 = Foundry
chapter-6 = Circuit
task-score = Eat { $goal }.
task-exit = Eat { $goal }, then reach the exit.
task-leave = Reach the exit.
task-survive = Survive { $steps } steps. Each point takes { $each } off.
task-fill = Fill the room.
exit-open = To the exit!
survive = Survive
show-me = Show me
puzzle = Puzzle
puzzle-help = One step for each press. Undo is free.
duel = Duel
hint = Hint
thinking = Thinking…
hint-way = Follow the line.
hint-impossible = No way from here. Undo!
hint-too-hard = Too hard for a hint.
rival = Rival
rival-pip = Pip
rival-pip-help = Pip runs straight at food, and daydreams.
rival-magpie = Magpie
rival-magpie-help = Magpie wants whichever food you want.
rival-echo = Echo
rival-echo-help = Echo mirrors your moves. Use that.
rival-fang = Fang
rival-fang-help = Fang would rather cut you off than eat.
rival-coil = Coil
rival-coil-help = Coil hugs the walls and wastes no room.
rival-onyx = Onyx
rival-onyx-help = Onyx makes no mistakes. Be bolder.
the-end = The end
ending = From the meadow to the circuit, every rival bows to you. Thank you for playing.
stars-left = Stars still to find: { $count }
all-stars = Every star is yours.
statistics = Statistics
stat-stars = Stars
stat-stages = Stages
stat-puzzles = Puzzles
stat-duels = Duels
stat-days = Days played
stat-days-won = Days won
stat-streak = Streak
stat-score = Best score
stat-length = Longest snake
stat-steps = Most steps

## Versus

versus = Versus
versus-help = Up to four snakes: friends or the computer.
versus-goal = Outlast the others, or be first to { $goal }.
too-few-seats = A match needs two players or more.
too-few-starts = This maze has too few starts.
too-few-gamepads = Plug in a gamepad for each that wants one.
player = Player { $number }
player-short = P{ $number }
seat-help = Choose a seat to add a bot, change it or empty it.
nobody = Nobody
you = You
arrows = Arrows
ijkl = I J K L
numpad = Numpad 8456
gamepad = Gamepad
easy = Easy bot
medium = Medium bot
hard = Hard bot
wins = Wins
wins-help = The rounds that win the match.
a-draw = A draw
round-drawn = Nobody takes the round.
takes-the-round = Winner of the round
takes-the-match = Winner of the match!
next-round = Next round
rematch = Rematch
hit_snake = You hit another snake.
join = To join, press the arrows, { $keys }, I J K L, the numpad or a gamepad.
join-touch = Tap a seat to add a bot, or add a friend on this screen.
halves = Each of you swipes on your own half of the screen.
add-a-friend = Add a friend
add-a-bot = Add a bot
empty-seat = Empty seat
touch = Swipes
no-keyboard = A seat needs a keyboard. Tap it to empty it.
fate-hit = hit { $other }
fate-hit_wall = hit the wall
fate-hit_self = bit itself
fate-hit_snake = hit a snake
fate-hit_obstacle = hit a block
fate-blasted = met a mine

## The editor

draw = Draw
not-saved = { $name } (not saved)
width = Width
height = Height
goal = Goal
goal-help = The score that wins.
fill-it = Fill it
save = Save
blank-maze = New maze
unsaved = Not saved yet
save-first = Save it first
discard = Discard it
keep-drawing = Keep drawing
undo = Undo
key-undo = Undo, rewind
try = Try
tool-wall = Pen
tool-wall-help = Draws walls. Start on one to rub out.
tool-portal = Portal
tool-portal-help = Place them in pairs.
tool-start = Start
tool-start-help = Move it, or press it to turn.
tool-rival = More starts
tool-rival-help = Add or remove, up to 4.
share-link = Share a link
share-file = Share a file
my-mazes = My mazes
options = Options
name = Name
no-name = A maze needs a name.
space = Space
edit = Edit
copy = Copy
rename = Rename
delete = Delete
deleted = { $name } is deleted.
undelete = Undo the deletion
tool-line = Line
tool-line-help = Drag from one end to the other.
tool-box = Box
tool-box-help = Drag from corner to corner.
tool-fill = Fill
tool-fill-help = Fills a room, or clears a wall.
tool-eraser = Eraser
tool-eraser-help = Rubs out walls and portals.
undo-help = Takes back the last change.
redo = Redo
redo-help = Makes it again.
mirror = Mirror
mirror-help = Draws on the other side too.
zoom = Zoom
zoom-help = Or use the wheel, or two fingers.
next-tool = Next tool
to-the-buttons = Buttons
tool-thing = Things
tool-thing-help = Press again for another thing.
thing-food = Food
thing-food-help = With any placed, no more appears.
thing-exit = Exit
thing-exit-help = It opens at the goal.
thing-crate = Crate
thing-crate-help = It needs a mark.
thing-mark = Mark
thing-mark-help = A crate on it turns into food.
thing-mine = Mine
thing-mine-help = A passing head lights it.
thing-stone = Stone
thing-stone-help = A mine's blast clears cracked stone.
thing-poison = Poison
thing-poison-help = It makes you 3 shorter.
survive-help = The steps to stay alive for.
length-help = How long a snake is at the start.
set-par = Make { $steps } steps its par

## Saved games, sharing and backups

saved-games = Saved games
saved-games-help = The last { $most } that you left are kept.
data = Files
data-help = Links, files, and moving to another device.
open-file = Open a file
open-file-help = A replay or a maze.
paste = Paste a link
paste-help = One that a friend has sent you.
back-up = Back up
back-up-help = All your games, records and mazes, as one file.
restore = Merge a backup
restore-help = Adds what it holds. Nothing here is lost.
to-beat = To beat
score-to-beat = Score to beat: { $score }
challenge-won = You beat your friend, { $own } to { $theirs }!
challenge-drawn = A draw, { $own } to { $theirs }.
challenge-lost = Your friend wins, { $theirs } to { $own }.

## Online

online = Online
online-help = Send a link, and play with friends anywhere.
with-friends = With friends
new-room = New room
new-room-help = Get a link and a QR code for your friends.
host = Host
host-help = A room on this computer, for friends on your network.
enter-code = Enter a code
enter-code-help = A room's code is six letters.
room = Room { $code }
connecting = Connecting…
reconnecting = Reconnecting…
no-server = No room server answers there. To get one, choose Online, then Host, in the desktop game, or run: blocksnake serve
connection-lost = The connection was lost.
closed-version = This room runs another version. Update the game, or reload the page.
closed-nonsense = The server did not understand this game.
closed-too-fast = This game sent too much, too fast.
closed-too-many = Too many have joined from your address. Wait a minute.
closed-room-full = The room is full.
closed-server-full = The server has no more rooms. Try later.
closed-idle = The room closed, since nobody was playing.
closed-replaced = You have joined this room in another window.
closed-stopping = The server has stopped.
board-too-large = A room's board has at most { $cells } cells.
cannot-host = Cannot host: { $cause }
no-network = This computer is on no local network, so only it can join.
no-site = This copy has no web build, so friends need the desktop game.
invite = Share the link, show the code, or add a bot.
all-ready = The round starts when all are ready.
waiting-for-others = Waiting for the others…
watching = Watching, until a seat is free.
watchers = Watching: { $count }
not-ready = Not ready
away = Away
leave = Leave
leave-again = Others are still here. Press again to leave.
