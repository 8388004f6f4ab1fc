### A day's practice.

today-title = 今日
today-streak = 已連續 { $count } 天
today-no-streak = 解一道題，開始連續打卡。
today-keep-streak = 今天練一練，別斷了。
today-daily = 每日一題
today-solve = 去解題
today-done = 已完成
today-repeats = 複習
today-due = 有 { $count } 題待複習
today-drill = 專項：{ $theme }
today-weakest = 你最弱的題型
today-best = 你的紀錄：{ $count }
today-course = 課程
