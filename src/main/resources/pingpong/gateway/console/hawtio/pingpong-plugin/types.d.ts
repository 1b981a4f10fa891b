// The API's answers, as docs/api.md and the OpenAPI document describe them. Ids and amounts are strings.
import type * as React from 'react'

export type Fields = Record<string, string>
export type Page<T> = { items: T[]; next: string | null; total?: { count: number; exact: boolean } }
export type Caller = { name: string; roles: string[] }

export type Kind = { name: string; fields: string[]; personalFields: string[] }
export type Blocked = { blockedBy: string | null; blockedUntil: string | null }
export type Versioned = {
  version: string | null
  disputes: { field: string; expected: string | null; received: string | null; notificationId: string }[]
}

export type OrderKey = { kind: string; orderNo: string }
export type Order = OrderKey & {
  clientId: string | null
  status: string | null
  state: string
  fields: Fields | null
  references: Fields
  createdAt: string
  placedAt: string | null
  nextQueryAt: string | null
  held: number
  pending: number
  dead: number
  dismissed: number
}
export type Moment = {
  at: string
  type: string
  id: string | null
  state: string | null
  summary: string
  detail: string | null
}
export type OrderStory = Order &
  Versioned & {
    queryable: boolean
    truncated: boolean
    results: { status: string; source: string; released: boolean; fields: Fields }[]
    queries: Query[]
    notifications: Notification[]
    deliveries: Delivery[]
    timeline: Moment[]
  }

export type Notification = {
  id: string
  receivedAt: string
  judgedAt: string
  source: string
  outcome: string
  reason: string | null
  eventType: string | null
  kind: string | null
  orderNo: string | null
  status: string | null
  detail: string | null
  releasable: boolean
  fields: Fields | null
  differences: { field: string; expected: string | null; received: string | null }[]
}
export type Query = { lastAt: string; times: number; outcome: string; detail: string | null }
export type QueryPreview = Blocked & { refusal: string | null; failing: string | null }
export type NotificationStory = Notification &
  Versioned & {
    expected: Fields | null
    content: string | null
    queryable: boolean
    query: Query | null
    queryAnswer: string | null
    suggestion: string | null
  }

export type Delivery = Blocked & {
  id: string
  handler: string
  state: string
  eventId: string
  kind: string
  orderNo: string
  status: string
  createdAt: string
  dueAt: string | null
  attempts: number
  replayCount: number
  lastError: string | null
}
export type DeliveryStory = Delivery & { failedAttempts: { at: string }[] }
export type ReplayPreview = Blocked & { refusal: string | null; newerResult: string | null }
export type Handler = {
  name: string
  paused: boolean
  obstacle: string | null
  pending: number
  dead: number
  oldestPendingAt: string | null
  failingSince: string | null
  lastError: string | null
  probed: boolean
  suspendedUntil: string | null
}
export type Approval = OrderKey & {
  id: string
  action: string
  state: string
  notificationId: string | null
  notificationIds: string[]
  proposal: { fields: Record<string, string>; status: string | null; references: Record<string, string> | null } | null
  shown: {
    expected: Record<string, string>
    cancelled: boolean
    holdCount: number
    holds: {
      id: string
      outcome: string
      reason: string
      status: string | null
      detail: string
      differences: { field: string }[]
      fields: Record<string, string>
    }[]
  } | null
  requestedAt: string
  requestedBy: string
  reason: string | null
  decidedAt: string | null
  decidedBy: string | null
  decisionReason: string | null
}

export type Bulk = {
  count: number
  awaitingApproval?: number
  asOf: string
  bulk: string | null
  progress: string | null
  outOfOrder?: number
  leftOutCount?: number
  leftOut?: { id: string; kind: string | null; orderNo: string | null; cause: string }[]
}
export type DeliveryProgress = { pending: number; outcomes: { state: string; count: number; failing: number }[] }
export type HoldProgress = { pending: number; outcomes: { outcome: string; reason: string | null; count: number }[] }

export type GatewayNode = {
  id: string
  host: string
  startedAt: string
  seenAt: string
  alive: boolean
  rules: string
  differs: boolean
  reloadError: string | null
}
export type Polling = {
  enabled: boolean
  kinds: string[]
  due: number
  overdue: number
  pausedUntil: string | null
  lastAnswerAt: string | null
  slowedUntil: string | null
  setupFault: string | null
}
export type Condition = {
  name: string
  subject: string
  severity: string
  since: string
  text: string
  remedy: string
  link: string
  runbook: string
}
export type Overview = {
  conditions: Condition[]
  now: string
  held: { reason: string; count: number; oldestAt: string }[]
  refusedLastHour: number
  oldestUnjudgedAt: string | null
  handlers: Handler[]
  polling: Polling
  nodes: GatewayNode[]
}
export type Series = 'received' | 'delivered' | 'held' | 'refused'
export type Activity = { stepSeconds: number; points: ({ at: string } & Record<Series, number>)[] }

export type Refusal = { at: string; reason: string; cause: string; remedy: string }
export type Refusals = { items: Refusal[]; lastDay: { reason: string; count: number }[] }
export type Action = {
  id: string
  at: string
  actor: string
  action: string
  description: string
  reason: string | null
  kind: string | null
  orderNo: string | null
}

/** React.createElement, with the children given after the properties. */
export interface CreateElement {
  <T extends keyof React.JSX.IntrinsicElements>(
    tag: T,
    props?: React.JSX.IntrinsicElements[T] | null,
    ...children: React.ReactNode[]
  ): React.ReactElement
  <P extends object>(
    component: React.JSXElementConstructor<P>,
    props?: NoInfer<Omit<P, 'children'> & React.Attributes> | null,
    ...children: React.ReactNode[]
  ): React.ReactElement
}

export interface Session {
  appId: string
  name?: string | null
  secondsLeft?: number | null
  passwords: boolean
  provider?: { name: string; path: string } | null
  refusal?: string | null
}

/** The part of @hawtio/react that the plugin uses. */
export interface Hawtio {
  hawtio: {
    addPlugin(plugin: {
      id: string
      title?: string
      path?: string
      order?: number
      isLogin?: boolean
      component: React.ComponentType
      headerItems?: { component: React.ComponentType; universal: boolean }[]
      isActive(): Promise<boolean>
    }): void
  }
  eventService: {
    notify(notice: { type: 'success' | 'info' | 'warning' | 'danger'; message: string; duration?: number }): void
  }
  configManager: { configure(change: (config: { login?: Fields }) => void): Promise<void> }
  jolokiaService: {
    execute(mbean: string, operation: string, args?: unknown[], options?: { headers?: Fields }): Promise<unknown>
  }
}

/** The modules that Hawtio shares with plugins, by name and version. */
export type SharedModules = Record<string, Record<string, { get(): Promise<() => unknown> }>>
