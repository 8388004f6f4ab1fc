### A day's practice.

today-title = 今日
today-streak = 已连续 { $count } 天
today-no-streak = 解一道题，开始连续打卡。
today-keep-streak = 今天练一练，别断了。
today-daily = 每日一题
today-solve = 去解题
today-done = 已完成
today-repeats = 复习
today-due = 有 { $count } 题待复习
today-drill = 专项：{ $theme }
today-weakest = 你最弱的题型
today-best = 你的纪录：{ $count }
today-course = 课程
