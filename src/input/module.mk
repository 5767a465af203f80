libttyleap_a_SOURCES += \
	src/app/config.h \
	src/input/advice.h \
	src/input/bindings.c src/input/bindings.h \
	src/input/controls.h \
	src/input/key.h
