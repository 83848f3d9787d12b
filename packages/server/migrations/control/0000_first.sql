CREATE TABLE `devices` (
	`id` text PRIMARY KEY NOT NULL,
	`credential` text NOT NULL,
	`name` text NOT NULL,
	`limited` integer NOT NULL,
	`subscription` text,
	`created_at` text NOT NULL,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `devices_credential_unique` ON `devices` (`credential`);--> statement-breakpoint
CREATE TABLE `approvals` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`agent_id` text NOT NULL,
	`run_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`call_id` text,
	`tool` text NOT NULL,
	`fingerprint` text,
	`spent_at` text,
	`reason` text,
	`created_at` text NOT NULL,
	`decided_at` text,
	`card` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `approvals_id_unique` ON `approvals` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `approvals_callId_unique` ON `approvals` (`call_id`);--> statement-breakpoint
CREATE INDEX `approvals_by_status` ON `approvals` (`status`,`kind`);--> statement-breakpoint
CREATE INDEX `budget_cards` ON `approvals` (`fingerprint`) WHERE kind = 'budget';--> statement-breakpoint
CREATE INDEX `approvals_by_run` ON `approvals` (`run_id`,`status`);--> statement-breakpoint
CREATE INDEX `approvals_by_conversation` ON `approvals` (`conversation_id`);--> statement-breakpoint
CREATE TABLE `standing_rules` (
	`id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`effect` text NOT NULL,
	`target` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rules_by_target` ON `standing_rules` (`agent_id`,`effect`,`target`);--> statement-breakpoint
CREATE TABLE `audit` (
	`seq` integer PRIMARY KEY NOT NULL,
	`at` text NOT NULL,
	`kind` text NOT NULL,
	`agent_id` text,
	`run_id` text,
	`call_id` text,
	`tool` text,
	`summary` text NOT NULL,
	`payload_hash` text NOT NULL,
	`hash` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `audit_by_agent` ON `audit` (`agent_id`);--> statement-breakpoint
CREATE INDEX `audit_by_run` ON `audit` (`run_id`);--> statement-breakpoint
CREATE TABLE `replay_steps` (
	`seq` integer PRIMARY KEY NOT NULL,
	`at` text NOT NULL,
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`run_id` text NOT NULL,
	`call_id` text NOT NULL,
	`summary` text NOT NULL,
	`url` text NOT NULL,
	`failed` integer NOT NULL,
	`blob_id` text,
	`image_name` text
);
--> statement-breakpoint
CREATE INDEX `replay_by_agent` ON `replay_steps` (`agent_id`);--> statement-breakpoint
CREATE INDEX `replay_by_conversation` ON `replay_steps` (`conversation_id`);--> statement-breakpoint
CREATE INDEX `replay_by_age` ON `replay_steps` (`at`);--> statement-breakpoint
CREATE TABLE `bus_in_transit` (
	`id` text PRIMARY KEY NOT NULL,
	`message` text NOT NULL,
	`delivery` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `bus_messages` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`agent_id` text,
	`conversation_id` text,
	`run_id` text,
	`root_run_id` text NOT NULL,
	`to` text,
	`text` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `bus_by_root` ON `bus_messages` (`root_run_id`,`kind`);--> statement-breakpoint
CREATE TABLE `channel_heard` (
	`seq` integer PRIMARY KEY NOT NULL,
	`service` text NOT NULL,
	`place` text NOT NULL,
	`id` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `heard_by_id` ON `channel_heard` (`service`,`place`,`id`);--> statement-breakpoint
CREATE TABLE `channel_outbox` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`service` text NOT NULL,
	`key` text NOT NULL,
	`place` text NOT NULL,
	`agent_id` text,
	`conversation_id` text,
	`status` text NOT NULL,
	`parts_sent` integer DEFAULT 0 NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer DEFAULT 0 NOT NULL,
	`once` integer DEFAULT false NOT NULL,
	`in_flight` integer DEFAULT false NOT NULL,
	`open_card` integer DEFAULT false NOT NULL,
	`replaces` text,
	`remote_id` text,
	`error` text,
	`created_at` text NOT NULL,
	`summary` text NOT NULL,
	`parts` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `channel_outbox_id_unique` ON `channel_outbox` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_by_key` ON `channel_outbox` (`service`,`key`);--> statement-breakpoint
CREATE INDEX `outbox_by_status` ON `channel_outbox` (`status`,`service`);--> statement-breakpoint
CREATE INDEX `outbox_open_cards` ON `channel_outbox` (`service`) WHERE open_card;--> statement-breakpoint
CREATE TABLE `channel_requests` (
	`message_id` text PRIMARY KEY NOT NULL,
	`service` text NOT NULL,
	`place` text NOT NULL,
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `channel_threads` (
	`service` text NOT NULL,
	`place` text NOT NULL,
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `threads_by_place` ON `channel_threads` (`service`,`place`);--> statement-breakpoint
CREATE TABLE `channels` (
	`service` text PRIMARY KEY NOT NULL,
	`api_url` text,
	`owner` text,
	`pairing` text,
	`default_agent` text,
	`notify` integer DEFAULT true NOT NULL,
	`named` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `computers` (
	`agent_id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`taken_over` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE `deferred_calls` (
	`call_id` text PRIMARY KEY NOT NULL,
	`run_id` text NOT NULL,
	`subject` text NOT NULL,
	`detached` integer NOT NULL,
	`answer` text
);
--> statement-breakpoint
CREATE INDEX `deferred_calls_by_run` ON `deferred_calls` (`run_id`);--> statement-breakpoint
CREATE TABLE `inbox` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`run_id` text NOT NULL,
	`content` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `inbox_by_conversation` ON `inbox` (`conversation_id`);--> statement-breakpoint
CREATE TABLE `receipts` (
	`agent_id` text NOT NULL,
	`key` text NOT NULL,
	`conversation_id` text NOT NULL,
	`run_id` text NOT NULL,
	`message_id` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `receipts_by_key` ON `receipts` (`agent_id`,`key`);--> statement-breakpoint
CREATE TABLE `runs` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`root_run_id` text NOT NULL,
	`payer_id` text NOT NULL,
	`parent_run_id` text,
	`parent_call_id` text,
	`request` text NOT NULL,
	`status` text NOT NULL,
	`stopping` integer NOT NULL,
	`worked_ms` integer NOT NULL,
	`waiting_for` text,
	`note` text,
	`output` text,
	`error` text,
	`seen` integer NOT NULL,
	`created_at` text NOT NULL,
	`finished_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `runs_id_unique` ON `runs` (`id`);--> statement-breakpoint
CREATE INDEX `runs_by_conversation` ON `runs` (`conversation_id`);--> statement-breakpoint
CREATE INDEX `runs_by_parent` ON `runs` (`parent_run_id`) WHERE parent_run_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `one_active_run_per_conversation` ON `runs` (`agent_id`,`conversation_id`) WHERE finished_at is null;--> statement-breakpoint
CREATE TABLE `frozen_mail` (
	`call_id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`blob_id` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `mail_accounts` (
	`agent_id` text NOT NULL,
	`address` text NOT NULL,
	`settings` text NOT NULL,
	PRIMARY KEY(`agent_id`, `address`)
);
--> statement-breakpoint
CREATE TABLE `lessons_due` (
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`run_id` text NOT NULL,
	`due_at` integer NOT NULL,
	`failures` integer NOT NULL,
	PRIMARY KEY(`agent_id`, `conversation_id`)
);
--> statement-breakpoint
CREATE INDEX `lessons_by_time` ON `lessons_due` (`due_at`);--> statement-breakpoint
CREATE TABLE `memory_keepers` (
	`agent_id` text PRIMARY KEY NOT NULL,
	`behind` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notices` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`key` text NOT NULL,
	`tone` text NOT NULL,
	`title` text NOT NULL,
	`text` text NOT NULL,
	`agent_id` text,
	`link` text,
	`dismissed` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `notices_id_unique` ON `notices` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `notices_key_unique` ON `notices` (`key`);--> statement-breakpoint
CREATE INDEX `open_notices` ON `notices` (`seq`) WHERE not dismissed;--> statement-breakpoint
CREATE TABLE `plan_templates` (
	`name` text PRIMARY KEY NOT NULL,
	`definition` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `plans` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`status` text NOT NULL,
	`hold` text,
	`stopping` integer DEFAULT false NOT NULL,
	`note` text,
	`goal` text NOT NULL,
	`folder` text NOT NULL,
	`concurrency` integer NOT NULL,
	`lead_id` text,
	`parent_run_id` text,
	`parent_call_id` text,
	`first_call_id` text,
	`root_run_id` text NOT NULL,
	`payer_id` text NOT NULL,
	`attempts` integer DEFAULT 1 NOT NULL,
	`quiet` integer DEFAULT false NOT NULL,
	`created_at` text NOT NULL,
	`finished_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `plans_id_unique` ON `plans` (`id`);--> statement-breakpoint
CREATE INDEX `active_plans` ON `plans` (`id`) WHERE finished_at is null;--> statement-breakpoint
CREATE INDEX `plans_by_parent` ON `plans` (`parent_run_id`);--> statement-breakpoint
CREATE TABLE `plan_tasks` (
	`plan_id` text NOT NULL,
	`position` integer NOT NULL,
	`id` text NOT NULL,
	`group` integer NOT NULL,
	`state` text NOT NULL,
	`assignee` text NOT NULL,
	`after` text NOT NULL,
	`run_id` text,
	`check_run_id` text,
	`started_at` text,
	`finished_at` text,
	`reason` text,
	`expect` text NOT NULL,
	`stale` text NOT NULL,
	`prompt` text NOT NULL,
	`result` text,
	PRIMARY KEY(`plan_id`, `id`)
);
--> statement-breakpoint
CREATE INDEX `tasks_in_order` ON `plan_tasks` (`plan_id`,`position`);--> statement-breakpoint
CREATE INDEX `open_tasks` ON `plan_tasks` (`plan_id`,`group`,`position`) WHERE state not in ('succeeded', 'skipped');--> statement-breakpoint
CREATE TABLE `providers` (
	`agent_id` text NOT NULL,
	`name` text NOT NULL,
	`config` text NOT NULL,
	PRIMARY KEY(`agent_id`, `name`)
);
--> statement-breakpoint
CREATE TABLE `pushes` (
	`seq` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`device_id` text NOT NULL,
	`news` text NOT NULL,
	`created_at` integer NOT NULL,
	`due_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `pushes_by_turn` ON `pushes` (`device_id`,`due_at`);--> statement-breakpoint
CREATE TABLE `routine_firings` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`routine_id` text NOT NULL,
	`agent_id` text NOT NULL,
	`cause` text NOT NULL,
	`status` text NOT NULL,
	`due_at` integer NOT NULL,
	`last_due_at` integer,
	`count` integer,
	`root_run_id` text,
	`text` text,
	`data` text,
	`delivery` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `routine_firings_id_unique` ON `routine_firings` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `routine_firings_rootRunId_unique` ON `routine_firings` (`root_run_id`);--> statement-breakpoint
CREATE INDEX `firings_by_routine` ON `routine_firings` (`routine_id`);--> statement-breakpoint
CREATE INDEX `scheduled_runs` ON `routine_firings` (`routine_id`,`due_at`) WHERE cause in ('schedule', 'catch-up') and status != 'missed';--> statement-breakpoint
CREATE INDEX `open_firings` ON `routine_firings` (`routine_id`,`status`) WHERE status in ('queued', 'running');--> statement-breakpoint
CREATE INDEX `queued_firings` ON `routine_firings` (`routine_id`) WHERE status = 'queued';--> statement-breakpoint
CREATE INDEX `leftovers` ON `routine_firings` (`routine_id`) WHERE status = 'failed' and data is not null;--> statement-breakpoint
CREATE INDEX `reports_by_routine` ON `routine_firings` (`routine_id`) WHERE status = 'succeeded';--> statement-breakpoint
CREATE UNIQUE INDEX `firings_by_delivery` ON `routine_firings` (`routine_id`,`delivery`) WHERE delivery is not null;--> statement-breakpoint
CREATE TABLE `routine_marks` (
	`routine_id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`mark` text NOT NULL,
	`left_by_run` text,
	`echoes` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `routine_numbers` (
	`routine_id` text NOT NULL,
	`agent_id` text NOT NULL,
	`name` text NOT NULL,
	`firing_seq` integer NOT NULL,
	`value` real NOT NULL,
	`alarming` integer NOT NULL,
	`at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `numbers_by_series` ON `routine_numbers` (`routine_id`,`name`,`firing_seq`);--> statement-breakpoint
CREATE TABLE `routines` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`agent_id` text NOT NULL,
	`name` text NOT NULL,
	`prompt` text,
	`template` text,
	`schedule` text,
	`timezone` text NOT NULL,
	`timing` text,
	`trigger` text NOT NULL,
	`catch_up` text NOT NULL,
	`alerts` text NOT NULL,
	`paused` integer NOT NULL,
	`problem` text,
	`pause_notice` text,
	`failures` integer NOT NULL,
	`failing_since` integer,
	`next_at` integer,
	`counted_at` integer,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `routines_id_unique` ON `routines` (`id`);--> statement-breakpoint
CREATE INDEX `routines_by_agent` ON `routines` (`agent_id`);--> statement-breakpoint
CREATE INDEX `routines_by_template` ON `routines` (`template`) WHERE template is not null;--> statement-breakpoint
CREATE INDEX `routines_by_counting` ON `routines` (`counted_at`) WHERE not paused;--> statement-breakpoint
CREATE INDEX `routines_by_due_time` ON `routines` (`next_at`) WHERE not paused;--> statement-breakpoint
CREATE TABLE `agent_secrets` (
	`agent_id` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`value` text NOT NULL,
	`origins` text NOT NULL,
	`updated_at` text NOT NULL,
	PRIMARY KEY(`agent_id`, `kind`, `name`)
);
--> statement-breakpoint
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `skills` (
	`agent_id` text NOT NULL,
	`location` text NOT NULL,
	`stamp` text NOT NULL,
	`name` text NOT NULL,
	`description` text NOT NULL,
	`body` text NOT NULL,
	`digest` text NOT NULL,
	`findings` text NOT NULL,
	`requires` text NOT NULL,
	`problem` text,
	`mode` text NOT NULL,
	`accepted` text,
	PRIMARY KEY(`agent_id`, `location`)
);
--> statement-breakpoint
CREATE TABLE `captured_calls` (
	`seq` integer PRIMARY KEY NOT NULL,
	`call_id` text NOT NULL,
	`root_run_id` text NOT NULL,
	`agent_id` text NOT NULL,
	`conversation_id` text NOT NULL,
	`card` text NOT NULL,
	`allowed` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `captured_calls_callId_unique` ON `captured_calls` (`call_id`);--> statement-breakpoint
CREATE INDEX `captured_calls_by_root` ON `captured_calls` (`root_run_id`);--> statement-breakpoint
CREATE TABLE `rehearsals` (
	`root_run_id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `started_calls` (
	`call_id` text PRIMARY KEY NOT NULL,
	`agent_id` text NOT NULL,
	`run_id` text NOT NULL,
	`fingerprint` text NOT NULL,
	`aim` text NOT NULL,
	`repeatable` integer NOT NULL,
	`in_doubt` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `started_calls_by_aim` ON `started_calls` (`agent_id`,`aim`);--> statement-breakpoint
CREATE TABLE `model_calls` (
	`seq` integer PRIMARY KEY NOT NULL,
	`root_run_id` text NOT NULL,
	`run_id` text NOT NULL,
	`agent_id` text NOT NULL,
	`model` text NOT NULL,
	`day` text NOT NULL,
	`settled` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`cached_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`dollars` real
);
--> statement-breakpoint
CREATE INDEX `model_calls_by_root` ON `model_calls` (`root_run_id`,`run_id`);--> statement-breakpoint
CREATE INDEX `model_calls_by_day` ON `model_calls` (`day`);