AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -DPKGDATADIR='"$(pkgdatadir)"' \
	$(NCURSES_CFLAGS) $(TERMKEY_CFLAGS) $(INIH_CFLAGS) $(SQLITE_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra
GAME_LIBS = libttyleap.a $(NCURSES_LIBS) $(TERMKEY_LIBS) $(INIH_LIBS) $(SQLITE_LIBS)

# Everything but main() is a library, which the tests link too.
noinst_LIBRARIES = libttyleap.a
libttyleap_a_CFLAGS = $(AM_CFLAGS) $(STRICT_CFLAGS)
libttyleap_a_SOURCES =

bin_PROGRAMS =
dist_man_MANS =
EXTRA_DIST =
CLEANFILES = $(EXTRA_PROGRAMS)

# Tests, benchmarks and fuzzers are built on demand.
AM_CPPFLAGS += -I$(srcdir)/tests $(CMOCKA_CFLAGS) $(VTERM_CFLAGS)
LDADD = libsupport.a $(GAME_LIBS) $(CMOCKA_LIBS) $(VTERM_LIBS)
check_LIBRARIES = libsupport.a
libsupport_a_SOURCES =
check_PROGRAMS =
TESTS = $(check_PROGRAMS)
BENCHMARKS =
FUZZERS =
EXTRA_PROGRAMS = $(BENCHMARKS) $(FUZZERS)
AM_TESTS_ENVIRONMENT = export TTYLEAP='$(abs_builddir)/ttyleap' SOURCE_DIR='$(abs_srcdir)';

.PHONY: bench
bench: all libsupport.a $(BENCHMARKS)
	@$(AM_TESTS_ENVIRONMENT) for program in $(BENCHMARKS); do ./$$program || exit; echo; done

include src/sim/module.mk
include src/sim/bestiary.mk
include src/map/module.mk
include src/map/generate.mk
include src/replay/module.mk
include src/solve/module.mk
include src/input/module.mk
include src/view/module.mk
include src/term/module.mk
include src/app/module.mk
include maps/module.mk
