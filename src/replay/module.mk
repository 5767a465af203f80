libttyleap_a_SOURCES += \
	src/replay/file.c src/replay/file.h \
	src/replay/format.c \
	src/replay/parse.c \
	src/replay/playback.c src/replay/playback.h \
	src/replay/replay.c src/replay/replay.h \
	src/replay/syntax.c src/replay/syntax.h
