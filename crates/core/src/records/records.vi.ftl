# Translated by a language model.

record-tally = { $count ->
    [1] { $remark }
   *[other] { $remark } ({ $count } ván)
}
record-tally-others = Lưu ý khác: { $count }.
record-error = ván { $game }, { $place }: { $cause }
record-more-errors = số ván khác không đọc được: { $count }
record-at-line = dòng { $line }, cột { $column }
record-at-byte = byte { $offset }
record-too-large = tệp vượt quá giới hạn { $limit } MB
record-too-many-moves = ván cờ vượt quá giới hạn { $limit } nước
record-empty = tệp không chứa ván nào
record-no-moves = ván cờ không có nước nào
record-lone-pairs = mỗi dòng là một cặp số, có thể là các nước của một ván, nhưng không rõ tọa độ tính từ đâu. Hãy viết các nước theo dạng h8 i9, hoặc viết mọi độ lệch của một khai cuộc trên cùng một dòng
record-unknown-format = đây không phải biên bản thuộc định dạng đã biết (SGF, psq, rec, lib, pos, rif, sav, PlayOK, các nước dạng h8i9, hoặc danh sách khai cuộc)
record-version = không đọc được phiên bản { $text } của định dạng này
record-truncated = ván cờ bị cắt giữa chừng
record-unexpected = “{ $text }” không đúng chỗ
record-not-a-point = “{ $text }” không phải là một điểm
record-off-board = “{ $text }” nằm ngoài bàn cờ { $size }
record-occupied = { $text } đã có quân
record-bad-size = “{ $text }” không phải cỡ bàn từ 3 đến 26
record-late-setup = có quân được xếp thêm sau nước đầu tiên, mà biên bản không lưu được điều này
record-assumed-rule = Không ghi luật: tạm coi là { $choice }, { $basis }.
record-assumed-size = Không ghi cỡ bàn: tạm coi là { $choice }, { $basis }.
record-basis-content = dựa vào dấu hiệu trong tệp
record-basis-name = dựa vào tên tệp hoặc thư mục
record-basis-moves = để khớp với các nước đi
record-basis-usual = theo thông lệ của định dạng này
record-encoding = Văn bản được đọc theo bảng mã { $text }. Nếu tên hiển thị sai, hãy chọn bảng mã khác.
record-bad-text = Một số byte không thuộc bảng mã { $text } nên hiện thành �.
record-title = “{ $text }” không phải nước đi nên được coi là tiêu đề.
record-ignored = Không hiểu “{ $text }” nên đã bỏ qua.
record-one-game = Mỗi dòng có một nước hoặc một cặp nước và không điểm nào lặp lại, nên tất cả được đọc thành một ván.
record-pass-added = Một bên đi hai nước liền nên đã chèn một lần bỏ lượt vào giữa.
record-bad-variations = { $count ->
    [1] Đã bỏ qua một biến bị lỗi: { $first }.
   *[other] Đã bỏ qua { $count } biến bị lỗi. Biến đầu tiên: { $first }.
}
record-played-on = Ván cờ đã kết thúc trước nước thứ { $number }. Các nước sau đó vẫn được giữ trong biên bản.
record-illegal = Luật không cho phép nước thứ { $number } ({ $move }). Nước này vẫn được giữ trong biên bản.
record-loss = Định dạng { $format } không lưu được { $part }.
record-part-passes = nước bỏ lượt, nên các nước đi dừng ở đó
record-part-setup = quân xếp sẵn, nên chúng được ghi thành nước đi
record-part-variations = các biến
record-part-comments = ghi chú
record-part-labels = nhãn
record-part-marks = dấu đánh giá nước đi
record-part-times = thời gian từng nước
record-part-size = cỡ bàn
record-part-rule = luật chơi
record-part-players = tên kỳ thủ
record-part-result = kết quả
record-part-details = các thông tin như giải đấu, ngày và thời gian
record-later-game = Định dạng { $format } chỉ thể hiện một ván, nên ván sau bị bỏ qua.
record-character = Bảng mã của tệp không có “{ $character }” ({ $code }), nên ký tự này được ghi thành “?”.
record-picture = Hình ảnh cho thấy thế cờ và thứ tự các quân, nhưng không thể mở lại thành ván cờ.
record-unfit-game = Định dạng { $format } không lưu được bàn cờ hoặc quân xếp sẵn của một ván, nên ván đó bị bỏ qua.
record-separation = { $format ->
    [moves] Các ván chỉ có một hoặc hai nước và không trùng điểm nào sẽ được đọc lại thành một ván.
    [lib] Thư viện RenLib là một cây duy nhất, nên các ván được gộp lại.
   *[other] Tệp { $format } chỉ chứa một ván. Các ván khác được ghi tiếp phía sau, nhưng hầu hết chương trình chỉ mở ván đầu.
}
