### What the analysis board says.

study-heading = 分析棋盘
study-loading = 正在打开…
study-no-such-game = 这局棋已被删除，或属于另一个浏览器。
study-unread = 无法读取棋谱库：{ $cause }
study-continue = 继续对局
study-review = 复盘
study-more = 更多
study-keys = ← → 逐手进退，↑ ↓ 切换变化。Shift 加方向键唤出棋盘光标，空格落子。

## The moves

study-no-moves = 在棋盘上替双方落子，或粘贴棋谱。
study-main-line = 主线
study-has-comment = 有注释
study-comment = 为这个局面写注释
study-promote = 设为主线
study-delete = 删除此手
study-deleted = 已删除 { $count } 手。撤销即可恢复。
study-undo = 撤销
study-redo = 恢复
study-game-stays = 对局的着法保持原样。要改动，请先另存为研究。
study-left-game = 这是一个新棋盘，原对局保持不变。
study-text-too-long = 太长了，最多 { $limit } 个字。
study-bad-move = 第 { $number } 手（{ $move }）不能下。{ $why }
study-bad-stone = { $point } 的棋子不能摆。{ $why }
study-two-winners = 双方都已连成获胜的一线，请拿掉一子。
study-bad-position = 局面里不能有“{ $found }”。着法请写成 h8i9j10 这样。

## The engine. $moves counts the winner's own moves.

study-engine = 引擎
study-chances = { $color }胜率 · 深度 { $depth }
study-wins-in = { $moves } 步胜
study-loses-in = { $moves } 步负
study-find-win = 算杀
study-solving = 正在算杀…
study-add-line = 加入棋谱
study-found-win = 已证明：{ $color }必胜。
study-found-loss = 已证明：{ $color }无杀，{ $other }必胜。
study-found-draw = 已证明：{ $color }无杀，双方走对则和棋。
study-found-no-win = 已证明：{ $color }没有必胜的下法。
study-found-no-threats = { $color }没有连续活三、冲四的杀法（VCT），但不排除更慢的胜法。
study-found-nothing = 限定时间内没有算出结果，仍可能有杀。

## The library

study-save = 存为研究
study-saving = 正在保存…
study-saved = 已保存
study-of-game = 研究：{ $game }
study-kept-for-now = 保留到程序退出为止
study-rename = 为研究命名
study-title = 名称
study-versions = 历史版本
study-versions-note = 每个版本保留 30 天。回到旧版本后仍可撤销。
study-no-versions = 没有更早的版本。
study-version-gone = 该版本已不再保留。

## Other boards

study-play-from-here = 从这里开始下
study-you-play = 你执
study-set-up = 摆棋
study-set-up-help = 点空位摆子，点棋子拿掉。
study-set-up-place = 摆放
study-set-up-turn = 轮到
study-finish-set-up = 请先按“完成”或“取消”，再粘贴。
study-clear = 清空
study-cancel = 取消
study-done = 完成
study-open = 打开
study-new-board = 新棋盘或规则
study-keep-stones = 保留棋子
study-paste = 粘贴棋谱
study-paste-help = 着法、SGF 或其他文本棋谱
study-paste-too-long = 内容太长，最多粘贴 1 MB。请到棋谱页导入。
study-paste-more-games = 这是多局棋中的第一局。要全部保留，请到棋谱页导入。
study-labels = 标记与评价
study-label-help = 点选位置以添加或删除标记：
study-mark = 上一手的评价
study-copy = 复制着法
study-copied = 已复制：
study-edited-meanwhile = 研究刚在另一个窗口被修改，请重试。
study-transform = 旋转、翻转或平移
study-rotate = 旋转
study-mirror = 翻转
study-left = 左移
study-up = 上移
study-down = 下移
study-right = 右移
study-cannot-move = 这样会把棋子或标记移出棋盘，或改变规则。
