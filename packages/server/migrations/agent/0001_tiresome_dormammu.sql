CREATE TABLE `file_writes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`conversation_id` text NOT NULL,
	`run_id` text NOT NULL,
	`call_id` text NOT NULL,
	`folder` text NOT NULL,
	`path` text NOT NULL,
	`old_blob_id` text,
	`old_mode` integer,
	`new_hash` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `file_writes_by_run` ON `file_writes` (`run_id`);