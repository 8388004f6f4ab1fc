# Translated by a language model.

today-title = 今日
today-streak = { $count }日連続
today-no-streak = 1問解いて連続記録を始めましょう。
today-keep-streak = 今日も練習して記録を続けましょう。
today-daily = 今日の1問
today-solve = 解く
today-done = 完了
today-repeats = 復習
today-due = { $count }問あります
today-drill = 特訓：{ $theme }
today-weakest = いちばん苦手なテーマ
today-best = 自己ベスト：{ $count }
today-course = コース
