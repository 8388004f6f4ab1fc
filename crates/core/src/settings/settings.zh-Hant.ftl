level = { $level } · { $level ->
    [0] 隨機
    [1] 入門
    [2] 簡單
    [3] 休閒
    [4] 細心
    [5] 穩健
    [6] 敏銳
    [7] 難纏
    [8] 高手
    [9] 強手
   *[10] 最強
}

preset-gomoku = 五子棋
preset-standard = 標準五子棋
preset-renju = 連珠（有禁手）
preset-caro = 越南五子棋
preset-omok = 韓式五子棋
preset-tic-tac-toe = 井字棋
rule-freestyle = 無禁手
rule-standard = 標準（長連不勝）
rule-renju = 連珠（有禁手）
rule-caro = 越南規則
rule-caro-overline = 越南規則（長連勝）
rule-omok = 韓國規則（雙方禁三三）
clock-none = 不限時
clock-control = { $minutes } 分 + { $seconds } 秒
settings-bad-size = 棋盤大小請寫成 15 或 12x9，每邊 3 到 26 路。
settings-bad-rule = 沒有這種規則。
settings-bad-connect = 連子數為 3 到 6：請寫一個數，或像 4,5,5,5 這樣寫四個。
settings-bad-player = 棋手須為真人，或難度 0 到 10 的電腦。
settings-bad-clock = 用時請寫成 5m 或 5m+3s，須大於零且不超過 24h。
settings-renju-five = 連珠規則只能是五子連線。
settings-omok-five = 韓國規則只能是五子連線。
settings-no-line-fits = 棋盤太小，連不成這麼長的線。

count = { $count ->
    [3] 三
    [4] 四
    [5] 五
   *[6] 六
}
rules-freestyle = 連成{ $count }子或更多即勝
rules-standard = 恰好連成{ $count }子獲勝，長連不算
rules-renju = 連成{ $count }子獲勝；黑方有禁手：三三（雙活三）、四四（衝四、活四都算）、長連
rules-caro = 恰好連成{ $count }子獲勝，兩端被堵不算
rules-caro-overline = 連成{ $count }子獲勝，兩端被堵不算；長連必勝
rules-omok = 恰好連成{ $count }子獲勝，長連不算；雙方都禁三三（雙活三）
rules-lengths = 橫向{ $across }子、縱向{ $up }子或斜向{ $rising }子
rules-lengths-four = 橫向{ $across }子、縱向{ $up }子、右上斜{ $rising }子或右下斜{ $falling }子
rules-mixed = { $rule ->
   *[freestyle] 至少連成{ $lengths }即勝
    [standard] 恰好連成{ $lengths }獲勝，長連不算
    [caro] 恰好連成{ $lengths }獲勝，兩端被堵不算
    [caro-overline] 連成{ $lengths }獲勝，兩端被堵不算；長連必勝
}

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

web-game = 玩法
web-about-gomoku = 無禁手，長連也算勝
web-about-standard = 恰好五連，長連不算
web-about-renju = 禁三三、四四、長連
web-about-caro = 兩端被堵的五連不算
web-about-omok = 雙方都禁三三
web-about-tic-tac-toe = 3 × 3，三子連線
web-about-custom = 19 路或任意棋盤
web-connect-order = 四個數依序為橫向、縱向、右上斜、右下斜。
web-opponent = 對手
web-friend = 同屏
web-clock = 用時
web-your-color = 先後手
web-first = 先手
web-second = 後手
web-random = 猜先
web-older-games = 未完對局
web-too-many-games = 你已有 { $limit } 局棋未關閉，達到上限。請先下完或關閉一局。

saving-bad-position = 無法從這個局面開始對局：{ $cause }。
engines-unfit = 其他引擎只能下五連的規則（不含韓式五目），且須為自由或平衡開局。
engines-rival = 對手
engines-thinking = { $name } 思考中…
engines-none = 還沒有其他引擎。新增：wuziqi engines add 路徑
engines-added = 已新增 { $name }。
engines-unknown = { $name } 不在本程式的引擎列表中。
engines-hung = { $name } 未按時回應，已被停止。
engines-crashed = { $name } 崩潰或拒絕了此對局。
engines-cheated = { $name } 走了違規的一手，已被停止。
engines-game-kept = 對局已保留，讓它立即落子可重試。
