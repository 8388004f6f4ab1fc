### 保存对局和继续对局。

saving-off = 未在保存：{ $cause }。
saving-read-only = 数据文件夹无法写入
saving-disk-full = 磁盘已满
saving-locked = 棋谱库被另一个程序占用
saving-damaged = 棋谱库文件已损坏
saving-newer = 棋谱库来自更新版本的 wuziqi
saving-failed = 棋谱库无法写入
saving-again = 对局已恢复保存。
saving-unusable = 无法使用 { $path }（{ $cause }）。一旦可以使用，对局就会保存。
saving-rescued = 棋谱库已损坏，原文件留存为 { $file }。已转入新棋谱库 { $rescued } 局，已知无法读取 { $lost } 局。
saving-read-around = { $file } 已损坏。可以读取 { $rescued } 局，已知无法读取 { $lost } 局。
saving-left = 有 { $count } 局未能存入棋谱库，现保存在 { $detail }，下次启动时会自动加入。
saving-left-elsewhere = 有 { $count } 局未能存入棋谱库。要加入它们，请运行：wuziqi games import { $detail }
saving-lost = 有 { $count } 局无处保存（{ $detail }）。
saving-pairing = { $black } 对 { $white }
saving-none-unfinished = 没有可以继续的对局
saving-not-played = 棋谱库中没有在这里下的第 { $game } 局
saving-bad-position = 无法从这个局面开始对局：{ $cause }。
plain-continue = 输入“继续”接着下上一局：{ $game }
words-continue = 继续
