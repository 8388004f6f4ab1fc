# Translated by a language model.

aid-hint = Gợi ý: { $move }. { $reason }
aid-hint-wins = Nước này thắng ngay.
aid-hint-forces = Nước này tạo { $shape } và thắng chắc.
aid-hint-forces-quietly = Nước này mở ra đường thắng chắc.
aid-hint-blocks = Nước này chặn { $shape }.
aid-hint-lost = { $opponent } có đường thắng chắc, nhưng chưa hẳn đã nhìn ra.
aid-hint-prevents = Nước này ngăn đường thắng chắc của { $opponent } bắt đầu từ { $point }.
aid-hint-makes = Nước này tạo { $shape }, buộc đối thủ phải đỡ.
aid-hint-draws = Nước này giữ thế hòa: hai bên đi đúng thì không ai thắng.
aid-hint-denies = Nước này chiếm điểm mà { $opponent } có thể tạo { $shape }.
aid-hint-prepares = Nước này chuẩn bị tạo { $shape } ở { $point }.
aid-hint-estimate = Đây là lựa chọn của máy: chưa chứng minh được gì ở thế này.
