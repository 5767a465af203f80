libttyleap_a_SOURCES += src/solve/reach.h src/solve/solve.h
