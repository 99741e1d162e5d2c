## The title page

welcome = 欢迎！吃食物，变长，别咬到自己。
how-to-steer-keyboard = 用方向键或 { $keys } 转向。
how-to-steer-touch = 在任意位置滑动来转向。
how-to-steer-gamepad = 用摇杆或十字键转向。
start = 开始
start-help-keyboard = 按空格键开始。
start-help-touch = 点“开始”来玩。
start-help-gamepad = 按 A 开始。
continue = 继续上一局
continue-help = 上次没玩完的一局，已得 { $score } 分。
mode = 游戏
arcade = 街机
arcade-help = 每吃 5 个升一级。填满棋盘。
classic = 经典
classic-help = 每吃一个 ★ 就更快。长到 100。
mode-help = 选择玩法。
board = 棋盘
own-board-help = 这个玩法原本的棋盘。
board-help = 横向和纵向的格数。
pace = 速度
pace-help = 每种速度分开纪录。
steps-a-second = 开局每秒 { $rate } 步。
slow = 慢
normal = 正常
fast = 快
faster = 更快
fastest = 最快
mute = 静音
unmute = 打开声音
full-screen = 全屏
back = 返回

## More

more = 更多玩法
more-help = 每日挑战、迷宫、对战和纪录。
daily = 每日挑战
daily-help = { $date }，人人相同。已连续 { $streak } 天。
streak = 已连续 { $streak } 天。
daily-result = Blocksnake { $date }：★ { $score }，共 { $steps } 步。已连续 { $streak } 天。
last-game = 回放上一局
last-game-help = 把回放文件拖进来也能打开。
records = 纪录
records-help = 每种规则的前十名。
table = 榜单
table-help = 每种规则各有一份榜单。
no-records = 还没有纪录，得分即可上榜。
record-help = 选中即可观看回放。
length-of = 长 { $length }
steps-of = { $steps } 步

## Settings

settings = 设置
settings-help = 语言、外观、声音和按键。
true = 开
false = 关
auto = 跟随系统
lang = 语言 · Language
lang-help = 译文由模型撰写。
en = English
zh-Hans = 简体中文
zh-Hant = 繁體中文
theme = 主题
theme-help = 每个主题都用形状来区分物体。
console = 终端白
phosphor = 荧光绿
amber = 琥珀
lcd = 掌机液晶
contrast = 高对比度
music = 音乐
music-help = 菜单音乐的音量。
effects = 音效
effects-help = 游戏音效的音量。
smooth = 平滑移动
smooth-help = 在格子间滑行，转向不会变慢。
reduced-motion = 减少动效
reduced-motion-help = 不显示波纹、滑行和动态背景。
pad = 屏幕方向键
pad-help = 除了滑动，也可以点箭头。
level-help = 街机玩法的起始等级。
keys = 按键
keys-help = 自定义每个按键。
key-up = 上
key-left = 左
key-down = 下
key-right = 右
key-pause = 暂停
key-mute = 静音
key-retry = 重试
key-view = 回放
key-link = 复制链接
key-file = 保存文件
fixed-keys = 方向键、空格、Enter 和 Esc 始终有效。
press-a-key = 请按新的按键，或按 Esc 取消。
key-conflict = { $key } 也用于“{ $other }”。
key-is-fixed = 这个键的功能是固定的，请另选一个。
reset-keys = 恢复默认按键

## In play

level = 等级
score = 得分
best = 最高
ghost = 幽灵
playing = 游戏中
ready = 准备
level-up = 第 { $level } 级！
pause = 暂停
paused = 已暂停
resume = 继续
menu = 菜单

## The end

game-over = 游戏结束
you-win = 你赢了
hit_wall = 你撞到墙了。
hit_self = 你咬到自己了。
won-full = 你填满了棋盘！
won-length = 你长到了 { $length }！
result = 得分 { $score }    最高 { $best }
new-best = ★ 新纪录 ★
play-again = 再来一局
retry = 挑战幽灵
copy-result = 复制成绩

## Replays

replay = 回放
play = 播放
rewind = 后退
skip = 快进
step-back = 上一步
step-forward = 下一步
slow-down = 减速
speed-up = 加速
race = 挑战
copy-link = 链接
save-file = 文件

## Notices

copied = 已复制。
cannot-copy = 无法复制：{ $cause }
saved-as = 已保存为 { $name }
cannot-save = 游戏无法保存，会继续尝试。（{ $cause }）
cannot-open = 无法打开 { $name }。
set-aside = { $name } 已损坏，已另存为 { $new }。
left-alone = { $name } 保持原样，不会写入。
in-line = { $name } 第 { $line } 行：
saving-again = 游戏又能保存了，之前的内容已补存。
cannot-save-full = 游戏无法保存：空间已满。会继续尝试。
cannot-save-blocked = 游戏无法保存：没有权限。会继续尝试。
cannot-export = 未能保存：{ $cause }
copied-link = 链接已复制，发给朋友吧。
copied-code = 已复制。请朋友把它粘贴到 Blocksnake 里。
cannot-paste = 没有可粘贴的文字。
cannot-open-link = 无法打开链接。
not-a-link = 这不是 Blocksnake 的链接。
not-a-backup = 这不是完整的备份：{ $cause }
no-file-dialog = 此系统没有文件对话框。请把文件拖到窗口上。
downloading = 正在下载 { $name }。
maze-kept = { $name } 已加入你的迷宫，可以开始玩了。
merged = 备份已合并。新文件：{ $count } 个。
saves-full = 最多保存 { $most } 局。再离开一局，最旧的（{ $count } 局）会被删除。
continued-elsewhere = 这一局已在另一个窗口继续。
no-longer-recorded = 这一局已达到回放的长度上限，之后的内容不会保存。

## What is wrong with a file

unreadable = 无法读取：{ $cause }
too-large = 超过了 { $megabytes } MB 的上限。
not-utf8 = 不是 UTF-8 文本，请用 UTF-8 保存。
newer = 它来自更新版本的 Blocksnake。
newer-twist = “{ $name }”是更新版本的玩法，或是拼写有误。此版本有：{ $allowed }。
bad-value = { $name } 不能是“{ $value }”。可用：{ $allowed }。
unknown-name = 没有叫“{ $name }”的项。
given-twice = { $name } 出现了两次。
not-a-setting = 应写成“名称 = 值”。
not-settings = 里面没有设置。
not-a-replay = 不是有效的回放：{ $cause }
replay-cut-off = 回放不完整。
replay-too-long = 回放最多 10,000,000 步。
replay-untrue = 这个回放的结果与它声称的不符。
link-cut-off = 链接不完整或被改动过。

## The web page around the game

page-loading = 加载中…
page-again = 重试
page-copy = 复制
page-no-webgl = 这个浏览器没有游戏所需的 WebGL2。请在设置中打开图形加速，或改用新版 Firefox、Chrome 或 Safari。
page-download = 游戏下载失败。请检查网络后重试。
page-context-lost = 浏览器收回了图形上下文。请关闭其他标签页后重试。
page-crash = 游戏因自身错误而停止，请重试。
page-copy-this = 浏览器不允许游戏复制以下内容：
page-close = 关闭
page-no-wasm = 此浏览器无法运行游戏的 WebAssembly。请更新浏览器，或关闭锁定模式等严格的安全设置。

## The autopilot

autopilot = 自动驾驶
key-autopilot = 自动驾驶
take-back = 收回控制
assisted = 自动驾驶的部分不计纪录。
watch = 观看自动驾驶
watch-help = 看它玩你选的游戏。
path = 路线
done = 完成！
pilot-stuck = 它找不到通往食物的路。
pilot-crashed = 它撞上了。

## What is wrong with a maze

at = 第 { $line } 行第 { $column } 列：{ $cause }
unknown-mark = “{ $mark }”是未知字符。可用：# . @ 0-9 和空格。
unknown-key = “{ $name }”是未知的键。可用：name, heading, wrap, foods, twists, goal, par。
no-grid = 迷宫没有网格，也没有起点。
no-start = 迷宫没有起点。请用 @ 标出一个。
too-many-starts = 迷宫最多有 4 个起点。
lone-portal = 传送门 { $digit } 只有一个，还需要另一个。
third-portal = 传送门 { $digit } 出现了两次以上。
no-way-out = 这个起点的前方和两侧都没有出路。
maze-too-large = 迷宫最大为 256 × 256 格。
blank-row = 网格中有空行。请删除它，或用点填满。
no-end = 这个 start 的网格后面没有 end 行。

## Mazes

name-first-steps = 第一步
name-four-posts = 四根柱子
name-next-door = 隔壁
name-over-the-edge = 越过边界
name-orchard = 果园
name-shortcut = 捷径
name-jackpot = 头奖
name-bad-apples = 毒苹果
name-rockfall = 落石
name-twins = 双生
name-about-turn = 向后转
name-garden = 花园
name-the-keep = 城堡
name-weave = 编织
name-islands = 群岛
name-comb = 梳子
name-mirror = 镜子
name-quarry = 采石场
name-tight-squeeze = 挤一挤
name-the-gauntlet = 终极考验
name-pillars = 石柱
name-crossroads = 十字路口
name-wormholes = 虫洞

## Twists

twists = 变化与迷宫
twists-help = 改变规则，可以任意组合。
twists-stay = 变化会保留，用于之后的每一局。
no-twists = 全部关闭
maze = 迷宫
maze-help = 画一个，或把文件拖到这里。
no-maze = 无
portal-help = 进入传送门，从同号的门出来。
wrap = 穿边
wrap-help = 从一边出去，从对边进来。
foods = 食物
foods-help = 同时有多个食物。
bonus = 奖励
bonus-help = 每 5 个食物出现钻石，越快分越高。
bonus-worth = 奖励 +{ $worth }
walls = 落墙
walls-help = 每吃 2 个食物多一块墙。
portals = 传送
portals-help = 吃一个食物，从同号的那个出来。
reverse = 掉头
reverse-help = 每吃一个食物，头尾互换。
poison = 毒物
poison-help = 吃到叉号会缩短 3 格。
zen = 禅
zen-help = 不会死：遇到障碍就等，还能倒退。
waiting = 转向即可继续。

## The campaign

campaign = 闯关
campaign-help = 20 个迷宫，步数少可得奖牌。
beaten = 已通过 { $beaten } / { $all } 关
stage-help = 目标 { $goal } 分，{ $par } 步内得金牌。
gold = ★★★ 金牌
silver = ★★ 银牌
bronze = ★ 铜牌
gold-at = { $par } 步内可得金牌。
steps = 步数
won-goal = 达成目标！
next-maze = 下一关

## Versus

versus = 对战
versus-help = 最多四条蛇，和朋友或电脑比。
versus-goal = 活到最后，或先得 { $goal } 分。
versus-twists = 沿用所选的游戏、棋盘、速度和变化。
too-few-seats = 对战至少需要两名玩家。
too-few-starts = 这个迷宫的起点不够。
too-few-gamepads = 请为每位手柄玩家接上手柄。
player = 玩家 { $number }
player-short = P{ $number }
seat-help = 只有一名真人时，怎么操作都行。
computer-help = 这条蛇由电脑控制。
nobody = 无人
you = 你
arrows = 方向键
ijkl = I J K L
numpad = 小键盘 8456
gamepad = 手柄
easy = 电脑·易
medium = 电脑·中
hard = 电脑·难
wins = 胜局
wins-help = 赢得比赛所需的局数。
a-draw = 平局
round-drawn = 这一局没有赢家。
takes-the-round = 赢得这一局。
takes-the-match = 赢得比赛！
next-round = 下一局
rematch = 再战
hit_snake = 你撞上了别的蛇。
lost = 别的蛇先达成了目标。

## The editor

editor = 迷宫编辑器
editor-help = 画迷宫，试玩，再分享。
draw = 绘制
draw-help = 即使退出，草稿也会保留。
not-saved = { $name }（未保存）
width = 宽
height = 高
goal = 目标
goal-help = 获胜所需的分数。
fill-it = 填满
save = 保存
save-help = 加入你的迷宫，随时可玩。
open = 打开
open-help = 重新开始，或修改别的迷宫。
blank-maze = 空棋盘
unsaved = 尚未保存
save-first = 先保存
discard = 放弃
keep-drawing = 继续绘制
paint = 画
pen = 连线
tool = 工具
undo = 撤销
key-undo = 撤销、倒退
try = 试玩
tool-wall = 墙
tool-wall-help = 从墙上起笔即可擦除。
tool-portal = 传送门
tool-portal-help = 请成对放置。
tool-start = 起点
tool-start-help = 移动它，或点它转向。
tool-rival = 更多起点
tool-rival-help = 添加或移除，最多 4 个。
lift = 抬笔
share-link = 以链接分享
share-file = 以文件分享
par = 金牌步数

## Saved games, sharing and backups

saved-games = 存档
saved-games-help = 保留最近离开的 { $most } 局。
data = 打开与备份
data-help = 链接、文件，以及换设备。
open-file = 打开文件
open-file-help = 回放或迷宫。
paste = 粘贴链接
paste-help = 朋友发给你的链接。
back-up = 备份
back-up-help = 把存档、纪录和迷宫存成一个文件。
restore = 合并备份
restore-help = 加入其中的内容，这里的不会丢失。
to-beat = 目标
score-to-beat = 要超过的分数：{ $score }
challenge-won = 你赢了朋友，{ $own } 比 { $theirs }！
challenge-drawn = 平局，{ $own } 比 { $theirs }。
challenge-lost = 朋友赢了，{ $theirs } 比 { $own }。
