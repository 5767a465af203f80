bin_PROGRAMS += ttyleap
ttyleap_SOURCES = src/app/main.c
ttyleap_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
ttyleap_LDADD = $(GAME_LIBS)
ttyleap_DEPENDENCIES = libttyleap.a

libttyleap_a_SOURCES += \
	src/app/app.h src/app/menu.h src/app/screen.h \
	src/app/cmd_check.c \
	src/app/cmd_generate.c \
	src/app/cmd_host.c \
	src/app/cmd_import.c \
	src/app/cmd_play.c \
	src/app/cmd_replay.c \
	src/app/cmd_scores.c \
	src/app/cmd_solve.c \
	src/app/message.c src/app/message.h \
	src/app/subcommand.c src/app/subcommand.h
