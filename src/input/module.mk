libttyleap_a_SOURCES += \
	src/app/config.c src/app/config.h src/app/config_save.c \
	src/app/config_setting.c src/app/config_setting.h \
	src/app/config_text.c src/app/config_text.h \
	src/app/screen_keys.c src/app/screen_options.c src/app/screen_options.h \
	src/input/advice.c src/input/advice.h \
	src/input/bindings.c src/input/bindings.h \
	src/input/cadence.c src/input/cadence.h \
	src/input/controls.c src/input/controls.h \
	src/input/footing.c src/input/footing.h \
	src/input/guess.c src/input/guess.h \
	src/input/held.c src/input/held.h \
	src/input/key.h \
	src/input/pace.c src/input/pace.h

libsupport_a_SOURCES += \
	tests/input/trials.c tests/input/trials.h \
	tests/input/typist.c tests/input/typist.h
BENCHMARKS += tests/input/bench_typists
check_PROGRAMS += tests/input/test_config tests/input/test_controls tests/input/test_typists
EXTRA_DIST += tests/input/format-1.config
