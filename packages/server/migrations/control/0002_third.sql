CREATE TABLE `conversation_removals` (
	`agent_id` text NOT NULL,
	`removed_id` text NOT NULL,
	PRIMARY KEY(`agent_id`, `removed_id`)
);
--> statement-breakpoint
DROP INDEX `runs_by_conversation`;--> statement-breakpoint
CREATE INDEX `runs_by_agent` ON `runs` (`agent_id`,`conversation_id`);--> statement-breakpoint
CREATE INDEX `unseen_runs` ON `runs` (`seq`) WHERE finished_at is not null and not seen;--> statement-breakpoint
ALTER TABLE `channel_outbox` ADD `doubted_at` integer;--> statement-breakpoint
ALTER TABLE `plan_runs` ADD `task_id` text;--> statement-breakpoint
UPDATE `channel_outbox` SET `doubted_at` = 0 WHERE `in_flight`;--> statement-breakpoint
UPDATE `plan_runs` SET `task_id` = `task`.`id` FROM `plan_tasks` AS `task`
WHERE `task`.`plan_id` = `plan_runs`.`plan_id` AND `plan_runs`.`run_id` IN (`task`.`run_id`, `task`.`check_run_id`);
