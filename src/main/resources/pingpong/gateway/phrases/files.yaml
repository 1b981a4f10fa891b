# Why a file, or a row of it, cannot be read; and what stands in the way of a report.
sources:
  - books/internal/CompareStatement
  - books/internal/Comparisons
  - books/internal/ReportShare
  - books/internal/StatementReader
  - console/api/Uploads
  - table/internal/ColumnReader
  - table/internal/HeadingRow
  - table/internal/HeadingSearch
  - table/internal/RowLimit
  - table/internal/TableReader
  - table/internal/WorkbookFile
  - table/internal/WrittenValue
  - table/internal/XlsxSheets
phrases:
  "Too many other reports are being made. Try again when they have finished": 正在生成的报表太多，请等它们完成后再试
  "The gateway is stopping": 网关正在停止
  "Give the statement's kind, one of {kinds}": 请指定对账单的订单类型，可选：{kinds}
  "Give the order's kind, one of {kinds}": 请指定订单类型，可选：{kinds}
  "There is no statement {id}": 没有编号为 {id} 的对账单
  "The findings of statement {id} have been purged or erased. Compare the file again": 对账单 {id} 的核对结论已被清除或抹除。请重新核对该文件
  "the findings of statement {id}": 对账单 {id} 的核对结论
  "zone must be a time zone such as Asia/Shanghai or +08:00": zone 必须是 Asia/Shanghai 或 +08:00 这样的时区
  "Row {row}: {*cause}. Nothing was compared": 第 {row} 行：{*cause}。未做任何核对
  "{*cause}. Nothing from this row on was read": "{*cause}。从这一行起的内容都未读取"
  "Rows whose kind is not {kind}: {count}": 订单类型不是 {kind} 的 {count} 行
  "The column {heading}": "{heading} 列"
  "Row {row}, which holds totals": 第 {row} 行（合计行）
  "Row {row} of {sheet}, which holds totals": 工作表 {sheet} 的第 {row} 行（合计行）
  "The sheet {name}, which is hidden": 工作表 {name}（已隐藏）
  "The sheet {name}, which does not have the headings": 工作表 {name}（没有所需的表头）
  "The file is larger than {size} MiB, which is the limit. Split it by period": 文件超过了 {size} MiB 的上限。请按期间拆分
  "Send the file as the body, with Content-Type: text/csv or application/vnd.openxmlformats-officedocument.spreadsheetml.sheet, and a known charset if text is not UTF-8": 请将文件作为请求体发送，Content-Type 为 text/csv 或 application/vnd.openxmlformats-officedocument.spreadsheetml.sheet；文本不是 UTF-8 时请指明 charset
  "The file is not {charset} text. Save it as CSV UTF-8, or name its charset, as in Content-Type: text/csv; charset=GB18030": 文件不是 {charset} 编码的文本。请另存为 CSV UTF-8，或指定它的编码（charset）；中文版 Excel 保存的 CSV 通常是 GB18030
  "The row is over a million characters long. Is a quote left open?": 这一行超过一百万个字符。是否有引号没有闭合？
  "A row is over a million characters long": 有一行超过一百万个字符
  "The file is not an XLSX workbook, or is cut short. If it is an older .xls file or has a password, save it as .xlsx with no password": 文件不是 XLSX 工作簿，或者不完整。如果它是旧的 .xls 文件或设有密码，请另存为没有密码的 .xlsx
  "The workbook {*how}, which is the limit. Split it, or save it as CSV": 工作簿{*how}，已超出上限。请拆分，或另存为 CSV
  "is larger than {size} MiB": 大于 {size} MiB
  "unpacks to more than {size} MiB": 解压后大于 {size} MiB
  "unpacks to more than {ratio} times its size": 解压后超过原大小的 {ratio} 倍
  "The workbook is damaged: {*how}": 工作簿已损坏：{*how}
  "The workbook is damaged: {part} cannot be read": 工作簿已损坏：{part} 无法读取
  "no sheet has a cell {address}": 工作表中不可能有单元格 {address}
  "it unpacks to more than it states": 解压后的大小超过了它声明的大小
  "The workbook cannot be read ({cause}). Save it again as XLSX or CSV": 工作簿无法读取（{cause}）。请重新另存为 XLSX 或 CSV
  "None of the first rows is a header: they are empty": 开头几行都是空的，没有找到表头
  "None of the first rows is a header: {*cause}. The closest of the first {count} rows has: {headings}": 没有找到表头：{*cause}。前 {count} 行中最接近的一行是：{headings}
  "one column must be named orderNo, or as PingPong names the order number, such as partner_order_id, or be mapped with map=<heading>:orderNo": 必须有一列名为 orderNo 或 PingPong 对订单号的叫法（如 partner_order_id），或用 map=<表头>:orderNo 指定
  "map names {headings}, but no such heading is there": 映射中有 {headings}，但文件中没有这样的表头
  "Column {number} has a value but no name. If a value holds the delimiter, put it in quotes": 第 {number} 列有值却没有表头。如果某个值含有分隔符，请给它加上引号
  "Two columns give {field}, as '{one}' and as '{other}'. Rename or ignore one of them": 有两列都对应 {field}，值分别是“{one}”和“{other}”。请改名或不使用其中一列
  "An order number has at most {count} characters, and no control characters": 订单号最多 {count} 个字符，且不能含有控制字符
  "Give the order number as orderNo or {name}: at most {count} characters, and no control characters": 请用 orderNo 或 {name} 给出订单号：最多 {count} 个字符，且不能含有控制字符
  "The order number": 订单号
  "{name} is longer than {count} characters": "{name} 超过了 {count} 个字符"
  "status is '{value}'. The results of {kind} are {statuses}. Translate other words with mapStatus": 状态是“{value}”，而 {kind} 的结果只有 {statuses}。请为其他写法指定含义（mapStatus）
  "status is '{value}'. The results of {kind} are {statuses}. An import translates other words with mapStatus": 状态是“{value}”，而 {kind} 的结果只有 {statuses}。请为其他写法指定含义（mapStatus）
  "{name} is '{value}', a formula with no result. Open the file in a spreadsheet and save it": "{name} 是“{value}”，这是没有计算结果的公式。请用电子表格软件打开并保存该文件"
  "{name} is '{value}', which a spreadsheet shows in place of a value": "{name} 是“{value}”，这是电子表格的错误提示，而不是值"
  "{name} is '{value}', which a spreadsheet has stored as a date. Format the column as text and fill it again": "{name} 是“{value}”，电子表格把它存成了日期。请将该列设为文本格式后重新填写"
  "{name} is '{value}', which looks as if a spreadsheet has {*how}. Format the column as text and export it again. If the value is right, put an apostrophe before it": "{name} 是“{value}”，看起来电子表格{*how}。请将该列设为文本格式后重新导出。如果这个值没有错，请在它前面加一个单引号"
  "formatted it as an amount": 把它当作金额设置了格式
  "put zeros in place of its last digits": 把它的最后几位变成了零
  "{*name} is {value}: a spreadsheet has cut its digits off. Format the column as text and export it again": "{*name} 是 {value}：电子表格截掉了它的部分数字。请将该列设为文本格式后重新导出"
  "{name} is '{value}', which is not plainly a decimal number. Write it like 1234.50": "{name} 是“{value}”，无法确定它是哪个数。请写成 1234.50 这样的形式"
  "{name} is '{value}'. Give the currency's code, such as USD or CNY": "{name} 是“{value}”。请使用 USD、CNY 这样的币种代码"
  "{name} is '{value}', which lacks the milliseconds that tell results apart. Give PingPong's own number, such as 1768557800123, or leave it out": "{name} 是“{value}”，缺少用来区分结果的毫秒。请使用 PingPong 给出的数字（如 1768557800123），或者不填"
  "{name} is '{value}'. Write the year first, as in 2026-01-16T18:03:20+08:00, or give epoch milliseconds": "{name} 是“{value}”。请把年份写在最前面（如 2026-01-16T18:03:20+08:00），或使用毫秒时间戳"
  "{name} is '{value}', with no time zone. Add one, as in 2026-01-16T18:03:20+08:00, or give the import a zone": "{name} 是“{value}”，没有时区。请加上时区（如 2026-01-16T18:03:20+08:00），或为导入指定时区"
  "{name} is '{value}', which the clocks of {zone} skipped or repeated. Add its offset": "{name} 是“{value}”，{zone} 的时钟跳过或重复了这个时间。请加上时区偏移"
  "{name} is '{value}', which reads as {instant}: in the future or before 2000": "{name} 是“{value}”，即 {instant}：它在未来，或早于 2000 年"
