## The title page

welcome = 歡迎！吃食物，變長，別咬到自己。
how-to-steer-keyboard = 用方向鍵或 { $keys } 轉向。
how-to-steer-touch = 在任意位置滑動來轉向。
how-to-steer-gamepad = 用搖桿或十字鍵轉向。
start = 開始
start-help-keyboard = 按空白鍵開始。
start-help-touch = 點「開始」來玩。
start-help-gamepad = 按 A 開始。
continue = 繼續上一局
continue-help = 上次沒玩完的一局，已得 { $score } 分。
mode = 遊戲
arcade = 街機
arcade-help = 每吃 5 個升一級。填滿棋盤。
classic = 經典
classic-help = 每吃一個 ★ 就更快。長到 100。
mode-help = 選擇玩法。
board = 棋盤
own-board-help = 這個玩法原本的棋盤。
board-help = 橫向和縱向的格數。
pace = 速度
pace-help = 每種速度分開記錄。
steps-a-second = 開局每秒 { $rate } 步。
slow = 慢
normal = 正常
fast = 快
faster = 更快
fastest = 最快
mute = 靜音
unmute = 開啟聲音
full-screen = 全螢幕
back = 返回

## More

more = 更多玩法
more-help = 每日挑戰、迷宮、對戰和紀錄。
daily = 每日挑戰
daily-help = { $date }，人人相同。已連續 { $streak } 天。
streak = 已連續 { $streak } 天。
daily-result = Blocksnake { $date }：★ { $score }，共 { $steps } 步。已連續 { $streak } 天。
last-game = 重播上一局
last-game-help = 把重播檔案拖進來也能開啟。
records = 紀錄
records-help = 每種規則的前十名。
table = 榜單
table-help = 每種規則各有一份榜單。
no-records = 還沒有紀錄，得分即可上榜。
record-help = 選取即可觀看重播。
length-of = 長 { $length }
steps-of = { $steps } 步

## Settings

settings = 設定
settings-help = 語言、外觀、聲音和按鍵。
true = 開
false = 關
auto = 跟隨系統
lang = 語言 · Language
lang-help = 譯文由模型撰寫。
en = English
zh-Hans = 简体中文
zh-Hant = 繁體中文
theme = 主題
theme-help = 每個主題都用形狀來區分物體。
console = 終端白
phosphor = 螢光綠
amber = 琥珀
lcd = 掌機液晶
contrast = 高對比
music = 音樂
music-help = 選單音樂的音量。
effects = 音效
effects-help = 遊戲音效的音量。
smooth = 平滑移動
smooth-help = 在格子間滑行，轉向不會變慢。
reduced-motion = 減少動態效果
reduced-motion-help = 不顯示波紋、滑行和動態背景。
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
key-conflict = { $key } 也用於「{ $other }」。
key-is-fixed = 這個鍵的功能是固定的，請另選一個。
reset-keys = 還原預設按鍵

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

## The end

game-over = 遊戲結束
you-win = 你贏了
hit_wall = 你撞到牆了。
hit_self = 你咬到自己了。
won-full = 你填滿了棋盤！
won-length = 你長到了 { $length }！
result = 得分 { $score }    最高 { $best }
new-best = ★ 新紀錄 ★
play-again = 再來一局
retry = 挑戰幽靈
copy-result = 複製成績

## Replays

replay = 重播
play = 播放
rewind = 倒轉
skip = 快轉
step-back = 上一步
step-forward = 下一步
slow-down = 減速
speed-up = 加速
race = 挑戰
copy-link = 連結
save-file = 檔案

## Notices

copied = 已複製。
cannot-copy = 無法複製：{ $cause }
saved-as = 已儲存為 { $name }
cannot-save = 無法儲存，但可以繼續玩。（{ $cause }）
cannot-open = 無法開啟 { $name }。
set-aside = { $name } 已損壞，已另存為 { $new }。
left-alone = { $name } 保持原樣，不會寫入。
in-line = { $name } 第 { $line } 行：

## What is wrong with a file

unreadable = 無法讀取：{ $cause }
too-large = 超過了 { $megabytes } MB 的上限。
not-utf8 = 不是 UTF-8 文字，請用 UTF-8 儲存。
newer = 它來自較新版本的 Blocksnake。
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
page-copy = 請複製：
page-no-webgl = 這個瀏覽器沒有遊戲所需的 WebGL2。請在設定中開啟圖形加速，或改用新版 Firefox、Chrome 或 Safari。
page-download = 遊戲下載失敗。請檢查網路後重試。
page-context-lost = 瀏覽器收回了繪圖環境。請關閉其他分頁後重試。
page-crash = 遊戲因自身錯誤而停止，請重試。

## The autopilot
autopilot = 自動駕駛
key-autopilot = 自動駕駛
take-back = 收回控制
assisted = 用過自動駕駛，不計紀錄。
watch = 觀看自動駕駛
watch-help = 以任意速度看它填滿棋盤。
path = 路線
done = 完成！
