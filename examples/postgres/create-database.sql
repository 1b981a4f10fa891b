-- The postgres image runs this once, when it makes the volume. The gateway's user owns its database, and nothing else.
\getenv password POSTGRES_PASSWORD
CREATE ROLE pingpong LOGIN PASSWORD :'password';
CREATE DATABASE pingpong OWNER pingpong;

-- The image gave the superuser the same password, which the nodes know. With none, it can connect only from inside
-- this container.
ALTER ROLE postgres PASSWORD NULL;
