libttyleap_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/campaign.c src/app/campaign.h \
	src/app/cmd_check.c \
	src/app/cmd_generate.c \
	src/app/cmd_host.c \
	src/app/cmd_import.c \
	src/app/cmd_play.c \
	src/app/cmd_replay.c \
	src/app/cmd_scores.c \
	src/app/cmd_solve.c \
	src/app/config.c src/app/config.h \
	src/app/config_save.c \
	src/app/config_setting.c src/app/config_setting.h \
	src/app/config_text.c src/app/config_text.h \
	src/app/course.c src/app/course.h \
	src/app/demo.c src/app/demo.h \
	src/app/design.c src/app/design.h \
	src/app/duration.h \
	src/app/game.c src/app/game.h \
	src/app/generated.c src/app/generated.h \
	src/app/host.c src/app/host.h \
	src/app/level_list.c src/app/level_list.h \
	src/app/load_map.c src/app/load_map.h \
	src/app/load_replay.c src/app/load_replay.h \
	src/app/loop.c \
	src/app/menu.c src/app/menu.h \
	src/app/message.c src/app/message.h \
	src/app/path.c src/app/path.h \
	src/app/play.c src/app/play.h \
	src/app/play_saves.c \
	src/app/records.c src/app/records.h \
	src/app/records_finish.c \
	src/app/records_private.h \
	src/app/records_resume.c \
	src/app/route.c src/app/route.h \
	src/app/score_text.c src/app/score_text.h \
	src/app/screen.h \
	src/app/screen_ending.c \
	src/app/screen_help.c \
	src/app/screen_initials.c \
	src/app/screen_keys.c \
	src/app/screen_levels.c \
	src/app/screen_options.c src/app/screen_options.h \
	src/app/screen_pause.c \
	src/app/screen_play.c \
	src/app/screen_results.c \
	src/app/screen_scores.c \
	src/app/screen_seed.c \
	src/app/screen_title.c \
	src/app/screen_viewer.c \
	src/app/session.c src/app/session.h \
	src/app/shipped.c src/app/shipped.h \
	src/app/subcommand.c src/app/subcommand.h \
	src/app/text_buffer.c src/app/text_buffer.h \
	src/app/ticker.c src/app/ticker.h \
	src/app/watch.c src/app/watch.h
