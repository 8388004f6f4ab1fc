# Translated by a language model.

today-title = Hôm nay
today-streak = Chuỗi { $count } ngày
today-no-streak = Giải một bài để bắt đầu chuỗi ngày.
today-keep-streak = Hãy luyện hôm nay để giữ chuỗi.
today-daily = Bài của ngày
today-solve = Giải ngay
today-done = Đã xong
today-repeats = Ôn lại
today-due = { $count } bài đến hạn
today-drill = Luyện: { $theme }
today-weakest = Chủ đề yếu nhất của bạn
today-best = Kỷ lục: { $count }
today-course = Khóa học
