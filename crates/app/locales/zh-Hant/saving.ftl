### 儲存對局和繼續對局。

saving-off = 未在儲存：{ $cause }。
saving-read-only = 資料夾無法寫入
saving-disk-full = 磁碟已滿
saving-locked = 棋譜庫被另一個程式佔用
saving-damaged = 棋譜庫檔案已損壞
saving-newer = 棋譜庫來自更新版本的 wuziqi
saving-failed = 棋譜庫無法寫入
saving-again = 對局已恢復儲存。
saving-unusable = 無法使用 { $path }（{ $cause }）。該檔案保持原樣，對局不會儲存。
saving-pairing = { $black } 對 { $white }
saving-none-unfinished = 沒有可以繼續的對局
saving-not-played = 棋譜庫中沒有在這裡下的第 { $game } 局
saving-bad-position = 無法從這個局面開始對局：{ $cause }。
plain-continue = 輸入「繼續」接著下上一局：{ $game }
words-continue = 繼續
