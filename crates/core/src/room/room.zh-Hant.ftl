### 線上房間。
## 建立和進入房間

room-online = 邀請好友
room-play = 邀請好友對弈
room-your-name = 你的名字
room-default-maker = 房主
room-default-guest = 客人
room-continue = 與{ $name }的線上對局
room-invite = 把這個連結傳給朋友
room-invite-about = 第一個入座的人與你對弈，之後來的人觀戰。
room-link = 房間連結
room-share = 分享連結
room-qr = 連結的 QR 碼
room-copy = 複製
room-copied = 已複製
room-other-links = 這台電腦的其他網路：
room-local-only = 目前這個連結只能在這台電腦上開啟。
room-open-network = 向區域網路開放
room-open-network-about = 開放後，同一網路中的人都能來下棋，直到 wuziqi 結束。他們看不到你的棋譜。
room-no-network = 這台電腦沒有連線到區域網路。
room-cannot-open = 伺服器無法在網路上監聽：{ $cause }
room-owner-only = 只有伺服器的主人可以向網路開放。
room-invited = { $name }邀請你下棋
room-sit = 入座
room-watch = 只觀戰
room-close = 關閉房間
room-no-such-room = 沒有這個房間。它可能已經關閉，或者連結不完整。
room-no-record = 對局結束後房間才有棋譜。
room-crowded = 這個房間的觀眾已滿。
room-unavailable = 房間暫時無法開啟，請稍後再試。
room-too-many = 你已有 { $limit } 個未結束的房間，達到上限。請先下完或關閉一個。
room-no-position = 房間只能從空棋盤開始。

## 房間裡

room-free-seat = 空位
room-you = 你
room-away = 離線
room-waiting = 等待朋友入座
room-seat-is-free = 還有一個空位
room-their-turn = 輪到{ $name }（{ $color }）
room-watching = { $count } 人觀戰
room-paused = 雙方都回來後才繼續計時。
room-undo = { $name }請求悔棋。
room-undo-you = 你已請求悔棋。
room-draw = { $name }提議和棋。
room-draw-you = 你已提議和棋。
room-rematch = { $name }想再來一局。
room-rematch-you = 你已提議再來一局。
room-absent = { $name }已離線。{ $seconds } 秒後你可以申請獲勝。
room-can-claim = { $name }已離開。你可以申請獲勝，也可以繼續等待。
room-claim = 申請獲勝
room-rematch-action = 再來一局
room-withdraw = 撤回
room-back = 返回房間
room-record = 下載 SGF
room-chat = 聊天
room-message = 訊息
room-send = 傳送
room-mute = 靜音
room-unmute = 取消靜音
room-muted = 聊天已靜音。
room-unmuted = 聊天已開啟。
ending-abandonment = { $loser }離開了對局。
notice-undo-declined = 悔棋被拒絕。
notice-rematch-declined = 再來一局的邀請被拒絕了。

## 命令未生效的原因

room-refusal-watching = 你正在觀戰。
room-refusal-seat-taken = 兩個座位都有人了，你正在觀戰。
room-refusal-not-free = 你們中有人在大廳另有對局，或已離開俱樂部。
room-refusal-no-opponent = 對手還沒有入座。
room-refusal-not-in-room = 線上對局中不能這樣做。
room-refusal-stale = 局面已經變化，請再看一下。
room-refusal-already-asked = 這個局面下已經提過了。
room-refusal-no-undo-request = 對手沒有請求悔棋。
room-refusal-no-rematch-offer = 沒有這樣的再來一局邀請。
room-refusal-game-not-over = 這一局結束後才能再來一局。
room-refusal-cannot-claim = 雙方都到過棋盤前、且對手隨後離開夠久，才能判勝。
room-refusal-bad-name = 名字最多 { $limit } 個字。
room-refusal-bad-chat = 訊息須為 1 到 { $limit } 個字。
room-refusal-chat-too-fast = 發言太快了，請稍等幾秒。
room-refusal-bad-id = 命令的 id 太長。
room-refusal-offline = 與伺服器的連線已中斷，正在重試…

## 終端機

room-ask-leave = 離開房間？你的時間會繼續走。
room-plain-intro = 在房間裡：輸入「說」和訊息聊天，「靜音」關閉聊天，「悔棋」請求悔棋，「申請」申請獲勝。
room-plain-ask-undo = 是否同意？(y/n)

## 架設伺服器

serve-shared = 朋友可以透過 { $origin } 連線
serve-too-fast = 訊息太多：每秒最多 { $limit } 則。
serve-too-many-pages = 你開啟的同類頁面太多。請關閉一個再重新整理。
serve-busy = 伺服器的訪客已滿，請稍後再試。
saving-over-quota = 你在這台伺服器上的儲存空間已用完
saving-server-full = 這台伺服器的儲存空間已滿
serve-too-many-transfers = 請等其他匯入和匯出完成。
room-needs-server = 邀請好友需要伺服器，而這個應用程式只在你的裝置上執行。請開啟執行 wuziqi 的朋友傳來的連結，或者同屏對弈。
