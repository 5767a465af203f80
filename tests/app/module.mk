libsupport_a_SOURCES += \
	tests/app/fixtures.c tests/app/fixtures.h
check_PROGRAMS += \
	tests/app/test_authoring \
	tests/app/test_command_line \
	tests/app/test_manual \
	tests/app/test_menus \
	tests/app/test_play \
	tests/app/test_random_play \
	tests/app/test_ticker
