// Names for the API's answers. Their shapes come from openapi.yaml, from which .ci/console-types generates 'openapi'.
import type * as React from 'react'
import type { components, operations } from 'openapi'

export type Schemas = components['schemas']
type Answer<Call extends 'getCaller' | 'getVersion'> = operations[Call]['responses'][200]['content']['application/json']

export type Fields = Schemas['Fields']
export type Page<T> = { items: T[] } & Pick<Schemas['OrderPage'], 'next'> & Partial<Pick<Schemas['OrderPage'], 'total'>>
export type Caller = Answer<'getCaller'>
export type Release = Answer<'getVersion'>

export type Kind = Schemas['Kind']
export type Blocked = Schemas['Blocked']
export type Versioned = Schemas['Versioned']

export type OrderKey = Pick<Order, 'kind' | 'orderNo'>
export type Order = Schemas['Order']
export type Moment = Schemas['Moment']
export type OrderStory = Schemas['OrderStory']

export type Query = NonNullable<Schemas['Query']>
export type Notification = Schemas['Notification']
export type QueryPreview = Schemas['QueryPreview']
export type NotificationStory = Schemas['NotificationStory']

export type Delivery = Schemas['Delivery']
export type DeliveryStory = Schemas['DeliveryStory']
export type ReplayPreview = Schemas['ReplayPreview']
export type Handler = Schemas['Handler']
export type Approval = Schemas['Approval']

export type Bulk = Schemas['Bulk'] & Partial<Schemas['BulkOfHolds'] & Schemas['Queued']>
export type DeliveryProgress = Schemas['DeliveryProgress']
export type HoldProgress = Schemas['HoldProgress']

export type GatewayNode = Overview['nodes'][number]
export type Polling = Overview['polling']
export type Condition = Schemas['Condition']
export type Overview = Schemas['Overview']
export type Activity = Schemas['Activity']
export type Series = Exclude<keyof Activity['points'][number], 'at'>

export type Refusal = Refusals['items'][number]
export type Refusals = Schemas['Refusals']
export type Action = Schemas['Action']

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
