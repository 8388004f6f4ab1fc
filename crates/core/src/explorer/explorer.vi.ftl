# Translated by a language model.

explorer-title = Tra thế cờ
explorer-no-games = Không có ván nào
explorer-move = Nước
explorer-indexing = Đang lập chỉ mục thư viện. Còn lại: { $count }
book-make = Tạo sách
book-depth = Số nước mỗi biến (trống là tất cả)
book-about = Gộp các biên bản được đánh dấu trong bảng, hoặc cả { $count } biên bản đang liệt kê, thành một bản nghiên cứu mới. Bản gốc giữ nguyên.
book-title = Sách từ { $count } biên bản
book-made = Đã gộp { $count } biên bản vào bản nghiên cứu { $id }.
book-left-out = Bỏ qua { $count } biên bản: khác luật hay thế ban đầu, hoặc quá nhiều nước cho một sách.
