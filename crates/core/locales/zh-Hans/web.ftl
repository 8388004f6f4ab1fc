### What the browser game and its server say.

## The server

serve-running = 五子棋已在上面的地址运行。按 Ctrl+C 停止。
serve-no-browser = 无法启动浏览器，请自行打开上面的地址。

## Every page

web-settings = 设置
web-menu = 菜单
web-language = 语言
web-setting-numbers = 显示手数
web-setting-sound = 落子音效
web-setting-confirm = 触屏落子需确认
web-new-game = 新对局
web-close-game = 关闭对局
web-not-found = 找不到页面
web-no-such-page = 这个地址没有对应的页面。
web-bad-request = 地址或表单中有无法识别的内容。请检查链接，或从首页重新开始。
web-no-such-game = 这盘棋已关闭或删除，或者属于另一个浏览器。

## The home page

web-game = 玩法
web-about-gomoku = 无禁手，长连也算胜
web-about-standard = 恰好五连，长连不算
web-about-renju = 禁三三、四四、长连
web-about-caro = 两端被堵的五连不算
web-about-tic-tac-toe = 3 × 3，三子连线
web-about-custom = 19 路或任意棋盘
web-size = 棋盘（19 或 12x9）
web-connect = 连子数（5 或 4,5,5,5）
web-connect-order = 四个数依次为横向、纵向、右上斜、右下斜。
web-rule = 规则
web-opponent = 对手
web-friend = 朋友
web-clock = 用时
web-level = 难度
web-your-color = 先后手
web-first = 先手
web-second = 后手
web-random = 猜先
web-play = 开始对局
web-continue = 继续：{ $pairing }
web-move-count = { $count } 手
web-older-games = 更早的未完对局
web-too-many-games = 你已有 { $limit } 局棋未关闭，达到上限。请先下完或关闭一局。
web-server-full = 服务器的对局已满，请稍后再试。

## A game

web-board = 棋盘
web-moves = 棋谱
web-no-moves = 尚未落子
web-player-black = 先手
web-player-white = 后手
web-won = 胜
web-place-at = 落子于 { $point }
web-forbidden = 禁手
web-taken-back = 已悔棋。
web-draw = 提和
web-restart = 重新开始
web-keep-playing = 继续下
web-ask-resign = 确定认输吗？
web-ask-restart = 放下这一局，重新开始？
web-ask-close = 这局还没下完，确定关闭吗？
web-offline = 连不上五子棋程序，它还在运行吗？正在重试…
web-too-many-sockets = 这局棋打开的窗口太多了。
web-key-space = 空格
web-key-move = 移动
web-key-place = 落子
web-key-center = 回到中心
web-key-undo = 悔棋
web-key-hint = 提示
