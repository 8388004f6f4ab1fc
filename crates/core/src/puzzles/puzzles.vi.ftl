# Translated by a language model.

puzzle-title = Bài tập { $id }
puzzle-title-own = Từ ván của bạn
puzzle-title-reviewed = Từ ván bạn đã xem lại
puzzle-grade = Bậc { $grade }
puzzle-short = Thắng trong { $count } nước
puzzle-fours = Thắng trong { $count } nước, bằng nước bốn liên tục (VCF)
puzzle-threats = Thắng trong { $count } nước, bằng ba mở và nước bốn (VCT)
puzzle-defence = { $count ->
    [1] Tìm nước duy nhất đỡ được
   *[other] Tìm một trong { $count } nước đỡ được
}
puzzle-source = Ván { $id }: { $game } · nước thứ { $number } đã đi là { $move }
puzzle-own-grade = Bậc của bạn: { $grade }/{ $last }
puzzle-tally = Đã giải { $solved }{ $returning ->
    [0] {""}
   *[other] {" "}· cần ôn { $returning }
}
puzzle-returning = Bài này quay lại để bạn thử lần nữa.
puzzle-back-in-minutes = Bài này sẽ quay lại sau { $count } phút.
puzzle-back-in-hours = Bài này sẽ quay lại sau { $count } giờ.
puzzle-back-in-days = Bài này sẽ quay lại sau { $count } ngày.
puzzle-next = Bài tiếp
puzzle-skip = Bỏ qua bài này
puzzle-choose = Chọn bài tập
puzzle-choose-grade = Bậc
puzzle-choose-topic = Dạng
puzzle-choose-rule = Luật
puzzle-at-my-grade = Của tôi
puzzle-any = Tất cả
puzzle-topic-fours = Nước bốn (VCF)
puzzle-topic-threats = Ba và bốn (VCT)
puzzle-topic-defence = Phòng thủ
puzzle-topic-mine = Từ ván của tôi
puzzle-none = Không có bài nào hợp với các lựa chọn này.
puzzle-none-own = Không có bài nào từ các ván của bạn hợp với các lựa chọn này. Hãy xem lại một ván: những nước thắng và nước đỡ bạn bỏ lỡ sẽ thành bài tập.
puzzle-no-such = Không có bài tập này.
puzzle-bad-choice = Địa chỉ này yêu cầu bài không tồn tại. Hãy kiểm tra kind, grade (1 đến 5), theme và rule.
puzzle-all = Xem bài bất kỳ
puzzle-intro = Gõ một điểm, ví dụ h8. Gõ "help" để xem các lệnh.
puzzle-ask-move = Nước của bạn ({ $mark }):
puzzle-ask-next = Làm bài khác? (y/n)
puzzle-ask-retry = Gõ "đi lại", "thử lại", "lời giải" hoặc "bài tiếp":
puzzle-help =
    h3, 3 8 hoặc 3,8 đặt quân ở hàng 3, cột 8 (h)
    hint             "gợi ý": mách nhẹ; hỏi lần nữa để biết điểm cần đi
    solution         "lời giải": xem đáp án
    undo, retry      "đi lại" một nước, hoặc "thử lại" từ đầu
    next             "bài tiếp": sang bài khác
    board            "bàn cờ": hiện đề bài và bàn cờ
    lang             đổi ngôn ngữ: lang vi, lang en, lang zh-Hans, lang zh-Hant
    quit             "thoát"
theme-open-four = Bốn mở
theme-four-three = Nước đôi 4-3
theme-double-three = Nước đôi 3-3
theme-double-four = Nước đôi 4-4
theme-race = Đua tốc độ
theme-continuous-fours = Chuỗi nước bốn
theme-continuous-threats = Ba và bốn
theme-counter-four = Bốn phản công
theme-forced-foul = Bẫy nước cấm
theme-quiet-move = Nước êm
theme-block-three = Chặn ba
theme-right-end = Chặn đúng đầu
theme-hidden-threat = Dọa ngầm
puzzle-about = { $themes } · điểm { $rating }
puzzle-rating = Điểm giải bài { $rating }
puzzle-choose-theme = Chủ đề
puzzle-my-rule = Của tôi
