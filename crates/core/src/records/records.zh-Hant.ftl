### Reading and writing game records.

record-tally = { $count ->
    [1] { $remark }
   *[other] { $remark }（{ $count } 局）
}
record-tally-others = 另有 { $count } 則說明。

## Why a file or game cannot be read.

record-error = 第 { $game } 局，{ $place }：{ $cause }
record-more-errors = 另有 { $count } 局無法讀取
record-at-line = 第 { $line } 行第 { $column } 字
record-at-byte = 位元組 { $offset }
record-too-large = 檔案超過了 { $limit } MB 的上限
record-too-many-moves = 棋譜超過了 { $limit } 手的上限
record-empty = 檔案裡沒有棋譜
record-no-moves = 這局棋沒有著法
record-lone-pairs = 每行只有一對數字，可能是一局棋的著法，但無法知道座標的原點。請寫成 h8 i9 這樣的著法，或把一個開局的偏移量寫在同一行
record-unknown-format = 不是已知格式的棋譜（SGF、psq、rec、lib、pos、rif、sav、PlayOK、h8i9 這樣的著法或開局清單）
record-version = 無法讀取這種格式的 { $text } 版
record-truncated = 棋譜不完整，中途斷開
record-unexpected = 這裡不該出現「{ $text }」
record-not-a-point = 「{ $text }」不是座標
record-off-board = 「{ $text }」在 { $size } 棋盤之外
record-occupied = { $text } 已經有棋子了
record-bad-size = 「{ $text }」不是 3 到 26 路的棋盤
record-late-setup = 落子之後又擺子，棋譜無法儲存

## What was assumed or left out.

record-assumed-rule = 檔案沒有寫明規則，{ $basis }按「{ $choice }」處理。
record-assumed-size = 檔案沒有寫明棋盤大小，{ $basis }按 { $choice } 處理。
record-basis-content = 根據檔案中的線索
record-basis-name = 根據檔名或資料夾名稱
record-basis-moves = 根據著法
record-basis-usual = 依這種格式的慣例
record-encoding = 文字按 { $text } 編碼讀取。如果名字顯示不對，請另選編碼。
record-bad-text = 有些位元組不符合 { $text } 編碼，顯示為 �。
record-title = 「{ $text }」不是著法，已當作標題。
record-ignored = 無法辨識「{ $text }」，已略去。
record-one-game = 每行只有一手或兩手，且沒有重複的點，因此讀作同一局棋。
record-pass-added = 同一方連下兩手，中間補了停一手。
record-bad-variations = 有 { $count } 個變化損壞，已略去。第一個在{ $first }。
record-played-on = 對局在第 { $number } 手之前已經結束，後面的著法仍保留在棋譜中。
record-illegal = 規則不允許第 { $number } 手（{ $move }），這一手仍保留在棋譜中。

## What a format cannot hold.

record-loss = { $format } 格式無法儲存{ $part }。
record-part-passes = 停一手，著法到此為止
record-part-setup = 擺子，已改寫為著法
record-part-variations = 變化
record-part-comments = 註解
record-part-labels = 標籤
record-part-marks = 著法的標記
record-part-times = 每手用時
record-part-size = 棋盤大小
record-part-rule = 規則
record-part-players = 棋手姓名
record-part-result = 對局結果
record-part-details = 賽事、日期、用時等資訊
record-later-game = { $format } 格式只能顯示一局，後面的對局已略去。
record-character = 檔案的字碼頁沒有「{ $character }」（{ $code }），已寫成「?」。
record-picture = 圖片只顯示局面和落子順序，不能再作為棋譜開啟。
record-unfit-game = { $format } 格式容不下某局的棋盤或擺子，該局已略去。
record-separation = { $format ->
    [moves] 只有一兩手且沒有相同落點的幾局棋，再讀取時會被當作同一局。
    [lib] RenLib 棋譜庫只有一棵變化樹，各局已合併。
   *[other] { $format } 檔案只存一局。其餘各局接在後面，但多數軟體只開啟第一局。
}
