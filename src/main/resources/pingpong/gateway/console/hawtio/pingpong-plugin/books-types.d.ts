// The API's answers about the books and about files. Amounts are exact strings.
import type { Fields } from './types'

export type Total = {
  day: string | null
  kind: string
  status: string
  field: string | null
  currency: string | null
  count: number
  sum: string | null
  withoutAmount: number
  imported: number
  importedSum: string | null
}
export type Totals = {
  items: Total[]
  results: number
  imported: number
  withoutAmount: number
  held: number
  heldWithoutOrder: number
  dismissedWithoutOrder: number
}
export type BookedResult = {
  kind: string
  orderNo: string
  status: string
  eventId: string
  imported: boolean
  createdAt: string
  fields: Fields
  references: Fields
  released: boolean
  releasedBy: string | null
  releaseReason: string | null
  handlers: Fields
}

export type KindWithResults = { name: string; active: boolean; results: string[] }
export type Mapping = { fields: Fields; ignored: string[]; statuses: Fields }
export type FileColumn = { heading: string; field: string | null; values: string[] }
export type Columns = { sheet: string | null; row: number; columns: FileColumn[]; fields: string[]; statuses: string[] }

export type Statement = {
  id: string
  createdAt: string
  createdBy: string
  name: string | null
  kind: string
  status: string | null
  from: string | null
  to: string | null
  zone: string
  mapping: Mapping
  compared: string[]
  amountCompared: boolean
  rows: number
  counts: Record<string, number>
  explanations: Record<string, number>
  ignored: string[]
  purgedAt: string | null
}
export type Stated = { status: string | null; occurrence: string | null; fields: Fields }
export type Finding = {
  finding: string
  explanation: string | null
  orderNo: string | null
  inGateway: boolean
  sheet: string | null
  row: number | null
  firstRow: number | null
  statement: Stated | null
  gateway: Stated | null
  differences: string[]
  unchecked: string[]
  recordedAt: string | null
  notificationId: string | null
  error: string | null
}

export type Imported = {
  created: number
  settled: number
  updated: number
  unchanged: number
  dismissed: number
  inFlight: number
  failed: number
  errors: { row: number; sheet: string | null; error: string }[]
  complete: boolean
  ignored: string[]
  dryRun: boolean
}
