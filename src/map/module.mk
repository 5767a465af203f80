libttyleap_a_SOURCES += \
	src/app/load_map.c src/app/load_map.h \
	src/app/watch.c src/app/watch.h \
	src/map/map.h
