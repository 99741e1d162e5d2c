## The title page

welcome = Welcome! Eat, grow, and mind your tail.
how-to-steer-keyboard = Steer with the arrows or { $keys }.
how-to-steer-touch = Swipe anywhere to steer.
how-to-steer-gamepad = Steer with the stick or the D-pad.
start = Start
start-help-keyboard = Press Space to start.
start-help-touch = Tap Start to play.
start-help-gamepad = Press A to start.
continue = Continue
continue-help = The game that you left, at a score of { $score }.
mode = Game
arcade = Arcade
arcade-help = A level every 5 foods. Fill the board.
classic = Classic
classic-help = Faster with each ★. Grow to 100.
mode-help = Which Snake to play.
board = Board
own-board-help = The board that this game was made for.
board-help = Cells across and down.
pace = Pace
pace-help = Each pace has its own records.
steps-a-second = { $rate } steps a second, at the start.
slow = Slow
normal = Normal
fast = Fast
faster = Faster
fastest = Fastest
mute = Mute
unmute = Sound on
full-screen = Full screen
back = Back

## More

more = More to play
more-help = The daily game, mazes, rivals and records.
daily = Daily game
daily-help = { $date }, the same for all. Streak: { $streak }.
streak = { $streak ->
    [one] The first day of a streak.
   *[other] { $streak } days in a row.
    }
daily-result = Blocksnake { $date }: ★ { $score } in { $steps } steps. Streak: { $streak }.
last-game = Replay the last game
last-game-help = To open another, drop its file here.
records = Records
records-help = The ten best for each set of rules.
table = Table
table-help = Each set of rules has its own.
no-records = No record yet. Any score will do.
record-help = Choose it to watch its replay.
length-of = { $length } long
steps-of = { $steps } steps

## Settings

settings = Settings
settings-help = Language, look, sound and keys.
true = On
false = Off
auto = System
lang = Language · 语言
lang-help = The translations are model-written.
en = English
zh-Hans = 简体中文
zh-Hant = 繁體中文
theme = Theme
theme-help = In each, shapes tell things apart.
console = Console white
phosphor = Green phosphor
amber = Amber
lcd = Pocket LCD
contrast = High contrast
music = Music
music-help = The volume of the tune in the menus.
effects = Effects
effects-help = The volume of the sounds in play.
smooth = Smooth motion
smooth-help = Slides between cells. Turns are as quick.
reduced-motion = Reduced motion
reduced-motion-help = No ripples, sliding or moving backdrop.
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
key-conflict = { $key } is also the key for { $other }.
key-is-fixed = That key has a fixed job. Choose another.
reset-keys = Reset the keys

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

## The end

game-over = Game over
you-win = You win
hit_wall = You hit the wall.
hit_self = You bit yourself.
won-full = You filled the board!
won-length = You grew to { $length }!
result = Score { $score }    Best { $best }
new-best = ★ New best ★
play-again = Play again
retry = Race ghost
copy-result = Copy result

## Replays

replay = Replay
play = Play
rewind = Rewind
skip = Skip
step-back = Step back
step-forward = Step
slow-down = Slower
speed-up = Faster
race = Race it
copy-link = Link
save-file = File

## Notices

copied = Copied.
cannot-copy = Nothing could be copied: { $cause }
saved-as = Saved as { $name }
cannot-save = The game cannot save here, but you can play on. ({ $cause })
cannot-open = Cannot open { $name }.
set-aside = { $name } is damaged, and was set aside as { $new }.
left-alone = { $name } is left as it is, and nothing is saved in it.
in-line = { $name }, line { $line }:

## What is wrong with a file

unreadable = It cannot be read: { $cause }
too-large = It is over the limit of { $megabytes } MB.
not-utf8 = It is not UTF-8 text. Save it as UTF-8.
newer = It is from a newer release of Blocksnake.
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

## The web page around the game

page-loading = Loading…
page-again = Try again
page-copy = Copy this:
page-no-webgl = This browser has no WebGL2, which the game draws with. Turn on graphics acceleration in its settings, or try a recent Firefox, Chrome or Safari.
page-download = The game could not be downloaded. Check your connection, then try again.
page-context-lost = The browser took the graphics context away. Close other tabs, then try again.
page-crash = The game stopped on a fault of its own. Please try again.

## The autopilot
autopilot = Autopilot
key-autopilot = Autopilot
take-back = Take it back
assisted = Autopilot used: no record.
watch = Watch the autopilot
watch-help = See it fill the board, at any speed.
path = Path
done = Done!
