# Translated by a language model.

games-count = { $count } ván
games-connect = { $game }, { $connect } quân liền
games-no-result = Không có kết quả
games-untitled = Bản nghiên cứu chưa đặt tên
games-continue = Chơi tiếp
games-review = Xem lại
games-empty = Chưa có ván nào
games-empty-advice = Mọi ván bạn chơi đều được lưu ở đây. Bạn cũng có thể thả tệp ván cờ vào trang này hoặc dán các nước đi.
games-list-empty = Thư viện đang trống. Hãy chơi một ván, hoặc thêm ván bằng `wuziqi games import FILE`.
games-saving-turned-off = Tính năng lưu đang tắt.
games-only-for-now = Những gì bạn chơi, nhập hoặc xóa chỉ có hiệu lực đến khi tắt wuziqi. Hãy xuất những gì bạn muốn giữ.
games-waiting = wuziqi vẫn đang thử lại. Trong lúc đó, tệp xuất và bản sao lưu vẫn gồm cả các ván đang chờ lưu.
games-library-failed = Không dùng được thư viện: { $cause }.
games-no-such-game = Thư viện của bạn không có ván này.
games-offline = Mất kết nối với wuziqi. Chương trình còn chạy không?
games-column-id = Ván
games-column-date = Ngày
games-column-black = Đen
games-column-white = Trắng
games-column-result = Kết quả
games-column-moves = Số nước
games-column-game = Luật
games-column-title = Tiêu đề
games-column-level = Cấp
games-column-won = Thắng
games-column-lost = Thua
games-column-drawn = Hòa
games-column-storage = Dung lượng
games-column-games = Số ván
games-column-visitor = Khách
games-scores = Đấu với máy
games-scores-note = Các ván đã chơi xong, bắt đầu từ bàn trống.
games-no-scores = Bạn chưa chơi xong ván nào ở cấp tự chọn mà không dùng trợ giúp. Ván tính điểm được tính vào hạng của bạn.
games-pages = Các trang
games-page = Trang { $page }/{ $pages }
games-page-first = Trang đầu
games-page-back = Trang trước
games-page-next = Trang sau
games-page-last = Trang cuối
games-list-page = Trang { $page }/{ $pages }, tổng cộng { $total } ván. Dùng --page để xem trang khác, --all để xem tất cả.
games-search = Tên, giải, ngày hoặc tệp
games-filters = Bộ lọc
games-any = Tất cả
games-player = Tên đầy đủ của kỳ thủ
games-since = Từ ngày
games-until = Đến ngày
games-source = Nguồn
games-source-played = Chơi tại đây
games-source-online = Chơi trực tuyến
games-source-imported = Đã nhập
games-source-study = Phân tích
games-result-won = Thắng
games-result-lost = Thua
games-result-black = Đen thắng
games-result-white = Trắng thắng
games-result-draw = Hòa
games-result-unfinished = Chưa xong
games-no-match = Không có ván nào phù hợp.
games-clear = Xóa tìm kiếm
games-search-too-long = Nội dung tìm kiếm dài tối đa { $count } ký tự.
games-bad-date = Hãy viết ngày theo dạng 2021-11-07, 2021-11 hoặc 2021.
games-bad-level = Cấp phải từ 0 đến 10.
games-bad-result = Kết quả phải là won, lost, black, white, draw hoặc unfinished.
games-bad-source = Nguồn phải là played, online, imported hoặc study.
games-delete = Xóa
games-delete-all = { $count ->
    [1] Xóa ván này
   *[other] Xóa { $count } ván này
}
games-ask-delete = Xóa { $count } ván?
games-deleted = Đã xóa { games-count }.
games-deleted-cli = { games-deleted } Trong vòng { $days } ngày, có thể khôi phục bằng `wuziqi games restore`.
games-undo = Hoàn tác
games-restore = Khôi phục
games-restore-all = { $count ->
    [1] Khôi phục ván này
   *[other] Khôi phục cả { $count } ván
}
games-restored = Đã khôi phục { games-count }.
games-bin = Ván đã xóa
games-bin-note = Ván đã xóa có thể khôi phục trong { $days } ngày, sau đó sẽ bị xóa vĩnh viễn.
games-erased = Để có thêm chỗ, { $count } ván cũ nhất trong mục Ván đã xóa đã bị xóa vĩnh viễn.
games-bin-empty = Không có ván nào đã xóa
games-back = Tất cả các ván
games-import = Nhập
games-import-title = Nhập ván cờ
games-choose-files = Chọn tệp
games-drop = hoặc thả tệp hay thư mục vào đây
games-formats = SGF, Piskvork, RenLib, PlayOK, RenjuNet, Yixin, danh sách nước đi hoặc bản sao lưu wuziqi
games-paste = Hoặc dán biên bản
games-pasted = Văn bản đã dán
games-add = Thêm
games-as-in-file = Theo tệp
games-encoding = Bảng mã
games-detect = Tự nhận biết
games-bad-encoding = Không có bảng mã này.
games-importing = Đang nhập
games-stop = Dừng
games-import-stopped = Việc nhập đã dừng tại đây. Các ván đã thêm vẫn được giữ.
games-added = đã thêm
games-known = đã có trong thư viện
games-broken = không đọc được
games-unfit = Không đủ chỗ cho { $count } ván.
games-remarks = Lỗi và các giả định
games-files = { $others ->
    [0] { $name }
   *[other] { $name } và { $others } tệp khác
}
games-imported = Đã thêm { $added } ván{ $known ->
    [0] {""}
   *[other] ; { $known } ván đã có trong thư viện
}{ $broken ->
    [0] {""}
   *[other] ; { $broken } ván không đọc được
}.
games-export = Xuất
games-format = Định dạng
games-format-sgf = SGF
games-format-psq = Piskvork (.psq)
games-format-moves = Nước đi dạng văn bản
games-format-lib = RenLib (.lib)
games-format-svg = Hình cờ (SVG)
games-format-png = Hình cờ (PNG)
games-format-gif = Ảnh động (GIF)
games-bad-format = Các định dạng có thể dùng: { $formats }.
games-checking = Đang kiểm tra định dạng này lưu được những gì…
games-lossless = Định dạng này giữ được đầy đủ nội dung.
games-download = Tải xuống
games-nothing-exported = Không có ván nào để xuất nên không ghi gì cả.
games-export-kept = Tệp đã xuất trước đó được giữ nguyên, vì lần xuất này sẽ thiếu ván. Hãy chọn tệp khác.
backup-download = Tải bản sao lưu
backup-about = Bản sao lưu gồm mọi ván cờ, bản nghiên cứu, phần xem lại và bài tập của bạn. Hãy nhập bản này để khôi phục.
backup-written = Đã ghi { $file }.
backup-is-library = { $file } chính là thư viện. Hãy chọn tệp khác.
backup-needs-force = { $file } đã tồn tại. Hãy chọn tệp khác, hoặc thêm --force để ghi đè.
backup-damaged = Tệp bị hỏng và đã được đọc hết mức có thể. Số ván biết chắc là không đọc được: { $count }.
visitors-none = Chưa có khách nào lưu dữ liệu.
visitors-unknown = { $name } không ứng với đúng một khách. Xem danh sách bằng `wuziqi games visitors`.
visitors-removed = Đã xóa dữ liệu của { $name }. Nhập { $file } để lấy lại; xóa tệp đó nếu muốn bỏ hẳn.
saving-off = Hiện không lưu được: { $cause }.
saving-read-only = không ghi được vào thư mục dữ liệu
saving-disk-full = ổ đĩa đã đầy
saving-locked = một chương trình khác đang giữ thư viện
saving-damaged = tệp thư viện bị hỏng
saving-newer = thư viện được tạo bởi bản wuziqi mới hơn
saving-failed = không ghi được vào thư viện
saving-rescued = Thư viện bị hỏng và đã được cất riêng thành { $file }. Số ván chuyển sang thư viện mới: { $rescued }. Số ván biết chắc là không đọc được: { $lost }.
saving-read-around = { $file } bị hỏng. Số ván đọc được: { $rescued }. Số ván biết chắc là không đọc được: { $lost }.
saving-pairing = { $black } đấu { $white }
saving-refused = trình duyệt không cho lưu trữ, như ở cửa sổ ẩn danh, nên các ván sẽ mất khi đóng trang này
games-color = Cầm quân
games-bad-color = Màu là black hoặc white.
games-reached = Chỉ các ván đã đi tới thế cờ đó.
games-any-position = Hiện tất cả
games-as-table = Xem dạng bảng
games-as-boards = Xem dạng bàn cờ
games-choose-folder = Chọn thư mục
