# Why a caller is not let in.
sources:
  - console/access/SignIn
  - console/access/TooManyGuesses
  - console/access/Users
ignored:
  - gateway.access.users
phrases:
  "The name or the password is wrong": 用户名或密码错误
  "Too many wrong passwords; try again in {seconds} s": 密码错误次数过多，请在 {seconds} 秒后重试
  "Send JSON with username and password": 请发送包含 username 和 password 的 JSON
  "The console needs the role read. {name} has only the role register, which is for registering orders through the API": 控制台需要 read 角色。{name} 只有 register 角色，该角色用于通过 API 登记订单
