import { translator } from '../language.js'

export const t = translator({
  'Sign in to the PingPong gateway': '登录 PingPong 网关',
  'The first user is admin. Its password is GATEWAY_ADMIN_PASSWORD or, if that is not set, in the file admin-password in the data folder.':
    '初始用户是 admin。它的密码是 GATEWAY_ADMIN_PASSWORD 的值；如果没有设置，密码在数据目录的 admin-password 文件中。',
  'Application {appId}': '应用 {appId}',
  'Sign in with {provider}': '通过 {provider} 登录',
  'Or sign in as a local user of this gateway.': '或者以本网关的本地用户身份登录。',
  'Nobody can sign in to this console. Its API accepts tokens only.': '此控制台不允许登录。它的 API 只接受令牌。',
  'Enter your name and your password': '请输入用户名和密码',
  Name: '用户名',
  Password: '密码',
  'Sign in': '登录',
  'You will be signed out within a minute. Click or press a key to stay signed in.':
    '您将在一分钟内被退出登录。点击页面或按任意键即可保持登录。',
})
