# Translated by a language model.

series-example = Ví dụ
series-your-turn = Đến lượt bạn
series-try-it = Tự làm thử
series-skip = Bỏ qua
series-follow = Hãy chọn điểm được đánh dấu.
series-score = Đúng: { $solved } · Sai: { $misses }/{ $most }
series-more-stars = Xong. Không gợi ý và không đi sai thì được ba sao.
series-passed = Đạt! Chương này đã xong.
series-not-passed = Lần này chưa đạt. Các bài trong chương sẽ dạy bạn.
series-new-best = Kỷ lục mới: { $solved }!
series-rush-over = Bạn giải được { $solved }. Kỷ lục của bạn là { $best }.
series-found = Bạn tìm đúng { $solved } trên { $all }.
series-rush = Nước rút ba phút
series-rush-about = Giải càng nhiều càng tốt. Đồng hồ chạy từ nước đầu tiên, và sai ba lần là dừng.
