-- What the assessment needs to know and no other table records.

ALTER TABLE handler
    ADD COLUMN paused_at       timestamptz,
    ADD COLUMN paused_at_start boolean NOT NULL DEFAULT false, -- by GATEWAY_START_PAUSED
    ADD COLUMN suspended       boolean NOT NULL DEFAULT false, -- not_before comes from Retry-After
    ADD COLUMN ready_at        timestamptz,                    -- some node could make attempts; by the database's clock
    ADD COLUMN failing_since   timestamptz,
    ADD COLUMN failed_at       timestamptz,
    ADD COLUMN failed_delivery bigint,                         -- it has the error, so that erasure takes that
    ADD COLUMN recovered       boolean NOT NULL DEFAULT true,  -- a delivery has succeeded since failed_at
    ADD COLUMN probed          boolean NOT NULL DEFAULT false;
