### Reading and writing game records.

record-tally = { $count ->
    [1] { $remark }
   *[other] { $remark }（{ $count } 局）
}
record-tally-others = 另有 { $count } 条说明。

## Why a file or game cannot be read.

record-error = 第 { $game } 局，{ $place }：{ $cause }
record-more-errors = 另有 { $count } 局无法读取
record-at-line = 第 { $line } 行第 { $column } 列
record-at-byte = 字节 { $offset }
record-too-large = 文件超过了 { $limit } MB 的上限
record-too-many-moves = 棋谱超过了 { $limit } 手的上限
record-empty = 文件里没有棋谱
record-no-moves = 这局棋没有着法
record-lone-pairs = 每行只有一对数字，可能是一局棋的着法，但无法知道坐标的原点。请写成 h8 i9 这样的着法，或把一个开局的偏移量写在同一行
record-unknown-format = 不是已知格式的棋谱（SGF、psq、rec、lib、pos、rif、sav、PlayOK、h8i9 这样的着法或开局列表）
record-version = 无法读取这种格式的 { $text } 版
record-truncated = 棋谱不完整，中途断开
record-unexpected = 这里不该出现“{ $text }”
record-not-a-point = “{ $text }”不是坐标
record-off-board = “{ $text }”在 { $size } 棋盘之外
record-occupied = { $text } 已经有棋子了
record-bad-size = “{ $text }”不是 3 到 26 路的棋盘
record-late-setup = 落子之后又摆子，棋谱无法保存

## What was assumed or left out.

record-assumed-rule = 文件没有写明规则，{ $basis }按“{ $choice }”处理。
record-assumed-size = 文件没有写明棋盘大小，{ $basis }按 { $choice } 处理。
record-basis-content = 根据文件中的线索
record-basis-name = 根据文件名或文件夹名
record-basis-moves = 根据着法
record-basis-usual = 依这种格式的惯例
record-encoding = 文本按 { $text } 编码读取。如果名字显示不对，请另选编码。
record-bad-text = 有些字节不符合 { $text } 编码，显示为 �。
record-title = “{ $text }”不是着法，已当作标题。
record-ignored = 无法识别“{ $text }”，已略去。
record-one-game = 每行只有一手或两手，且没有重复的点，因此读作同一局棋。
record-pass-added = 同一方连下两手，中间补了停一手。
record-bad-variations = 有 { $count } 个变化损坏，已略去。第一个在{ $first }。
record-played-on = 对局在第 { $number } 手之前已经结束，后面的着法仍保留在棋谱中。
record-illegal = 规则不允许第 { $number } 手（{ $move }），这一手仍保留在棋谱中。

## What a format cannot hold.

record-loss = { $format } 格式无法保存{ $part }。
record-part-passes = 停一手，着法到此为止
record-part-setup = 摆子，已改写为着法
record-part-variations = 变化
record-part-comments = 注释
record-part-labels = 标签
record-part-marks = 着法的标记
record-part-times = 每手用时
record-part-size = 棋盘大小
record-part-rule = 规则
record-part-players = 棋手姓名
record-part-result = 对局结果
record-part-details = 赛事、日期、用时等信息
record-later-game = { $format } 格式只能显示一局，后面的对局已略去。
record-character = 文件的代码页没有“{ $character }”（{ $code }），已写成“?”。
record-picture = 图片只显示局面和落子顺序，不能再作为棋谱打开。
record-unfit-game = { $format } 格式容不下某局的棋盘或摆子，该局已略去。
record-separation = { $format ->
    [moves] 只有一两手且没有相同落点的几局棋，再读取时会被当作同一局。
    [lib] RenLib 棋谱库只有一棵变化树，各局已合并。
   *[other] { $format } 文件只存一局。其余各局接在后面，但多数软件只打开第一局。
}
