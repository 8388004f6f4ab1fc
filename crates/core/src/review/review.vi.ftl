# Translated by a language model.

review-mark-inaccuracy = thiếu chính xác
review-mark-mistake = sai lầm
review-mark-blunder = sai lầm nặng
review-mark-missed-win = lỡ nước thắng
review-title-move = Nước { $number }: { $color } đi { $move }
review-title-opening = Nước { $number }: quân khai cuộc { $move }
review-title-pass = Nước { $number }: { $color } bỏ lượt
review-title-inaccuracy = Nước { $number }: { $move } của { $who ->
    [you] bạn
   *[other] { $color }
} thiếu chính xác
review-title-mistake = Nước { $number }: { $move } của { $who ->
    [you] bạn
   *[other] { $color }
} là sai lầm
review-title-blunder = Nước { $number }: { $move } của { $who ->
    [you] bạn
   *[other] { $color }
} là sai lầm nặng
review-title-missed-win = Nước { $number }: { $who ->
    [you] bạn
   *[other] { $color }
} lỡ đường thắng chắc
review-title-win-to-loss = Nước { $number }: { $move } của { $who ->
    [you] bạn
   *[other] { $color }
} bỏ sót nước dọa
review-title-last-defence = Nước { $number }: cơ hội cuối để { $who ->
    [you] bạn
   *[other] { $color }
} phòng thủ
review-between-sentences = {" "}
review-opening = Các quân đặt theo luật khai cuộc không được đánh giá.
review-makes = { $move } tạo { $threat }.
review-blocks = { $move } chặn { $threat }.
review-unanswered = { $move } không đỡ { $threat }.
review-cannot-block = { $color } không thể chặn ở { $point }: { $foul }.
review-fouled = { $move } là nước cấm nên thua ngay: { $foul }.
review-allows-win = Sau { $move }, { $who ->
    [you] bạn
   *[other] { $color }
} có đường thắng chắc.
review-had-win = Trước { $move }, { $who ->
    [you] bạn
   *[other] { $color }
} đã có đường thắng chắc.
review-keeps-win = Từ đây { $who ->
    [you] bạn
   *[other] { $color }
} có đường thắng chắc.
review-could-finish = Vẫn thắng chắc, nhưng đi { $point } thì đã kết thúc ván ngay.
review-already-lost = Không nước nào ngăn được đường thắng chắc của { $other }.
review-drawn = Sau { $move }, nếu hai bên đi đúng thì ván cờ hòa.
review-win-at-once = { $point } tạo { $threat }.
review-win-fours = { $point } mở đầu chuỗi nước bốn mà { $other } không thể ngăn.
review-win-threats = { $point } mở đầu chuỗi nước dọa mà { $other } không thể ngăn.
review-win-quiet = { $point } trông có vẻ hiền, nhưng sau đó { $other } hết cách đỡ.
review-win-block = { $point } là nước chặn, và sau đó { $other } hết cách đỡ.
review-win-ending = Biến này dẫn đến { $threat } ở { $point }.
review-win-trap = Trong biến này, { $color } không thể chặn ở { $point }: { $foul }.
review-last-defence = Đây là cách đỡ cuối cùng: { $points }. Mọi nước khác đều thua chắc.
review-defence = Trong tầm tính của máy, đi { $points } thì đã đỡ được.
review-win-gone = Sau { $move }, máy không thấy đường thắng và ước tính cơ hội của { $who ->
    [you] bạn
   *[other] { $color }
} là { $chance }%.
review-prefers = Máy chọn { $point }.
review-prefers-making = Máy chọn { $point }, tạo { $threat }.
review-prefers-blocking = Máy chọn { $point }, chặn { $threat }.
review-odds = Nếu đi ở đó, máy ước tính cơ hội của { $who ->
    [you] bạn
   *[other] { $color }
} là { $chance }%.
review-odds-both = Máy ước tính cơ hội của { $who ->
    [you] bạn
   *[other] { $color }
} là { $chance }% nếu đi ở đó, và { $achieved }% sau { $move }.
review-expects = Máy dự đoán nước đáp là { $point }.
review-expects-threat = Máy dự đoán nước đáp là { $point }, tạo { $threat }.
review-name = Xem lại
review-moments = Các bước ngoặt
review-no-moves = Ván này không có nước nào để xem lại.
review-no-moments = Máy không thấy sai lầm nào trong ván này.
review-chances = Cơ hội của { $color }
review-first-pass = Đang xem lại…
review-deepening = Đang xét kỹ các thời điểm then chốt…
review-failed = Máy gặp lỗi nên phần xem lại chưa hoàn tất.
review-unfinished = Phần xem lại chưa hoàn tất, nên các dấu đánh giá có thể còn thiếu hoặc thay đổi.
review-line = Biến: { $moves }
review-barred-pass = bỏ lượt (chặn ở { $point } là nước cấm)
review-marked-move = { $color } { $move }: { $mark }, từ { $before }% còn { $after }%; hay hơn: { $best }
review-marked = Các nước bị đánh dấu
review-chances-are = Cơ hội của { $color }: { $chance }%
review-game = Ván { $number }: { $black } – { $white }
review-more-games = Tệp này còn các ván khác, liệt kê bên dưới. Hãy chọn một ván bằng --game.
review-start = Đầu ván
review-try-again = Thử lại
review-why-not = Sao không đi đây?
review-next-mistake = Lỗi tiếp
review-next-moment = Bước ngoặt tiếp
review-back = Về phần xem lại
review-back-to-game = Về ván cờ
review-export = Xuất
review-export-unfinished = Xuất phần đã có
review-export-tip = Tải ván cờ kèm phần xem lại này dưới dạng SGF
review-line-label = Xem từng nước của biến
review-step = Nước
review-step-line = Biến
review-sentence = Nhận xét tiếp
review-plain-invite = Gõ "xem lại" để biết bước ngoặt của ván cờ.
review-not-over = Chỉ có thể xem lại khi ván đã kết thúc.
review-not-saved = Ván này không có trong thư viện nên không thể xem lại.
