# Translated by a language model.

level = { $level } · { $level ->
    [0] ngẫu nhiên
    [1] mới chơi
    [2] dễ
    [3] giải trí
    [4] cẩn thận
    [5] vững vàng
    [6] sắc bén
    [7] khó
    [8] mạnh
    [9] rất mạnh
   *[10] mạnh nhất
}
preset-gomoku = Gomoku
preset-standard = Tiêu chuẩn
preset-renju = Renju
preset-caro = Cờ caro
preset-omok = Omok
preset-tic-tac-toe = Tic-tac-toe
rule-freestyle = Tự do
rule-standard = Tiêu chuẩn
rule-renju = Renju
rule-caro = Cờ caro
rule-caro-overline = Cờ caro, hàng dài vẫn thắng
rule-omok = Omok
clock-none = Không giới hạn
clock-control = { $minutes } phút + { $seconds } giây
settings-bad-size = Hãy viết cỡ bàn theo dạng 15 hoặc 12x9, mỗi cạnh từ 3 đến 26.
settings-bad-rule = Không có luật này.
settings-bad-connect = Hàng thắng dài từ 3 đến 6 quân: hãy nhập một số, hoặc bốn số như 4,5,5,5.
settings-bad-player = Mỗi bên phải là người chơi hoặc một cấp từ 0 đến 10.
settings-bad-clock = Hãy viết thời gian theo dạng 5m hoặc 5m+3s, lớn hơn 0 và tối đa 24h.
settings-renju-five = Renju luôn chơi với năm quân liền.
settings-omok-five = Omok luôn chơi với năm quân liền.
settings-no-line-fits = Bàn cờ quá nhỏ cho một hàng dài như vậy.
count = { $count ->
    [3] ba
    [4] bốn
    [5] năm
   *[6] sáu
}
rules-freestyle = { $count } quân liền trở lên là thắng
rules-standard = đúng { $count } quân liền là thắng
rules-renju = { $count } quân liền là thắng; Đen bị cấm nước đôi 3-3, nước đôi 4-4 và sáu quân liền
rules-caro = đúng { $count } quân liền là thắng, trừ khi bị chặn hai đầu
rules-caro-overline = { $count } quân liền là thắng, trừ khi bị chặn hai đầu; hàng dài hơn luôn thắng
rules-omok = đúng { $count } quân liền là thắng; cả hai bên bị cấm nước đôi 3-3
rules-lengths = { $across } quân ngang, { $up } quân dọc hoặc { $rising } quân chéo
rules-lengths-four = { $across } quân ngang, { $up } quân dọc, { $rising } quân chéo lên hoặc { $falling } quân chéo xuống
rules-mixed = { $rule ->
   *[freestyle] ít nhất { $lengths } là thắng
    [standard] đúng { $lengths } là thắng
    [caro] đúng { $lengths } là thắng, trừ khi bị chặn hai đầu
    [caro-overline] { $lengths } là thắng, trừ khi bị chặn hai đầu; hàng dài hơn luôn thắng
}
opening-free = Tự do
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-balanced = Cân bằng
opening-about-free = Đen đi nước đầu ở đâu cũng được.
opening-about-pro = Đen đi nước đầu ở tâm bàn, và đặt quân thứ 3 ngoài vùng 5 × 5 ở giữa.
opening-about-long-pro = Đen đi nước đầu ở tâm bàn, và đặt quân thứ 3 ngoài vùng 7 × 7 ở giữa.
opening-about-swap = Một người đặt ba quân, người kia chọn màu.
opening-about-swap2 = Một người đặt ba quân. Người kia chọn màu, hoặc đặt thêm hai quân và trả lại quyền chọn.
opening-about-rif = Renju: đặt ba quân và được đổi bên, rồi Đen đề xuất hai phương án cho nước thứ 5 để Trắng giữ lại một.
opening-about-yamaguchi = Renju: giống RIF, nhưng người khai cuộc nêu số phương án cho nước thứ 5.
opening-about-soosyrv-8 = Renju: được đổi bên sau quân thứ 3 và thứ 4, đề xuất tối đa tám phương án cho nước thứ 5.
opening-about-taraguchi-10 = Renju: được đổi bên sau mỗi quân trong năm quân đầu, hoặc đề xuất mười phương án cho nước thứ 5.
opening-about-balanced = Ván cờ bắt đầu với vài quân ngẫu nhiên, không bên nào có lợi hơn.
opening-bad-rule = Không có luật khai cuộc này.
opening-needs-renju = Khai cuộc { $rule } chỉ dùng trong renju.
opening-needs-room = Khai cuộc { $rule } cần bàn cờ từ 9 × 9 trở lên, với hàng thắng năm hoặc sáu quân.
opening-needs-empty-board = Ván có luật khai cuộc phải bắt đầu từ bàn trống.
opening-menu-opens = Đi trước, khai cuộc
opening-menu-answers = Đi sau
preset-tournament-gomoku = Gomoku thi đấu
preset-tournament-renju = Renju thi đấu
web-about-tournament-gomoku = Đúng 5 quân, Swap2
web-about-tournament-renju = Nước cấm, Taraguchi-10
web-game = Loại cờ
web-about-gomoku = 5 quân liền trở lên
web-about-standard = Đúng 5 quân, không tính 6
web-about-renju = Đen có nước cấm
web-about-caro = Luật chặn hai đầu
web-about-omok = Hai bên đều bị cấm 3-3
web-about-tic-tac-toe = 3 quân liền
web-about-custom = 19 × 19 hoặc tùy ý
web-connect-order = Bốn số lần lượt là ngang, dọc, chéo lên, chéo xuống.
web-opponent = Đối thủ
web-friend = Cùng máy
web-clock = Thời gian
web-your-color = Bên của bạn
web-first = Đi trước
web-second = Đi sau
web-random = Ngẫu nhiên
web-older-games = Ván đang dở
web-too-many-games = Bạn đang mở tối đa { $limit } ván rồi. Hãy chơi xong hoặc đóng bớt một ván.
saving-bad-position = Không thể bắt đầu ván từ thế cờ này: { $cause }.
engines-unfit = Máy khác chỉ chơi năm quân liền, trừ omok, với khai cuộc tự do hoặc cân bằng.
engines-rival = Đối thủ
engines-thinking = { $name } đang nghĩ…
engines-none = Chưa có máy nào khác. Thêm bằng: wuziqi engines add ĐƯỜNG_DẪN
engines-added = Đã thêm { $name }.
engines-unknown = { $name } không có trong danh sách máy.
engines-hung = { $name } không trả lời kịp và đã bị dừng.
engines-crashed = { $name } bị lỗi hoặc từ chối ván cờ.
engines-cheated = { $name } đi sai luật và đã bị dừng.
engines-game-kept = Ván cờ vẫn được giữ: bảo máy đi ngay để thử lại.
