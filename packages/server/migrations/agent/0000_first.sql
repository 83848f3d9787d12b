CREATE TABLE `conversations` (
	`id` text PRIMARY KEY NOT NULL,
	`title` text NOT NULL,
	`overrides` text NOT NULL,
	`listed` integer NOT NULL,
	`seq` integer NOT NULL,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `conversations_by_use` ON `conversations` (`seq`);--> statement-breakpoint
CREATE INDEX `listed_conversations` ON `conversations` (`seq`) WHERE listed;--> statement-breakpoint
CREATE TABLE `messages` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`run_id` text NOT NULL,
	`role` text NOT NULL,
	`created_at` text NOT NULL,
	`search_text` text,
	`content` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `messages_id_unique` ON `messages` (`id`);--> statement-breakpoint
CREATE INDEX `messages_by_conversation` ON `messages` (`conversation_id`);--> statement-breakpoint
CREATE INDEX `summaries_by_conversation` ON `messages` (`conversation_id`) WHERE role = 'summary';--> statement-breakpoint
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
CREATE INDEX `file_writes_by_run` ON `file_writes` (`run_id`);--> statement-breakpoint
CREATE TABLE `learned_through` (
	`conversation_id` text PRIMARY KEY NOT NULL,
	`seq` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `memories` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`text` text NOT NULL,
	`kind` text NOT NULL,
	`origin` text NOT NULL,
	`at` text NOT NULL,
	`speaker` text,
	`source` text,
	`position` integer,
	`learned_in` text,
	`pinned` integer NOT NULL,
	`replaced` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `memories_id_unique` ON `memories` (`id`);--> statement-breakpoint
CREATE INDEX `memories_by_source` ON `memories` (`source`,`position`) WHERE source is not null;--> statement-breakpoint
CREATE INDEX `memories_by_speaker` ON `memories` (`speaker`) WHERE speaker is not null;--> statement-breakpoint
CREATE INDEX `memories_by_conversation` ON `memories` (`learned_in`) WHERE learned_in is not null;--> statement-breakpoint
CREATE INDEX `memories_by_time` ON `memories` (`at`);--> statement-breakpoint
CREATE INDEX `pinned_memories` ON `memories` (`pinned`) WHERE pinned = 1;--> statement-breakpoint
CREATE TABLE `sealed` (
	`id` text PRIMARY KEY NOT NULL,
	`conversation_id` text NOT NULL
);
