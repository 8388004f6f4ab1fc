# Translated by a language model.

lobby-title = Sảnh
lobby-ladder = Hạng
lobby-rated = Tính điểm
lobby-casual = Giao hữu
lobby-rating = Điểm
lobby-moves-first = họ đi trước
lobby-moves-second = bạn đi trước
lobby-quick = Ghép nhanh, tính điểm
lobby-own-challenge = Ván khác
lobby-post = Đăng lời thách
lobby-waiting = Đang chờ người chơi…
lobby-play-computer = Chơi với máy trong lúc chờ
lobby-challenges = Lời thách đang mở
lobby-no-challenges = Hiện không có ai khác đang chờ.
lobby-games = Xem ván
lobby-your-games = Ván của bạn
lobby-here = Đang ở đây
lobby-about = Ván ở sảnh là công khai. Muốn chơi riêng, hãy mời bạn từ trang chủ.
lobby-no-ladder = Chưa ai chơi ván tính điểm theo luật này.
lobby-public-games = Ván công khai
