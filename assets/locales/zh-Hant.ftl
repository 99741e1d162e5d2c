## The title page

welcome = 歡迎！吃果子，長身體，別咬到尾巴。
how-to-steer-keyboard = 用方向鍵或 { $keys } 轉向。
how-to-steer-touch = 在任意位置滑動來轉向。
how-to-steer-gamepad = 用搖桿或十字鍵轉向。
start = 開始
start-help-keyboard = 按空白鍵開始。
start-help-touch = 點「開始」即可遊戲。
start-help-gamepad = 按 A 開始。
continue = 繼續上一局
continue-help = 上次沒玩完的一局，已得 { $score } 分。
arcade = 街機
arcade-help = 每吃 5 個升一級。填滿棋盤。
classic = 經典
classic-help = 每吃一個 ★ 就更快。長到 100。
board = 棋盤
board-help = 其他大小的場地，或一個迷宮。
steps-a-second = 開局每秒 { $rate } 步。
slow = 慢
normal = 正常
fast = 快
faster = 更快
fastest = 最快
mute = 靜音
unmute = 取消靜音
full-screen = 全螢幕
back = 返回
change = 更改
change-help = 玩法、速度、場地和變化。
best-of = 最高 { $score }
score-of = 得分 { $score }
no-best = 暫無紀錄
not-played = 今日新局
days = 連續 { $count } 天
two-to-four = 2 至 4 人
create = 創作
create-help = 畫一個迷宮，試玩並分享。
maze-count = { $count } 個迷宮
autopilot-help = 看它玩你選的遊戲。
quit = 退出
your-game = 你的遊戲
ok = 完成

## Records and the daily game

daily = 每日挑戰
daily-help = 每天一局，人人相同。
streak = 已連續 { $streak } 天。
daily-result = Blocksnake { $date }：★ { $score }，共 { $steps } 步。已連續 { $streak } 天。
last-game = 上一局
records = 紀錄
records-help = 每種規則的前十名。
no-records = 還沒有紀錄，得分即可上榜。
record-help = 選擇一行，觀看回放。
steps-of = { $steps } 步
place = 名次
length = 長度
date = 日期
unfinished = 未結束
record = 得分 { $score }，長度 { $length }，{ $steps } 步，{ $date }

## Settings

settings = 設定
settings-help = 語言、外觀、聲音和按鍵。
true = 開
false = 關
auto = 跟隨系統
lang = 語言
lang-help = 譯文由模型撰寫。
en = English
zh-Hans = 简体中文
zh-Hant = 繁體中文
theme = 主題
theme-help = 每個主題都用形狀來區分物體。
console = 控制檯
phosphor = 螢光綠
amber = 琥珀
lcd = 掌機液晶
contrast = 高對比
music = 音樂
music-help = 音樂的音量。
effects = 音效
effects-help = 其他聲音的音量。
smooth = 平滑移動
smooth-help = 蛇在格子間滑動，轉向同樣迅速。
reduced-motion = 減少動態效果
reduced-motion-help = 沒有滑動、火花、震動和動態預覽。
pad = 螢幕方向鍵
pad-help = 除了滑動，也可以點箭頭。
level-help = 街機玩法的起始等級。
keys = 按鍵
keys-help = 自訂每個按鍵。
key-up = 上
key-left = 左
key-down = 下
key-right = 右
key-pause = 暫停
key-mute = 靜音
key-retry = 重試
key-view = 重播
key-link = 複製連結
key-file = 儲存檔案
fixed-keys = 方向鍵、空白鍵、Enter 和 Esc 一律有效。
press-a-key = 請按新的按鍵，或按 Esc 取消。
key-is-fixed = 這個鍵有固定用途，請按別的鍵。
reset-keys = 還原預設按鍵
colour = 彩色
smooth-auto = 經典模式除外
key-hurry = 加速
skins = 皮膚
skins-help = 闖關得到星星可解鎖更多。
skin-locked = 需要闖關得到 { $count } 顆星。
new-skin = 新皮膚：{ $name }
skin-grass = 青草
skin-racer = 賽車
skin-ladybird = 瓢蟲
skin-bee = 蜜蜂
skin-candy = 糖果
skin-robot = 機器人
skin-tiger = 老虎
skin-chess = 棋盤
skin-brick = 磚塊
skin-wave = 海浪
skin-viper = 毒蛇
skin-dragon = 金龍

## In play

level = 等級
score = 得分
best = 最高
ghost = 幽靈
playing = 遊戲中
ready = 準備
level-up = 第 { $level } 級！
pause = 暫停
paused = 已暫停
resume = 繼續
menu = 選單
hurry-key = 按住 { $key } 加速。
hurry-touch = 再按住一根手指加速。
shorter = 變短了！

## The end

game-over = 遊戲結束
you-win = 你贏了
hit_wall = 你撞到牆了。
hit_self = 你咬到自己了。
won-full = 你填滿了棋盤！
won-length = 你長到了 { $length }！
new-best = 新紀錄！
play-again = 再來一局
retry = 追影子
again = 再來
share = 分享
speed = 速度

## Replays

replay = 重播
play = 開始
rewind = 倒轉
skip = 快轉
race = 挑戰
save-file = 檔案

## Notices

copied = 已複製。
cannot-copy = 無法複製：{ $cause }
saved-as = 已儲存為 { $name }
cannot-save = 遊戲無法儲存，會繼續嘗試。（{ $cause }）
cannot-open = 無法開啟 { $name }。
set-aside = { $name } 已損壞，已另存為 { $new }。
left-alone = { $name } 保持原樣，不會寫入。
in-line = { $name } 第 { $line } 行：
saving-again = 遊戲又能儲存了，之前的內容已補存。
cannot-save-full = 遊戲無法儲存：空間已滿。會繼續嘗試。
cannot-save-blocked = 遊戲無法儲存：沒有許可權。會繼續嘗試。
cannot-export = 未能儲存：{ $cause }
copied-link = 連結已複製，發給朋友吧。
copied-code = 已複製。請朋友把它貼上到 Blocksnake 裡。
cannot-paste = 沒有可貼上的文字。
cannot-open-link = 無法開啟連結。
not-a-link = 這不是 Blocksnake 的連結。
not-a-backup = 這不是完整的備份：{ $cause }
no-file-dialog = 此係統沒有檔案對話方塊。請把檔案拖到視窗上。
downloading = 正在下載 { $name }。
maze-kept = { $name } 已加入你的迷宮，可以開始玩了。
merged = 備份已合併。新檔案：{ $count } 個。
saves-full = 最多儲存 { $most } 局。再離開一局，最舊的（{ $count } 局）會被刪除。
continued-elsewhere = 這一局已在另一個視窗繼續。
no-longer-recorded = 這一局已達到重播的長度上限，之後的內容不會儲存。

## What is wrong with a file

unreadable = 無法讀取：{ $cause }
too-large = 超過了 { $megabytes } MB 的上限。
not-utf8 = 不是 UTF-8 文字，請用 UTF-8 儲存。
newer = 它來自較新版本的 Blocksnake。
newer-twist = 「{ $name }」是更新版本的玩法，或是拼寫有誤。此版本有：{ $allowed }。
bad-value = { $name } 不能是「{ $value }」。可用：{ $allowed }。
unknown-name = 沒有叫「{ $name }」的項目。
given-twice = { $name } 出現了兩次。
not-a-setting = 應寫成「名稱 = 值」。
not-settings = 裡面沒有設定。
not-a-replay = 不是有效的重播：{ $cause }
replay-cut-off = 重播不完整。
replay-too-long = 重播最多 10,000,000 步。
replay-untrue = 這個重播的結果與它宣稱的不符。
link-cut-off = 連結不完整或被改動過。

## The web page around the game

page-loading = 載入中…
page-again = 重試
page-copy = 複製
page-no-webgl = 這個瀏覽器沒有遊戲所需的 WebGL2。請在設定中開啟圖形加速，或改用新版 Firefox、Chrome 或 Safari。
page-download = 遊戲下載失敗。請檢查網路後重試。
page-context-lost = 瀏覽器收回了繪圖環境。請關閉其他分頁後重試。
page-crash = 遊戲因自身錯誤而停止，請重試。
page-copy-this = 瀏覽器不允許遊戲複製以下內容：
page-close = 關閉
page-no-wasm = 此瀏覽器無法執行遊戲的 WebAssembly。請更新瀏覽器，或關閉鎖定模式等嚴格的安全設定。

## The autopilot

autopilot = 自動駕駛
key-autopilot = 自動駕駛
take-back = 收回控制
assisted = 自動駕駛的部分不計紀錄。
watch = 觀看
path = 路線
done = 完成！
pilot-stuck = 它找不到通往食物的路。
pilot-crashed = 它撞上了。

## What is wrong with a maze

at = 第 { $line } 行第 { $column } 欄：{ $cause }
unknown-mark = 「{ $mark }」是未知字元。可用：# . @ 0-9 和空格。
unknown-key = 「{ $name }」是未知的鍵。可用：name, heading, wrap, foods, twists, goal, par。
no-grid = 迷宮沒有網格，也沒有起點。
no-start = 迷宮沒有起點。請用 @ 標出一個。
too-many-starts = 迷宮最多有 4 個起點。
lone-portal = 傳送門 { $digit } 只有一個，還需要另一個。
third-portal = 傳送門 { $digit } 出現了兩次以上。
no-way-out = 這個起點的前方和兩側都沒有出路。
maze-too-large = 迷宮最大為 256 × 256 格。
blank-row = 網格中有空行。請刪除它，或用點填滿。
no-end = 這個 start 的網格後面沒有 end 行。

## Mazes

name-first-steps = 第一步
name-four-posts = 四根柱子
name-next-door = 隔壁
name-over-the-edge = 越過邊界
name-orchard = 果園
name-shortcut = 捷徑
name-jackpot = 頭獎
name-bad-apples = 毒蘋果
name-rockfall = 落石
name-twins = 雙生
name-about-turn = 向後轉
name-garden = 花園
name-the-keep = 城堡
name-weave = 編織
name-islands = 群島
name-comb = 梳子
name-mirror = 鏡子
name-quarry = 採石場
name-tight-squeeze = 擠一擠
name-the-gauntlet = 終極考驗
name-pillars = 石柱
name-crossroads = 十字路口
name-wormholes = 蟲洞

## Twists

twists = 變化
no-twists = 關閉所有變化
maze = 迷宮
portal-help = 進入傳送門，從同號的門出來。
wrap = 穿邊
wrap-help = 從一邊出去，從對邊進來。
foods = 食物
foods-help = 同時有多個食物。
bonus = 獎勵
bonus-help = 每 5 個食物出現鑽石，越快分越高。
bonus-worth = 獎勵 +{ $worth }
walls = 落牆
walls-help = 每吃 2 個食物多一塊牆。
portals = 雙生果
portals-help = 吃一個食物，從同號的那個出來。
reverse = 掉頭
reverse-help = 每吃一個食物，頭尾互換。
poison = 毒物
poison-help = 吃到叉號會縮短 3 格。
zen = 禪
zen-help = 不會死：遇到障礙就等，還能倒退。
waiting = 轉向即可繼續。

## The campaign

campaign = 闖關
campaign-help = 有目標的迷宮，步數越少星星越多。
stage-help = 吃 { $goal } 個。{ $par } 步內得三星。
gold = 金牌！
silver = 銀牌
bronze = 銅牌
gold-at = { $par } 步內可得金牌。
steps = 步數
won-goal = 達成目標！
next-maze = 下一關
chapter-1 = 草地
chapter-2 = 港灣
stage-locked = 再透過一些關卡即可解鎖。
stars = 3 顆星中的 { $count } 顆

## Versus

versus = 對戰
versus-help = 最多四條蛇，和朋友或電腦比。
versus-goal = 活到最後，或先得 { $goal } 分。
too-few-seats = 對戰至少需要兩名玩家。
too-few-starts = 這個迷宮的起點不夠。
too-few-gamepads = 請為每位手把玩家接上手把。
player = 玩家 { $number }
player-short = P{ $number }
seat-help = 選擇座位，可新增、更換電腦或清空。
nobody = 無人
you = 你
arrows = 方向鍵
ijkl = I J K L
numpad = 數字鍵 8456
gamepad = 手把
easy = 電腦·易
medium = 電腦·中
hard = 電腦·難
wins = 勝局
wins-help = 贏得比賽所需的局數。
a-draw = 平手
round-drawn = 這一局沒有贏家。
takes-the-round = 贏得本回合。
takes-the-match = 贏得比賽！
next-round = 下一局
rematch = 再戰
hit_snake = 你撞上了別的蛇。
join = 按方向鍵、{ $keys }、I J K L、小鍵盤或手柄即可加入。
join-touch = 點座位新增電腦，或新增一位同屏的朋友。
halves = 兩人各在半邊螢幕上滑動。
add-a-friend = 新增朋友
add-a-bot = 新增電腦
empty-seat = 空座位
touch = 滑動
no-keyboard = 有座位需要鍵盤。點它可清空。
fate-hit = 撞上 { $other }
fate-hit_wall = 撞牆
fate-hit_self = 咬到自己
fate-hit_snake = 撞上別的蛇

## The editor

draw = 繪製
not-saved = { $name }（未儲存）
width = 寬
height = 高
goal = 目標
goal-help = 獲勝所需的分數。
fill-it = 填滿
save = 儲存
blank-maze = 新迷宮
unsaved = 尚未儲存
save-first = 先儲存
discard = 捨棄
keep-drawing = 繼續繪製
undo = 復原
key-undo = 復原、倒退
try = 試玩
tool-wall = 畫筆
tool-wall-help = 畫牆。從牆上起筆則擦除。
tool-portal = 傳送門
tool-portal-help = 請成對放置。
tool-start = 起點
tool-start-help = 移動它，或點它轉向。
tool-rival = 更多起點
tool-rival-help = 新增或移除，最多 4 個。
share-link = 分享連結
share-file = 分享檔案
my-mazes = 我的迷宮
options = 選項
name = 名稱
no-name = 迷宮需要一個名稱。
space = 空格
edit = 編輯
copy = 複製
rename = 重新命名
delete = 刪除
deleted = 已刪除 { $name }。
undelete = 撤銷刪除
tool-line = 直線
tool-line-help = 從一端拖到另一端。
tool-box = 方框
tool-box-help = 從一角拖到對角。
tool-fill = 填充
tool-fill-help = 填滿一個房間，或清除一片牆。
tool-eraser = 橡皮
tool-eraser-help = 擦除牆和傳送門。
undo-help = 撤銷上一次修改。
redo = 重做
redo-help = 恢復撤銷的修改。
mirror = 映象
mirror-help = 同時畫在對稱的一邊。
zoom = 縮放
zoom-help = 也可用滾輪或雙指。
next-tool = 下一個工具
to-the-buttons = 按鈕

## Saved games, sharing and backups

saved-games = 存檔
saved-games-help = 保留最近離開的 { $most } 局。
data = 檔案
data-help = 連結、檔案，以及換裝置。
open-file = 開啟檔案
open-file-help = 重播或迷宮。
paste = 貼上連結
paste-help = 朋友發給你的連結。
back-up = 備份
back-up-help = 把存檔、紀錄和迷宮存成一個檔案。
restore = 合併備份
restore-help = 加入其中的內容，這裡的不會丟失。
to-beat = 目標
score-to-beat = 要超過的分數：{ $score }
challenge-won = 你贏了朋友，{ $own } 比 { $theirs }！
challenge-drawn = 平局，{ $own } 比 { $theirs }。
challenge-lost = 朋友贏了，{ $theirs } 比 { $own }。
