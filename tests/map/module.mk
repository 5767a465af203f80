check_PROGRAMS += \
	tests/map/test_generate \
	tests/map/test_manual
EXTRA_DIST += tests/map/generated-7.leap
BENCHMARKS += \
	tests/map/bench_generate

check_PROGRAMS += \
	tests/map/test_contrib \
	tests/map/test_diagnostics \
	tests/map/test_files \
	tests/map/test_format \
	tests/map/test_import \
	tests/map/test_limits \
	tests/map/test_watch
BENCHMARKS += \
	tests/map/bench_load \
	tests/map/bench_watch
EXTRA_DIST += tests/map/fixtures

FUZZERS += tests/map/fuzz_import tests/map/fuzz_map
tests_map_fuzz_import_LDFLAGS = -fsanitize=fuzzer
tests_map_fuzz_import_LDADD = libttyleap.a
tests_map_fuzz_map_LDFLAGS = -fsanitize=fuzzer
tests_map_fuzz_map_LDADD = libttyleap.a
