## The title page

welcome = 欢迎！吃果子，长身体，别咬到尾巴。
how-to-steer-keyboard = 用方向键或 { $keys } 转向。
how-to-steer-touch = 在任意位置滑动来转向。
how-to-steer-gamepad = 用摇杆或十字键转向。
start = 开始
start-help-keyboard = 按空格键开始。
start-help-touch = 点“开始”即可游戏。
start-help-gamepad = 按 A 开始。
continue = 继续上一局
continue-help = 上次没玩完的一局，已得 { $score } 分。
arcade = 街机
arcade-help = 每吃 5 个升一级。填满棋盘。
classic = 经典
classic-help = 每吃一个 ★ 就更快。长到 100。
board = 棋盘
board-help = 其他大小的场地，或一个迷宫。
steps-a-second = 开局每秒 { $rate } 步。
slow = 慢
normal = 正常
fast = 快
faster = 更快
fastest = 最快
mute = 静音
unmute = 取消静音
full-screen = 全屏
back = 返回
change = 更改
change-help = 玩法、速度、场地和变化。
best-of = 最高 { $score }
score-of = 得分 { $score }
no-best = 暂无纪录
not-played = 今日新局
days = 连续 { $count } 天
two-to-four = 2 至 4 人
create = 创作
create-help = 画一个迷宫，试玩并分享。
maze-count = { $count } 个迷宫
autopilot-help = 看它玩你选的游戏。
quit = 退出
your-game = 你的游戏
ok = 完成

## Records and the daily game

daily = 每日挑战
daily-help = 每天一局，人人相同。
streak = 已连续 { $streak } 天。
daily-result = Blocksnake { $date }：★ { $score }，共 { $steps } 步。已连续 { $streak } 天。
last-game = 上一局
records = 纪录
records-help = 每种规则的前十名。
no-records = 还没有纪录，得分即可上榜。
record-help = 选择一行，观看回放。
steps-of = { $steps } 步
place = 名次
length = 长度
date = 日期
unfinished = 未结束
record = 得分 { $score }，长度 { $length }，{ $steps } 步，{ $date }

## Settings

settings = 设置
settings-help = 语言、外观、声音和按键。
true = 开
false = 关
auto = 跟随系统
lang = 语言
lang-help = 译文由模型撰写。
en = English
zh-Hans = 简体中文
zh-Hant = 繁體中文
theme = 主题
theme-help = 每个主题都用形状来区分物体。
console = 控制台
phosphor = 荧光绿
amber = 琥珀
lcd = 掌机液晶
contrast = 高对比度
music = 音乐
music-help = 音乐的音量。
effects = 音效
effects-help = 其他声音的音量。
smooth = 平滑移动
smooth-help = 蛇在格子间滑动，转向同样迅速。
reduced-motion = 减少动效
reduced-motion-help = 没有滑动、火花、震动和动态预览。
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
key-is-fixed = 这个键有固定用途，请按别的键。
reset-keys = 恢复默认按键
colour = 彩色
smooth-auto = 经典模式除外
key-hurry = 加速
skins = 皮肤
skins-help = 闯关得到星星可解锁更多。
skin-locked = 需要闯关得到 { $count } 颗星。
new-skin = 新皮肤：{ $name }
skin-grass = 青草
skin-racer = 赛车
skin-ladybird = 瓢虫
skin-bee = 蜜蜂
skin-candy = 糖果
skin-robot = 机器人
skin-tiger = 老虎
skin-chess = 棋盘
skin-brick = 砖块
skin-wave = 海浪
skin-viper = 毒蛇
skin-dragon = 金龙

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
hurry-key = 按住 { $key } 加速。
hurry-touch = 再按住一根手指加速。
shorter = 变短了！

## The end

game-over = 游戏结束
you-win = 你赢了
hit_wall = 你撞到墙了。
hit_self = 你咬到自己了。
won-full = 你填满了棋盘！
won-length = 你长到了 { $length }！
new-best = 新纪录！
play-again = 再来一局
retry = 追影子
again = 再来
share = 分享
speed = 速度

## Replays

replay = 回放
play = 开始
rewind = 后退
skip = 快进
race = 挑战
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
watch = 观看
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

twists = 变化
no-twists = 关闭所有变化
maze = 迷宫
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
portals = 双生果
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
campaign-help = 有目标的迷宫，步数越少星星越多。
stage-help = 吃 { $goal } 个。{ $par } 步内得三星。
gold = 金牌！
silver = 银牌
bronze = 铜牌
gold-at = { $par } 步内可得金牌。
steps = 步数
won-goal = 达成目标！
next-maze = 下一关
chapter-1 = 草地
chapter-2 = 港湾
stage-locked = 再通过一些关卡即可解锁。
stars = 3 颗星中的 { $count } 颗

## Versus

versus = 对战
versus-help = 最多四条蛇，和朋友或电脑比。
versus-goal = 活到最后，或先得 { $goal } 分。
too-few-seats = 对战至少需要两名玩家。
too-few-starts = 这个迷宫的起点不够。
too-few-gamepads = 请为每位手柄玩家接上手柄。
player = 玩家 { $number }
player-short = P{ $number }
seat-help = 选择座位，可添加、更换电脑或清空。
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
takes-the-round = 赢得本回合。
takes-the-match = 赢得比赛！
next-round = 下一局
rematch = 再战
hit_snake = 你撞上了别的蛇。
join = 按方向键、{ $keys }、I J K L、小键盘或手柄即可加入。
join-touch = 点座位添加电脑，或添加一位同屏的朋友。
halves = 两人各在半边屏幕上滑动。
add-a-friend = 添加朋友
add-a-bot = 添加电脑
empty-seat = 空座位
touch = 滑动
no-keyboard = 有座位需要键盘。点它可清空。
fate-hit = 撞上 { $other }
fate-hit_wall = 撞墙
fate-hit_self = 咬到自己
fate-hit_snake = 撞上别的蛇

## The editor

draw = 绘制
not-saved = { $name }（未保存）
width = 宽
height = 高
goal = 目标
goal-help = 获胜所需的分数。
fill-it = 填满
save = 保存
blank-maze = 新迷宫
unsaved = 尚未保存
save-first = 先保存
discard = 放弃
keep-drawing = 继续绘制
undo = 撤销
key-undo = 撤销、倒退
try = 试玩
tool-wall = 画笔
tool-wall-help = 画墙。从墙上起笔则擦除。
tool-portal = 传送门
tool-portal-help = 请成对放置。
tool-start = 起点
tool-start-help = 移动它，或点它转向。
tool-rival = 更多起点
tool-rival-help = 添加或移除，最多 4 个。
share-link = 分享链接
share-file = 分享文件
my-mazes = 我的迷宫
options = 选项
name = 名称
no-name = 迷宫需要一个名称。
space = 空格
edit = 编辑
copy = 复制
rename = 重命名
delete = 删除
deleted = 已删除 { $name }。
undelete = 撤销删除
tool-line = 直线
tool-line-help = 从一端拖到另一端。
tool-box = 方框
tool-box-help = 从一角拖到对角。
tool-fill = 填充
tool-fill-help = 填满一个房间，或清除一片墙。
tool-eraser = 橡皮
tool-eraser-help = 擦除墙和传送门。
undo-help = 撤销上一次修改。
redo = 重做
redo-help = 恢复撤销的修改。
mirror = 镜像
mirror-help = 同时画在对称的一边。
zoom = 缩放
zoom-help = 也可用滚轮或双指。
next-tool = 下一个工具
to-the-buttons = 按钮

## Saved games, sharing and backups

saved-games = 存档
saved-games-help = 保留最近离开的 { $most } 局。
data = 文件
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
