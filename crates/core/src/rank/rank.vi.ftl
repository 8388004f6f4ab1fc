# Translated by a language model.

rank-kyu = { $number } kyu
rank-dan = { $number } dan
rank-placement = xếp hạng { $games }/{ $all }
rank-rated = tính điểm
rank-unrated = không tính điểm
rank-given-up = đã tính là thua
rank-at-mine = Ngang sức tôi
rank-fixed = Chọn cấp độ
rank-title = Hạng của bạn
rank-refusal = Ván này tính điểm. Dùng trợ giúp thì sẽ không tính nữa.
rank-ask-aid = Ván này sẽ không tính điểm nữa.
rank-go-on = Vẫn dùng
rank-ask-give-up = Bỏ ván? Sẽ tính là thua.
rank-at-stake = Ván tính điểm đang dở sẽ tính là thua nếu bạn đóng nó hoặc mở ván tính điểm khác.
rank-about-even = Máy chơi ngang sức bạn và hai bên luân phiên màu. Chỉ cờ năm quân trên bàn từ 15 × 15 mới tính điểm.
rank-own-scale = Các hạng này là của riêng wuziqi, đo theo máy của nó, không phải của liên đoàn nào.
rank-none = Chơi năm ván với máy để có hạng.
rank-graph = Điểm của bạn qua từng ván
rank-cannot = Chỉ cờ năm quân trên bàn từ 15 × 15 mới tính điểm được.
rank-in-play = Ván tính điểm này chưa kết thúc. Hãy chơi xong rồi mới phân tích.
