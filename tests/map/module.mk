check_PROGRAMS += \
	tests/map/test_generate \
	tests/map/test_manual
BENCHMARKS += \
	tests/map/bench_generate
