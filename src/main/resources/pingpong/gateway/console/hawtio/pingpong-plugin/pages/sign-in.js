import { call, gatewayUrl, messageOf } from '../api.js'
import { h, Hawtio, React, UI } from '../host.js'
import { language, switchLanguage } from '../language.js'
import { t } from '../texts/sign-in.js'

/**
 * Puts this form in the place of Hawtio's, which is in English only and calls every refusal a wrong password.
 * @param {import('../types').Session} session
 */
export async function addSignInPage(session) {
  const description = t(
    'The first user is admin. Its password is GATEWAY_ADMIN_PASSWORD or, if that is not set, in the file admin-password in the data folder.',
  )
  await Hawtio.configManager.configure(config => {
    config.login = { title: t('Sign in to the PingPong gateway'), description: session.provider ? '' : description }
  })
  Hawtio.hawtio.addPlugin({
    id: 'pingpong-sign-in',
    isLogin: true,
    component: () => h(SignIn, { session }),
    isActive: async () => true,
  })
  // The person may sign in in another tab.
  document.addEventListener('visibilitychange', () =>
    fetch(gatewayUrl('/hawtio/user')).then(({ ok }) => ok && !document.hidden && location.reload(), messageOf),
  )
}

/** @param {{ session: import('../types').Session }} props */
function SignIn({ session: { appId, provider, passwords, refusal } }) {
  const [problem, setProblem] = React.useState(refusal ?? '')
  return h(
    'div',
    { className: 'pp-stack', lang: language },
    h(
      'div',
      { className: 'pp-row pp-spread' },
      h('span', { className: 'pp-text pp-subtle' }, appId && t('Application {appId}', { appId })),
      h(
        UI.Button,
        { variant: 'link', isInline: true, onClick: switchLanguage },
        language === 'en' ? '中文' : 'English',
      ),
    ),
    problem && h(UI.Alert, { variant: 'danger', isInline: true, role: 'alert', className: 'pp-text', title: problem }),
    provider &&
      h(
        UI.Button,
        { component: 'a', isBlock: true, href: gatewayUrl(provider.path) },
        t('Sign in with {provider}', { provider: provider.name }),
      ),
    provider && passwords && h('p', { className: 'pp-subtle' }, t('Or sign in as a local user of this gateway.')),
    passwords && h(PasswordForm, { isOnlyWay: !provider, onProblem: setProblem }),
    !provider && !passwords && h('p', null, t('Nobody can sign in to this console. Its API accepts tokens only.')),
  )
}

/** @param {{ isOnlyWay: boolean, onProblem(problem: string): void }} props */
function PasswordForm({ isOnlyWay, onProblem }) {
  const [busy, setBusy] = React.useState(false)
  /** @param {import('react').FormEvent<HTMLFormElement>} event */
  const onSubmit = async event => {
    event.preventDefault()
    const given = Object.fromEntries(new FormData(event.currentTarget))
    if (!given.username || !given.password) return onProblem(t('Enter your name and your password'))
    onProblem('')
    setBusy(true)
    try {
      await call('/hawtio/auth/login', given)
      location.reload()
    } catch (failure) {
      onProblem(messageOf(failure))
      setBusy(false)
    }
  }
  return h(
    UI.Form,
    { onSubmit },
    field(t('Name'), { name: 'username', autoComplete: 'username', autoCapitalize: 'none', autoFocus: isOnlyWay }),
    field(t('Password'), { name: 'password', autoComplete: 'current-password', type: 'password' }),
    h(
      UI.Button,
      { type: 'submit', variant: isOnlyWay ? 'primary' : 'secondary', isBlock: true, isAriaDisabled: busy },
      t('Sign in'),
    ),
  )
}

/**
 * @param {string} label
 * @param {import('@patternfly/react-core').TextInputProps & { name: string }} input
 */
function field(label, input) {
  const id = `pf-login-${input.name}-id`
  return h(UI.FormGroup, { label, fieldId: id }, h(UI.TextInput, { ...input, id }))
}
