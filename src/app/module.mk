bin_PROGRAMS += ttyleap
ttyleap_SOURCES = src/app/main.c
ttyleap_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
ttyleap_LDADD = $(GAME_LIBS)
ttyleap_DEPENDENCIES = libttyleap.a

# The program finds its maps through this link until it is installed: see shipped.h.
EXTRA_ttyleap_DEPENDENCIES = .maps/module.mk
CLEANFILES += .maps
.maps/module.mk:
	$(AM_V_GEN)rm -f .maps && ln -s '$(srcdir)/maps' .maps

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
	src/app/course.c src/app/course.h \
	src/app/demo.c src/app/demo.h \
	src/app/duration.h \
	src/app/game.c src/app/game.h \
	src/app/level_list.c src/app/level_list.h \
	src/app/loop.c \
	src/app/menu.c src/app/menu.h \
	src/app/message.c src/app/message.h \
	src/app/play.c src/app/play.h src/app/play_saves.c \
	src/app/screen.h \
	src/app/screen_ending.c \
	src/app/screen_help.c \
	src/app/screen_levels.c \
	src/app/screen_pause.c \
	src/app/screen_play.c \
	src/app/screen_results.c \
	src/app/screen_seed.c \
	src/app/screen_title.c \
	src/app/session.c src/app/session.h \
	src/app/shipped.c src/app/shipped.h \
	src/app/subcommand.c src/app/subcommand.h \
	src/app/text_buffer.c src/app/text_buffer.h \
	src/app/ticker.c src/app/ticker.h
