# Translated by a language model.

words-solution = lờigiải loigiai đápán dapan
words-retry = thửlại thulai
words-next = bàitiếp baitiep bỏqua boqua
words-say = nói noi
words-mute = tắtchat tatchat bậtchat batchat
words-claim = nhậnthắng nhanthang
words-review = xemlại xemlai
menu-tagline = Cờ caro, đấu với bạn bè hoặc với máy
menu-game = Loại cờ
menu-rule = Luật
menu-size = Bàn cờ
menu-height = chiều cao
menu-connect = Quân liền
menu-across = ngang
menu-up = dọc
menu-rising = chéo lên
menu-falling = chéo xuống
menu-opponent = Đối thủ
menu-computer = Máy
menu-friend = Bạn bè
menu-level = Cấp độ
menu-color = Bạn cầm
menu-moves-first = { $color }, đi trước
menu-clock = Thời gian
menu-language = Ngôn ngữ
menu-start = Bắt đầu
menu-browser = Chơi trên trình duyệt: wuziqi serve
key-space = Space
key-backspace = Bksp
help-choose = Chọn
help-change = Đổi
help-move = Di chuyển
help-place = Đặt quân
help-center = Về giữa
help-draw = Xin hòa
help-restart = Ván mới
help-menu = Menu
help-quit = Thoát
help-keys = Phím
screen-moves = Nước đi
screen-too-small = Vui lòng mở rộng cửa sổ.
screen-yes = Có
screen-no = Không
ask-again = Chơi lại?
ask-leave = Ván này chưa được lưu. Vẫn rời đi?
plain-welcome = wuziqi: trả lời bằng số, nhấn Enter để chọn mặc định, hoặc gõ một nước như h8 để chơi ngay.
plain-choose = Chọn 1-{ $last } [1]:
plain-ask-size = Cỡ bàn, từ 3 đến 26, ví dụ 19 hoặc 12x9 [15]:
plain-ask-connect = Số quân liền, từ 3 đến 6, ví dụ 4 hoặc 4,5,5,5 [5]:
plain-ask-level = Cấp độ, từ 0 (ngẫu nhiên) đến 10 (mạnh nhất) [5]:
plain-intro = Gõ hàng rồi đến cột, hoặc gõ một điểm như { $point }. Gõ "help" để xem các lệnh.
plain-ask-row = { $status }. Hàng (1-{ $last }):
plain-ask-column = Cột (1-{ $last } hoặc a-{ $letter }):
plain-ask-again = Chơi lại? (y/n)
plain-ask-draw = { $color } có đồng ý không? (y/n)
plain-no-row = Ngoài bàn cờ: hàng chỉ từ 1 đến { $last }.
plain-no-column = Ngoài bàn cờ: cột chỉ từ 1 đến { $last }, hoặc từ a đến { $letter }.
plain-unknown = "{ $typed }" không phải câu trả lời cho câu hỏi này.
plain-empty = Bạn chưa gõ gì.
plain-too-long = Dòng này quá dài.
plain-not-text = Dòng này không phải văn bản UTF-8.
plain-forbidden = Các điểm cấm (!): { $points }
plain-foul-lines = Các hàng gây phạm luật: { $lines }
plain-help =
    h3, 3 8 hoặc 3,8 đặt quân ở hàng 3, cột 8 (h)
    undo, redo       "đi lại" một nước, hoặc "khôi phục" nước đó
    hint             "gợi ý": nhờ máy mách một nước
    threats          "nước dọa": bật hoặc tắt báo ba mở và nước bốn mỗi lượt
    now              "đi ngay": bảo máy đi luôn
    pass             "bỏ lượt" (chỉ trong renju)
    draw, resign     "xin hòa" hoặc "xin thua"
    review           "xem lại": chỉ ra bước ngoặt sau khi hết ván
    again            "ván mới": chơi lại từ đầu
    board            "bàn cờ": hiện luật, bàn cờ và đồng hồ
    lang             đổi ngôn ngữ: lang en, zh-Hans, zh-Hant, ja, ko, vi, ru
    quit             "thoát"
words-undo = đilại dilai
words-redo = khôiphục khoiphuc
words-hint = gợiý goiy
words-pass = bỏlượt boluot
words-now = đingay dingay
words-resign = xinthua đầuhàng dauhang
words-draw = xinhòa xinhoà xinhoa hòa hoà
words-again = vánmới vanmoi chơilại choilai
words-yes = có co đồngý dongy
words-no = không khong từchối tuchoi
words-language = ngônngữ ngonngu
words-board = bàncờ banco
words-help = trợgiúp trogiup
words-quit = thoát thoat
opening-ask-choice = { $status } (1-{ $last }):
opening-legend-allowed = Điểm được đi: *
opening-legend-excluded = Điểm không được đi: #
opening-legend-offers = Các nước đề xuất (?): { $points }
saving-again = Ván cờ đã lưu lại được bình thường.
saving-none-unfinished = không có ván dở nào để chơi tiếp
saving-not-played = thư viện không có ván { $game } nào đã chơi tại đây
plain-continue = Gõ "chơi tiếp" để tiếp tục ván gần nhất: { $game }
words-continue = chơitiếp choitiep tiếptục tieptuc
aid-threats-help = Nước dọa
aid-threats-on = Đã bật hiện ba mở và nước bốn.
aid-threats-off = Đã tắt hiện ba mở và nước bốn.
words-threats = nướcdọa nướcdoạ nuocdoa
aid-try-level-plain = Gõ "cấp" để chơi ở cấp { $level }.
aid-no-suggestion = Chưa có gợi ý về cấp khác.
words-level = cấp cấpđộ capdo
help-type = Gõ tọa độ
screen-typed-point = Điểm: { $point }
