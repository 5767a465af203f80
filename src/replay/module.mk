libttyleap_a_SOURCES += \
	src/replay/file.c src/replay/file.h \
	src/replay/format.c \
	src/replay/parse.c \
	src/replay/playback.c src/replay/playback.h \
	src/replay/replay.c src/replay/replay.h \
	src/replay/syntax.c src/replay/syntax.h

libttyleap_a_SOURCES += \
	src/store/connection.c \
	src/store/database.h \
	src/store/folder.c src/store/folder.h \
	src/store/query.c \
	src/store/queue.c \
	src/store/schema.c \
	src/store/store.h \
	src/store/tables.c

libttyleap_a_SOURCES += \
	src/app/host.c src/app/host.h \
	src/app/load_replay.c src/app/load_replay.h \
	src/app/records.c src/app/records.h src/app/records_private.h \
	src/app/records_finish.c \
	src/app/records_resume.c \
	src/app/score_text.c src/app/score_text.h \
	src/app/screen_initials.c \
	src/app/screen_scores.c \
	src/app/screen_viewer.c

dist_man_MANS += man/ttyleap-replay.5

libsupport_a_SOURCES += \
	tests/replay/sample.c tests/replay/sample.h \
	tests/replay/visitor.c tests/replay/visitor.h
check_PROGRAMS += \
	tests/replay/test_format \
	tests/replay/test_host \
	tests/replay/test_save \
	tests/replay/test_viewer \
	tests/store/test_records \
	tests/store/test_trouble
BENCHMARKS += tests/replay/bench_host
FUZZERS += tests/replay/fuzz_replay
tests_replay_fuzz_replay_LDFLAGS = -fsanitize=fuzzer
tests_replay_fuzz_replay_LDADD = libttyleap.a

EXTRA_PROGRAMS += tests/replay/make_fixtures
EXTRA_DIST += tests/replay/fixtures tests/replay/make-fixtures tests/store/fixtures

.PHONY: fixtures
fixtures: all tests/replay/make_fixtures
	$(AM_TESTS_ENVIRONMENT) $(srcdir)/tests/replay/make-fixtures
