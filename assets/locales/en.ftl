## The title page

welcome = Welcome! Eat, grow, and mind your tail.
how-to-steer = Steer with the arrows or W A S D.
start = Start
start-help = Press Space to start.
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
