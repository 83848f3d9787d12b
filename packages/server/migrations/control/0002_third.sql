CREATE TABLE `conversation_removals` (
	`agent_id` text NOT NULL,
	`removed_id` text NOT NULL,
	PRIMARY KEY(`agent_id`, `removed_id`)
);
--> statement-breakpoint
ALTER TABLE `channel_outbox` ADD `doubted_at` integer;--> statement-breakpoint
ALTER TABLE `plan_runs` ADD `task_id` text;