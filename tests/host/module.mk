libsupport_a_SOURCES += tests/host/visitor.c tests/host/visitor.h
check_PROGRAMS += tests/host/test_host tests/host/test_recipes
BENCHMARKS += tests/host/bench_host
