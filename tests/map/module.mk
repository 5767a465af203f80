check_PROGRAMS += \
	tests/map/test_generate \
	tests/map/test_manual
EXTRA_DIST += tests/map/generated-7.leap
BENCHMARKS += \
	tests/map/bench_generate
