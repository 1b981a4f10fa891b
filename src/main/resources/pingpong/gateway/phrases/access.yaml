# Why a caller is not let in.
sources:
  - console/access/JwtChecks
  - console/access/ProviderSignIn
  - console/access/ProviderUnavailable
  - console/access/ProviderUsers
  - console/access/Sessions
  - console/access/SignIn
  - console/access/TooManyGuesses
  - console/access/Users
ignored:
  - a route
phrases:
  "The name or the password is wrong": 用户名或密码错误
  "Too many wrong passwords; try again in {seconds} s": 密码错误次数过多，请在 {seconds} 秒后重试
  "Send JSON with username and password": 请发送包含 username 和 password 的 JSON
  "The console needs the role read. {name} has only the role register, which is for registering orders through the API": 控制台需要 read 角色。{name} 只有 register 角色，该角色用于通过 API 登记订单
  "Local users are turned off on this gateway. Use single sign-on or a bearer token": 本网关已关闭本地用户。请使用单点登录或 Bearer 令牌
  "The token is from another issuer than this gateway's provider": 令牌的签发者不是本网关的身份提供方
  "The token is for another audience than this gateway": 令牌的受众不是本网关
  "The token has expired, is not valid yet, or has no expiry time": 令牌已过期、尚未生效，或没有过期时间
  "The token is malformed, or is not signed by this gateway's provider": 令牌格式有误，或不是由本网关的身份提供方签名的
  "The sign-on provider cannot be reached, or its answer cannot be used. The gateway's log has the cause": 无法连接身份提供方，或其应答无法使用。原因见网关日志
  "This sign-in took too long, or was started in another browser or tab. Please try again": 本次登录耗时过长，或是在其他浏览器或标签页中发起的。请重试
  "The sign-in through the provider failed: {cause}": 通过身份提供方登录失败：{cause}
  "The name {name} already belongs to a local user or token of this gateway. Ask the gateway's administrator": 名称 {name} 已被本网关的本地用户或令牌使用。请联系网关管理员
  "{name} has no role on this gateway. Roles come from the provider's claim {claim}. Ask the gateway's administrator": "{name} 在本网关没有任何角色。角色来自身份提供方的 {claim} 声明。请联系网关管理员"
  "The provider gave no usable name in the claim {claim}": 身份提供方没有在 {claim} 声明中给出可用的名称
  "The provider has not verified the address {address}": 身份提供方尚未验证邮箱地址 {address}
