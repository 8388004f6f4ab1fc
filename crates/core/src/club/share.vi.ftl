# Translated by a language model.

share-title = Chia sẻ bằng liên kết
share-about = Ai có liên kết sẽ thấy bản mới nhất của bài, có chú thích và không có máy phân tích.
share-to-read = Để đọc
share-to-copy = Để đọc và sao chép
share-back = Về bài nghiên cứu
share-copy = Chép vào ván của tôi
share-read-only = Bài này chỉ để đọc. Hãy đi theo một nước có trong bài.
