### Opening rules and their steps.

## The opening rules

opening-label = 開局規則
opening-free = 自由開局
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = 三手交換（Swap）
opening-swap2 = Swap2
opening-rif = RIF（五手兩打）
opening-yamaguchi = 山口規則
opening-soosyrv-8 = 索索夫-8
opening-taraguchi-10 = 塔拉山口-10
opening-balanced = 均衡開局
opening-about-free = 黑方先行，落點不限。
opening-about-pro = 黑方第一手下在天元，第三手須在中央 5 × 5 之外。
opening-about-long-pro = 黑方第一手下在天元，第三手須在中央 7 × 7 之外。
opening-about-swap = 一方擺前三手，另一方選擇執黑或執白。
opening-about-swap2 = 一方擺前三手；另一方選擇黑白，或再擺兩手交回對方選擇。
opening-about-rif = 連珠：指定開局，三手交換，五手兩打。
opening-about-yamaguchi = 連珠：開局方擺前三手並聲明打點數，三手交換，五手 N 打。
opening-about-soosyrv-8 = 連珠：第三、四手後均可交換，第五手最多八個打點。
opening-about-taraguchi-10 = 連珠：前五手每手之後均可交換，或第五手十打。
opening-about-balanced = 從隨機產生的均勢局面開始對局。
opening-bad-rule = 沒有這種開局規則。
opening-needs-renju = { $rule } 只用於連珠（有禁手）。
opening-needs-room = { $rule } 要求棋盤至少 9 × 9，且連五或連六獲勝。
opening-needs-empty-board = 使用開局規則的對局須從空棋盤開始。
opening-menu-opens = 先手（擺開局）
opening-menu-answers = 後手
preset-tournament-gomoku = 比賽五子棋
preset-tournament-renju = 比賽連珠
web-about-tournament-gomoku = 長連不勝，Swap2
web-about-tournament-renju = 有禁手，塔拉山口-10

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

opening-ask-choice = { $status }（1-{ $last }）：
opening-legend-allowed = 可落子處：*
opening-legend-excluded = 不可落子處：#
opening-legend-offers = 打點（?）：{ $points }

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
