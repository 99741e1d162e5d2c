## The title page

welcome = Welcome! Eat, grow, and mind your tail.
how-to-steer-keyboard = Steer with the arrows or W A S D.
how-to-steer-touch = Swipe anywhere to steer.
start = Start
start-help-keyboard = Press Space to start.
start-help-touch = Tap Start to play.
pad = On-screen pad
on = On
off = Off
game = Game
arcade = Arcade
arcade-help = A level every 5 foods. Fill the board.
classic = Classic
classic-help = Faster with each ★. Grow to 100.
board = Board
own-board-help = The board that this game was made for.
board-help = Cells across and down.
mute = Mute
unmute = Sound on
full-screen = Full screen

## In play

level = Level
score = Score
best = Best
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

## The web page around the game

bad-value = { $name } cannot be "{ $value }". Allowed: { $allowed }.
page-loading = Loading…
page-again = Try again
page-no-webgl = This browser has no WebGL2, which the game draws with. Turn on graphics acceleration in its settings, or try a recent Firefox, Chrome or Safari.
page-download = The game could not be downloaded. Check your connection, then try again.
page-context-lost = The browser took the graphics context away. Close other tabs, then try again.
page-crash = The game stopped on a fault of its own. Please try again.
