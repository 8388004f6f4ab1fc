# Translated by a language model.

no-desktop = Không thấy môi trường đồ họa nên trò chơi chạy trong terminal. Để chơi trên trình duyệt, hãy chạy `wuziqi serve`.
positions-from-keyboard = Gõ mỗi dòng một thế cờ, ví dụ h8i9j10. Nhấn Ctrl+D để kết thúc.
analysis-heading = Các nước hay nhất cho { $color }, kèm cơ hội thắng:
analysis-win = (thắng sau { $moves } nước)
analysis-loss = (thua sau { $moves } nước)
analysis-effort = Độ sâu { $depth }, { $nodes } nút.
solve-win = { $color } có đường thắng chắc: { $line }
solve-loss = { $color } thua nếu đối thủ đi đúng: { $line }
solve-draw = Hòa nếu hai bên đi đúng. { $color } có thể đi { $line }.
solve-no-fours = { $color } không thể thắng bằng nước bốn liên tục (VCF).
solve-no-threats = { $color } không thể thắng bằng nước dọa liên tục (VCT).
solve-no-win = { $color } không có đường thắng chắc.
solve-unknown = Chưa chứng minh được gì. Có thể thử tăng --time hoặc --hash.
hash-too-large = --hash { $size } cần nhiều bộ nhớ hơn mức hệ thống cấp cho tiến trình này. Hãy giảm --hash hoặc tăng giới hạn bộ nhớ.
overwrite-needs-force = { $file } được giữ nguyên vì đã chứa ván cờ. Hãy chọn tệp khác, hoặc thêm --force để ghi đè.
overwrite-library = { $file } được giữ nguyên vì đó là thư viện hoặc một cơ sở dữ liệu khác. Hãy chọn tệp khác.
overwrite-changed = { $file } vừa được chương trình khác lưu, nên được giữ nguyên như chương trình đó đã ghi.
overwrite-other-games = { $file } được giữ nguyên để không mất các ván khác trong đó. Hãy ghi vào tệp khác.
overwrite-broken-games = { $file } được giữ nguyên để không mất các ván bị lỗi trong đó. Hãy ghi vào tệp khác.
overwrite-unread-parts = { $file } được giữ nguyên để không mất những phần chưa được đọc. Hãy ghi vào tệp khác.
overwrite-unheld-parts = { $file } được giữ nguyên vì định dạng này không lưu được hết nội dung trong đó. Hãy ghi vào tệp khác.
serve-already-running = wuziqi đã chạy sẵn với thư viện này, tại địa chỉ ở trên.
serve-other-flags = wuziqi đã chạy sẵn với thư viện này, tại địa chỉ ở trên, nhưng không dùng { $flags }. Hãy dừng nó trước, hoặc đặt WUZIQI_HOME thành thư mục khác.
serve-other-unreachable = Một máy chủ wuziqi khác đang giữ thư viện này, nhưng không rõ địa chỉ hoặc địa chỉ không phản hồi. Hãy dừng nó trước, hoặc đặt WUZIQI_HOME thành thư mục khác.
serve-token-not-kept = Chưa lưu được mã xác thực của chủ sở hữu ({ $cause }). Mã sẽ được lưu ngay khi ghi được vào thư mục.
serve-running = wuziqi đang chạy tại địa chỉ ở trên. Nhấn Ctrl+C để dừng.
serve-no-browser = Không khởi động được trình duyệt. Hãy tự mở địa chỉ ở trên bằng trình duyệt.
saving-unusable = Không dùng được { $path } ({ $cause }). Các ván sẽ được lưu ngay khi dùng lại được.
saving-left = Số ván chưa vào được thư viện: { $count }. Chúng nằm trong { $detail } và sẽ được thêm ở lần khởi động sau.
saving-left-elsewhere = Số ván chưa vào được thư viện: { $count }. Để thêm chúng, hãy chạy: wuziqi games import { $detail }
saving-lost = Số ván không lưu được ở đâu cả: { $count } ({ $detail }).
solve-progress = { $time } · Số nút: { $nodes } · Thế cờ đã chứng minh: { $count }
solve-refuted = Nước đỡ đã bác bỏ: { $done } trên { $all }
solve-no-tree = Chưa chứng minh được gì nên không ghi cây.
solve-part-of-tree = Cây không có đủ mọi cách đỡ: chứng minh quá lớn, hoặc có được do thử mọi nước.
solve-legend = { "=" } đỡ được, - thua, ? chưa rõ.
