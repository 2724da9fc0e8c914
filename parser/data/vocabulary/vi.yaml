related_sections: Xem thêm
closing_sections: Tham khảo, Chú thích, Liên kết ngoài, Ghi chú, Đọc thêm
infobox: Hộp thông tin *, Thông tin *, Bảng phân loại
stub: Sơ khai*
disambiguation: Trang định hướng, Định hướng
disambiguation_titles: "* (định hướng)"
