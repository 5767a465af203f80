libttyleap_a_SOURCES += \
	src/term/clock.c src/term/clock.h

libsupport_a_SOURCES += \
	tests/support/run.c tests/support/run.h
