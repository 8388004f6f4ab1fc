### What every view says about a game.
## Players

seat-you = 你
seat-computer = 電腦
seat-black-mark = X方
seat-white-mark = O方
seat-level = 難度 { $level }

## Choosing a game

preset-custom = 自訂

## The rule in plain words. $count is the word that `count` gives.
## During a game

status-turn = 輪到{ $color }
status-your-turn = 輪到你了（{ $color }）
status-thinking = { $color }思考中…
hint = 提示：{ $move }
hint-thinking = 正在尋找提示…
draw-offered = { $color }提和。
notice-draw-declined = 對方不同意和棋。
notice-search-failed = 電腦沒有找到著法，請再試一次。

## The end
## Actions

action-undo = 悔棋
action-redo = 恢復
action-hint = 提示
action-pass = 停一手
action-move-now = 立即落子
action-resign = 認輸
action-accept = 同意
action-decline = 拒絕
action-play-again = 再來一局
action-close = 關閉

## Why a command changed nothing

refusal-occupied = { $point } 已經有棋子了。
refusal-off-board = 那裡在棋盤之外。
refusal-game-over = 對局已經結束。
refusal-not-your-turn = 還沒輪到你。
refusal-pass-not-allowed = 只有連珠規則可以停一手。
refusal-pass-too-early = 前三手不能停一手。
refusal-nothing-to-undo = 沒有可以悔的棋。
refusal-nothing-to-redo = 沒有可以恢復的棋。
refusal-not-thinking = 現在不是電腦走棋。
refusal-draw-already-offered = 已經提和了。
refusal-no-draw-offer = 沒有人提和。
refusal-not-playing = 雙方都由電腦執子。
refusal-table-closed = 這局棋已經關閉。

### Opening rules and their steps.
## The opening rules

opening-label = 開局規則

## Who acts

opening-title = 開局：{ $title }
opening-player-1 = 棋手甲
opening-player-2 = 棋手乙
opening-turn = { $who }：{ $task }
opening-your-turn = 輪到你：{ $task }
opening-thinking = { $who }正在{ $task }…
opening-balancing = 正在尋找均勢局面…
opening-stone-black = 黑子
opening-stone-white = 白子
opening-do-place = 下第 { $number } 手（{ $color }）
opening-do-choose = 選擇黑白
opening-do-count = 聲明打點數
opening-do-offer = 給出打點（{ $offer }/{ $count }）
opening-do-keep = 選留一個打點

## How each step works. Both players read these, so they address neither.

opening-sentences = { $first }{ $second }
opening-area-anywhere = 落點不限。
opening-area-center = 須下在天元。
opening-area-within = 須下在中央 { $side }×{ $side } 之內。
opening-area-outside = 須下在中央 { $side }×{ $side } 之外。
opening-how-propose = 接下來 { $left } 手由同一人擺出，再由對方選擇黑白，所以局面越均衡越好。
opening-how-propose-last = 之後由對方選擇黑白，所以局面越均衡越好。
opening-how-place-before-offers = 之後{ $black }給出 { $count } 個第五手打點，由{ $white }選留。
opening-how-choose = 盤上棋子不變，接下來由{ $next }落子。
opening-how-choose-or-add = 接下來由{ $next }落子。也可以再擺兩手，交回對方選擇。
opening-how-choose-or-offer = { $black }下第五手後，對方還可交換。也可以確定執黑，給出十個打點，由{ $white }選留。
opening-how-choose-before-offers = 接下來由{ $next }落子。{ $black }須給出 { $count } 個第五手打點，由{ $white }選留。
opening-how-count = { $black }須給出這麼多個第五手打點，由{ $white }選留，所以越多對{ $black }越不利。聲明後由對方選擇黑白。
opening-how-offer = { $white }將選留一個作為第五手。打點之間不得對稱。
opening-how-keep = { $count ->
    [1] 只有 { $points } 一個打點，選中後成為{ $black }的第五手。
   *[other] 選中的打點成為{ $black }的第五手，宜選最弱的：{ $points }
}

## Choices

opening-take = 選{ $color }
opening-add-two = 再擺兩手
opening-offer-ten = 五手十打
opening-placed = { $who }在 { $point } 擺下{ $color }。
opening-took = { $who }選了{ $what }。
opening-added = { $who }選擇再擺兩手。
opening-chose-ten = { $who }選擇五手十打。
opening-counted = { $who }聲明 { $what } 打。
opening-offered = { $who }給出打點 { $what }。

## Why a command changed nothing

opening-not-there = 不能下在那裡。
opening-symmetric = { $point } 與 { $offer } 對稱：旋轉或翻轉後是同一手。請另選打點。
opening-already-offered = 那裡已經是打點。
opening-not-offered = 請從打點中選擇一個。
opening-choose-first = 現在還不能落子：請先作出選擇。
opening-no-such-choice = 現在不能這樣選擇。
opening-no-pass = 開局階段不能停一手。

## The terminal
## The 26 renju openings

opening-name = { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 殘月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峽月
    [I3] 恆星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
    [I13] 彗星
   *[other] { $name }
}（{ $code }）

web-no-moves = 尚未落子
web-player-black = 先手
web-player-white = 後手
web-place-at = 落子於 { $point }
web-taken-back = 已悔棋。
web-draw = 提和
web-restart = 重新開始
web-keep-playing = 繼續下
web-ask-resign = 確定認輸嗎？
web-ask-resign-as = { $who }確定認輸嗎？
web-you-won = 你贏了！
web-you-lost = 你輸了
web-share = 分享
web-no-picture = 圖片沒有產生，請再試一次。
web-ask-restart = 放下這一局，重新開始？
web-ask-close = 這局還沒下完，確定關閉嗎？
web-too-many-sockets = 這局棋開啟的視窗太多了。
web-key-space = 空白鍵
web-key-move = 移動
web-key-place = 落子
web-key-center = 回到中心
web-key-undo = 悔棋
web-key-hint = 提示

aid-threats = 顯示活三和衝四
aid-threat = { $color }：{ $threat }
aid-threats-key = 威脅

aid-run-won = 你在這個難度已經 { $count } 連勝。
aid-run-lost = 你在這個難度已經連輸 { $count } 局。
aid-try-level = 試試難度 { $level }
aid-after-ending = { $ending }{ $run }
aid-no-computer = 這不是人機對局。
ask-resign = 確定認輸？
ask-restart = 放下這一局，重新開始？
