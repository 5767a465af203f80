check_PROGRAMS += \
	tests/solve/test_reach
