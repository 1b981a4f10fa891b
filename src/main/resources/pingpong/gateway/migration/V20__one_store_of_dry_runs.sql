-- One table has the dry runs of all bulk actions. Those of deliveries have no actor, and count a JSON array of keys.
ALTER TABLE dry_run ALTER actor DROP NOT NULL;
INSERT INTO dry_run (as_of, choice, period_to, used, counted)
SELECT as_of, choice, period_to, used, to_json(counted)::text FROM delivery_dry_run ORDER BY id;
DROP TABLE delivery_dry_run;
