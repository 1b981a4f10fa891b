# Why a file or a call is past a limit; and a thread that died.
sources:
  - assessment/internal/ThreadConditions
  - books/internal/CompareOrders
  - books/internal/StatementQuota
  - console/api/CallsInTurn
  - console/api/ColumnsApi
  - console/api/FileRoom
  - console/hawtio/JolokiaLimits
  - table/internal/CsvSheet
  - table/internal/LimitedDirectory
  - table/internal/WorkbookParts
  - worker/Turns
ignored:
  - CREATE TEMPORARY TABLE statement_row (order_no text, place integer, content text) ON COMMIT DROP
phrases:
  "A background thread died and was started again: {threads} ({cause})": 后台线程意外终止，已重新启动：{threads}（{cause}）
  "Read this node's log. If it ran out of memory, or if this happens again, restart the node with a larger heap.": 请查看该节点的日志。如果是内存不足，或此问题再次出现，请加大堆内存后重启节点。
  "A statement may have {rows} rows, which may take {size} MiB once they are read. Split it by period": 对账单最多 {rows} 行，读入后最多占用 {size} MiB。请按期间拆分
  "The comparisons that are kept may take {size} MB, and this one does not fit. Have an operator erase old ones, raise gateway.books.max-space, or use dryRun=true, which keeps nothing": 保存的核对记录最多占用 {size} MB，已放不下这一次核对。请让操作员抹除旧的核对结论、调大 gateway.books.max-space，或使用不保存任何内容的 dryRun=true
  "At most {count} comparisons are kept in 24 hours. Wait, or use dryRun=true, which keeps nothing": 24 小时内最多保存 {count} 次核对。请稍后再试，或使用不保存任何内容的 dryRun=true
  "More, which are not listed": 其余未列出
  "Too many of your calls are in progress. Try again when they are done": 您正在进行的调用太多，请等它们完成后再试
  "Too many other files are being read. Try again when they are done": 正在读取的文件太多，请等它们完成后再试
  "Too many other files are being sent or received. Try again when they are done": 正在上传或下载的文件太多，请等它们完成后再试
  "The database's disk is nearly full, so no file is read or written until it has room": 数据库所在的磁盘快满了，在腾出空间之前不会读取或生成任何文件
  "A call to Jolokia may have at most 8 MiB, 300000 JSON tokens and 2500 requests, of which 5 may list, search or dump": 对 Jolokia 的一次调用最多 8 MiB、300000 个 JSON 记号和 2500 个请求，其中列出、搜索或导出的请求最多 5 个
  "The row has more than {count} cells, which is the limit": 这一行超过了 {count} 个单元格的上限
  "has a row of more than {count} cells": 中有一行超过 {count} 个单元格
  "has a row or a text that unpacks to more than {size} MiB": 中有一行或一段文本解压后大于 {size} MiB
  "has more than {count} different texts": 中不同的文本超过 {count} 个
  "has more than {count} characters in its different texts": 中不同的文本合计超过 {count} 个字符
  "a cell refers to a text that is not there": 有单元格引用了不存在的文本
  "has too many styles, sheets, links or shared formulas": 中的样式、工作表、链接或共享公式太多
  "has too many parts": 包含的部件太多
  "no spreadsheet writes such XML": 电子表格软件不会写出这样的 XML
