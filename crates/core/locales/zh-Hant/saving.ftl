### 儲存對局和繼續對局。

saving-off = 未在儲存：{ $cause }。
saving-read-only = 資料夾無法寫入
saving-disk-full = 磁碟已滿
saving-locked = 棋譜庫被另一個程式佔用
saving-damaged = 棋譜庫檔案已損壞
saving-newer = 棋譜庫來自更新版本的 wuziqi
saving-failed = 棋譜庫無法寫入
saving-again = 對局已恢復儲存。
saving-unusable = 無法使用 { $path }（{ $cause }）。一旦可以使用，對局就會儲存。
saving-rescued = 棋譜庫已損壞，原檔案留存為 { $file }。已轉入新棋譜庫 { $rescued } 局，已知無法讀取 { $lost } 局。
saving-read-around = { $file } 已損壞。可以讀取 { $rescued } 局，已知無法讀取 { $lost } 局。
saving-left = 有 { $count } 局未能存入棋譜庫，現儲存在 { $detail }，下次啟動時會自動加入。
saving-left-elsewhere = 有 { $count } 局未能存入棋譜庫。要加入它們，請執行：wuziqi games import { $detail }
saving-lost = 有 { $count } 局無處儲存（{ $detail }）。
saving-pairing = { $black } 對 { $white }
saving-none-unfinished = 沒有可以繼續的對局
saving-not-played = 棋譜庫中沒有在這裡下的第 { $game } 局
saving-bad-position = 無法從這個局面開始對局：{ $cause }。
plain-continue = 輸入「繼續」接著下上一局：{ $game }
words-continue = 繼續
