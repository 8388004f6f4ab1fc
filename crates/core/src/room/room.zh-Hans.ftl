### 在线房间。
## 创建和进入房间

room-online = 邀请好友
room-play = 邀请好友对弈
room-your-name = 你的名字
room-default-maker = 房主
room-default-guest = 客人
room-continue = 与{ $name }的在线对局
room-invite = 把这个链接发给朋友
room-invite-about = 第一个入座的人与你对弈，之后来的人观战。
room-link = 房间链接
room-share = 分享链接
room-qr = 链接的二维码
room-copy = 复制
room-copied = 已复制
room-other-links = 这台电脑的其他网络：
room-local-only = 目前这个链接只能在这台电脑上打开。
room-open-network = 向局域网开放
room-open-network-about = 开放后，同一网络中的人都能来下棋，直到 wuziqi 退出。他们看不到你的棋谱。
room-no-network = 这台电脑没有连接到局域网。
room-cannot-open = 服务器无法在网络上监听：{ $cause }
room-owner-only = 只有服务器的主人可以向网络开放。
room-invited = { $name }邀请你下棋
room-sit = 入座
room-watch = 只观战
room-close = 关闭房间
room-no-such-room = 没有这个房间。它可能已经关闭，或者链接不完整。
room-no-record = 对局结束后房间才有棋谱。
room-crowded = 这个房间的观众已满。
room-unavailable = 房间暂时无法打开，请稍后再试。
room-too-many = 你已有 { $limit } 个未结束的房间，达到上限。请先下完或关闭一个。
room-no-position = 房间只能从空棋盘开始。

## 房间里

room-free-seat = 空位
room-you = 你
room-away = 离线
room-waiting = 等待朋友入座
room-seat-is-free = 还有一个空位
room-their-turn = 轮到{ $name }（{ $color }）
room-watching = { $count } 人观战
room-paused = 双方都回来后才继续计时。
room-undo = { $name }请求悔棋。
room-undo-you = 你已请求悔棋。
room-draw = { $name }提议和棋。
room-draw-you = 你已提议和棋。
room-rematch = { $name }想再来一局。
room-rematch-you = 你已提议再来一局。
room-absent = { $name }已离线。{ $seconds } 秒后你可以申请获胜。
room-can-claim = { $name }已离开。你可以申请获胜，也可以继续等待。
room-claim = 申请获胜
room-rematch-action = 再来一局
room-withdraw = 撤回
room-back = 返回房间
room-record = 下载 SGF
room-chat = 聊天
room-message = 消息
room-send = 发送
room-mute = 屏蔽
room-unmute = 取消屏蔽
room-muted = 聊天已屏蔽。
room-unmuted = 聊天已开启。
ending-abandonment = { $loser }离开了对局。
notice-undo-declined = 悔棋被拒绝。
notice-rematch-declined = 再来一局的邀请被拒绝了。

## 命令未生效的原因

room-refusal-watching = 你正在观战。
room-refusal-seat-taken = 两个座位都有人了，你正在观战。
room-refusal-not-free = 你们中有人在大厅另有对局，或已离开俱乐部。
room-refusal-no-opponent = 对手还没有入座。
room-refusal-not-in-room = 在线对局中不能这样做。
room-refusal-stale = 局面已经变化，请再看一下。
room-refusal-already-asked = 这个局面下已经提过了。
room-refusal-no-undo-request = 对手没有请求悔棋。
room-refusal-no-rematch-offer = 没有这样的再来一局邀请。
room-refusal-game-not-over = 这一局结束后才能再来一局。
room-refusal-cannot-claim = 双方都到过棋盘前、且对手随后离开足够久，才能判胜。
room-refusal-bad-name = 名字最多 { $limit } 个字。
room-refusal-bad-chat = 消息须为 1 到 { $limit } 个字。
room-refusal-chat-too-fast = 发言太快了，请稍等几秒。
room-refusal-bad-id = 命令的 id 太长。
room-refusal-offline = 与服务器的连接已断开，正在重试…

## 终端

room-ask-leave = 离开房间？你的时间会继续走。
room-plain-intro = 在房间里：输入“说”和消息聊天，“屏蔽”屏蔽聊天，“悔棋”请求悔棋，“申请”申请获胜。
room-plain-ask-undo = 是否同意？(y/n)

## 架设服务器

serve-shared = 朋友可以通过 { $origin } 访问
serve-too-fast = 消息太多：每秒最多 { $limit } 条。
serve-too-many-pages = 你打开的同类页面太多。请关闭一个再刷新。
serve-busy = 服务器的访客已满，请稍后再试。
saving-over-quota = 你在这台服务器上的存储空间已用完
saving-server-full = 这台服务器的存储空间已满
serve-too-many-transfers = 请等其他导入和导出完成。
room-needs-server = 邀请好友需要服务器，而这个应用只在你的设备上运行。请打开运行 wuziqi 的朋友发来的链接，或者同屏对弈。
