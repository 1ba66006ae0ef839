/** Marks a SQLite file as ours: "CPAS". */
export const APPLICATION_ID = 0x43504153;

/** A file's schema version is the number of these that it has been through. Days count from 1970-01-01. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE facilities (id TEXT PRIMARY KEY, settings TEXT NOT NULL) STRICT;
   CREATE TABLE readings (
     facility TEXT NOT NULL, first REAL NOT NULL, block BLOB NOT NULL, PRIMARY KEY (facility, first)
   ) STRICT;
   CREATE TABLE forecasts (
     facility TEXT NOT NULL, day INTEGER NOT NULL, edition INTEGER NOT NULL, record TEXT NOT NULL,
     PRIMARY KEY (facility, day, edition)
   ) STRICT;
   CREATE TABLE trials (
     facility TEXT NOT NULL, id INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (facility, id)
   ) STRICT;
   CREATE TABLE checkpoints (
     facility TEXT NOT NULL, controller TEXT NOT NULL, day INTEGER NOT NULL, code TEXT NOT NULL, state BLOB NOT NULL,
     PRIMARY KEY (facility, controller, day)
   ) STRICT;`,
  // Readings belong to sensors, and a block says how many columns it has, so that a new column rewrites none.
  `CREATE TABLE sensors (
     facility TEXT NOT NULL, id TEXT NOT NULL, setup TEXT, key TEXT UNIQUE, PRIMARY KEY (facility, id)
   ) STRICT;
   INSERT INTO sensors (facility, id) SELECT DISTINCT facility, '' FROM readings;
   ALTER TABLE readings RENAME TO old_readings;
   CREATE TABLE readings (
     facility TEXT NOT NULL, sensor TEXT NOT NULL, first REAL NOT NULL, width INTEGER NOT NULL, block BLOB NOT NULL,
     PRIMARY KEY (facility, sensor, first)
   ) STRICT;
   INSERT INTO readings SELECT facility, '', first, 3, block FROM old_readings;
   DROP TABLE old_readings;
   CREATE TABLE zones (facility TEXT NOT NULL, zone TEXT NOT NULL, PRIMARY KEY (facility, zone)) STRICT;
   CREATE TABLE unplaced (
     facility TEXT NOT NULL, sensor TEXT NOT NULL, readings TEXT NOT NULL, PRIMARY KEY (facility, sensor)
   ) STRICT;
   CREATE TABLE counters (
     facility TEXT NOT NULL, name TEXT NOT NULL, last INTEGER NOT NULL, PRIMARY KEY (facility, name)
   ) STRICT;
   INSERT INTO counters SELECT facility, 'trials', max(id) FROM trials GROUP BY facility;
   ALTER TABLE facilities ADD COLUMN holidays TEXT NOT NULL DEFAULT '{}';
   CREATE TABLE day_notes (
     facility TEXT NOT NULL, kind TEXT NOT NULL, day INTEGER NOT NULL, record TEXT NOT NULL,
     PRIMARY KEY (facility, kind, day)
   ) STRICT;
   CREATE TABLE imports (
     facility TEXT NOT NULL, id INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (facility, id)
   ) STRICT;
   CREATE TABLE import_changes (
     facility TEXT NOT NULL, import INTEGER NOT NULL, part INTEGER NOT NULL, sensor TEXT NOT NULL,
     width INTEGER NOT NULL, gone BLOB NOT NULL, came BLOB NOT NULL, PRIMARY KEY (facility, import, part)
   ) STRICT;`,
];
