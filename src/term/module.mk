libttyleap_a_SOURCES += \
	src/term/clock.c src/term/clock.h \
	src/term/csi.c src/term/csi.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/easel.c src/term/easel.h \
	src/term/key_codes.c src/term/key_codes.h \
	src/term/key_name.c src/term/key_name.h \
	src/term/key_sequence.c src/term/key_sequence.h \
	src/term/link.c src/term/link.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/painter.c src/term/painter.h \
	src/term/palette.c src/term/palette.h \
	src/term/shift.c src/term/shift.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/thrift.c src/term/thrift.h \
	src/term/tighten.c src/term/tighten.h \
	src/term/tty.c src/term/tty.h \
	src/term/wire.c src/term/wire.h

libsupport_a_SOURCES += \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/job.c tests/support/job.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/run.c tests/support/run.h
